/** One thing that a check, a policy or a guard has to say. Its text is already redacted. */
export interface Finding {
  /** `fmt`, `validate`, `tflint`, `trivy`, `test`, `policy`, `protected`, `cost`, `advice`, `sops` or a command's name. */
  check: string;
  /** An error fails the run. */
  severity: 'error' | 'warning';
  message: string;
  /** A file, module or unit, relative to the repository root. */
  path: string;
  line?: number;
}

export interface Cost {
  currency: string;
  monthlyDifference: number;
}

export interface CheckReport {
  /** What ran, and on how many folders or files. */
  ran: { check: string; targets: number }[];
  findings: Finding[];
  /** What was left out on purpose, such as tests that apply. Plain sentences. */
  notes?: string[];
}

export function hasError(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === 'error');
}
