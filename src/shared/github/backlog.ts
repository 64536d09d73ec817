import type { Catalog, Detection, DetectRequest, UnfinishedUnit } from '../detect/detection.ts';
import type { Unit, UnitId } from '../detect/unit.ts';
import { remembered } from '../remembered.ts';
import { pathMatcher } from '../repo/globs.ts';
import { SETTINGS_FILE } from '../repo/settings.ts';
import { groupBy } from '../group-by.ts';
import { isAncestor, tryFetchCommit } from './commits.ts';
import { type Detector, withinEnvironment } from './detector.ts';
import type { LedgerRecord } from './ledger-record.ts';
import type { Ledger, Ledgers } from './ledger.ts';
import type { WorkflowJob } from './workflow-job.ts';

/** What one environment lacks of the run's commit. */
export interface Backlog {
  name: string;
  ledger: Ledger;
  request: DetectRequest;
  /** Of this environment's units only. */
  detection: Detection;
  /** The commit whose approval mode and policies bind the change, besides its own. */
  rules: Catalog | undefined;
  /** The settings or policies of `rules` are not the head's. */
  rulesChanged: boolean;
  /** Units that would be pending if they were not ignored. */
  ignored: UnfinishedUnit[];
  /** The ledger positions of the environments that its units depend on. */
  imports: LedgerRecord['imports'];
  /** The units that have left for another environment and changed their state key, with the commit of the old key. */
  departures: { id: UnitId; since: string }[];
  /** Environments of units that are gone and may not be destroyed yet, whose names may be nowhere else. */
  emptied: string[];
  notes: string[];
}

/** Whether the settings or the policies differ between the two sides of a detection. */
export function changesRules({ base, head, changedPaths }: Detection): boolean {
  const policies = [...(base?.settings.policies ?? []), ...head.settings.policies];
  return changedPaths.some(pathMatcher([SETTINGS_FILE, ...policies]));
}

/** Returns the function that reads an environment's ledger and detects from there. */
export function backlogReader(
  job: WorkflowJob,
  detector: Detector,
  head: Catalog,
  ledgers: Ledgers,
  scoped: boolean,
) {
  const { commit } = job.run;
  const unitsIn = remembered((catalog: Catalog) => groupBy(catalog.units(), (unit) => unit.environment));
  const isInHistory = remembered((earlier: string) => isAncestor(job, earlier, commit));
  const exists = remembered((earlier: string) => tryFetchCommit(job, detector.git, earlier));

  /** The units whose upstream in another environment has been applied since they were last planned. */
  async function staleImporters(units: readonly Unit[], record: LedgerRecord | undefined) {
    const imports: LedgerRecord['imports'] = [];
    const stale = new Set<string>();
    const edges = units.flatMap((unit) =>
      unit.dependencies
        .filter(({ environment }) => environment !== unit.environment)
        .map((to) => ({ unit, to })),
    );
    for (const [environment, group] of groupBy(edges, ({ to }) => to.environment)) {
      const upstream = await ledgers.read(environment);
      imports.push({ environment, position: upstream.position });
      const seen = record?.imports.find((entry) => entry.environment === environment)?.position ?? 0;
      const changes = upstream.record?.exports.filter(({ position }) => position >= seen) ?? [];
      const changed = new Set(changes.flatMap(({ units: paths }) => (paths === 'all' ? [] : paths)));
      const all = changes.some(({ units: paths }) => paths === 'all');
      for (const { unit, to } of group) if (all || changed.has(to.path)) stale.add(unit.path);
    }
    return { imports, stale: [...stale] };
  }

  /** The unfinished and the removed units that are ignored, which no later comparison with the ledger would find. */
  function ignoredUnits(environment: string, { base }: Detection, unfinished: Map<string, UnfinishedUnit>) {
    const isIgnored = pathMatcher(head.settings.ignore);
    const commit = base?.tree.commit;
    const removed =
      base && commit !== undefined && head.settings.ignore.length > 0
        ? (unitsIn(base).get(environment) ?? [])
            .filter(({ id, path }) => !head.unit(id) && !unfinished.has(path))
            .map(({ path }) => ({ path, environment, commit, since: commit }))
        : [];
    return [...unfinished.values(), ...removed].filter(({ path }) => isIgnored(path));
  }

  /** A record that is not proven is used only to find units, and only through commits of this branch. */
  async function unfinishedLists({ record, doubt }: Ledger) {
    const listsOf = ({ unfinished, ignored = [] }: LedgerRecord) => [...ignored, ...unfinished];
    const lists = record ? listsOf(record) : [];
    const doubtful = doubt?.record;
    const unproven: typeof lists = doubtful
      ? [{ commit: doubtful.commit, units: 'all' }, ...listsOf(doubtful)]
      : [];
    for (const { commit, since, units } of unproven) {
      if (!(await isInHistory(commit))) continue;
      lists.push({ commit, since: since && (await isInHistory(since)) ? since : undefined, units });
    }
    return lists;
  }

  return remembered(async (name: string): Promise<Backlog> => {
    const ledger = await ledgers.read(name);
    const { record, doubt } = ledger;
    const units = unitsIn(head).get(name) ?? [];
    const notes: string[] = [];
    const available = async (earlier: string | undefined) => {
      if (earlier === undefined || (await exists(earlier))) return earlier;
      notes.push(
        `The ledger of \`${name}\` names the commit \`${earlier.slice(0, 7)}\`, which no longer exists. Every unit is planned, but one that only that commit held cannot be found.`,
      );
      return undefined;
    };

    const unproven = doubt?.record && (await isInHistory(doubt.record.commit)) ? doubt.record : undefined;
    const start = record ?? unproven;
    const base = await available(start?.commit);
    const unfinished = new Map<string, UnfinishedUnit>();
    for (const list of await unfinishedLists(ledger)) {
      if (!(await available(list.commit))) continue;
      const catalog = list.units === 'all' ? await detector.catalog(list.commit) : undefined;
      const paths =
        list.units === 'all'
          ? catalog &&
            unitsIn(catalog)
              .get(name)
              ?.map(({ path }) => path)
          : list.units;
      const since = await available(list.since);
      for (const path of paths ?? [])
        unfinished.set(path, { path, environment: name, commit: list.commit, since });
    }

    if (doubt) {
      notes.push(
        `The last record in the ledger of \`${name}\` cannot be proven, as happens once its run has expired, so every unit is planned.`,
      );
    } else if (!record) {
      if (units.length > 0) notes.push(`\`${name}\` has no ledger yet, so every unit is planned.`);
    } else if (base !== undefined && !(await isInHistory(base))) {
      notes.push(
        `The commit last applied to \`${name}\` is no longer on this branch, so every unit is planned.`,
      );
    }
    const { imports, stale } = await staleImporters(units, record);
    const named = base === undefined ? [] : notes.length > 0 ? units.map(({ path }) => path) : stale;
    // A workflow for some environments must not fail on a fault in the others.
    const environments = scoped && units.length > 0 ? [name] : undefined;
    const request = {
      base,
      head: commit,
      unfinished: [...unfinished.values()],
      named,
      environments,
    };
    const whole = await detector.detect(request);
    const older = start?.rules !== undefined && (await exists(start.rules)) ? start.rules : undefined;
    const rulesChanged = older !== undefined || (base !== undefined && changesRules(whole));
    const emptied = whole.selected
      .flatMap(({ unit, status }) => (status === 'removed' ? unit.environment : []))
      .concat(start?.emptied ?? []);
    const ignored = ignoredUnits(name, whole, unfinished);
    const departures = whole.selected.flatMap(({ unit: { id, environment }, stateMoved }) => {
      const since = stateMoved?.from.environment === name ? stateMoved.at.tree.commit : undefined;
      return since === undefined || environment === name ? [] : { id, since };
    });
    let detection = withinEnvironment(whole, name);
    // The head stands in for the base of an idle environment, so that the evaluated trees can be let go.
    if (detection.selected.length === 0 && !rulesChanged) detection = { ...detection, base: head, head };
    const rules = older === undefined ? detection.base : await detector.catalog(older);
    return {
      name,
      ledger,
      request,
      detection,
      rules,
      rulesChanged,
      ignored,
      imports,
      departures,
      emptied,
      notes,
    };
  });
}
