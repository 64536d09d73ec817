import { applyVerdict } from '../shared/apply/apply-report.ts';
import { apply } from '../shared/apply/apply.ts';
import { applyText } from '../shared/report/terminal.ts';
import { mayStrandDependents, recordUndone } from './left-undone.ts';
import { printResult } from './output.ts';
import { type RunningOptions, withRunContext } from './running.ts';
import { openRepository } from './selection.ts';
import { withBundle } from './with-bundle.ts';

const EXIT_CODES = { done: 0, 'next-round': 3, failed: 1 };

const ELSEWHERE =
  'This clone remembers what is left. To plan again in another, use --all, or add --unit for each unit that was not applied.';

export async function run(file: string, options: RunningOptions): Promise<number> {
  const git = await openRepository();
  const report = await withRunContext(git, options, (context) =>
    withBundle(file, async (bundle) => {
      const applied = await apply(context, { bundles: [bundle], environments: options.environment });
      if (bundle.manifest.report.mode !== 'normal') return applied;
      recordUndone(git.root, applied.units);
      if (mayStrandDependents(applied.units)) context.progress({ kind: 'note', text: ELSEWHERE });
      return applied;
    }),
  );
  printResult(options, report, (style) => applyText(report, style));
  return EXIT_CODES[applyVerdict(report.units)];
}
