import type { DriftResult, UnitDrift } from '../src/shared/drift/drift-report.ts';
import type { Sweep } from '../src/shared/drift/issue-decisions.ts';
import type { IssuesOutcome } from '../src/shared/github/drift-issues.ts';
import { times } from '../test/support/reports.ts';
import { printTable } from './measure.ts';

interface Sweeps {
  found: (path: string, result: DriftResult, size?: number) => UnitDrift;
  sweeper: () => {
    github: { requests: unknown[]; writes: unknown[] };
    sweep: (units: UnitDrift[], rest: Partial<Sweep>) => Promise<IssuesOutcome>;
  };
}

// The fake GitHub has no types, so it is loaded in a way that the type checker does not follow.
const { found, sweeper } = (await import(new URL('../test/drift/sweeps.ts', import.meta.url).href)) as Sweeps;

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
