import { applyVerdict } from '../shared/apply/apply-report.ts';
import { apply } from '../shared/apply/apply.ts';
import { applyText } from '../shared/report/terminal.ts';
import { printResult } from './output.ts';
import { type RunningOptions, withRunContext } from './running.ts';
import { openRepository } from './selection.ts';
import { withBundle } from './with-bundle.ts';

const EXIT_CODES = { done: 0, 'next-round': 3, failed: 1 };

export async function run(file: string, options: RunningOptions): Promise<number> {
  const git = await openRepository();
  const report = await withRunContext(git, options, (context) =>
    withBundle(file, (bundle) => apply(context, { bundles: [bundle], environments: options.environment })),
  );
  printResult(options, report, (style) => applyText(report, style));
  return EXIT_CODES[applyVerdict(report.units)];
}
