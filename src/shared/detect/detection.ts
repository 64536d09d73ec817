import type { Settings } from '../repo/settings.ts';
import type { Tree } from '../repo/tree.ts';
import type { Dependency, Unit, UnitId, UnitName } from './unit.ts';

/** The units of one tree. */
export interface Catalog {
  tree: Tree;
  settings: Settings;
  /** Every unit that is not ignored, sorted by path. */
  units(): Unit[];
  /** Finds ignored units too, since a unit may depend on one. */
  unit(id: UnitId): Unit | undefined;
  /** Whether a unit has lost its module, and only a comparison still counts it as one. */
  isHollow(id: UnitId): boolean;
}

export type UnitStatus = 'changed' | 'added' | 'removed' | 'dependent';

export interface SelectedUnit {
  /** For a removed unit, as it was at `removedAt`. */
  unit: Unit;
  status: UnitStatus;
  /** For people, and free of values: `inputs.buckets changed (infrastructure.yaml)`. */
  reasons: string[];
  /** For a removed unit: the units of the last commit that held its configuration. */
  removedAt?: Catalog;
  /** For a removed unit: a live unit, ignored or not, that uses the same state, which must never be destroyed. */
  stateUsedBy?: UnitName;
  /** The unit's state key changes: its backend was edited (`from` is itself), or its folder was moved. */
  stateMoved?: { from: UnitName; /** The units of the commit that has the old key. */ at: Catalog };
  /** For an unfinished unit: the comparison with the commit that was last applied to it, which the base has passed. */
  sinceApplied?: Detection | undefined;
}

export interface Problem {
  /** The unit or file. */
  path: string;
  message: string;
}

export interface Detection {
  /** Undefined when there was nothing to compare with, and every unit is selected. */
  base: Catalog | undefined;
  head: Catalog;
  /** In dependency order, then the removed units, dependents first. */
  selected: SelectedUnit[];
  problems: Problem[];
  /** Paths that differ between base and head. */
  changedPaths: string[];
}

/** A unit that an earlier apply left undone. */
export interface UnfinishedUnit extends UnitName {
  /** The last commit that held its configuration. */
  commit: string;
  /** The base of the first run that left it so. What that run found of it still holds. */
  since?: string | undefined;
}

export interface DetectRequest {
  /** The exact commit to compare with. Undefined selects every unit, as `changed`. */
  base: string | undefined;
  /** A commit. Undefined is the working tree. */
  head: string | undefined;
  /** Keeps only these environments' units, after dependents are followed. An unknown name is an error. */
  environments?: string[];
  /** Selected whether or not they differ, with their dependents; as `removed` when the head lacks them. */
  unfinished?: UnfinishedUnit[];
  /** Commits besides the base, since which a selected unit may have come from another environment. */
  movesSince?: string[] | undefined;
  /** Paths of units to select whether or not they differ, with their dependents. An unknown path is an error. */
  named?: string[];
}

/** A selected unit as plain data that is safe to publish. */
export interface UnitSummary extends UnitName {
  status: UnitStatus;
  /** Paths of the units that it depends on. */
  dependsOn: string[];
  reasons: string[];
}

/** What a live unit used to depend on, and may go on using until it is applied. */
export function formerDependencies(
  { unit, sinceApplied }: SelectedUnit,
  base: Pick<Catalog, 'unit'> | undefined,
): Dependency[] {
  return [base, sinceApplied?.base].flatMap((catalog) => catalog?.unit(unit.id)?.dependencies ?? []);
}

export function summarize({ unit, status, reasons }: SelectedUnit): UnitSummary {
  const dependsOn = unit.dependencies.map(({ path }) => path);
  return { path: unit.path, environment: unit.environment, status, dependsOn, reasons };
}
