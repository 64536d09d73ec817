import { randomBytes } from 'node:crypto';
import { type Detection, summarize } from '../detect/detection.ts';
import { TerraceError } from '../errors.ts';
import { defaultBranch, reviewBase } from './commits.ts';
import { type Detector, requireCheckout, wholeRequest, withinEnvironment } from './detector.ts';
import { environmentOrder } from './environment-order.ts';
import type { Order, Purpose } from './order.ts';
import { makeShards } from './shards.ts';
import type { WorkflowJob } from './workflow-job.ts';
import { withoutSecrets } from './workflow-run.ts';

export interface OrderOptions {
  /** Undefined leaves it to the event. */
  purpose: Purpose | undefined;
  scope: string[];
  /** Empty leaves it to the event. */
  base: string;
  unitsPerJob: number;
}

/** Decides what this run is for, and which units it plans in which jobs. */
export async function makeOrder(job: WorkflowJob, detector: Detector, options: OrderOptions): Promise<Order> {
  const { scope } = options;
  const purpose = await choosePurpose(job, options);
  const commit = await detector.git.resolve('HEAD');
  const order: Order = {
    id: randomBytes(4).toString('hex'),
    purpose,
    commit,
    scope,
    environments: [],
    shards: [],
    problems: [],
    notes: [],
  };
  if (purpose === 'apply') {
    await requireCheckout(detector.git, job.run.commit);
    const { surveyEnvironments } = await import('./survey.ts');
    Object.assign(order, await surveyEnvironments(job, detector, scope));
  } else {
    if (purpose === 'review') order.base = await reviewBase(job, detector.git, commit, options.base);
    const request = wholeRequest(order);
    const detection = await detector.detect(request);
    const names = [...new Set(detection.selected.map(({ unit }) => unit.environment))].sort();
    order.problems = detection.problems;
    order.environments = names.map((name) =>
      environmentOrder(name, request, withinEnvironment(detection, name).selected.map(summarize), detection),
    );
    if (purpose === 'review') Object.assign(order, reviewFields(job, detection));
  }
  if (!order.untrusted) order.shards = makeShards(order.environments, options.unitsPerJob);
  return order;
}

function reviewFields({ run }: WorkflowJob, { selected, changedPaths, head }: Detection): Partial<Order> {
  const source = withoutSecrets(run);
  if (source) {
    const note = `This change comes from ${source}, so GitHub gives its run no secrets, and nothing was planned or checked. To see the plan before merging, read the change and push it to a branch of this repository. Once merged, it is planned and approved like any other.`;
    return { untrusted: true, notes: selected.length > 0 ? [note] : [] };
  }
  const onlyDocs = changedPaths.every((path) => path.endsWith('.md'));
  return { check: selected.length > 0 || !onlyDocs || head.settings.checks.commands.length > 0 };
}

async function choosePurpose(job: WorkflowJob, { purpose, base }: OrderOptions): Promise<Purpose> {
  const { event, ref } = job.run;
  if (event === 'pull_request_target' || event === 'workflow_run') {
    throw new TerraceError(
      `Terrace does not run on \`${event}\`: a plan runs its author's code, and this event would give a fork your secrets. Use \`pull_request\`.`,
    );
  }
  if (purpose === 'review' || purpose === 'drift') return purpose;
  if (!purpose && (base || event === 'pull_request' || event === 'merge_group')) return 'review';
  if (!purpose && event === 'schedule') return 'drift';
  if (!purpose && ref !== `refs/heads/${await defaultBranch(job)}`) return 'review';
  if (base) throw new TerraceError('An apply starts from the ledger. Leave out the input `base`.');
  return 'apply';
}
