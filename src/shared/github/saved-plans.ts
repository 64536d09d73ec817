import { TerraceError } from '../errors.ts';
import type { PlanReport } from '../plan/plan-report.ts';
import { planDigest, type Proposal } from './approval.ts';
import { dispatchOf } from './dispatch.ts';
import { DROPPED_OUTPUT } from './order.ts';
import type { Attachment, BundleReference } from './plan-job.ts';
import type { WorkflowRun } from './workflow-run.ts';

export interface OpenedBundle {
  manifest: { report: PlanReport; attachment?: unknown };
  close(): unknown;
}

/** One environment's references out of the input `bundles`. An empty `environment` means the only one. */
export function parseBundles(input: string, environment: string): [BundleReference, ...BundleReference[]] {
  let given: unknown;
  try {
    given = JSON.parse(input);
  } catch {
    given = undefined;
  }
  if (!Array.isArray(given) || !given.every(isReference)) {
    throw new TerraceError(
      `The input \`bundles\` is not the output of actions/plan or actions/gate. ${input ? '' : DROPPED_OUTPUT}`,
    );
  }
  const [first, ...rest] = given.filter((bundle) => !environment || bundle.environment === environment);
  if (!first) {
    const where = environment ? ` for \`${environment}\`` : '';
    throw new TerraceError(
      `The input \`bundles\` holds no plan${where}. Run this job only when there is one.`,
    );
  }
  if (rest.every((bundle) => bundle.environment === first.environment)) return [first, ...rest];
  throw new TerraceError(
    'The input `bundles` holds several environments. Name one in the input `environment`.',
  );
}

function isReference(value: unknown): value is BundleReference {
  const { environment, artifact, digest } = (value ?? {}) as Partial<Record<string, unknown>>;
  return typeof environment === 'string' && typeof artifact === 'number' && typeof digest === 'string';
}

/**
 * Refuses anything but all the plans that one run made for the environment, in order to apply them. That is
 * this run, unless its dispatch names their digest.
 */
export function proposalOf(
  run: WorkflowRun,
  environment: string,
  bundles: readonly OpenedBundle[],
): Proposal {
  const refusal = (why: string) =>
    new TerraceError(`The saved plan for \`${environment}\` is refused: ${why}.`);
  const attachments = bundles.map(({ manifest: { report, attachment } }) => {
    const { version } = (attachment ?? {}) as { version?: unknown };
    if (version === undefined) throw refusal('it was made for review, and such a plan is never applied');
    if (version !== 1) throw refusal('a later release of Terrace made it. Use one release in every job');
    const attached = attachment as Attachment;
    if (report.commit !== run.commit)
      throw refusal(`it is for the commit ${report.commit}, not ${run.commit}`);
    if (attached.environment !== environment) throw refusal(`it is for \`${attached.environment}\``);
    return attached;
  });
  const [first] = attachments;
  const given = attachments.map(({ shard }) => shard).sort();
  const agree = attachments.every(
    (it) => it.run === first?.run && it.release.position === first.release.position,
  );
  if (!first || !agree || given.join() !== first.shards.toSorted().join()) {
    throw refusal("it is not the plans of all the environment's jobs, once each");
  }
  const units = bundles.flatMap(({ manifest }) => manifest.report.units);
  const proposal = { environment, release: first.release, units };
  if (first.run === run.id || dispatchOf(run).digests.includes(planDigest({ run }, proposal)))
    return proposal;
  throw refusal(`it was made by run ${first.run}`);
}
