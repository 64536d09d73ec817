import type { Unit } from '../detect/unit.ts';
import { bytesIfPresent, textIfPresent } from '../if-present.ts';
import { unitFiles } from '../plan/bundle-layout.ts';
import { describePlan } from '../plan/describe.ts';
import type { ResourceChange } from '../plan/plan-report.ts';
import { consumes, listOutputs, relianceOf } from '../plan/reliance.ts';
import { stateRevision, takePlan } from '../plan/take-plan.ts';
import type { Checkout } from '../runner/checkout.ts';
import { engineLabel } from '../runner/engine.ts';
import { outputsDigest } from '../runner/outputs.ts';
import type { PlanJson } from '../runner/plan-json.ts';
import type { UnitSecrets } from '../secrets/unit-secrets.ts';
import { STALE } from './apply-log.ts';
import { applyPlan, OTHER_STATE, type ReadyPlan } from './apply-plan.ts';
import type { UnitApply } from './apply-report.ts';
import { type ApplyRun, hasNoPlan, type Step } from './apply-run.ts';
import { beyondApproval } from './within-approval.ts';

type Ending = Pick<UnitApply, 'result'> & Partial<UnitApply>;

interface Placed extends Step {
  unit: Unit;
  checkout: Checkout;
}

/** Whether the upstream values that the unit relied on are the real ones. One that cannot be read is not. */
async function reliedOnReality(run: ApplyRun, { unit, checkout, saved }: Placed): Promise<boolean> {
  const ids = saved.relied.map(({ id }) => id);
  if (checkout !== run.workshop.head) {
    for (const id of ids.filter((id) => run.stirred.has(id))) checkout.outputs.forget(id);
  }
  await checkout.readOutputs(unit, ids);
  for (const { id, outputs, digest } of saved.relied) {
    const real = await checkout.outputs.get(id)?.catch(() => undefined);
    if (!real || outputsDigest(real, outputs) !== digest) return false;
  }
  return true;
}

/** Whether an upstream may have changed something that matters to the unit and that no output shows. */
function mayBeDisturbed(run: ApplyRun, { unit, saved }: Placed): boolean {
  if (run.mode !== 'normal') return false;
  if (saved.planned?.readsStates) return true;
  return unit.dependencies.some((edge) => {
    if (!run.stirred.has(edge.id)) return false;
    const { hasDataSources, remoteModules } = unit.facts();
    if (hasDataSources) return true;
    const upstream = run.results.get(edge.id);
    if (upstream?.result !== 'applied') return false;
    const hasDeleted = upstream.changes.some(({ action }) => action === 'delete' || action === 'replace');
    return hasDeleted || !consumes(edge) || remoteModules.length > 0;
  });
}

function approvedPlan({ files }: Step): PlanJson {
  const text = textIfPresent(files.approved);
  return text === undefined ? { format_version: '1.2' } : (JSON.parse(text) as PlanJson);
}

async function applyReady(
  run: ApplyRun,
  { unit, checkout }: Placed,
  ready: Omit<ReadyPlan, 'unit' | 'isUpstream'>,
  changes: ResourceChange[],
): Promise<Ending> {
  const end = await applyPlan(checkout, { ...ready, unit, isUpstream: run.upstreams.has(unit.id) });
  switch (end.outcome) {
    case 'applied':
      return { result: 'applied', changes };
    case 'excluded':
      return {
        result: 'failed',
        message: 'Its configuration excludes it now, though not when it was planned.',
      };
    case 'stale':
      return { result: run.whenStale, message: end.message };
    case 'failed':
      return { result: 'failed', changes, message: end.message };
  }
}

/** Plans on the real upstream values, and applies that plan if it stays within the approved one. */
async function replan(run: ApplyRun, step: Placed, secrets: UnitSecrets): Promise<Ending> {
  const { unit, checkout, saved } = step;
  const nextRound = (...reasons: string[]): Ending => ({
    result: 'next-round',
    message: [...reasons, 'It needs a new plan and a new approval.'].join('\n'),
  });
  if (run.mode !== 'normal') return nextRound('The values of an upstream have changed since it was planned.');
  const files = unitFiles(run.workshop.folder(), 0);
  const attempt = await takePlan(checkout, {
    unit,
    secrets,
    files,
    options: saved.removedAt === undefined ? [] : ['-destroy'],
    lockFile: bytesIfPresent(step.files.lock),
    carriesFiles: true,
    alwaysShow: run.gate.needsUnchangedPlans,
  });
  if (attempt.outcome === 'excluded')
    return { result: 'no-changes', message: 'Its configuration excludes it.' };
  if (attempt.outcome === 'failed') return { result: 'failed', message: attempt.error };

  const { json, shown, hasChanges, state, site, built } = attempt.plan;
  if (saved.planned && saved.planned.state !== state.digest)
    return { result: 'failed', message: OTHER_STATE };
  const { mocked } = relianceOf(unit, attempt.reads, checkout.index);
  if (mocked.length > 0) {
    const lacking = `Terragrunt would use mock_outputs, which are never applied, for ${listOutputs(mocked)}.`;
    // Another round helps only if an upstream is still to be applied somewhere else.
    if (mocked.some(({ unit: id }) => !run.results.has(id)))
      return nextRound(lacking, 'Apply the upstream first.');
    return {
      result: 'failed',
      message: `${lacking} Add the output to the upstream, or take it out of the mock.`,
    };
  }
  const { changes } = describePlan(json, secrets);
  const review =
    shown === undefined
      ? undefined
      : await run.gate.review({
          unit,
          movedFrom: saved.movedFrom,
          plan: json,
          json: shown,
          secrets,
          changes,
        });
  const errors = review?.findings.filter(({ severity }) => severity === 'error') ?? [];
  if (errors.length > 0) {
    return {
      result: 'failed',
      message: ['Its new plan does not pass the checks:', ...errors.map(({ message }) => message)].join('\n'),
    };
  }
  if (!hasChanges) return { result: 'no-changes' };

  const revision = saved.planned?.revision;
  const hasMoved =
    revision === undefined
      ? saved.planned?.wasEmpty === true && !attempt.plan.wasEmpty
      : revision !== (await stateRevision(files.plan));
  if (hasMoved) return { result: run.whenStale, message: STALE };
  const excess = beyondApproval(approvedPlan(step), json, secrets);
  if (excess.length > 0)
    return nextRound('On the real upstream values, its plan goes beyond what was approved:', ...excess);
  const engine = engineLabel(site.version);
  return applyReady(
    run,
    step,
    { secrets, files, json, built, engine, state: state.digest, mustBeEmpty: false },
    changes,
  );
}

function held(run: ApplyRun, { saved }: Step): Ending | undefined {
  const earlier = saved.after.flatMap((id) => run.results.get(id) ?? []);
  const broken = earlier.find(({ result }) => result === 'failed' || result === 'blocked');
  if (broken)
    return { result: 'blocked', message: `It has to follow ${broken.path}, which was not applied.` };
  if (run.context.signal.aborted)
    return { result: 'cancelled', message: 'The run was cancelled before it began.' };
  const waiting = earlier.find(({ result }) => result === 'next-round');
  return (
    waiting && {
      result: 'next-round',
      message: `It has to follow ${waiting.path}, which waits for the next round.`,
    }
  );
}

async function decide(run: ApplyRun, step: Step): Promise<Ending> {
  const { plan, saved, place, files } = step;
  if (hasNoPlan(step))
    return { result: plan.result === 'failed' ? 'failed' : 'blocked', message: plan.message };
  const hold = held(run, step);
  if (hold) return hold;
  if (!place) return { result: 'no-changes', message: plan.message };

  const placed = { ...step, ...place };
  const isProvisional = plan.result === 'preview' || plan.result === 'deferred';
  const stands = !isProvisional && !mayBeDisturbed(run, placed) && (await reliedOnReality(run, placed));
  if (stands && plan.result !== 'changes') return { result: 'no-changes' };

  const secrets = await run.secrets.forUnit(place.unit, place.checkout.catalog);
  if (secrets.undecryptable) return { result: 'failed', message: secrets.undecryptable };
  run.context.progress({ kind: 'started', unit: place.unit });
  if (!stands || !saved.planned) return { ...(await replan(run, placed, secrets)), replanned: true };
  const { engine, state, wasEmpty, files: built } = saved.planned;
  const ready = { secrets, files, json: approvedPlan(step), built, engine, state, mustBeEmpty: wasEmpty };
  return applyReady(run, placed, ready, plan.changes);
}

/** Deals with one unit, once those that it follows have ended. */
export async function applyUnit(run: ApplyRun, step: Step): Promise<UnitApply> {
  const { path, environment } = step.plan;
  const ending = await decide(run, step);
  const unit = { path, environment, changes: [], replanned: false, ...ending };
  if (!run.context.signal.aborted || ending.result !== 'failed') return unit;
  const message = 'The run was cancelled while this unit was at work. Plan again to see what is left.';
  return { ...unit, result: 'cancelled', message: [message, ending.message].filter(Boolean).join('\n') };
}
