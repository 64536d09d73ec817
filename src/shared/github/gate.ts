import { planVerdict, type UnitPlan } from '../plan/plan-report.ts';
import { remembered } from '../remembered.ts';
import { renderComment } from '../report/comment.ts';
import { admit, breaksRules, mayApply, type Proposal } from './approval.ts';
import type { Cloud } from './cloud.ts';
import { BODY_LIMIT } from './comments.ts';
import { currentTip, requireDefaultBranch } from './commits.ts';
import { dispatchOf } from './dispatch.ts';
import type { GateEntry } from './gate-summary.ts';
import { collectResults } from './hand-off.ts';
import { appendRecord, readLedger } from './ledger.ts';
import { pullFinder } from './merged-pulls.ts';
import type { EnvironmentOrder, Order, Release } from './order.ts';
import { postOutcome } from './outcome.ts';
import type { BundleReference, ShardResult } from './plan-job.ts';
import { keepPublishedPlan, publishedPlanFinder } from './published-plans.ts';
import {
  afterOvertaking,
  closingRecord,
  hasSequel,
  isAsPlanned,
  wasRequested,
  withoutApply,
} from './release.ts';
import { cancelWaitingRuns, ensureNextRun, newerRuns, type Sequel } from './runs.ts';
import { attempt, orWarn, type WorkflowJob } from './workflow-job.ts';

/** An entry of the apply job's matrix. */
export interface ApplyLeg {
  environment: string;
  'github-environment': string;
  cloud: Cloud;
  tools: string;
  /** JSON, since an action's input is a string. */
  bundles: string;
  'pull-requests': string;
}

export interface GateResult {
  legs: ApplyLeg[];
  entries: GateEntry[];
  /** Of the run as a whole. */
  notes: string[];
  failures: string[];
}

type Decision = Omit<GateEntry, 'environment'> & { leg?: ApplyLeg; sequel?: Omit<Sequel, 'maxRounds'> };

/** Decides, for each environment, between an apply job, a record that there is nothing to do, and neither. */
export async function holdGate(job: WorkflowJob, order: Order, maxRounds: number): Promise<GateResult> {
  await requireDefaultBranch(job);
  const result: GateResult = { legs: [], entries: [], notes: [...order.notes], failures: [] };
  if (order.superseded) {
    result.notes.push(await ensureNextRun(job, { why: 'stepped-aside', maxRounds, repeatRequest: true }));
    return result;
  }

  const decide = await decider(job, order);
  const sequels: Omit<Sequel, 'maxRounds'>[] = [];
  for (const environment of order.environments) {
    const { leg, sequel, ...entry } = await attempt(decide(environment), (reason): Decision => ({
      reason,
      failed: true,
    }));
    result.entries.push({ environment: environment.name, ...entry });
    if (entry.failed) result.failures.push(entry.reason);
    if (leg) result.legs.push(leg);
    if (sequel) sequels.push(sequel);
  }

  const cancelled = await orWarn(job, 'cancel older runs that wait for approval', cancelWaitingRuns(job));
  if (cancelled?.length)
    result.notes.push(`This run takes the place of run ${cancelled.join(', ')}, which was only waiting.`);
  if (sequels.length > 0) {
    const why = sequels.some((sequel) => sequel.why === 'ledger-moved') ? 'ledger-moved' : 'stepped-aside';
    const next = ensureNextRun(job, {
      why,
      maxRounds,
      repeatRequest: sequels.some((it) => it.repeatRequest),
    });
    await attempt(
      next.then((note) => result.notes.push(note)),
      (reason) => result.failures.push(reason),
    );
  }
  return result;
}

async function decider(job: WorkflowJob, order: Order) {
  const results = order.shards.length > 0 ? await collectResults<ShardResult>(job, 'plan', order) : undefined;
  const finder = pullFinder(job);
  const findPublished = publishedPlanFinder(job);
  const tipOf = remembered(currentTip);
  const newerOf = remembered(newerRuns);

  /** No pull request brought what a dispatch asks for. */
  async function pullsBehind({ environment, release, units }: Proposal) {
    const requested = wasRequested(job, environment) && release.approval.required !== 'pull-request';
    return requested || units.length === 0 ? [] : finder.behind(release.base, units);
  }

  async function decidePlanned(
    name: string,
    tools: string,
    release: Release,
    planned: ShardResult[],
  ): Promise<Decision> {
    const units: UnitPlan[] = planned.flatMap(({ report }) => report.units);
    const proposal = { environment: name, release, units };
    const ledger = await readLedger(job, name);
    const tip = await tipOf(job);
    const stepAside = { why: 'stepped-aside', repeatRequest: wasRequested(job, name) } as const;
    if (!isAsPlanned(ledger, release)) {
      const { reason, needsRun, unresolved } = afterOvertaking(job, name, ledger, tip);
      return { reason, failed: unresolved, sequel: needsRun ? stepAside : undefined };
    }

    const findPulls = remembered(pullsBehind);
    const pulls = (await orWarn(job, 'find the merged pull requests', findPulls(proposal))) ?? [];
    const shown = { units, pulls, mode: release.mode };
    const numbers = pulls.map(({ number }) => number);
    const tell = async (decision: Decision): Promise<Decision> => {
      const details = { commit: order.commit, runUrl: job.run.url, notes: [decision.reason] };
      const body = renderComment({ ...details, ...shown, environment: name }, BODY_LIMIT);
      await postOutcome(job, { environment: name, position: release.position }, numbers, body);
      return { ...shown, ...decision };
    };

    if (breaksRules(units)) {
      return tell({
        reason: `The plan for \`${name}\` breaks a rule, so none of it is applied.`,
        failed: true,
      });
    }
    if (!units.some(mayApply)) {
      const failed = planVerdict(units) !== 'no-changes';
      const reason = failed
        ? `Some units of \`${name}\` cannot be planned, and the others have nothing to apply.`
        : `There is nothing to apply to \`${name}\`.`;
      // A record for an old commit would only make the newer run's plan stale.
      if (tip !== order.commit) return { ...shown, reason, failed, sequel: { why: 'stepped-aside' } };
      const step = { kind: 'settled', previous: release.position } as const;
      const record = closingRecord(release, ledger, step, withoutApply(units));
      await appendRecord(job, name, record);
      return tell({
        reason,
        failed,
        sequel: hasSequel(job, release, record) ? { why: 'ledger-moved' } : undefined,
      });
    }

    const admission = await admit(job, proposal, () => findPulls(proposal));
    if (admission.kind === 'withheld') {
      const { digest } = admission;
      if (digest && !dispatchOf(job.run).digests.includes(digest)) {
        const published = await findPublished(name, release);
        if (published) return decidePlanned(name, tools, release, published);
        await orWarn(job, 'keep the plan for its digest', keepPublishedPlan(job, digest, planned));
      }
      return tell({ reason: `\`${name}\` is not applied. ${admission.reason}`, failed: true });
    }
    const overtaken = ({ status }: { status: string | null }) =>
      status === 'waiting' || (status === 'completed' && tip !== order.commit);
    // A newer run that is past its own gate would never cancel this one, and would queue behind it.
    if (admission.kind === 'reviewers' && !stepAside.repeatRequest && (await newerOf(job)).some(overtaken)) {
      return {
        reason: `A newer run has overtaken this one, so no approval is asked for \`${name}\`.`,
        sequel: stepAside,
      };
    }
    const bundles: BundleReference[] = planned.flatMap(({ bundle }) => bundle ?? []);
    const leg = {
      environment: name,
      'github-environment': admission.githubEnvironment,
      cloud: release.applyCloud,
      tools,
      bundles: JSON.stringify(bundles),
      'pull-requests': JSON.stringify(numbers),
    };
    const decision = { reason: admission.reason, leg };
    return admission.kind === 'reviewers' ? tell(decision) : { ...shown, ...decision };
  }

  return async ({ name, tools, hold, release }: EnvironmentOrder): Promise<Decision> => {
    if (!release) return { reason: hold?.reason ?? '', failed: hold?.stuck };
    const shards = order.shards.filter(({ environment }) => environment === name);
    const lost = shards.filter(({ id }) => !results?.has(id)).map((shard) => `\`${shard.name}\``);
    if (lost.length > 0) {
      const reason = `The plan job ${lost.join(', ')} failed, was cancelled or lost its output, so \`${name}\` is not applied.`;
      return { reason, failed: true };
    }
    return decidePlanned(
      name,
      tools,
      release,
      shards.flatMap(({ id }) => results?.get(id) ?? []),
    );
  };
}
