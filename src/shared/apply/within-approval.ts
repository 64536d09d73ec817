import { isDeepStrictEqual } from 'node:util';
import { actionOf, addressOf } from '../plan/describe.ts';
import { holdsMarker, isMarker, MARKER } from '../plan/placeholder.ts';
import { type ChangeJson, changeKey, type PlanJson, type ResourceChangeJson } from '../runner/plan-json.ts';
import { hasMark, isObject, type Key, markAt, memberAt, membersOf } from '../secrets/json-value.ts';
import type { UnitSecrets } from '../secrets/unit-secrets.ts';
import { wildcardMatcher } from '../wildcards.ts';

/** One place in a change. `open` holds the marks of what the plan leaves undecided. */
interface Place {
  before: unknown;
  after: unknown;
  open: unknown[];
}

function placeOf({ before, after, after_unknown, after_placeholder }: ChangeJson): Place {
  return { before, after, open: [after_unknown, after_placeholder] };
}

function placeAt({ before, after, open }: Place, key: Key): Place {
  return {
    before: memberAt(before, key),
    after: memberAt(after, key),
    open: open.map((mark) => markAt(mark, key)),
  };
}

function keysIn(...places: Place[]): Key[] {
  const members = places.flatMap(({ before, after, open }) => [before, after, ...open].flatMap(membersOf));
  return [...new Set(members.map(([key]) => key))];
}

const isDecided = ({ after, open }: Place) => !open.some(hasMark) && !holdsMarker(after);
const same = (one: unknown, other: unknown) => isDeepStrictEqual(one ?? null, other ?? null);

/** Each marker stands for any text; everything around it must be as it was. */
function fitsPattern(pattern: string, text: string): boolean {
  return wildcardMatcher(pattern.split(MARKER))(text);
}

/** A set is sorted by its values, so its items move once the undecided ones are known. */
function fitsInAnyOrder(approved: Place[], fresh: Place[]): boolean {
  const exact = new Map<string, number>();
  for (const { after } of approved.filter(isDecided)) {
    exact.set(JSON.stringify(after), (exact.get(JSON.stringify(after)) ?? 0) + 1);
  }
  const others = fresh.filter((item) => {
    const left = isDecided(item) ? (exact.get(JSON.stringify(item.after)) ?? 0) : 0;
    if (left > 0) exact.set(JSON.stringify(item.after), left - 1);
    return left === 0;
  });
  const patterns = approved.filter((item) => !isDecided(item));
  const taken = new Map<Place, Place>();
  const assign = (item: Place, tried: Set<Place>): boolean => {
    const match =
      patterns.find((pattern) => !taken.has(pattern) && fits(pattern, item)) ??
      patterns.find((pattern) => {
        const holder = taken.get(pattern);
        return holder && !tried.has(pattern) && fits(pattern, item) && assign(holder, tried.add(pattern));
      });
    if (match) taken.set(match, item);
    return match !== undefined;
  };
  return others.length === patterns.length && others.every((item) => assign(item, new Set()));
}

function fits(approved: Place, fresh: Place): boolean {
  if (approved.open.includes(true) || isMarker(approved.after)) return true;
  if (fresh.open.includes(true)) return false;
  const [was, now] = [approved.after, fresh.after];
  if (typeof was === 'string' && typeof now === 'string') return fitsPattern(was, now);
  const fitsAt = (key: Key) => fits(placeAt(approved, key), placeAt(fresh, key));
  if (isObject(was) && isObject(now)) return keysIn(approved, fresh).every(fitsAt);
  if (!Array.isArray(was) || !Array.isArray(now)) return same(was, now);
  if (was.length !== now.length) return false;
  if (was.every((_, index) => fitsAt(index))) return true;
  const itemsOf = (place: Place) => was.map((_, index) => placeAt(place, index));
  return !isDecided(approved) && fitsInAnyOrder(itemsOf(approved), itemsOf(fresh));
}

/** The result is as approved, but it now overwrites something that was made by hand since, and that nobody saw. */
function overwritesMore(approved: Place, fresh: Place): boolean {
  if (same(approved.before, fresh.before) || same(fresh.before, fresh.after)) return false;
  if (approved.open.includes(true) || (typeof approved.after === 'string' && !isDecided(approved)))
    return false;
  if (typeof fresh.before !== 'object' || fresh.before === null) return true;
  return keysIn(approved, fresh).some((key) => overwritesMore(placeAt(approved, key), placeAt(fresh, key)));
}

function isLesser(approved: ChangeJson, fresh: ChangeJson): boolean {
  if (same(approved.actions, fresh.actions)) return true;
  const [action = '', ...more] = fresh.actions;
  if (more.length > 0) return false;
  return action === 'no-op' || (approved.actions.length > 1 && (action === 'update' || action === 'create'));
}

function importsSame(approved: ChangeJson, fresh: ChangeJson): boolean {
  if (!fresh.importing) return true;
  const importing = (change: ChangeJson): Place => ({ before: undefined, after: change.importing, open: [] });
  return fits(importing(approved), importing(fresh));
}

function excessOf(approved: ResourceChangeJson | undefined, fresh: ResourceChangeJson): string | undefined {
  const action = actionOf(fresh);
  if (!action) return undefined;
  if (!approved || !isLesser(approved.change, fresh.change)) return `${action} was not approved`;
  if (fresh.previous_address !== undefined && fresh.previous_address !== approved.previous_address) {
    return 'move was not approved';
  }
  if (!importsSame(approved.change, fresh.change)) return 'import was not approved';
  if (fresh.change.actions.includes('no-op')) return undefined;
  const [was, now] = [placeOf(approved.change), placeOf(fresh.change)];
  if (
    action !== 'create' &&
    action !== 'update' &&
    !same(memberAt(was.before, 'id'), memberAt(now.before, 'id'))
  ) {
    return `${action} was approved for another object at this address`;
  }
  if (action === 'delete' || action === 'forget') return undefined;
  const differing = keysIn(was, now).filter((key) => {
    const places = [placeAt(was, key), placeAt(now, key)] as const;
    return !fits(...places) || (action === 'update' && overwritesMore(...places));
  });
  return differing.length > 0 ? `${differing.join(', ')} would not change as approved` : undefined;
}

/**
 * What a new plan does beyond an approved one, as sentences that hold no values. Fewer changes are fine, and a
 * value may differ only where the approved plan held an unknown or a placeholder.
 */
export function beyondApproval(approved: PlanJson, fresh: PlanJson, secrets: UnitSecrets): string[] {
  if (fresh.errored) return ['The new plan is incomplete.'];
  const resources = new Map(approved.resource_changes?.map((resource) => [changeKey(resource), resource]));
  const outputs = new Map(Object.entries(approved.output_changes ?? {}));
  const excess = (fresh.resource_changes ?? []).flatMap((resource) => {
    const reason = excessOf(resources.get(changeKey(resource)), resource);
    return reason ? `${addressOf(resource, secrets)}: ${reason}.` : [];
  });
  for (const [name, change] of Object.entries(fresh.output_changes ?? {})) {
    if (change.actions.includes('no-op')) continue;
    const before = outputs.get(name);
    if (!before || !fits(placeOf(before), placeOf(change)))
      excess.push(`Output ${name} would not change as approved.`);
  }
  return excess;
}
