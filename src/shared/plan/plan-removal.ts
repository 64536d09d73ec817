import type { Catalog } from '../detect/detection.ts';
import type { UnitName } from '../detect/unit.ts';
import { TerraceError } from '../errors.ts';
import { SETTINGS_FILE } from '../repo/settings.ts';
import type { Checkout } from '../runner/checkout.ts';
import type { Workshop } from '../runner/workshop.ts';
import type { UnitPlan } from './plan-report.ts';
import { type Entry, type Outcome, planOrder, type PlanRun, recordPlan, unplanned } from './plan-run.ts';
import { listOutputs, relianceOf } from './reliance.ts';
import { oldStateEntry, removalEntry, removalOf } from './removal-lists.ts';
import { takePlan } from './take-plan.ts';

export function checkoutOf(workshop: Workshop, removedAt: Catalog): Promise<Checkout> {
  const { commit } = removedAt.tree;
  if (commit === undefined) throw new TerraceError('A removed unit can only be planned from a commit.');
  return workshop.at(commit, removedAt);
}

function sharedStateMessage(user: UnitName): string {
  return `Its state is still used by ${user.path} (${user.environment}), so it is never destroyed.`;
}

function leftAlone(entry: Entry, message: string): Outcome {
  return { ...unplanned(entry, 'no-changes', message), saved: { relied: [], inert: true } };
}

async function planDestroy(run: PlanRun, entry: Entry, removedAt: Catalog): Promise<Outcome> {
  const { unit, stateUsedBy } = entry;
  const removal = removalOf(run.detection.head, unit);
  const name = removalEntry(run.detection.head, unit);
  const lists = `List ${name} in ${SETTINGS_FILE} under \`destroy:\` to destroy its resources, or under \`forget:\` to leave them alone.`;
  if (removal === 'forget')
    return leftAlone(entry, 'It is forgotten: its resources and its state are left alone.');
  if (stateUsedBy && !removal) return leftAlone(entry, sharedStateMessage(stateUsedBy));
  if (stateUsedBy)
    return unplanned(entry, 'failed', `${sharedStateMessage(stateUsedBy)} Take it off \`destroy:\`.`);
  const failed = (reason: string) =>
    unplanned(entry, 'failed', removal ? reason : `It has been removed. ${lists}\n${reason}`);

  const secrets = await run.secrets.forUnit(unit, removedAt);
  if (secrets.undecryptable) return failed(secrets.undecryptable);
  run.context.progress({ kind: 'started', unit });
  const checkout = await checkoutOf(run.workshop, removedAt);
  const attempt = await takePlan(checkout, planOrder(run, entry, secrets, ['-destroy']));
  if (attempt.outcome === 'excluded') {
    const reason = `It has been removed, and Terragrunt skips it, so its resources may still exist. List ${name} under \`forget:\` in ${SETTINGS_FILE}.`;
    return unplanned(entry, 'failed', reason);
  }
  if (attempt.outcome === 'failed') {
    const { error } = attempt;
    if (!error.includes('prevent_destroy')) return failed(error);
    const way = `It has been removed while \`prevent_destroy\` protects it. To destroy it, put it back and lift the protection in a change of its own first. To leave its resources alone, list ${name} under \`forget:\` in ${SETTINGS_FILE}.`;
    return unplanned(entry, 'failed', `${way}\n${error}`);
  }

  const { plan: taken } = attempt;
  // Such a state would look empty from this commit's own folder, and its resources would be orphaned.
  if (taken.state.isInCheckout || taken.state.isNearCheckout) {
    return unplanned(
      entry,
      'failed',
      `It has been removed, and where its state is depends on the path of the checkout, so Terrace cannot reach it from another commit. Destroy it by hand if you wish, and list ${name} under \`forget:\` in ${SETTINGS_FILE}.`,
    );
  }
  const reliance = relianceOf(unit, attempt.reads, checkout.index);
  const record = (result: UnitPlan['result'], message?: string) =>
    recordPlan(run, entry, secrets, taken, { result, message, reliance, standIns: [] });
  if (taken.wasEmpty && (!removal || !taken.hasChanges)) {
    const { plan, saved } = await record('no-changes', 'Its state holds no resources.');
    return { plan, saved: { ...saved, inert: true } };
  }
  if (!removal) return record('failed', `It has been removed, but its resources still exist. ${lists}`);
  if (reliance.mocked.length > 0) {
    const mocked = listOutputs(reliance.mocked);
    return record(
      'failed',
      `Its destroy would run on mock_outputs, for ${mocked}. Destroy it by hand, and list it under \`forget:\`.`,
    );
  }
  return record(taken.hasChanges ? 'changes' : 'no-changes');
}

/** The resources of a unit whose move was refused, and which was then removed, are still in its old state. */
async function planOldState(run: PlanRun, entry: Entry, removedAt: Catalog): Promise<Outcome | undefined> {
  const { unit, sinceApplied, number } = entry;
  const before = sinceApplied?.selected.find((it) => it.unit.id === unit.id);
  if (!before?.removedAt) return undefined;
  const old = oldStateEntry(before.removedAt, unit);
  if (old === oldStateEntry(removedAt, unit) || run.detection.head.settings.forget.includes(old))
    return undefined;
  (await checkoutOf(run.workshop, before.removedAt)).expect([before.unit]);
  const outcome = await planDestroy(run, { ...before, number }, before.removedAt);
  return { ...outcome, saved: { ...outcome.saved, removedAt: before.removedAt.tree.commit } };
}

/** Plans the destroy of a unit that the head no longer has, from the last commit that had it. */
export async function planRemoval(run: PlanRun, entry: Entry, removedAt: Catalog): Promise<Outcome> {
  if (run.mode !== 'normal')
    return leftAlone(entry, 'It has been removed, which only a normal plan deals with.');
  let outcome = await planDestroy(run, entry, removedAt);
  if (outcome.saved.planned?.wasEmpty) outcome = (await planOldState(run, entry, removedAt)) ?? outcome;
  return { ...outcome, plan: { ...outcome.plan, removal: removalOf(run.detection.head, entry.unit) } };
}

/** A state key can hang on a variable that detection does not know, so the engine's own addresses are compared too. */
export function protectLiveStates(outcomes: readonly Outcome[]): void {
  const isRemoved = ({ plan }: Outcome) => plan.status === 'removed';
  const users = new Map(
    outcomes.filter((one) => !isRemoved(one)).map(({ saved, plan }) => [saved.planned?.state, plan]),
  );
  for (const { plan, saved } of outcomes.filter(isRemoved)) {
    const user = saved.planned && users.get(saved.planned.state);
    if (!user || plan.result === 'no-changes') continue;
    plan.result = 'failed';
    plan.message = `${sharedStateMessage(user)} List it under \`forget:\` in ${SETTINGS_FILE}.`;
  }
}
