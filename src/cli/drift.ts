import { driftVerdict } from '../shared/drift/drift-report.ts';
import { drift } from '../shared/drift/drift.ts';
import { driftText } from '../shared/report/terminal.ts';
import { printResult } from './output.ts';
import { type RunningOptions, withRunContext } from './running.ts';
import { openRepository, select } from './selection.ts';

const EXIT_CODES = { clean: 0, found: 2, failed: 1 };

export async function run(options: RunningOptions): Promise<number> {
  const git = await openRepository();
  const detection = await select(git, { ...options, all: true });
  const report = await withRunContext(git, options, (context) => drift(context, { detection }));
  printResult(options, report, (style) => driftText(report, style));
  return EXIT_CODES[driftVerdict(report.units)];
}
