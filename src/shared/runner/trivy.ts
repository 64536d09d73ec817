import { type ProcessOptions, runProcess } from './process.ts';
import { type Diagnostic, parseOutput, toolFailure } from './tool-output.ts';

interface TrivyJson {
  Results?: {
    Target: string;
    Misconfigurations?: {
      ID: string;
      Message: string;
      Resolution?: string;
      Severity: string;
      Status: string;
      CauseMetadata?: { StartLine?: number };
    }[];
  }[];
}

/** Scans every module under `folder`, from which paths start. trivy.yaml and .trivyignore are `options.cwd`'s. */
export async function runTrivy(folder: string, options: ProcessOptions): Promise<Diagnostic[]> {
  const args = [
    'config',
    '--misconfig-scanners',
    'terraform',
    '--skip-version-check',
    '--disable-telemetry',
    // These three override a trivy.yaml that was written for another use.
    '--format',
    'json',
    '--output',
    '',
    '--exit-code',
    '0',
    folder,
  ];
  const outcome = await runProcess('trivy', args, options);
  if (outcome.exitCode !== 0) throw toolFailure('trivy', outcome);
  const { Results = [] } = parseOutput('trivy', outcome) as TrivyJson;
  const found = Results.flatMap(({ Target, Misconfigurations = [] }) =>
    Misconfigurations.filter(({ Status }) => Status === 'FAIL').map(
      ({ ID, Message, Resolution, Severity, CauseMetadata }): Diagnostic => ({
        severity: Severity === 'HIGH' || Severity === 'CRITICAL' ? 'error' : 'warning',
        message: `${[Message, Resolution].join(' ').trim()} (${ID}, ${Severity.toLowerCase()})`,
        file: Target,
        line: CauseMetadata?.StartLine,
      }),
    ),
  );
  // Trivy logs a file or module that it cannot read, and passes without it.
  const unread = [...outcome.stderr.matchAll(/\tERROR\t\[terraform [^\]]*\] (.*)/g)].map(
    ([, text = '']): Diagnostic => ({
      severity: 'error',
      message: `Trivy left out part of a module. ${text.replace('\t', ': ')}`,
      file: /\bfile_path="([^"]+)"/.exec(text)?.[1],
    }),
  );
  return [...found, ...unread];
}
