import { type UnitName, unitId } from '../detect/unit.ts';
import { groupBy } from '../group-by.ts';
import type { DriftResult, UnitDrift } from './drift-report.ts';
import { GRAVITY, type IssueState, shortHash } from './issue-state.ts';

// These leave most of an issue's body for people.
const MOST_UNITS = 2000;
const MOST_SWEEPS = 100;

const keyOf = (unit: UnitName, result: DriftResult) => shortHash([unitId(unit), result], 8);
const keysOf = (unit: UnitName) => GRAVITY.map((result) => keyOf(unit, result));

/** When the units in summing-up issues were first seen, so that their own issues can say so in their turn. */
export class WaitingList {
  readonly #firstSeen: Map<string, string>;

  constructor(states: readonly IssueState[]) {
    const sweeps = states.flatMap(({ waiting = {} }) => Object.entries(waiting));
    this.#firstSeen = new Map(sweeps.flatMap(([since, keys]) => keys.split(' ').map((key) => [key, since])));
  }

  since(unit: UnitName, result: DriftResult): string | undefined {
    return this.#firstSeen.get(keyOf(unit, result));
  }

  holds(unit: UnitName): boolean {
    return keysOf(unit).some((key) => this.#firstSeen.has(key));
  }

  /** What is known of a unit that failed or went unchecked this time is carried over. */
  summaryState(
    environment: string,
    rest: readonly { unit: UnitDrift; state: IssueState }[],
    unchecked: readonly UnitName[],
    time: string,
  ): IssueState {
    const failed = rest.flatMap(({ unit }) => (unit.result === 'failed' ? unit : []));
    const carried = [...unchecked, ...failed].flatMap(keysOf).flatMap((key) => {
      const since = this.#firstSeen.get(key);
      return since === undefined ? [] : [[key, since] as const];
    });
    const seen = new Map([
      ...carried,
      ...rest.map(({ unit, state }) => [keyOf(unit, unit.result), state.since] as const),
    ]);
    const sweeps = [...groupBy([...seen].slice(0, MOST_UNITS), ([, since]) => since)]
      .map(([since, group]) => [since, group.map(([key]) => key).join(' ')] as const)
      .sort(([a], [b]) => a.localeCompare(b));
    return {
      environment,
      result: failed.length < rest.length ? 'drifted' : 'failed',
      digest: shortHash(rest.map(({ unit, state }) => `${unit.path} ${state.digest}`).sort(), 16),
      since: sweeps[0]?.[0] ?? time,
      changed: time,
      waiting: Object.fromEntries(sweeps.slice(0, MOST_SWEEPS)),
    };
  }
}
