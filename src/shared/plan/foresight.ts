import type { Dependency, UnitId } from '../detect/unit.ts';
import { isExactNumber, mayHoldLongNumber, parseExact } from '../runner/outputs.ts';
import type { ChangeJson, OutputsJson, PlanJson, ValueType } from '../runner/plan-json.ts';
import { hasMark, isObject, type Key, markAt, memberAt, membersOf } from '../secrets/json-value.ts';
import { makePlaceholder } from './placeholder.ts';
import type { TakenPlan } from './take-plan.ts';

/** What a unit's outputs will be once its plan is applied. */
export interface Foresight {
  known: OutputsJson;
  /** Those that are unknown until apply, in whole or in part. */
  unknown: Map<string, { change: ChangeJson; sensitive: boolean }>;
  changed: Set<string>;
}

export function foresee({ json, shown, stored }: TakenPlan): Foresight {
  if (!shown) return { known: stored?.outputs ?? {}, unknown: new Map(), changed: new Set() };
  const plan = mayHoldLongNumber(shown) ? (parseExact(shown) as PlanJson) : json;
  const planned = plan.planned_values?.outputs ?? {};
  const changes = Object.entries(plan.output_changes ?? {});
  const unknown = new Map(
    changes
      .filter(([, change]) => hasMark(change.after_unknown))
      .map(([name, change]) => {
        const sensitive = planned[name]?.sensitive === true || hasMark(change.after_sensitive);
        return [name, { change, sensitive }] as const;
      }),
  );
  // A state holds no null output.
  const known = Object.entries(planned).filter(
    ([name, { value }]) => !unknown.has(name) && (value ?? null) !== null,
  );
  const changed = changes.filter(([, { actions }]) => !actions.includes('no-op')).map(([name]) => name);
  return { known: Object.fromEntries(known), unknown, changed: new Set(changed) };
}

/** Those of `names` that a dependent takes. */
export function consumedAmong(names: Iterable<string>, { outputs }: Pick<Dependency, 'outputs'>): string[] {
  return [...names].filter((name) => outputs === 'all' || outputs.includes(name));
}

function typeOf(value: unknown): ValueType {
  if (Array.isArray(value)) return ['tuple', value.map(typeOf)];
  if (isObject(value))
    return ['object', Object.fromEntries(membersOf(value).map(([key, part]) => [key, typeOf(part)]))];
  if (typeof value === 'number' || isExactNumber(value)) return 'number';
  if (typeof value === 'boolean') return 'bool';
  return value === null ? 'dynamic' : 'string';
}

/** `likes` are values whose shape the unknown part probably has, the likeliest first. */
function fill(name: string, known: unknown, unknown: unknown, likes: unknown[], asTheyAre: boolean): unknown {
  if (!hasMark(unknown)) return known ?? null;
  if (unknown === true) {
    const like = likes.find((value) => (value ?? null) !== null);
    return (asTheyAre || isExactNumber(like) ? like : undefined) ?? makePlaceholder(name, { value: like });
  }
  const part = (key: Key) => {
    const partLikes = likes.map((like) => memberAt(like, key));
    return fill(`${name}.${key}`, memberAt(known, key), markAt(unknown, key), partLikes, asTheyAre);
  };
  if (Array.isArray(unknown)) return unknown.map((_, index) => part(index));
  const keys = new Set([...membersOf(known), ...membersOf(unknown)].map(([key]) => key));
  return Object.fromEntries([...keys].map((key) => [key, part(key)]));
}

/**
 * The foreseen outputs, with a placeholder for each unknown part. With `asTheyAre`, the dependent's mock or the
 * prior value stands in as it is, for a module that insists on a well-formed address or id.
 */
export function withStandIns(
  id: UnitId,
  foresight: Foresight,
  mocks: unknown = {},
  asTheyAre = false,
): OutputsJson {
  const standIns = [...foresight.unknown].map(([name, { change, sensitive }]) => {
    const likes = [change.before, memberAt(mocks, name)];
    const value = fill(
      `${id}.${name}`,
      change.after,
      change.after_unknown,
      asTheyAre ? likes.reverse() : likes,
      asTheyAre,
    );
    return [name, { sensitive, type: typeOf(value), value }] as const;
  });
  return { ...foresight.known, ...Object.fromEntries(standIns) };
}
