import { TerraceError } from '../errors.ts';
import { parseOutput } from './tool-output.ts';
import { type ProcessOptions, runProcess, withoutVariables } from './process.ts';

export interface ConftestSetup {
  /** Absolute paths. Each is searched for policies and for data. */
  folders: string[];
  /** Takes the place of a conftest.toml in the working folder. */
  configFile: string;
}

export interface PolicyMessage {
  kind: 'deny' | 'warn';
  /** Such as `main.deny_public`. */
  rule: string;
  text: string;
}

export interface PolicyOutcome {
  /** How many deny, violation and warn rules were evaluated. */
  rules: number;
  messages: PolicyMessage[];
}

interface MessageJson {
  msg: string;
  metadata?: { query?: string };
}

interface NamespaceJson {
  namespace: string;
  successes?: number;
  failures?: MessageJson[];
  warnings?: MessageJson[];
  exceptions?: MessageJson[];
}

/** Evaluates every namespace against one JSON document. Throws when Conftest gives no verdict. */
export async function runConftest(
  { folders, configFile }: ConftestSetup,
  json: string,
  options: ProcessOptions,
): Promise<PolicyOutcome> {
  const args = [
    'test',
    '--config-file',
    configFile,
    '--all-namespaces',
    '--no-fail',
    '--no-color',
    '--parser',
    'json',
    '--output',
    'json',
    ...folders.flatMap((folder) => ['--policy', folder, '--data', folder]),
    '-',
  ];
  // Conftest takes any option from a variable, and some of them change the verdict.
  const env = withoutVariables(options.env, /^CONFTEST_/);
  const outcome = await runProcess('conftest', args, { ...options, env, input: json });
  if (outcome.exitCode !== 0) throw new TerraceError(`conftest failed: ${outcome.stderr.trim()}`);

  const results = (parseOutput('conftest', outcome) as NamespaceJson[] | null) ?? [];
  const messages = results.flatMap(({ namespace, failures = [], warnings = [] }) => {
    const message = (kind: PolicyMessage['kind'], { msg, metadata }: MessageJson) => ({
      kind,
      rule: metadata?.query?.replace(/^data\./, '') ?? `${namespace}.${kind}`,
      text: msg,
    });
    return [...failures.map((one) => message('deny', one)), ...warnings.map((one) => message('warn', one))];
  });
  const quiet = results.reduce((sum, one) => sum + (one.successes ?? 0) + (one.exceptions?.length ?? 0), 0);
  return { rules: quiet + messages.length, messages };
}
