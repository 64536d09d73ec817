import { TerraceError } from '../errors.ts';
import { childOf, isWithin } from '../repo/paths.ts';
import { SETTINGS_FILE } from '../repo/settings.ts';
import type { SurveyCatalog } from './catalog.ts';
import { compareCandidates, type Difference, shorten } from './comparison.ts';
import type { Problem, SelectedUnit, UnitStatus } from './detection.ts';
import { dependentsById, describeCycle, sortWithCycles } from './graph.ts';
import { problemsOf } from './problems.ts';
import { mayRemain, relateRemovals, sharesState } from './removals.ts';
import type { Unit, UnitId } from './unit.ts';

const MAX_UPSTREAMS = 3;

/** The selected units while they are being gathered. */
export class Selection {
  readonly head: SurveyCatalog;
  readonly problems: Problem[] = [];
  readonly #live = new Map<UnitId, SelectedUnit>();
  readonly #removed = new Map<UnitId, SelectedUnit & { removedAt: SurveyCatalog }>();
  #differences = new Map<UnitId, Difference>();
  #trustsBase = true;

  constructor(head: SurveyCatalog) {
    this.head = head;
  }

  add(unit: Unit, status: UnitStatus, ...reasons: string[]): SelectedUnit {
    const selected = this.#live.get(unit.id) ?? { unit, status, reasons: [] };
    selected.reasons.push(...reasons);
    this.#live.set(unit.id, selected);
    return selected;
  }

  remove(unit: Unit, removedAt: SurveyCatalog, reason: string): void {
    const reasons = [...(this.#removed.get(unit.id)?.reasons ?? []), reason];
    this.#removed.set(unit.id, { unit, status: 'removed', reasons, removedAt });
  }

  /** Takes over a move that a comparison with an earlier commit has found. */
  recallMove({ unit, stateMoved }: SelectedUnit): void {
    const selected = this.#live.get(unit.id);
    if (!selected || !stateMoved) return;
    if (!selected.stateMoved) selected.reasons.push('its state has moved since it was last applied');
    selected.stateMoved = stateMoved;
  }

  removes(path: string): boolean {
    return [...this.#removed.values()].some(({ unit }) => unit.path === path);
  }

  distrustBase(): void {
    this.#trustsBase = false;
  }

  addDifferences(base: SurveyCatalog): void {
    const { head } = this;
    this.#differences = compareCandidates(base.survey, head.survey);
    const gone: UnitId[] = [];
    const emptied = new Set<UnitId>();
    for (const old of base.survey.candidates.values()) {
      const candidate = head.survey.candidates.get(old.id);
      const role = candidate && head.roleOf(candidate);
      if (role === 'unit' || head.survey.environments.isIgnored(old.path) || base.roleOf(old) !== 'unit')
        continue;
      // Only a unit whose own configuration is gone is removed. One that has lost its module is to fail where it is seen.
      if (role === undefined) gone.push(old.id);
      else if (
        role === 'empty' ||
        (this.#differences.get(old.id)?.reasons.length &&
          head.survey.outline(old).faults.length > base.survey.outline(old).faults.length)
      )
        emptied.add(old.id);
      else
        this.problems.push({
          path: old.path,
          message: `It now counts as a template for other units, so what it made is neither planned nor destroyed. To keep it a unit, list ${old.generated?.stack ?? old.path} in an environment's \`paths\` in ${SETTINGS_FILE}.`,
        });
    }
    head.keep(emptied);
    for (const unit of head.units()) this.#addIfDifferent(base, unit);
    for (const id of gone) this.#addIfRemoved(base, base.unit(id));
  }

  #addIfDifferent(base: SurveyCatalog, unit: Unit): void {
    const old = base.survey.candidates.get(unit.id);
    const { reasons = [], stateMoved = false } = this.#differences.get(unit.id) ?? {};
    const role = old && base.roleOf(old);
    if (role === 'unit') {
      if (reasons.length > 0) this.add(unit, 'changed', ...reasons);
      if (stateMoved)
        this.add(unit, 'changed', 'its state is now kept elsewhere').stateMoved = {
          from: { path: unit.path, environment: unit.environment },
          at: base,
        };
      if (base.survey.environments.isIgnored(unit.path)) this.add(unit, 'changed', 'it is no longer ignored');
      if (!this.#trustsBase) this.add(unit, 'changed', 'the settings at the base are not valid');
      return;
    }
    if (role === 'template' && !this.#isPutToUse(base, unit)) return;
    const left = old ? undefined : base.unitsAt(unit.path).find(({ id }) => !this.head.unit(id));
    if (!left) {
      this.add(
        unit,
        'added',
        base.unitsAt(unit.path).length > 0 ? `it is new in ${unit.environment}` : 'it is new',
      );
      return;
    }
    const selected = this.add(unit, 'changed', `it moved here from the environment ${left.environment}`);
    if (!sharesState(base, left, this.head, unit))
      selected.stateMoved = { from: { path: left.path, environment: left.environment }, at: base };
  }

  /** A template that has only lost its last user has not become something to deploy. */
  #isPutToUse(base: SurveyCatalog, { id, path, stack }: Unit): boolean {
    const { head } = this;
    const folder = stack ?? path;
    const isUser = (other: Unit) => {
      const old = base.survey.candidates.get(other.id);
      return other.dependencies.some((it) => it.id === id) && (!old || base.roleOf(old) === 'unit');
    };
    return (
      head.survey.reader.changed.in(folder).length > 0 ||
      Object.values(head.survey.settings.environments).some(({ paths }) => paths.includes(folder)) ||
      (stack !== undefined && Boolean(this.#differences.get(id)?.reasons.length)) ||
      head.units().some(isUser)
    );
  }

  #addIfRemoved(base: SurveyCatalog, unit: Unit | undefined): void {
    const { head } = this;
    if (!unit || base.survey.environments.isIgnored(unit.path)) return;
    const survivors = head.unitsAt(unit.path);
    if (survivors.some((other) => !base.unit(other.id) || sharesState(base, unit, head, other))) return;
    if (survivors.length > 0) this.remove(unit, base, `it is no longer deployed to ${unit.environment}`);
    else if (
      unit.unexpanded &&
      (head.allUnits().some(({ path }) => isWithin(path, unit.path)) ||
        unit.path.endsWith('.terragrunt-stack'))
    )
      return;
    else if (
      mayRemain(head, unit) ||
      (head.survey.reader.locate(childOf(unit.path, 'terragrunt.hcl')).kind === 'file' && !unit.stack)
    )
      return;
    else
      this.remove(
        unit,
        base,
        unit.stack === undefined
          ? 'its configuration is deleted'
          : `the stack in ${unit.stack} no longer has it`,
      );
  }

  finish(environments: ReadonlySet<string> | undefined): { selected: SelectedUnit[]; problems: Problem[] } {
    const units = this.head.units();
    this.#addDependents(units);
    const removed = [...this.#removed.values()];
    relateRemovals(this.head, removed, [...this.#live.values()]);

    const isWanted = ({ environment }: Unit) => environments?.has(environment) ?? true;
    const { order, cycles } = sortWithCycles(units);
    for (const cycle of cycles) {
      if (cycle.some((unit) => this.#live.has(unit.id) && isWanted(unit)))
        throw new TerraceError(describeCycle(cycle));
      this.problems.push({ path: cycle[0]?.path ?? '.', message: describeCycle(cycle) });
    }
    const removalOrder = sortWithCycles(removed.map(({ unit }) => unit)).order.reverse();
    const selected = [
      ...order.flatMap(({ id }) => this.#live.get(id) ?? []),
      ...removalOrder.flatMap(({ id }) => this.#removed.get(id) ?? []),
    ];
    return {
      selected: selected.filter(({ unit }) => isWanted(unit)),
      problems: [...this.problems, ...problemsOf(this.head, units.filter(isWanted), this.#differences)],
    };
  }

  #addDependents(units: Unit[]): void {
    const dependents = dependentsById(units);
    const affected = new Set([...this.#live.keys(), ...this.#removed.keys()]);
    for (const id of affected) for (const unit of dependents.get(id) ?? []) affected.add(unit.id);
    for (const unit of units) {
      if (!affected.has(unit.id) || this.#live.has(unit.id)) continue;
      const upstreams = unit.dependencies.filter(({ id }) => affected.has(id));
      const names = upstreams.map(({ id, path }) => (this.#removed.has(id) ? `${path} (removed)` : path));
      this.add(unit, 'dependent', `depends on ${shorten(names, MAX_UPSTREAMS, '').join(', ')}`);
    }
  }
}
