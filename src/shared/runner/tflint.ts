import { type ProcessOptions, runProcess } from './process.ts';
import { type Diagnostic, parseOutput, toolFailure } from './tool-output.ts';

interface RangeJson {
  filename: string;
  start: { line: number };
}

interface TflintJson {
  issues: { rule: { name: string; severity: string }; message: string; range: RangeJson }[];
  errors: { summary?: string; message: string; range?: RangeJson }[];
}

/** Installs the plugins that `config` names. */
export async function installTflintPlugins(config: string, options: ProcessOptions): Promise<void> {
  const outcome = await runProcess('tflint', ['--init', '--no-color', `--config=${config}`], options);
  if (outcome.exitCode !== 0) throw toolFailure('tflint --init', outcome);
}

/** Lints the module in `folder`. Paths, given and returned, start from `options.cwd`. */
export async function runTflint(
  folder: string,
  config: string | undefined,
  options: ProcessOptions,
): Promise<Diagnostic[]> {
  const args = ['--format=json', `--chdir=${folder}`, ...(config ? [`--config=${config}`] : [])];
  const outcome = await runProcess('tflint', args, options);
  const { issues, errors } = parseOutput('tflint', outcome) as TflintJson;
  if (outcome.exitCode !== 0 && issues.length + errors.length === 0) throw toolFailure('tflint', outcome);
  const at = (range?: RangeJson) => ({ file: range?.filename, line: range?.start.line });
  // With `force = true` in its configuration, tflint reports issues and still passes.
  const fails = outcome.exitCode !== 0;
  return [
    ...errors.map(({ summary, message, range }): Diagnostic => ({
      severity: 'error',
      message: summary ? `${summary}: ${message}` : message,
      ...at(range),
    })),
    ...issues.map(({ rule, message, range }): Diagnostic => ({
      severity: fails && rule.severity !== 'info' ? 'error' : 'warning',
      message: `${message} (${rule.name})`,
      ...at(range),
    })),
  ];
}
