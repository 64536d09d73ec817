import path from 'node:path';
import { planVerdict } from '../shared/plan/plan-report.ts';
import { plan } from '../shared/plan/plan.ts';
import { planText } from '../shared/report/terminal.ts';
import { printResult } from './output.ts';
import { type RunningOptions, withRunContext } from './running.ts';
import { openRepository, select, type SelectionOptions } from './selection.ts';

const EXIT_CODES = { 'no-changes': 0, changes: 2, failed: 1 };

export async function run(
  options: SelectionOptions & RunningOptions & { out?: string; refreshOnly?: boolean },
): Promise<number> {
  const git = await openRepository();
  const detection = await select(git, options);
  const recipient = process.env.TERRACE_PLAN_RECIPIENT;
  const recipients = recipient ? [recipient] : [];
  const bundle = options.out === undefined ? undefined : { file: path.resolve(options.out), recipients };
  const mode = options.refreshOnly ? 'refresh-only' : 'normal';
  const report = await withRunContext(git, options, (context) => plan(context, { detection, mode, bundle }));
  printResult(options, { ...report, problems: detection.problems }, (style) => planText(report, style));
  return EXIT_CODES[planVerdict(report.units)];
}
