import { readCatalog } from '../detect/catalog.ts';
import { detect } from '../detect/detect.ts';
import type { Catalog, Detection, DetectRequest } from '../detect/detection.ts';
import { TerraceError } from '../errors.ts';
import { remembered } from '../remembered.ts';
import type { Git } from '../repo/git.ts';
import { fetchCommit } from './commits.ts';
import type { Order, Shard } from './order.ts';
import type { WorkflowJob } from './workflow-job.ts';

/** Detection on a clone that may lack the commits. Environments often ask the same, so the last answers are kept. */
export interface Detector {
  git: Git;
  detect(request: DetectRequest): Promise<Detection>;
  catalog(commit: string): Promise<Catalog>;
}

/** Each holds two evaluated trees. */
const DETECTIONS_KEPT = 2;

export function openDetector(job: WorkflowJob, git: Git): Detector {
  const fetch = remembered((commit: string) => fetchCommit(job, git, commit));
  const recent = new Map<string, Promise<Detection>>();
  const detectFetched = async (request: DetectRequest) => {
    const { base, head, unfinished = [], movesSince = [] } = request;
    const commits = [
      base,
      head,
      ...movesSince,
      ...unfinished.flatMap(({ commit, since }) => [commit, since]),
    ];
    for (const commit of new Set(commits)) if (commit !== undefined) await fetch(commit);
    return detect(git, request);
  };
  return {
    git,
    detect(request) {
      const key = JSON.stringify(request);
      const detection = recent.get(key) ?? detectFetched(request);
      recent.set(key, detection);
      for (const old of [...recent.keys()].slice(0, -DETECTIONS_KEPT)) recent.delete(old);
      return detection;
    },
    catalog: remembered(async (commit: string) => {
      await fetch(commit);
      return readCatalog(git, commit);
    }),
  };
}

export function withinEnvironment(detection: Detection, environment: string): Detection {
  return {
    ...detection,
    selected: detection.selected.filter(({ unit }) => unit.environment === environment),
  };
}

/** The request of a review or a drift sweep, which is the same for every environment. */
export function wholeRequest({
  base,
  commit,
  scope,
}: Pick<Order, 'base' | 'commit' | 'scope'>): DetectRequest {
  return { base, head: commit, environments: scope.length > 0 ? scope : undefined };
}

/** Tools run on the files, so those must be the commit that was detected. */
export async function requireCheckout(git: Git, commit: string): Promise<void> {
  const head = await git.resolve('HEAD');
  if (head === commit) return;
  throw new TerraceError(
    `This job has ${head} checked out, but the run is for ${commit}. Check out the run's own commit: give actions/checkout no \`ref\`.`,
  );
}

/** All that a review or a drift sweep selected. */
export async function detectWhole(detector: Detector, order: Order): Promise<Detection> {
  await requireCheckout(detector.git, order.commit);
  return detector.detect(wholeRequest(order));
}

export function shardOf(order: Order, id: string): Shard {
  const shard = order.shards.find((candidate) => candidate.id === id);
  if (shard) return shard;
  throw new TerraceError(`The order has no job "${id}". Set the input \`job\` to \`matrix.job\`.`);
}
