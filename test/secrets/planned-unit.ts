import fs from 'node:fs';
import path from 'node:path';
import { readCatalog } from '../../src/shared/detect/catalog.ts';
import { describePlan } from '../../src/shared/plan/describe.ts';
import { Git } from '../../src/shared/repo/git.ts';
import { openSecrets } from '../../src/shared/runner/open-secrets.ts';
import { runProgram } from '../support/programs.ts';
import { temporaryFolder, type TestRepository } from '../support/repository.ts';

export const engines = ['tofu', 'terraform'];

/** A terragrunt.hcl for `modules/<module>` with local state under STATE_DIR, which only the backend reads. */
export function unitFile(module: string, rest: string, inTerraformBlock = ''): string {
  return `terraform {
  source = "\${get_repo_root()}/modules//${module}"
${inTerraformBlock}
}
remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/\${basename(get_terragrunt_dir())}.tfstate" }
}
${rest}
`;
}

export async function openRun(repository: TestRepository, variables, base?: string) {
  const env = { ...process.env, ...variables };
  const git = await Git.open(repository.root, env);
  const head = await readCatalog(git, undefined);
  const context = { git, env, signal: new AbortController().signal };
  const run = openSecrets(context, { head, base: base && (await readCatalog(git, base)) });
  return { run, forUnit: (unit: string) => run.forUnit(head.units().find((one) => one.path === unit)) };
}

/** Plans one unit with plain Terragrunt, and describes the plan. */
export async function planUnit(
  repository: TestRepository,
  unit: string,
  env,
  { base = undefined, args = [] } = {},
) {
  const cwd = path.join(repository.root, unit);
  const file = path.join(temporaryFolder(), 'plan');
  const planned = await runProgram('terragrunt', ['plan', '-no-color', `-out=${file}`, ...args], {
    cwd,
    env,
  });
  if (planned.exitCode !== 0) throw new Error(planned.stderr);
  const cache = path.join(cwd, '.terragrunt-cache');
  const data = fs
    .readdirSync(cache, { recursive: true })
    .find((name) => path.basename(name) === '.terraform');
  const folder = path.join(cache, path.dirname(data));

  async function engine(...words: string[]) {
    const { exitCode, stdout, stderr } = await runProgram(env.TG_TF_PATH, words, { cwd: folder, env });
    if (exitCode !== 0) throw new Error(stderr);
    return stdout;
  }
  const plan = JSON.parse(await engine('show', '-json', file));
  const secrets = await (await openRun(repository, env, base)).forUnit(unit);
  secrets.learn({ folder, plan });
  const description = describePlan(plan, secrets, { refreshOnly: args.includes('-refresh-only') });
  return { plan, secrets, description, folder, apply: () => engine('apply', file) };
}

const show = (value) => (value ? (value.text ?? value.kind) : 'none');

export function lines(attributes): string[] {
  return attributes.map(
    ({ path, before, after, forcesReplacement }) =>
      `${path}: ${before ? `${show(before)} -> ` : ''}${show(after)}${forcesReplacement ? ' !' : ''}`,
  );
}

/** Resource changes as `{'update a.b': ['size: 1 -> 2']}`, without what is merely computed. */
export function outline(changes): Record<string, string[]> {
  const isTelling = ({ after, forcesReplacement }) => after?.kind !== 'unknown' || forcesReplacement;
  return Object.fromEntries(
    changes.map(({ action, address, attributes }) => [
      `${action} ${address}`,
      lines(attributes.filter(isTelling)),
    ]),
  );
}
