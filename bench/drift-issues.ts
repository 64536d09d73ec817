import type { DriftResult } from '../src/shared/drift/drift-report.ts';
import { found, sweeper } from '../test/drift/sweeps.ts';
import { times } from '../test/support/reports.ts';
import { printTable } from './measure.ts';

/** Requests and time for 1,000 units against the fake GitHub, without the pauses that the client leaves between writes. */
export async function run(): Promise<void> {
  const rows: Record<string, string | number>[] = [];
  const scenario = async (cap: number, steps: [name: string, result: DriftResult, size?: number][]) => {
    const { github, sweep } = sweeper();
    for (const [name, result, size] of steps) {
      const units = times(1000, (index) => found(`live/prod/service-${index}`, result, size));
      const start = performance.now();
      const { postponed } = await sweep(units, { settings: { max_new_issues: cap, owners: [] } });
      const [requests, writes] = [github.requests.length, github.writes.length];
      rows.push({
        sweep: name,
        cap,
        requests,
        writes,
        postponed,
        seconds: (performance.now() - start) / 1000,
      });
    }
  };
  await scenario(20, [['1,000 units drift', 'drifted']]);
  await scenario(1000, [
    ...times(4, (index): [string, DriftResult] => [`1,000 units drift, sweep ${index + 1}`, 'drifted']),
    ['1,000 issues, nothing new', 'drifted'],
    ['1,000 issues, every check fails', 'failed'],
    ['1,000 issues, all findings change', 'drifted', 3],
    ['1,000 issues, all clean', 'clean'],
  ]);
  printTable('Drift issues (a token may make 1,000 requests and 500 creations an hour)', rows);
}
