import fs from 'node:fs';
import path from 'node:path';
import { messageOf, TerraceError } from '../shared/errors.ts';
import { planVerdict } from '../shared/plan/plan-report.ts';
import { plan } from '../shared/plan/plan.ts';
import { planText } from '../shared/report/terminal.ts';
import { withUndone } from './left-undone.ts';
import { printResult } from './output.ts';
import { type RunningOptions, withRunContext } from './running.ts';
import { openRepository, select, type SelectionOptions } from './selection.ts';

const EXIT_CODES = { 'no-changes': 0, changes: 2, failed: 1 };

/** Fails now, rather than after every unit is planned. */
function writableFile(out: string): string {
  const file = path.resolve(out);
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
  } catch (error) {
    throw new TerraceError(`Cannot write the bundle ${out}: ${messageOf(error)}`);
  }
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isDirectory()) return file;
  throw new TerraceError(`${file} is a folder. Give --out the name of a file.`);
}

export async function run(
  options: SelectionOptions & RunningOptions & { out?: string; refreshOnly?: boolean },
): Promise<number> {
  const git = await openRepository();
  const selection = await select(git, options);
  const detection = options.refreshOnly ? selection : withUndone(git.root, selection);
  const recipient = process.env.TERRACE_PLAN_RECIPIENT;
  const recipients = recipient ? [recipient] : [];
  const bundle = options.out === undefined ? undefined : { file: writableFile(options.out), recipients };
  const mode = options.refreshOnly ? 'refresh-only' : 'normal';
  const report = await withRunContext(git, options, (context) => plan(context, { detection, mode, bundle }));
  printResult(options, { ...report, problems: detection.problems }, (style) => planText(report, style));
  return EXIT_CODES[planVerdict(report.units)];
}
