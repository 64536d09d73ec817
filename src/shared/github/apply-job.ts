import { type ApplyReport, applyVerdict, type UnitApply } from '../apply/apply-report.ts';

import { remembered } from '../remembered.ts';
import { renderApply } from '../report/apply.ts';
import { admit, breaksRules, mayApply, type Proposal, wasApproved } from './approval.ts';
import { downloadPinned } from './artifacts.ts';
import { changesRules } from './backlog.ts';
import { BODY_LIMIT } from './comments.ts';
import { currentTip, isAncestor, requireDefaultBranch, tryFetchCommit } from './commits.ts';
import { type Detector, requireCheckout, withinEnvironment } from './detector.ts';
import { appendRecord, type Ledger, readLedger } from './ledger.ts';
import { type MergedPull, pullFinder } from './merged-pulls.ts';
import { postOutcome } from './outcome.ts';
import type { BundleReference } from './plan-job.ts';
import {
  afterOvertaking,
  closingRecord,
  hasSequel,
  isAsPlanned,
  startedRecord,
  wasRequested,
  withoutApply,
} from './release.ts';
import { ensureNextRun, newerRuns } from './runs.ts';
import { type OpenedBundle, proposalOf } from './saved-plans.ts';
import { attempt, orWarn, type WorkflowJob } from './workflow-job.ts';

export interface ApplyRequest<Bundle extends OpenedBundle> {
  /** All of one environment. */
  bundles: readonly [BundleReference, ...BundleReference[]];
  /** Undefined when no gate has looked them up. */
  pullRequests: number[] | undefined;
  maxRounds: number;
  open(file: string): Promise<Bundle>;
  hasExpired(bundle: Bundle): boolean;
  apply(bundles: Bundle[]): Promise<ApplyReport>;
}

export interface ApplyOutcome {
  result: 'done' | 'superseded' | 'next-round' | 'expired' | 'refused' | 'failed';
  units: UnitApply[];
  /** Sentences that say why, and what happens next. */
  notes: string[];
}

/** Applies one environment's saved plans, if they were approved and nothing has overtaken them. */
export async function applyEnvironment<Bundle extends OpenedBundle>(
  job: WorkflowJob,
  detector: Detector,
  request: ApplyRequest<Bundle>,
): Promise<ApplyOutcome> {
  await requireDefaultBranch(job);
  await requireCheckout(detector.git, job.run.commit);
  const [{ environment }] = request.bundles;
  const bundles: Bundle[] = [];
  try {
    for (const reference of request.bundles) {
      const file = await downloadPinned(job.artifacts, reference);
      const bundle = file === undefined ? undefined : await request.open(file);
      if (bundle) bundles.push(bundle);
      if (!bundle || request.hasExpired(bundle)) {
        const reason = `The saved plan for \`${environment}\` has expired.`;
        return await stepAside(job, request, { result: 'expired', units: [], notes: [reason] });
      }
    }
    return await applyProposal(job, detector, request, proposalOf(job.run, environment, bundles), bundles);
  } finally {
    for (const bundle of bundles) await bundle.close();
  }
}

async function stepAside(
  job: WorkflowJob,
  { bundles: [{ environment }], maxRounds }: Pick<ApplyRequest<OpenedBundle>, 'bundles' | 'maxRounds'>,
  outcome: ApplyOutcome,
): Promise<ApplyOutcome> {
  const repeatRequest = wasRequested(job, environment);
  outcome.notes.push(await ensureNextRun(job, { why: 'stepped-aside', maxRounds, repeatRequest }));
  return outcome;
}

async function applyProposal<Bundle extends OpenedBundle>(
  job: WorkflowJob,
  detector: Detector,
  request: ApplyRequest<Bundle>,
  proposal: Proposal,
  bundles: Bundle[],
): Promise<ApplyOutcome> {
  const { environment, release, units } = proposal;
  const finder = pullFinder(job);
  const findPulls = remembered((numbers: number[] | undefined) =>
    numbers ? finder.byNumber(numbers) : finder.behind(release.base, units),
  );
  // The old rules and the removed units are read from their commits.
  const commits = [
    release.rules,
    release.base,
    ...release.pending.flatMap(({ commit, since }) => [commit, since]),
  ];
  for (const commit of new Set(commits)) if (commit) await tryFetchCommit(job, detector.git, commit);
  // The approval is checked first, so that the ledger and the branch are read at the last moment.
  const refusal = await whyUnapproved(job, proposal, () => findPulls(request.pullRequests));
  const ledger = await readLedger(job, environment);
  const tip = await currentTip(job);
  if (!isAsPlanned(ledger, release)) {
    const { reason, needsRun, unresolved } = afterOvertaking(job, environment, ledger, tip);
    const outcome: ApplyOutcome = {
      result: unresolved ? 'refused' : 'superseded',
      units: [],
      notes: [reason],
    };
    return needsRun ? stepAside(job, request, outcome) : outcome;
  }
  const overtaken = await whyOvertaken(job, detector, environment, tip);
  if (overtaken) return stepAside(job, request, { result: 'superseded', units: [], notes: [overtaken] });

  const outcome: ApplyOutcome = refusal
    ? { result: 'refused', units: [], notes: [refusal] }
    : await applyAndRecord(job, proposal, ledger, request.maxRounds, () => request.apply(bundles));
  const numbers =
    request.pullRequests ??
    (await orWarn(job, 'find the merged pull requests', findPulls(undefined)))?.map(({ number }) => number);
  const body = renderOutcome(job, environment, outcome, BODY_LIMIT);
  await postOutcome(job, { environment, position: release.position }, numbers ?? [], body);
  return outcome;
}

/** The gate has asked the same, but a job can be written or re-run without one. */
async function whyUnapproved(job: WorkflowJob, proposal: Proposal, findPulls: () => Promise<MergedPull[]>) {
  if (breaksRules(proposal.units)) return 'The plan breaks a rule, so none of it is applied.';
  if (!proposal.units.some(mayApply)) return undefined;
  const admission = await admit(job, proposal, findPulls);
  if (admission.kind === 'withheld') return admission.reason;
  const { kind, githubEnvironment } = admission;
  if (kind === 'granted' || (await wasApproved(job, githubEnvironment))) return undefined;
  return `No reviewer has approved this run for the GitHub environment \`${githubEnvironment}\`. The apply job must name it as its \`environment\`.`;
}

async function whyOvertaken(job: WorkflowJob, detector: Detector, environment: string, tip: string) {
  const { commit } = job.run;
  if (tip === commit) return undefined;
  if (!(await isAncestor(job, commit, tip))) {
    return `The commit \`${commit.slice(0, 7)}\` is no longer on the default branch, so this plan is not applied.`;
  }
  const since = withinEnvironment(await detector.detect({ base: commit, head: tip }), environment);
  if (since.selected.length === 0 && !changesRules(since)) return undefined;
  return `The default branch, now at \`${tip.slice(0, 7)}\`, has further changes for \`${environment}\`, so this plan is not applied.`;
}

async function applyAndRecord(
  job: WorkflowJob,
  { environment, release, units: planned }: Proposal,
  ledger: Ledger,
  maxRounds: number,
  apply: () => Promise<ApplyReport>,
): Promise<ApplyOutcome> {
  const outcome: ApplyOutcome = { result: 'done', units: [], notes: [] };
  const fail = (reason: string) => {
    outcome.result = 'failed';
    outcome.notes.push(reason);
  };
  const perform = async () => {
    outcome.units = (await apply()).units;
    outcome.result = applyVerdict(outcome.units);
  };
  let step: Parameters<typeof closingRecord>[2] = { kind: 'settled', previous: release.position };
  if (planned.some(mayApply)) {
    step = {
      kind: 'finished',
      previous: await appendRecord(job, environment, startedRecord(release, ledger)),
    };
    await attempt(perform(), fail);
  } else {
    outcome.units = withoutApply(planned);
    outcome.result = applyVerdict(outcome.units);
  }

  const close = async () => {
    const record = closingRecord(release, ledger, step, outcome.units);
    await appendRecord(job, environment, record);
    // Read after the record is written: a run that starts later sees the record, and needs no help.
    const moved = (await currentTip(job)) !== job.run.commit;
    // A failed apply is never tried again unasked. A unit that failed to plan is not tried at all.
    const unplanned = new Set(planned.filter(({ result }) => result === 'failed').map(({ path }) => path));
    const stopped = ({ path, result }: UnitApply) =>
      result === 'cancelled' || (result === 'failed' && !unplanned.has(path));
    const failed = outcome.units.length === 0 ? outcome.result === 'failed' : outcome.units.some(stopped);
    const more =
      outcome.units.some(({ result }) => result === 'next-round') || hasSequel(job, release, record);
    // A newer run may have found this environment busy, or be queued behind another job of this one.
    if (moved || (!failed && (more || (step.kind === 'finished' && (await newerRuns(job)).length > 0)))) {
      outcome.notes.push(await ensureNextRun(job, { why: 'ledger-moved', maxRounds }));
    } else if (outcome.result === 'failed') {
      outcome.notes.push('Re-run the failed job, or merge a fix. Either plans what is left afresh.');
    }
    if (outcome.result === 'done' && record.unfinished.length > 0) outcome.result = 'next-round';
  };
  await attempt(close(), fail);
  return outcome;
}

/** For the job's summary and for the merged pull request. */
export function renderOutcome(
  job: WorkflowJob,
  environment: string,
  outcome: ApplyOutcome,
  limit: number,
): string {
  const { commit, url: runUrl } = job.run;
  const { result, units, notes } = outcome;
  const verdict = result === 'done' || result === 'failed' ? result : 'next-round';
  return renderApply({ commit, runUrl, environment, units, notes, verdict }, limit);
}
