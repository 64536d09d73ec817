import fs from 'node:fs';
import path from 'node:path';
import { requireProgram } from './engine.ts';
import { type ProcessOutcome, runProcess, withoutVariables } from './process.ts';
import { parseOutput, toolFailure } from './tool-output.ts';

/** Settings that would bypass the shim, run other units or other code than the commit's, or log secrets. */
const OVERRIDDEN = new RegExp(
  `^(TG|TERRAGRUNT)_(${[
    'DOWNLOAD(_DIR)?|(DEPENDENCY_)?FETCH_(DEPENDENCY_)?OUTPUT_FROM_STATE|EXPERIMENTAL_ENGINE|EXPERIMENT_MODE|TF_?PATH',
    'ALL|GRAPH|FILTER.*|QUEUE_.*|(IN|EX)CLUDE_.*|FAIL_FAST|PARALLELISM|WORKING_DIR|CONFIG|SOURCE|(NO_)?AUTO_(INIT|APPROVE)',
    '(JSON_)?OUT_DIR|CTX_.*|REPORT_.*|LOG_.*|(TF_)?JSON_LOG|(INPUTS_)?DEBUG(_INPUTS)?',
  ].join('|')})$`,
);
const BYPASSING_EXPERIMENTS = ['dependency-fetch-output-from-state', 'iac-engine'];

function terragruntEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const experiments = env.TG_EXPERIMENT?.split(',').filter(
    (name) => !BYPASSING_EXPERIMENTS.includes(name.trim()),
  );
  return {
    ...withoutVariables(env, OVERRIDDEN),
    TG_EXPERIMENT: experiments?.join(',') || undefined,
    TG_NO_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'true',
    TG_NO_ENGINE: 'true',
    TG_NON_INTERACTIVE: 'true',
    TG_NO_COLOR: 'true',
    TG_LOG_LEVEL: 'error',
    TG_LOG_CUSTOM_FORMAT: '%msg',
    TG_TF_FORWARD_STDOUT: 'true',
  };
}

export interface TerragruntOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  /** The variables that send engine calls to the shim. */
  shim?: NodeJS.ProcessEnv;
}

export function runTerragrunt(
  args: string[],
  { cwd, env, signal, shim }: TerragruntOptions,
): Promise<ProcessOutcome> {
  const program = requireProgram('terragrunt', env, cwd);
  return runProcess(program, args, {
    cwd,
    env: { ...terragruntEnvironment(env), PWD: cwd, ...shim },
    signal,
  });
}

/** A path that means only itself in a filter. */
export function isPlainPath(unitPath: string): boolean {
  return /^[\w./-]+$/.test(unitPath) && unitPath !== '.' && !unitPath.includes('...');
}

/** One process for several units that do not depend on each other. Older versions refuse these flags. */
export function severalUnits(unitPaths: readonly string[]): string[] {
  return [
    '--all',
    '--no-filters-file',
    '--no-stack-generate',
    '--summary-disable',
    '--queue-ignore-dag-order',
    '--queue-ignore-errors',
    `--parallelism=${unitPaths.length}`,
    ...unitPaths.map((unitPath) => `--filter=./${unitPath}`),
  ];
}

/** A unit of our own in `folder`. Rendering it makes Terragrunt fetch the outputs of `upstreams`. */
export function writeReader(folder: string, upstreams: readonly string[]): void {
  const literal = (text: string) => JSON.stringify(text).replace(/([$%])\{/g, '$1$1{');
  const blocks = upstreams.map(
    (upstream, index) =>
      `dependency "u${index}" {\n  config_path = ${literal(upstream)}\n  mock_outputs = {}\n}\n`,
  );
  fs.writeFileSync(path.join(folder, 'terragrunt.hcl'), blocks.join(''));
}

export const RENDER = ['render', '--json'];

interface Rendered {
  skip?: boolean;
  exclude?: { if?: boolean; actions?: string[] | null } | null;
  terraform_binary?: string;
}

/** What `render` says that the repository alone cannot. The rest of it holds secrets. */
export function readRendered(outcome: ProcessOutcome): { excluded: boolean; engine: string | undefined } {
  if (outcome.exitCode !== 0) throw toolFailure('terragrunt render', { ...outcome, stdout: '' });
  const stdout = outcome.stdout.slice(outcome.stdout.search(/^\{"/m));
  const { skip, exclude, terraform_binary } = parseOutput('terragrunt render', {
    ...outcome,
    stdout: stdout.trimEnd().endsWith('}') ? stdout : '',
  }) as Rendered;
  const covers = exclude?.actions?.some((action) => /^(all|all_except_output|plan|apply)$/i.test(action));
  return {
    excluded: skip === true || (exclude?.if === true && covers === true),
    engine: terraform_binary || undefined,
  };
}

export async function terragruntVersion(options: TerragruntOptions): Promise<string> {
  const outcome = await runTerragrunt(['--version'], options);
  const version = /version (\S+)/.exec(outcome.stdout)?.[1];
  if (version) return version;
  throw toolFailure('terragrunt --version', outcome);
}
