import { type Dependency, pathOf, type Unit, type UnitId, unitId } from '../detect/unit.ts';
import { SETTINGS_FILE } from '../repo/settings.ts';
import { outputsDigest } from '../runner/outputs.ts';
import type { OutputsJson } from '../runner/plan-json.ts';
import { consumedAmong, foresee, withStandIns } from './foresight.ts';
import { removalOf } from './plan-removal.ts';
import {
  type Entry,
  excluded,
  type Outcome,
  planOrder,
  type PlanRun,
  recordPlan,
  unplanned,
} from './plan-run.ts';
import { consumes, listOutputs, type Reliance, relianceOf, type UpstreamOutput } from './reliance.ts';
import { type PlanAttempt, takePlan, type TakenPlan } from './take-plan.ts';

type Edge = Pick<Dependency, 'id' | 'outputs'>;

/** Only a normal plan looks ahead. The other modes take every upstream as it is now. */
function upstreamOf(run: PlanRun, { id }: Pick<Edge, 'id'>): Outcome | undefined {
  const outcome = run.mode === 'normal' ? run.outcomes.get(id) : undefined;
  return outcome?.plan.status === 'removed' ? undefined : outcome;
}

function changedAlong(run: PlanRun, edge: Edge): UpstreamOutput[] {
  const changed = upstreamOf(run, edge)?.foresight?.changed ?? [];
  return consumedAmong(changed, edge).map((output) => ({ unit: edge.id, output }));
}

/** Consumed outputs that are unknown until apply, or that may themselves come from a placeholder. */
function uncertainAlong(run: PlanRun, edge: Edge): UpstreamOutput[] {
  const upstream = upstreamOf(run, edge);
  const isUncertain = (output: string) =>
    upstream?.plan.result === 'preview' || upstream?.foresight?.unknown.has(output);
  return changedAlong(run, edge).filter(({ output }) => isUncertain(output));
}

/** Whether another job plans or has applied the upstream, so that this run cannot tell what it changes. */
function isElsewhere(run: PlanRun, unit: Unit, { id, environment }: Dependency): boolean {
  return !run.outcomes.has(id) && (run.selected.has(id) || environment !== unit.environment);
}

function canSkip(run: PlanRun, { unit, status }: Entry): boolean {
  if (status !== 'dependent' || run.mode === 'drift') return false;
  if (run.mode === 'refresh-only') return true;
  const isQuiet = (edge: Dependency) =>
    !isElsewhere(run, unit, edge) &&
    !upstreamOf(run, edge)?.mayBeAhead &&
    changedAlong(run, edge).length === 0;
  return unit.dependencies.some((edge) => upstreamOf(run, edge)) && unit.dependencies.every(isQuiet);
}

function skip(run: PlanRun, entry: Entry): Outcome {
  const relied = entry.unit.dependencies.filter(consumes).flatMap(({ id, outputs }) => {
    const known = upstreamOf(run, { id })?.foresight?.known;
    return known ? [{ id, outputs, digest: outputsDigest(known, outputs) }] : [];
  });
  return { ...unplanned(entry, 'skipped'), saved: { relied, inert: run.mode === 'refresh-only' } };
}

/** The outputs of the upstreams that have unknown ones, shaped by this unit's mocks. */
function standInAnswers(run: PlanRun, unit: Unit, asTheyAre: boolean): Map<UnitId, OutputsJson> | undefined {
  const answers = unit.dependencies.flatMap((edge) => {
    const foresight = upstreamOf(run, edge)?.foresight;
    if (!foresight || consumedAmong(foresight.unknown.keys(), edge).length === 0) return [];
    return [
      [edge.id, withStandIns(edge.id, foresight, unit.facts().mockOutputs.get(edge.id), asTheyAre)] as const,
    ];
  });
  return answers.length > 0 ? new Map(answers) : undefined;
}

/** The upstream whose apply may cure a failure. A unit that failed for good would stop that very apply. */
function awaitedUpstream(
  run: PlanRun,
  unit: Unit,
  attempt: PlanAttempt & { outcome: 'failed' },
): string | undefined {
  if (attempt.step === 'init' || run.context.signal.aborted) return undefined;
  const { hasDataSources, remoteModules } = unit.facts();
  return unit.dependencies.find((edge) => {
    const given = attempt.reads.get(edge.id);
    const isUnapplied = given !== undefined && Object.keys(given).length === 0;
    if (isUnapplied && (run.mode === 'drift' || isElsewhere(run, unit, edge))) return true;
    // Terragrunt quotes the expression that failed, and only one that uses a dependency can hold a placeholder.
    const mayBeCause = attempt.step === 'plan' || /dependency\.|terraceunknown/.test(attempt.error);
    if (given && mayBeCause && uncertainAlong(run, edge).length > 0) return true;
    if (attempt.step !== 'plan') return false;
    if (!given && changedAlong(run, edge).length > 0) return true;
    const upstream = upstreamOf(run, edge)?.plan;
    const willCreate =
      upstream?.result === 'deferred' || upstream?.changes.some(({ action }) => action === 'create');
    return willCreate && (hasDataSources || remoteModules.length > 0 || !consumes(edge));
  })?.path;
}

function lostStateRefusal({ context, mode }: PlanRun, { state, hasChanges }: TakenPlan): string | undefined {
  if (!context.isDisposable || mode !== 'normal' || !state.isInCheckout || !hasChanges) return undefined;
  return 'Its state is a file in the checkout, which is lost when the job ends, so every run would make its resources again. Give it a backend, for example by including the root configuration.';
}

function moveRefusal(run: PlanRun, { unit, stateMoved }: Entry, taken: TakenPlan): string | undefined {
  if (!stateMoved || !taken.wasEmpty || run.mode !== 'normal') return undefined;
  const { from } = stateMoved;
  const isSameUnit = unitId(from) === unit.id;
  const way = isSameUnit ? 'forget' : 'destroy';
  const hadNothing = !isSameUnit && run.outcomes.get(unitId(from))?.saved.planned?.wasEmpty;
  if (hadNothing || removalOf(run, from) === way) return undefined;
  return [
    isSameUnit
      ? 'Its backend has changed, so this is a move: the new state is empty, and every resource would be made a second time.'
      : `It has moved from ${from.path} and its state key has changed. The new state is empty, so every resource would be made a second time.`,
    'To keep the resources, keep the old state key, or copy the state to the new one (`state pull` before the change, `state push` after it) and plan again.',
    isSameUnit ? '' : `After a copy, list ${from.path} under \`forget:\` in ${SETTINGS_FILE}.`,
    `To start afresh instead, list ${from.path} under \`${way}:\` in ${SETTINGS_FILE}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

function previewReasons(run: PlanRun, { relied, mocked, unserved }: Reliance) {
  const uncertain = relied.flatMap((edge) => uncertainAlong(run, edge));
  const stale = unserved.flatMap((edge) => changedAlong(run, edge));
  const sentences = [
    uncertain.length > 0 &&
      `Planned on placeholders for what is unknown until apply: ${listOutputs(uncertain)}.`,
    mocked.length > 0 &&
      `Planned on mock_outputs, which are never applied, for what its upstream lacks: ${listOutputs(mocked)}.`,
    stale.length > 0 && `Planned on today's state of values that are about to change: ${listOutputs(stale)}.`,
  ];
  return {
    standIns: [...uncertain, ...mocked],
    sentences: sentences.filter((sentence) => sentence !== false),
  };
}

/** Makes what the unit's outputs will be, or in the other modes what they are, the answer for its dependents. */
function publishOutputs(run: PlanRun, { id }: Unit, taken: TakenPlan): Outcome['foresight'] {
  const foresight = run.mode === 'normal' ? foresee(taken) : undefined;
  const known = foresight?.known ?? (taken.stored && (taken.stored.outputs ?? {}));
  if (!known) return undefined;
  const partlyKnown = [...(foresight?.unknown ?? [])].map(([name, { change, sensitive }]) => {
    return [name, { sensitive, value: [change.before, change.after] }] as const;
  });
  run.secrets.learnOutputs(id, { ...known, ...Object.fromEntries(partlyKnown) });
  run.workshop.head.outputs.set(id, foresight ? withStandIns(id, foresight) : known);
  return foresight;
}

/** Plans a unit that the head has, once its upstreams in this run have ended. */
export async function planUnit(run: PlanRun, entry: Entry): Promise<Outcome> {
  const { unit, status } = entry;
  const having = (...results: string[]) =>
    unit.dependencies.filter((edge) => results.includes(upstreamOf(run, edge)?.plan.result ?? ''));
  const [broken] = having('failed', 'blocked');
  if (broken) return unplanned(entry, 'blocked', `Its upstream ${broken.path} has no plan.`);
  const waiting = having('deferred').find(consumes);
  if (waiting) return unplanned(entry, 'deferred', `Its upstream ${waiting.path} cannot be planned yet.`);
  if (canSkip(run, entry)) return skip(run, entry);
  if (unit.facts().excluded) return excluded(run, entry);

  const secrets = await run.secrets.forUnit(unit);
  if (secrets.undecryptable) return unplanned(entry, 'failed', secrets.undecryptable);
  run.context.progress({ kind: 'started', unit });
  const { head } = run.workshop;
  const order = planOrder(run, entry, secrets, run.mode === 'refresh-only' ? ['-refresh-only'] : []);
  const answers = standInAnswers(run, unit, false);
  let attempt = await takePlan(head, { ...order, answers });
  if (attempt.outcome === 'failed' && attempt.step !== 'init' && answers) {
    const plain = standInAnswers(run, unit, true);
    const differs = JSON.stringify([...answers]) !== JSON.stringify([...(plain ?? [])]);
    if (differs) attempt = await takePlan(head, { ...order, answers: plain });
  }
  if (attempt.outcome === 'excluded') return excluded(run, entry);
  if (attempt.outcome === 'failed') {
    const awaited = awaitedUpstream(run, unit, attempt);
    if (awaited === undefined) return unplanned(entry, 'failed', attempt.error);
    return unplanned(
      entry,
      'deferred',
      `It could not be planned yet. This may pass once ${awaited} is applied:\n${attempt.error}`,
    );
  }

  const { plan: taken } = attempt;
  const reliance = relianceOf(unit, attempt.reads, head.index);
  const { standIns, sentences } = previewReasons(run, reliance);
  const refusal = lostStateRefusal(run, taken) ?? moveRefusal(run, entry, taken);
  const result = refusal
    ? 'failed'
    : sentences.length > 0
      ? 'preview'
      : taken.hasChanges
        ? 'changes'
        : 'no-changes';
  const apart = reliance.relied.filter(
    ({ id }) => run.mode === 'normal' && run.selected.has(id) && !run.outcomes.has(id),
  );
  if (apart.length > 0) {
    const paths = apart.map(({ id }) => pathOf(id)).join(', ');
    sentences.push(`Planned on the present outputs of ${paths}, which this change also affects.`);
  }
  const foresight = publishOutputs(run, unit, taken);
  const message = refusal ?? (sentences.join('\n') || undefined);
  const outcome = await recordPlan(run, entry, secrets, taken, { result, message, reliance, standIns });
  // After a round that stopped half way, the applied units show no changes, and say nothing of their dependents.
  const isSuspect =
    status !== 'dependent' || unit.dependencies.some((edge) => upstreamOf(run, edge)?.mayBeAhead);
  return { ...outcome, foresight, mayBeAhead: result === 'no-changes' && isSuspect };
}
