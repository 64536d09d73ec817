import fs from 'node:fs';
import path from 'node:path';
import { runProgram, type RunOptions } from '../test/support/programs.ts';
import { projectRoot, temporaryFolder } from '../test/support/repository.ts';

export const dist = process.env.TERRACE_DIST ?? path.join(projectRoot, 'dist');

/** The built CLI, as the first words of a command. */
export const terrace = [process.execPath, path.join(dist, 'terrace.js')];

export interface Measurement {
  seconds: number;
  /** User and system time, children included. */
  cpuSeconds: number;
  /** Of the largest process. */
  megabytes: number;
  stdout: string;
}

/** Times a whole process with GNU time. Any other exit code is an error, so that a failure is never a figure. */
export async function measure(
  command: string[],
  options: RunOptions & { exitCode?: number },
): Promise<Measurement> {
  const usage = path.join(temporaryFolder(), 'usage');
  const start = performance.now();
  const { exitCode, stdout, stderr } = await runProgram(
    'time',
    ['-q', '-o', usage, '-f', '%U %S %M', ...command],
    options,
  );
  const seconds = (performance.now() - start) / 1000;
  if (exitCode !== (options.exitCode ?? 0)) {
    throw new Error(
      `${command.join(' ')} exited with ${String(exitCode)}:\n${(stdout + stderr).slice(-4000)}`,
    );
  }
  const [user = 0, system = 0, kilobytes = 0] = fs.readFileSync(usage, 'utf8').split(' ').map(Number);
  return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024, stdout };
}

/** The run with the median wall time. `once` does its own untimed preparation. */
export async function median<T extends { seconds: number }>(
  runs: number,
  once: () => Promise<T>,
): Promise<T> {
  const results: T[] = [];
  while (results.length < runs) results.push(await once());
  const middle = results.sort((one, other) => one.seconds - other.seconds)[Math.floor(runs / 2)];
  if (!middle) throw new RangeError('A median needs at least one run.');
  return middle;
}

/** Prints rows as a Markdown table, ready for docs/benchmarks.md. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const columns = Object.keys(rows[0] ?? {});
  const cell = (value: string | number = '') =>
    typeof value === 'number' && !Number.isInteger(value)
      ? String(Number(value.toPrecision(3)))
      : String(value);
  const lines = [
    columns,
    columns.map(() => '---'),
    ...rows.map((row) => columns.map((name) => cell(row[name]))),
  ];
  console.log(`\n## ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
