import { summarize } from '../shared/detect/detection.ts';
import { detectionText } from '../shared/report/terminal.ts';
import { type OutputOptions, printResult } from './output.ts';
import { openRepository, select, type SelectionOptions } from './selection.ts';

export async function run(options: SelectionOptions & OutputOptions): Promise<number> {
  const { base, head, selected, problems } = await select(await openRepository(), options);
  const units = selected.map(summarize);
  const commits = { base: base?.tree.commit ?? null, head: head.tree.commit ?? null };
  printResult(options, { ...commits, units, problems }, (style) => detectionText(units, problems, style));
  return 0;
}
