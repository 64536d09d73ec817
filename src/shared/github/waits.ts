import { type Catalog, formerDependencies, type SelectedUnit } from '../detect/detection.ts';
import type { UnitId } from '../detect/unit.ts';

export interface Waiting {
  name: string;
  /** In dependency order, then the removed units, dependents first. */
  selected: readonly SelectedUnit[];
  base: Pick<Catalog, 'unit'> | undefined;
  /** An apply is at work in it. */
  busy: boolean;
  /** An earlier run left units of it unfinished. */
  troubled: boolean;
  /** Its `after`. */
  after: readonly string[];
  /** This workflow applies it. */
  inScope: boolean;
}

export interface Turn {
  /** The environments that must be applied before all of this one can be. */
  waitsFor: string[];
  /** Paths of the units that cannot go now. All of them, unless the wait might never end. */
  held: string[];
  /** Nothing that this workflow does will end the wait. */
  stuck: boolean;
}

/** Everything that can be reached from `start`. It holds `start` only if there is a way back. */
function reachable<T>(start: T, next: (item: T) => Iterable<T>): Set<T> {
  const found = new Set(next(start));
  for (const item of found) for (const further of next(item)) found.add(further);
  return found;
}

/** What must not be destroyed before this unit is applied. */
function usedBy(selected: SelectedUnit, base: Waiting['base']) {
  return selected.status === 'removed' ? selected.unit.dependencies : formerDependencies(selected, base);
}

/** For each unit, the other environments that it waits for. A removal waits for what used the unit. */
function foreignBlockers(environments: readonly Waiting[]): Map<UnitId, Set<string>> {
  const statuses = new Map(
    environments.flatMap(({ selected }) => selected.map((it) => [it.unit.id, it.status])),
  );
  const busy = new Set(environments.filter((it) => it.busy).map(({ name }) => name));
  const anyRemoved = [...statuses.values()].includes('removed');
  const blockers = new Map<UnitId, Set<string>>();
  const block = (id: UnitId, by: string) => blockers.set(id, (blockers.get(id) ?? new Set<string>()).add(by));
  for (const { name, selected, base } of environments) {
    for (const it of selected) {
      const { unit, status } = it;
      for (const { id, environment } of status === 'removed' ? [] : unit.dependencies) {
        const pending = statuses.has(id) && statuses.get(id) !== 'removed';
        if (environment !== name && (pending || busy.has(environment))) block(unit.id, environment);
      }
      for (const { id, environment } of anyRemoved ? usedBy(it, base) : []) {
        if (environment !== name && statuses.get(id) === 'removed') block(id, name);
      }
    }
  }
  return blockers;
}

/** The blocked units, and those that must come after them. */
function heldUnits({ selected, base }: Waiting, blockers: ReadonlyMap<UnitId, unknown>): string[] {
  const held = new Set<UnitId>();
  const stillUsed = new Set<UnitId>();
  return selected.flatMap((it) => {
    const { unit, status } = it;
    const follows =
      status === 'removed' ? stillUsed.has(unit.id) : unit.dependencies.some(({ id }) => held.has(id));
    if (!follows && !blockers.has(unit.id)) return [];
    held.add(unit.id);
    for (const { id } of usedBy(it, base)) stillUsed.add(id);
    return unit.path;
  });
}

/** Decides which environments go in this run. */
export function takeTurns(environments: readonly Waiting[]): Map<string, Turn> {
  const byName = new Map(environments.map((environment) => [environment.name, environment]));
  const blockers = foreignBlockers(environments);
  const hasWork = (name: string) => Boolean(byName.get(name)?.busy || byName.get(name)?.selected.length);
  const ordered = (name: string) => [...reachable(name, (it) => byName.get(it)?.after ?? [])].filter(hasWork);
  const waits = new Map(
    environments.map(({ name, selected, busy }) => {
      const upstreams = selected.flatMap(({ unit }) => [...(blockers.get(unit.id) ?? [])]);
      return [
        name,
        busy || selected.length === 0 ? [] : [...new Set([...ordered(name), ...upstreams])].sort(),
      ];
    }),
  );
  const allWaits = (name: string) => reachable(name, (it) => waits.get(it) ?? []);

  const turns = new Map<string, Turn>();
  const moving = new Set<string>();
  for (const environment of environments) {
    const { name, selected, inScope } = environment;
    const waitsFor = waits.get(name) ?? [];
    // Units form no cycle, but their environments can. Each then goes as far as it can, and they take turns.
    // Nor does a broken unit upstream hold more than what depends on it.
    const endless = allWaits(name).has(name) || waitsFor.some((it) => byName.get(it)?.troubled);
    const partly = endless && ordered(name).length === 0;
    const every = waitsFor.length === 0 ? [] : selected.map(({ unit }) => unit.path);
    const held = partly ? heldUnits(environment, blockers) : every;
    if (inScope && (waitsFor.length === 0 || held.length < selected.length)) moving.add(name);
    turns.set(name, { waitsFor, held, stuck: false });
  }
  for (const [name, turn] of turns) {
    if (turn.waitsFor.length === 0 || moving.has(name)) continue;
    const outside = turn.waitsFor.some((upstream) => !byName.get(upstream)?.inScope);
    turn.stuck = outside || ![...allWaits(name)].some((upstream) => moving.has(upstream));
  }
  return turns;
}
