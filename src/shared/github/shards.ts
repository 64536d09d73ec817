import { connectedGroups } from '../detect/graph.ts';
import { unitId } from '../detect/unit.ts';
import { TerraceError } from '../errors.ts';
import type { EnvironmentOrder, Shard } from './order.ts';

const MATRIX_LIMIT = 256;

/**
 * Splits environments into jobs of about `unitsPerJob`, or larger where the matrix has no room for so many.
 * Units that depend on each other share a job, since one is planned on the other's planned outputs.
 */
export function makeShards(
  environments: readonly Pick<EnvironmentOrder, 'name' | 'units'>[],
  unitsPerJob: number,
): Shard[] {
  const sized = environments
    .filter(({ units }) => units.length > 0)
    .map(({ name: environment, units }) => {
      const node = (path: string) => ({ id: unitId({ environment, path }) });
      const nodes = units.map(({ path, dependsOn }) => ({
        ...node(path),
        dependencies: dependsOn.map(node),
      }));
      return { environment, size: units.length, groups: connectedGroups(nodes) };
    });
  if (sized.length > MATRIX_LIMIT) {
    throw new TerraceError(
      `${sized.length} environments have units to plan, and GitHub runs at most ${MATRIX_LIMIT} jobs in a matrix. Split them between workflows with the input \`environments\`.`,
    );
  }
  let jobSize = unitsPerJob;
  const jobsFor = ({ groups, size }: (typeof sized)[number]) =>
    Math.max(1, Math.min(groups.length, Math.ceil(size / jobSize)));
  while (sized.reduce((sum, entry) => sum + jobsFor(entry), 0) > MATRIX_LIMIT) {
    jobSize = Math.ceil(jobSize * 1.05);
  }
  return sized
    .flatMap((entry) => {
      const { environment } = entry;
      return balance(entry.groups, jobsFor(entry)).map((units, index, { length }) => ({
        name: length === 1 ? environment : `${environment} ${index + 1}/${length}`,
        environment,
        units: units.map(({ id }) => id),
      }));
    })
    .map((shard, index) => ({ id: String(index + 1), ...shard }));
}

/** The largest group goes first, each to the job that has least. */
function balance<T>(groups: readonly T[][], count: number): T[][] {
  const jobs = Array.from({ length: count }, (): T[] => []);
  for (const group of groups.toSorted((a, b) => b.length - a.length)) {
    const smallest = jobs.reduce((least, job) => (job.length < least.length ? job : least));
    for (const unit of group) smallest.push(unit);
  }
  return jobs;
}
