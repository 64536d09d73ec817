import { renderDetection } from '../report/detection.ts';
import { SUMMARY_LIMIT } from '../report/fit.ts';
import { notesOf, type Order } from './order.ts';
import type { WorkflowRun } from './workflow-run.ts';

/** A job's outputs share 1 MB, counted as UTF-16, and the matrix needs its part. */
const UNITS_LIMIT = 200_000;

/** The outputs of actions/detect-units that follow from the order alone. */
export function detectOutputs({ environments, shards, check }: Order) {
  const units = environments.flatMap((environment) => environment.units);
  const list = JSON.stringify(units.map(({ path, environment, status }) => ({ path, environment, status })));
  const include = environments.flatMap(
    ({ name: environment, planEnvironment = '', planCloud: cloud, tools }) =>
      shards
        .filter((shard) => shard.environment === environment)
        .map(({ id, name }) => ({
          job: id,
          name,
          environment,
          'github-environment': planEnvironment,
          cloud,
          tools,
        })),
  );
  return {
    count: units.length,
    units: list.length <= UNITS_LIMIT ? list : '',
    matrix: { include },
    plan: shards.length > 0,
    check: check === true,
  };
}

export function renderOrder({ url }: WorkflowRun, order: Order): string {
  const { commit, base, problems, environments } = order;
  const units = environments.flatMap((environment) => environment.units);
  return renderDetection(
    { commit, base, runUrl: url, problems, units, notes: notesOf(order) },
    SUMMARY_LIMIT,
  );
}
