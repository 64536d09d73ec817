// Usage: npm run bench -- pipeline [NAME...]. Times each stage through the built CLI and the built actions, once.
import fs from 'node:fs';
import path from 'node:path';
import { makeAgeKey } from '../test/support/keys.ts';
import { type Files, temporaryFolder, TestRepository } from '../test/support/repository.ts';
import { dist, measure, printTable, terrace } from './measure.ts';

// The fake GitHub has no types, so it is loaded in a way that the type checker does not follow.
const { timePipeline } = (await import(
  new URL('../test/support/timed-pipeline.ts', import.meta.url).href
)) as {
  timePipeline: (options: object) => Promise<Partial<Record<string, number>>>;
};

interface Subject {
  /** The upstream of each unit after the first, which is the one that changes. */
  upstreams?: number[];
  resources?: number;
  /** The size of a file that a hook builds while planning. */
  megabytes?: number;
}

const numbers = (length: number) => Array.from({ length }, (_, index) => index);

const subjects: Record<string, Subject> = {
  small: {},
  'chain-200': { upstreams: numbers(200) },
  'chain-2000': { upstreams: numbers(2000) },
  'dependents-200': { upstreams: numbers(200).fill(0) },
  'dependents-2000': { upstreams: numbers(2000).fill(0) },
  'resources-1000': { resources: 1000 },
  'resources-10000': { resources: 10_000 },
  'bundle-20': { megabytes: 20 },
  'bundle-200': { megabytes: 200 },
};

const root = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/\${path_relative_to_include()}/state" }
}
`;
const module = `variable "value" {}
variable "copies" { default = 1 }
resource "terraform_data" "this" {
  count = var.copies
  input = var.value
}
output "name" { value = "constant" }
`;

function unit(index: number, body: string, hook = ''): Files {
  const source = `terraform {\n  source = "../../../module"\n${hook}}\n`;
  const include = 'include {\n  path = find_in_parent_folders("root.hcl")\n}\n';
  return { [`live/prod/u${index}/terragrunt.hcl`]: `${include}${source}${body}\n` };
}

/** Only the first unit is deployed. The change leaves its output alone, so its dependents are skipped. */
async function prepare({ upstreams = [], resources = 1, megabytes }: Subject, env: NodeJS.ProcessEnv) {
  const files = { 'root.hcl': root, 'module/main.tf': module, ...unit(0, 'inputs = { value = "one" }') };
  for (const [index, upstream] of upstreams.entries()) {
    const dependency = `dependency "up" { config_path = "../u${upstream}" }`;
    Object.assign(files, unit(index + 1, `${dependency}\ninputs = { value = dependency.up.outputs.name }`));
  }
  const repository = TestRepository.create(files);
  const cwd = path.join(repository.root, 'live/prod/u0');
  await measure(['terragrunt', 'apply', '-auto-approve'], { cwd, env });
  repository.git('clean', '-xfdq');
  repository.git('switch', '--quiet', '--create', 'change');
  const build = `execute  = ["sh", "-c", "head -c ${megabytes ?? 0}M /dev/urandom > built.zip"]`;
  const hook = megabytes ? `  before_hook "build" {\n    commands = ["plan"]\n    ${build}\n  }\n` : '';
  repository.commit(unit(0, `inputs = { value = "two", copies = ${resources} }`, hook));
  return repository;
}

export async function run(names: string[]): Promise<void> {
  const key = await makeAgeKey();
  const rows = [];
  for (const [name, subject] of Object.entries(subjects)) {
    if (names.length > 0 && !names.includes(name)) continue;
    const [state, copy] = [temporaryFolder(), temporaryFolder()];
    const repository = await prepare(subject, { STATE_DIR: state });
    fs.cpSync(state, copy, { recursive: true });
    const env = {
      STATE_DIR: state,
      TERRACE_PLAN_RECIPIENT: key.recipient,
      TERRACE_PLAN_IDENTITY: key.identity,
    };
    const bundle = path.join(temporaryFolder(), 'bundle');
    const cli = (exitCode: number, ...args: string[]) =>
      measure([...terrace, ...args], { cwd: repository.root, env, exitCode });

    // Applying thousands of resources, or sweeping thousands of units, would time the engine and nothing else.
    const merge = !subject.upstreams && !subject.resources;
    const detect = await cli(0, 'detect', '--base=main');
    const check = await cli(0, 'check', '--base=main');
    const plan = await cli(2, 'plan', '--base=main', `--out=${bundle}`);
    const apply = subject.resources ? undefined : await cli(0, 'apply', bundle);
    const drift = merge ? await cli(0, 'drift') : undefined;
    repository.git('switch', '--quiet', 'main');
    const actions = await timePipeline({ repository, dist, env: { STATE_DIR: copy }, merge });

    const both = (command: { seconds: number } | undefined, action: string) =>
      [command?.seconds, actions[action]].map((seconds) => seconds?.toFixed(2) ?? '-').join(' / ');
    rows.push({
      Input: name,
      Detect: both(detect, 'detect-units'),
      Check: both(check, 'check'),
      Plan: both(plan, 'plan'),
      Report: both(undefined, 'report'),
      Gate: both(undefined, 'gate'),
      Apply: both(apply, 'apply'),
      Drift: both(drift, 'drift'),
      'Plan MB': Math.round(plan.megabytes),
    });
  }
  printTable('Seconds through the CLI / through the action', rows);
}
