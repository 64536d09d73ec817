import path from 'node:path';
import type { Catalog, Detection } from '../detect/detection.ts';
import type { UnitId } from '../detect/unit.ts';
import { TerraceError } from '../errors.ts';
import type { PlanReport } from '../plan/plan-report.ts';
import { type ArtifactReference, uploadPinned } from './artifacts.ts';
import { type Detector, detectWhole, requireCheckout, withinEnvironment } from './detector.ts';
import type { Order, Release, Shard } from './order.ts';
import type { WorkflowJob } from './workflow-job.ts';

export interface Planner {
  /** Empty when the plans are not to be kept. */
  recipients: string[];
  retentionDays: number | undefined;
  plan(request: {
    detection: Detection;
    rules: Catalog | undefined;
    units: UnitId[];
    mode: PlanReport['mode'];
    bundle?: { file: string; recipients: string[]; repository: string; attachment?: Attachment };
  }): Promise<PlanReport>;
}

/** What a bundle that may be applied says about itself. A pull request's bundle has none. */
export interface Attachment {
  version: 1;
  run: number;
  environment: string;
  shard: string;
  /** Every shard of the environment, since it is applied whole or not at all. */
  shards: string[];
  release: Release;
}

export interface BundleReference extends ArtifactReference {
  environment: string;
}

/** What a plan job hands on. */
export interface ShardResult {
  report: PlanReport;
  bundle?: BundleReference;
}

/** Plans one job's units, and uploads the encrypted plans. */
export async function planShard(
  job: WorkflowJob,
  detector: Detector,
  order: Order,
  shard: Shard,
  planner: Planner,
): Promise<ShardResult> {
  const { run, artifacts } = job;
  const { recipients } = planner;
  const { request, release } = order.environments.find(({ name }) => name === shard.environment) ?? {};
  if (order.purpose === 'drift') {
    throw new TerraceError(
      'This run is a drift sweep: use actions/drift, or set `purpose` to `review` or `apply`.',
    );
  }
  if (release && recipients.length === 0) {
    throw new TerraceError(
      'A saved plan holds secrets, so it is never uploaded unencrypted. Make a key with `age-keygen`, and put its public half in the repository variable TERRACE_PLAN_RECIPIENT (the input `recipient` of actions/plan).',
    );
  }

  let detection: Detection;
  let rules: Catalog | undefined;
  let attachment: Attachment | undefined;
  if (release && request) {
    await requireCheckout(detector.git, order.commit);
    detection = withinEnvironment(await detector.detect(request), shard.environment);
    if (release.rules !== undefined && release.rules !== release.base)
      rules = await detector.catalog(release.rules);
    const { id, environment } = shard;
    const shards = order.shards.filter((it) => it.environment === environment).map((it) => it.id);
    attachment = { version: 1, run: run.id, environment, shard: id, shards, release };
  } else {
    detection = await detectWhole(detector, order);
  }

  const name = `terrace-bundle-${order.id}-${shard.id}-${run.attempt}`;
  const file = path.join(artifacts.folder, `${name}.age`);
  const bundle =
    recipients.length > 0 ? { file, recipients, repository: run.repository, attachment } : undefined;
  const report = await planner.plan({
    detection,
    rules,
    units: shard.units,
    mode: release?.mode ?? 'normal',
    bundle,
  });
  if (!bundle) return { report };
  const reference = await uploadPinned(artifacts, name, file, planner.retentionDays);
  return { report, bundle: { environment: shard.environment, ...reference } };
}

/** The jobs that one step does when it stands alone. A review is one plan, so outputs cross environments. */
export function soleShards({ purpose, shards }: Order): Shard[] {
  const [first] = shards;
  if (purpose === 'apply' || !first) return shards;
  return [{ ...first, units: shards.flatMap(({ units }) => units) }];
}
