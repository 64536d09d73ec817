import { type Catalog, type SelectedUnit, summarize } from '../detect/detection.ts';
import { type UnitId, unitId } from '../detect/unit.ts';
import { TerraceError } from '../errors.ts';
import { environmentSettings, SETTINGS_FILE } from '../repo/settings.ts';
import { groupBy } from '../group-by.ts';
import { approvalRule } from './approval-rule.ts';
import { type Backlog, backlogReader } from './backlog.ts';
import { cloudFor } from './cloud.ts';
import { currentTip, requireDefaultBranch } from './commits.ts';
import { type Detector, withinEnvironment } from './detector.ts';
import { type Dispatch, dispatchOf } from './dispatch.ts';
import { environmentOrder, settingsOf } from './environment-order.ts';
import { openLedgers } from './ledger.ts';
import type { EnvironmentOrder, Hold, Order } from './order.ts';
import { takeTurns, type Turn } from './waits.ts';
import type { WorkflowJob } from './workflow-job.ts';

const quoted = (names: Iterable<string>) => [...names].map((name) => `\`${name}\``).join(', ');

/**
 * Works out, from the ledgers, what each environment lacks and which of them go now. Every run covers all
 * that is pending, even one for named units, and so any run can take the place of an older one.
 */
export async function surveyEnvironments(
  job: WorkflowJob,
  detector: Detector,
  scope: readonly string[],
): Promise<Partial<Order>> {
  await requireDefaultBranch(job);
  const dispatch = dispatchOf(job.run);
  const tip = await currentTip(job);
  if (tip !== job.run.commit) {
    return {
      superseded: true,
      notes: [`The branch has moved on to \`${tip.slice(0, 7)}\`, so this run steps aside.`],
    };
  }

  const head = await detector.catalog(job.run.commit);
  const backlogs = await readBacklogs(job, detector, head, scope);
  const inScope = (name: string) => scope.length === 0 || scope.includes(name);
  const named = namedUnits(head, dispatch, inScope);
  const turns = takeTurns(
    backlogs.map(({ name, detection: { selected, base }, ledger }) => {
      const { after } = environmentSettings(head.settings, name);
      const troubled = Boolean(ledger.record?.unfinished.length) && !ledger.applying;
      return { name, selected, base, after, troubled, busy: ledger.applying, inScope: inScope(name) };
    }),
  );
  const awaited = new Set([...turns.values()].flatMap(({ waitsFor }) => waitsFor));
  const exported = new Set<UnitId>(
    head
      .units()
      .flatMap((unit) => unit.dependencies.filter((it) => it.environment !== unit.environment).map(unitId)),
  );
  // Once the others are past the commit that deletes an environment, only their records still name it.
  const live = new Set(head.units().map(({ environment }) => environment));
  const emptied = backlogs.flatMap(({ name, detection }) =>
    live.has(name) || detection.selected.length === 0 ? [] : name,
  );
  const departures = new Map(backlogs.flatMap((it) => it.departures).map(({ id, since }) => [id, since]));

  async function orderFor(backlog: Backlog, turn: Turn): Promise<EnvironmentOrder | undefined> {
    const { name, ledger, rules, ignored, imports } = backlog;
    const wanted = named.get(name)?.map(({ path }) => path) ?? [];
    if (wanted.length > 0) requireReady(backlog, turn, dispatch);
    // The ledger that a unit arrives in may be too old to have seen it where it was.
    const arrivals = backlog.detection.selected.flatMap(({ unit, stateMoved }) =>
      stateMoved ? [] : (departures.get(unit.id) ?? []),
    );
    const request = {
      ...backlog.request,
      named: [...(backlog.request.named ?? []), ...wanted],
      movesSince: [...new Set(arrivals)],
    };
    const detection =
      wanted.length + arrivals.length > 0
        ? withinEnvironment(await detector.detect(request), name)
        : backlog.detection;
    const refreshOnly = dispatch.refreshOnly && wanted.length > 0;
    const [held, asked] = [new Set(turn.held), new Set(wanted)];
    const selected = detection.selected.filter(({ unit }) => !refreshOnly || asked.has(unit.path));
    const sides = { base: rules, head };

    const hold = holdOf(backlog, turn);
    if (hold) return { ...environmentOrder(name, request, [], sides), hold };
    if (selected.length === 0 && !backlog.rulesChanged) return undefined;
    const going = selected.filter(({ unit }) => !held.has(unit.path));
    const unfinished = new Map(request.unfinished?.map((it) => [it.path, it]));
    return {
      ...environmentOrder(name, request, going.map(summarize), sides),
      release: {
        mode: refreshOnly ? 'refresh-only' : 'normal',
        position: ledger.position,
        doubted: ledger.doubt !== undefined,
        base: request.base,
        rules: backlog.rulesChanged ? rules?.tree.commit : undefined,
        approval: approvalRule(name, going, sides, detection.base, backlogs),
        applyCloud: cloudFor(settingsOf(name, sides), 'apply'),
        // A refresh that fails must not come back as an ordinary plan, which would undo what it was to accept.
        pending: refreshOnly
          ? []
          : selected.map((it) => ({
              path: it.unit.path,
              commit: lastHeld(it, tip),
              again: unfinished.has(it.unit.path) && it.status !== 'removed',
              since: it.stateMoved?.at.tree.commit ?? unfinished.get(it.unit.path)?.since ?? request.base,
            })),
        ignored,
        held: turn.held,
        exported: going
          .filter(({ unit }) => exported.has(unit.id))
          .map(({ unit: { path } }) => ({ path, unsure: unfinished.has(path) || Boolean(ledger.doubt) })),
        imports,
        emptied: emptied.length > 0 ? emptied : undefined,
        awaited: awaited.has(name),
      },
    };
  }

  const covered = backlogs.filter(({ name }) => inScope(name));
  const environments: EnvironmentOrder[] = [];
  for (const backlog of covered) {
    const turn = turns.get(backlog.name);
    const order = turn && (await orderFor(backlog, turn));
    if (order) environments.push(order);
  }
  const problems = covered.flatMap(({ detection }) => detection.problems);
  return {
    environments,
    problems: [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()],
    notes: [...new Set(covered.flatMap(({ notes }) => notes))],
  };
}

function lastHeld({ removedAt }: SelectedUnit, head: string): string {
  return removedAt?.tree.commit ?? head;
}

/** The backlogs of the environments in scope, and of all that those may have to wait for. */
async function readBacklogs(job: WorkflowJob, detector: Detector, head: Catalog, scope: readonly string[]) {
  const ledgers = await openLedgers(job);
  const known = new Set([...head.units().map(({ environment }) => environment), ...ledgers.environments]);
  const requireKnown = (name: string, where: string) => {
    if (known.has(name) || Object.hasOwn(head.settings.environments, name)) return name;
    throw new TerraceError(
      `${where} names \`${name}\`, which is no environment. There are: ${quoted(known)}.`,
    );
  };
  const backlogOf = backlogReader(job, detector, head, ledgers, scope.length > 0);
  const wanted =
    scope.length > 0 ? scope.map((name) => requireKnown(name, 'The input `environments`')) : known;
  // Environments at one commit share a detection, if they ask for it one after the other.
  const commits: [name: string, commit: string][] = [];
  for (const name of wanted) commits.push([name, (await ledgers.read(name)).record?.commit ?? '']);
  const names = new Set([...groupBy(commits, ([, commit]) => commit).values()].flat().map(([name]) => name));
  const backlogs: Backlog[] = [];
  for (const name of names) {
    const backlog = await backlogOf(name);
    backlogs.push(backlog);
    for (const { environment } of backlog.imports) names.add(environment);
    for (const emptied of scope.length === 0 ? backlog.emptied : []) names.add(emptied);
    for (const earlier of environmentSettings(head.settings, name).after) {
      names.add(requireKnown(earlier, `In ${SETTINGS_FILE}, the \`after\` of \`${name}\``));
    }
  }
  return backlogs.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The units that a dispatch names, by environment. */
function namedUnits(head: Catalog, dispatch: Dispatch, inScope: (name: string) => boolean) {
  const paths = new Set(dispatch.units);
  const units = head
    .units()
    .filter(({ path, environment }) => paths.has(path) && inScope(environment))
    .filter(({ environment }) => !dispatch.environment || environment === dispatch.environment);
  for (const { path } of units) paths.delete(path);
  if (paths.size === 0) return groupBy(units, ({ environment }) => environment);
  const where = dispatch.environment
    ? `the environment \`${dispatch.environment}\``
    : "this workflow's environments";
  throw new TerraceError(
    `No unit in ${where} has the path ${quoted(paths)}. Give paths from the repository root.`,
  );
}

/** A request for named units is in no ledger, so it is refused where it would otherwise be put off and lost. */
function requireReady({ name, ledger, detection }: Backlog, turn: Turn, { refreshOnly }: Dispatch): void {
  const obstacle =
    (ledger.applying && 'is being applied') ||
    (turn.waitsFor.length > 0 && `has merged changes that wait for ${quoted(turn.waitsFor)}`) ||
    (refreshOnly && detection.selected.length > 0 && 'has merged changes that a refresh would partly record');
  if (obstacle) throw new TerraceError(`\`${name}\` ${obstacle}. Start this run again once that is applied.`);
}

function holdOf({ name, ledger, detection }: Backlog, { waitsFor, held, stuck }: Turn): Hold | undefined {
  if (ledger.applying) {
    return {
      stuck: false,
      reason: `\`${name}\` is being applied by another run, which starts the next when it ends.`,
    };
  }
  if (held.length === 0 || held.length < detection.selected.length) return undefined;
  const sequel = stuck
    ? `but no run of this workflow can apply that first. Check \`after\` in ${SETTINGS_FILE} for a circle, or apply it by its own workflow and then start this one again`
    : 'whose apply starts the next run';
  return { stuck, reason: `\`${name}\` has changes that wait for ${quoted(waitsFor)}, ${sequel}.` };
}
