// `npm run bench -- detect [REPOSITORY]`. A repository of your own must have the change checked out on top of `main`.
import path from 'node:path';
import { type Files, projectRoot, temporaryFolder, TestRepository } from '../test/support/repository.ts';
import { measure, median, printTable, terrace } from './measure.ts';
import { makeMonorepo } from './monorepo.ts';

const DETECT = [...terrace, 'detect', '--base', 'main', '--head', 'HEAD', '--json'];
const FIND = ['terragrunt', 'find', '--json', '--dependencies', '--filter', '...[main...HEAD]'];
const UNIT = 'live/env0/svc0/app/terragrunt.hcl';

interface Subject {
  name: string;
  folder: string;
  /** Terragrunt takes many minutes on the shapes that are here only to show how Terrace scales. */
  besideTerragrunt: boolean;
}

function oneKey(environments: number, besideTerragrunt: boolean): Subject {
  const repository = makeMonorepo({ environments, services: 49 });
  repository.git('checkout', '--quiet', 'one-key');
  return { name: `${environments * 100} units, one YAML key`, folder: repository.root, besideTerragrunt };
}

function edited(name: string, repository: TestRepository, edit: [string, string, string]): Subject {
  repository.git('checkout', '--quiet', '-b', 'change');
  repository.edit(...edit);
  repository.commit();
  repository.git('gc', '--quiet');
  return { name, folder: repository.root, besideTerragrunt: false };
}

/** `count` units with the body that `bodyOf` gives, beside `files`. */
function unitsOf(count: number, bodyOf: (index: number) => string, files: Files = {}): TestRepository {
  const source = 'terraform {\n  source = "../../modules/empty"\n}\n';
  const units = Array.from({ length: count }, (_, index): [string, string] => [
    `units/u${index}/terragrunt.hcl`,
    `${source}${bodyOf(index)}\n`,
  ]);
  return TestRepository.create({ 'modules/empty/main.tf': '', ...Object.fromEntries(units), ...files });
}

function* generated(): Generator<Subject> {
  yield oneKey(10, true);
  yield oneKey(100, false);
  const large = makeMonorepo({ environments: 110, services: 49 });
  yield edited('11000 units, one edited', large, [UNIT, '.svc0.app', '.svc1.app']);

  const after = (upstream: (index: number) => number) => (index: number) =>
    index === 0 ? 'inputs = { size = 1 }' : `dependencies {\n  paths = ["../u${upstream(index)}"]\n}`;
  const first: [string, string, string] = ['units/u0/terragrunt.hcl', 'size = 1', 'size = 2'];
  yield edited(
    'a chain 2000 deep',
    unitsOf(
      2000,
      after((index) => index - 1),
    ),
    first,
  );
  yield edited(
    '2000 dependents',
    unitsOf(
      2001,
      after(() => 0),
    ),
    first,
  );

  const entries = (count: number, value: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => `k${index}: ${value(index)}\n`).join('');
  const reshape = (index: number) =>
    `inputs = { v = { for k, v in yamldecode(file("../../data.yaml")) : k => v.name }.k${index} }`;
  const data = entries(80_000, (index) => `{ name: n${index}, owner: platform, zones: [a, b], size: 1 }`);
  yield edited('1000 units reshape 5 MB of YAML', unitsOf(1000, reshape, { 'data.yaml': data }), [
    'data.yaml',
    'n0,',
    'x,',
  ]);

  const decrypt = (index: number) =>
    `inputs = { v = yamldecode(sops_decrypt_file("../../secrets.yaml")).k${index} }`;
  const secrets = `${entries(5000, (index) => `ENC[AES256_GCM,data:${index},iv:${'i'.repeat(44)},tag:${'t'.repeat(24)},type:str]`)}sops:\n  mac: none\n`;
  yield edited('1000 units read 5000 sops values', unitsOf(1000, decrypt, { 'secrets.yaml': secrets }), [
    'secrets.yaml',
    'data:0,',
    'data:x,',
  ]);
}

export async function run(folders: string[]): Promise<void> {
  const given = folders.map((folder) => ({ name: folder, folder, besideTerragrunt: true }));
  const rows = [];
  for (const { name, folder, besideTerragrunt } of given.length > 0 ? given : generated()) {
    const options = { cwd: folder, env: { STATE_DIR: temporaryFolder() } };
    const ours = await median(5, () => measure(DETECT, options));
    // Terragrunt runs the commands in a configuration, so someone else's is kept off the network.
    const command = given.length > 0 ? [path.join(projectRoot, 'scripts/isolated'), ...FIND] : FIND;
    const theirs = besideTerragrunt ? await measure(command, options) : undefined;
    rows.push({
      Repository: name,
      Selected: (JSON.parse(ours.stdout) as { units: unknown[] }).units.length,
      'Terrace s': ours.seconds,
      'CPU s': ours.cpuSeconds,
      MB: Math.round(ours.megabytes),
      'Terragrunt s': theirs?.seconds ?? '',
      'Terragrunt CPU s': theirs?.cpuSeconds ?? '',
      'Times faster': theirs ? theirs.seconds / ours.seconds : '',
    });
  }
  printTable('Detection', rows);
}
