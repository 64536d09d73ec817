import { check } from '../shared/checks/check.ts';
import { hasError } from '../shared/checks/finding.ts';
import { checkText } from '../shared/report/terminal.ts';
import { printResult } from './output.ts';
import { type RunningOptions, withRunContext } from './running.ts';
import { openRepository, select, type SelectionOptions } from './selection.ts';

export async function run(
  options: SelectionOptions & RunningOptions & { applyingTests?: boolean },
): Promise<number> {
  const git = await openRepository();
  const request = {
    detection: await select(git, options),
    applyingTests: options.applyingTests,
    environments: options.environment,
  };
  const report = await withRunContext(git, options, (context) => check(context, request));
  printResult(options, report, (style) => checkText(report, style));
  return hasError(report.findings) ? 1 : 0;
}
