import fs from 'node:fs';
import path from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { makeAgeKey, sopsEncrypt } from '../../test/support/keys.ts';
import { terrace } from '../../test/support/programs.ts';
import { temporaryFolder, TestRepository } from '../../test/support/repository.ts';
import { readCatalog } from '../shared/detect/catalog.ts';
import { Git } from '../shared/repo/git.ts';
import { init } from './init.ts';

const source = 'terraform {\n  source = "tfr:///acme/app/aws?version=1.0.0"\n}\n';
const unit = source + 'remote_state {\n  backend = "s3"\n  config  = { key = "a" }\n}\n';
const units = (...folders: string[]) =>
  Object.fromEntries(folders.map((it) => [`${it}/terragrunt.hcl`, unit]));
const twoEnvironments = units('live/prod/app', 'live/stage/app');

async function runInit(repository: TestRepository, options = {}, answers?: string) {
  const terminal =
    answers === undefined ? undefined : { input: Readable.from(answers), output: new PassThrough() };
  return init(
    await Git.open(repository.root, process.env),
    {},
    { source: 'acme/terrace@v1', ...options },
    terminal,
  );
}

const caller = (repository: TestRepository, name: string) =>
  parse(repository.read(`.github/workflows/${name}.yml`));

describe('terrace init', () => {
  it('sets up the repository from any folder of it, and a second run changes nothing', async () => {
    const origin = TestRepository.create({
      ...twoEnvironments,
      'live/prod/db/terragrunt.hcl': `${source}inputs = { password = sops_decrypt_file("secret.yaml") }`,
      'live/prod/db/secret.yaml': sopsEncrypt('secret.yaml', 'a: b', (await makeAgeKey()).recipient),
    });
    origin.git('branch', '--move', 'release/c++');
    const repository = origin.clone();
    repository.git('switch', '--quiet', '--create', 'main');
    const cwd = path.join(repository.root, 'live');

    const { exitCode, stdout } = await terrace(['init', '--approval', 'stage=none'], { cwd });
    expect(exitCode).toBe(0);
    expect(caller(repository, 'terrace-apply')).toMatchObject({
      on: { push: { branches: ['release/c\\+\\+'] } },
      jobs: { terrace: { uses: 'terrace-actions/terrace/.github/workflows/terrace-apply.yml@v1' } },
    });
    expect(parse(repository.read('.terrace.yml'))).toEqual({
      version: 1,
      environments: { prod: { approval: 'environment' }, stage: { approval: 'none' } },
    });
    expect(stdout).toMatch(/remote backend.*\n *live\/prod\/db\./);
    expect(stdout).toContain('gh secret set TERRACE_PLAN_IDENTITY --env prod <');
    expect(stdout).toContain('gh secret set SOPS_AGE_KEY');
    expect(repository.git('ls-files', '--others').split('\n')).toHaveLength(4);

    repository.commit();
    const again = await runInit(repository);
    expect(again.files.map(({ result }) => result)).toEqual(['kept', 'kept', 'kept', 'kept']);
    expect(again.environments.map(({ approval }) => approval)).toEqual(['environment', 'none']);
    expect(repository.git('status', '--porcelain')).toBe('');
  });

  it('finds environments in folders with the usual names, as detection then does', async () => {
    const folders = ['aws/prod/eu/app', 'gcp/prod', 'non-prod/qa/app', 'prod-0/app', 'products/dns'];
    const repository = TestRepository.create(units(...folders));
    await runInit(repository);
    const catalog = await readCatalog(await Git.open(repository.root, process.env), undefined);
    expect(catalog.units().map(({ environment }) => environment)).toEqual([
      'prod',
      'prod',
      'non-prod',
      'prod-0',
      'default',
    ]);
  });

  it('names the workflows that already apply', async () => {
    const repository = TestRepository.create({
      ...twoEnvironments,
      '.github/workflows/action.yml': "with:\n  tg_command: 'apply'\n",
      '.github/workflows/deploy.yml': '- run: terragrunt run --all -- apply\r\n',
      '.github/workflows/plan.yml': '- name: Before terraform apply\n  run: tofu plan # not tofu apply\n',
    });
    expect((await runInit(repository)).steps.join()).toMatch(/stale: action.yml(,| and) deploy.yml\./);
    expect((await runInit(TestRepository.create(twoEnvironments))).steps.join()).not.toContain('stale');
  });

  it('keeps a name that YAML would read as something else', async () => {
    const repository = TestRepository.create(units('live/007/app', "live/é 'x'/app"));
    const { steps } = await runInit(repository, { defaultBranch: '1.10' });
    expect(caller(repository, 'terrace-apply').on.push.branches).toEqual(['1.10']);
    expect(Object.keys(parse(repository.read('.terrace.yml')).environments)).toEqual(['007', "é 'x'"]);
    expect(steps.join()).toContain(`--env 'é '\\''x'\\''' <`);
  });

  it.each([
    [{ 'live/prod/app/.terraform.lock.hcl': 'provider "registry.terraform.io/a/b" {}' }, 'terraform', true],
    [{ 'live/prod/app/.terraform.lock.hcl': 'provider "registry.opentofu.org/a/b" {}' }, 'tofu', true],
    [{ 'live/prod/app/terragrunt.hcl': `${unit}terraform_binary = "terraform"` }, 'terraform', true],
    [{ '.terraform-version': '1.9.8\r\n' }, 'terraform', false],
  ])('takes the engine from %j', async (files, engine, named) => {
    const repository = TestRepository.create({ ...twoEnvironments, ...files });
    expect(await runInit(repository)).toMatchObject({ engine });
    expect(caller(repository, 'terrace-drift').jobs.terrace.with).toEqual(named ? { engine } : undefined);
  });

  it.each([
    ['Y\n', 'environment'],
    ['what?\nno\n', 'pull-request'],
  ])('the answer %j chooses the mode %s for what the flags leave open', async (answers, mode) => {
    const report = await runInit(
      TestRepository.create(twoEnvironments),
      { approval: ['stage=none'] },
      answers,
    );
    expect(report.environments.map(({ approval }) => approval)).toEqual([mode, 'none']);
  });

  it('adds no second caller beside one that was renamed, and follows the settings that exist', async () => {
    const repository = TestRepository.create({
      ...twoEnvironments,
      '.github/workflows/deploy.yaml':
        'jobs:\r\n  a:\r\n    uses: a/b/.github/workflows/terrace-apply.yml@v1\r\n',
      '.terrace.yml': 'environments: { prod: { github_environment: production } }',
    });
    const { files, steps } = await runInit(repository);
    expect(files.filter(({ result }) => result === 'kept').map((file) => file.path)).toEqual([
      '.github/workflows/deploy.yaml',
      '.terrace.yml',
    ]);
    expect(caller(repository, 'terrace-drift').jobs.terrace.with['apply-workflow']).toBe('deploy.yaml');
    expect(steps.join()).toContain('create production, stage');
  });

  it.each([
    [{}, {}, undefined, /no unit/],
    [twoEnvironments, { source: 'acme/terrace' }, undefined, /OWNER\/REPOSITORY@REF/],
    [twoEnvironments, { defaultBranch: 'a b' }, undefined, /--default-branch/],
    [twoEnvironments, { approval: ['nobody'] }, undefined, /names no mode/],
    [twoEnvironments, { approval: ['prd=none'] }, undefined, /Found: prod, stage/],
    [twoEnvironments, {}, '', /no answer/],
    [{ ...twoEnvironments, '.terrace.yml': '' }, { approval: ['none'] }, undefined, /stays as it is/],
    [{ ...twoEnvironments, '.terrace.yml': 'aproval: none' }, {}, undefined, /not valid/],
    [{ ...twoEnvironments, '.github/workflows/terrace-drift.yml': 'name: mine' }, {}, undefined, /Rename it/],
  ])('writes nothing when it refuses (%#)', async (files, options, answers, cause) => {
    const repository = TestRepository.create(files);
    await expect(runInit(repository, options, answers)).rejects.toThrow(cause);
    expect(repository.git('status', '--porcelain')).toBe('');
  });

  it('does not write through a link', async () => {
    const repository = TestRepository.create(twoEnvironments);
    const outside = temporaryFolder();
    fs.symlinkSync(outside, path.join(repository.root, '.github'));
    await expect(runInit(repository)).rejects.toThrow(/real folder/);
    expect(fs.readdirSync(outside)).toEqual([]);
  });
});
