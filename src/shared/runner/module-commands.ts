import { type ProcessOptions, runProcess } from './process.ts';
import { type Diagnostic, parseOutput, toolFailure } from './tool-output.ts';

// The engine's commands that work on a module alone, with no backend and no state.

interface DiagnosticJson {
  severity: 'error' | 'warning';
  summary: string;
  detail?: string;
  range?: { filename: string; start: { line: number } };
  snippet?: { values?: { traversal: string; statement: string }[] };
}

interface TestEventJson {
  '@message'?: string;
  '@level'?: string;
  '@testfile'?: string;
  '@testrun'?: string;
  type?: string;
  diagnostic?: DiagnosticJson;
  test_cleanup?: { failed_resources?: { instance: string }[] };
}

function toDiagnostic({ severity, summary, detail, range, snippet }: DiagnosticJson): Diagnostic {
  const values = snippet?.values?.map(({ traversal, statement }) => `${traversal} ${statement}`) ?? [];
  const message = [detail ? `${summary}: ${detail}` : summary, ...values].join('\n');
  return { severity, message, file: range?.filename, line: range?.start.line };
}

/** Installs providers and modules. Returns the errors. */
export async function initModule(engine: string, options: ProcessOptions): Promise<Diagnostic[]> {
  const outcome = await runProcess(engine, ['init', '-backend=false', '-input=false', '-no-color'], options);
  if (outcome.exitCode === 0) return [];
  // Older engines have no `init -json`, and Terraform's leaves errors in the configuration as text.
  const [, ...all] = outcome.stderr.split(/^Error: /m);
  const errors = all.filter((text) => !text.startsWith('Terraform encountered problems during initiali'));
  if (errors.length === 0) throw toolFailure('init', outcome);
  return errors.map((text) => {
    const [, file, line] = /^ {2}on (.+) line (\d+)(?:, in .*)?:$/m.exec(text) ?? [];
    const prose = text.replace(/^ {2}on .+ line \d+.*:\n(?: .*\n)*/m, '').split(/^Warning: /m)[0] ?? '';
    const message = prose
      .trim()
      .replace(/\n{2,}/, ': ')
      .replace(/(?<=\S)\n(?=\S)/g, ' ');
    return { severity: 'error', message, file, line: line === undefined ? undefined : Number(line) };
  });
}

/** Downloads the modules that a module calls into TF_DATA_DIR, and writes nothing else. */
export async function getModules(engine: string, options: ProcessOptions): Promise<void> {
  const outcome = await runProcess(engine, ['get', '-no-color'], options);
  if (outcome.exitCode !== 0) throw toolFailure('get', outcome);
}

export async function validateModule(engine: string, options: ProcessOptions): Promise<Diagnostic[]> {
  const outcome = await runProcess(engine, ['validate', '-json'], options);
  const { diagnostics = [] } = parseOutput('validate', outcome) as { diagnostics?: DiagnosticJson[] };
  if (outcome.exitCode !== 0 && !diagnostics.some(({ severity }) => severity === 'error'))
    throw toolFailure('validate', outcome);
  return diagnostics.map(toDiagnostic);
}

/** Runs every test file in the folder. */
export async function testModule(engine: string, options: ProcessOptions): Promise<Diagnostic[]> {
  const outcome = await runProcess(engine, ['test', '-json'], options);
  const events = outcome.stdout
    .split('\n')
    .filter((line) => line.startsWith('{') && line.endsWith('}'))
    .map((line) => JSON.parse(line) as TestEventJson);
  const diagnostics = events.flatMap((event): Diagnostic[] => {
    const { diagnostic, test_cleanup, '@testfile': file, '@testrun': run } = event;
    if (event.type === 'test_cleanup' || event.type === 'test_interrupt') {
      const left = test_cleanup?.failed_resources?.map(({ instance }) => instance) ?? [];
      return [{ severity: 'error', message: [event['@message'], ...left].join('\n'), file }];
    }
    // Warnings repeat those of validate, once for each run.
    if (diagnostic?.severity !== 'error') return [];
    const found = toDiagnostic(diagnostic);
    return [{ ...found, file: found.file ?? file, message: (run ? `run "${run}": ` : '') + found.message }];
  });
  if (outcome.exitCode !== 0 && diagnostics.length === 0) throw toolFailure('test', outcome);
  return diagnostics;
}
