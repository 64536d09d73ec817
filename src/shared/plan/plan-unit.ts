import { type Dependency, pathOf, type Unit, type UnitId, unitId } from '../detect/unit.ts';
import { SETTINGS_FILE } from '../repo/settings.ts';
import { outputsDigest } from '../runner/outputs.ts';
import type { OutputsJson, PlanJson } from '../runner/plan-json.ts';
import { awaitedUpstream } from './deferral.ts';
import { consumedAmong, foresee, withStandIns } from './foresight.ts';
import {
  type Entry,
  excluded,
  type Outcome,
  planOrder,
  type PlanRun,
  recordPlan,
  unplanned,
} from './plan-run.ts';
import { consumes, listOutputs, type Reliance, relianceOf } from './reliance.ts';
import { leftoverEntry, oldStateEntry, removalEntry, removalOf } from './removal-lists.ts';
import { takePlan, type TakenPlan } from './take-plan.ts';
import { changedAlong, isElsewhere, uncertainAlong, upstreamOf } from './upstream-changes.ts';

/** They follow the unit's own arguments, so a `-refresh=false` there hides no drift. */
const MODE_OPTIONS = {
  normal: [],
  'refresh-only': ['-refresh-only', '-refresh=true'],
  drift: ['-refresh=true'],
};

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

function lostStateRefusal({ context, mode }: PlanRun, { state, hasChanges }: TakenPlan): string | undefined {
  if (!context.isDisposable || mode !== 'normal' || !state.isInCheckout || !hasChanges) return undefined;
  return 'Its state is a file in the checkout, which is lost when the job ends, so every run would make its resources again. Give it a backend, for example by including the root configuration.';
}

function moveRefusal(run: PlanRun, { unit, stateMoved }: Entry, taken: TakenPlan): string | undefined {
  if (!stateMoved || !taken.wasEmpty || run.mode !== 'normal') return undefined;
  const { from, at } = stateMoved;
  const { head } = run.detection;
  const keep =
    'To keep the resources, keep the old state key, or copy the state to the new one (`state pull` before the change, `state push` after it) and plan again.';
  if (from.path === unit.path) {
    const entry = oldStateEntry(at, from);
    if (head.settings.forget.includes(entry)) return undefined;
    return [
      'Its backend has changed, so this is a move: the new state is empty, and every resource would be made a second time.',
      keep,
      `To start afresh instead, and leave the old resources alone, list ${entry} under \`forget:\` in ${SETTINGS_FILE}.`,
    ].join('\n');
  }
  const hadNothing = run.outcomes.get(unitId(from))?.saved.planned?.wasEmpty;
  if (hadNothing || removalOf(head, from) === 'destroy') return undefined;
  const entry = removalEntry(head, from);
  return [
    `It has moved from ${from.path} and its state key has changed. The new state is empty, so every resource would be made a second time.`,
    keep,
    `After a copy, list ${entry} under \`forget:\` in ${SETTINGS_FILE}.`,
    `To start afresh instead, list ${entry} under \`destroy:\` in ${SETTINGS_FILE}.`,
  ].join('\n');
}

function leftoverRefusal({ detection, mode }: PlanRun, { unit, status }: Entry): string | undefined {
  const leftover = status === 'added' && mode === 'normal' ? leftoverEntry(detection.head, unit) : undefined;
  return (
    leftover &&
    `It is new, and ${SETTINGS_FILE} lists ${leftover.entry} under \`${leftover.list}:\`, which would approve its removal in advance. Take it off that list.`
  );
}

/** With a generated backend, the engine takes a folder with no module for an order to destroy everything. */
function hollowRefusal({ detection }: PlanRun, { unit }: Entry): string | undefined {
  if (!detection.head.isHollow(unit.id)) return undefined;
  return `It has no module any more. Give it its source or its files back. To remove the unit, delete its terragrunt.hcl too, and list it under \`destroy:\` or \`forget:\` in ${SETTINGS_FILE}.`;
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

/** An apply that fails still stores the outputs that it has worked out. */
function isHalfApplied({ resource_changes = [] }: PlanJson): boolean {
  return resource_changes.some(
    ({ deposed, action_reason }) => deposed || action_reason === 'replace_because_tainted',
  );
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
  const order = planOrder(run, entry, secrets, MODE_OPTIONS[run.mode]);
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
  const refusal =
    hollowRefusal(run, entry) ??
    lostStateRefusal(run, taken) ??
    moveRefusal(run, entry, taken) ??
    leftoverRefusal(run, entry);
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
  return {
    ...outcome,
    foresight,
    mayBeAhead: (result === 'no-changes' && isSuspect) || isHalfApplied(taken.json),
  };
}
