import type { UnitPlan } from '../src/shared/plan/plan-report.ts';
import { renderComment } from '../src/shared/report/comment.ts';
import { COMMENT_LIMIT } from '../src/shared/report/fit.ts';
import { attribute, change, commit, times, unitPlan } from '../test/support/reports.ts';
import { median, printTable } from './measure.ts';

const resource = (index: number) =>
  change(
    index % 10 ? 'update' : 'delete',
    `aws_instance.web[${index}]`,
    ...times(5, (key) => attribute(`tags.t${key}`, index, -index)),
  );

const SHAPES: Record<string, (size: number) => UnitPlan[]> = {
  'resources in one unit': (size) => [unitPlan('big', { changes: times(size, resource) })],
  'units in a chain': (size) =>
    times(size, (index) =>
      unitPlan(`u${index}`, { dependsOn: [`u${index - 1}`], changes: [resource(index)] }),
    ),
  'units that fail': (size) =>
    times(size, (index) =>
      unitPlan(`u${index}`, { result: 'failed', message: `Error ${index}\n`.repeat(20) }),
    ),
};

/** How the time to render the comment grows with the plan. */
export async function run(): Promise<void> {
  const rows = [];
  for (const [shape, make] of Object.entries(SHAPES)) {
    const secondsFor = async (size: number) => {
      const units = make(size);
      const { seconds } = await median(3, () => {
        const start = performance.now();
        renderComment({ commit, units }, COMMENT_LIMIT);
        return Promise.resolve({ seconds: (performance.now() - start) / 1000 });
      });
      return seconds;
    };
    const [small, large] = [await secondsFor(10_000), await secondsFor(40_000)];
    rows.push({ shape, '10,000 (s)': small, '40,000 (s)': large, ratio: large / small });
  }
  printTable('Rendering the comment', rows);
}
