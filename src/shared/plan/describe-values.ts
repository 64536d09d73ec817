import { isDeepStrictEqual } from 'node:util';
import { hasMark, isObject, type Key, markAt, memberAt, membersOf } from '../secrets/json-value.ts';
import { HIDDEN } from '../secrets/redactor.ts';
import { partOf, type Taint } from '../secrets/taint.ts';
import type { Taints, UnitSecrets } from '../secrets/unit-secrets.ts';
import { isMarker, MARKER } from './placeholder.ts';
import type { AttributeChange, ShownValue } from './plan-report.ts';

/** One side of a change, at one place in it. `sensitive`, `unknown` and `placeholder` are marks. */
export interface Side {
  value: unknown;
  from: keyof Taints;
  taint: Taint;
  sensitive: unknown;
  unknown?: unknown;
  placeholder?: unknown;
}

export interface Difference {
  /** The real path, which is never published. */
  keys: Key[];
  shown: AttributeChange;
}

export function sideAt(side: Side, key: Key): Side {
  return {
    value: memberAt(side.value, key),
    from: side.from,
    taint: partOf(side.taint, key),
    sensitive: markAt(side.sensitive, key),
    unknown: markAt(side.unknown, key),
    placeholder: markAt(side.placeholder, key),
  };
}

const isUnknown = (side: Side) => side.unknown === true || side.placeholder === true || isMarker(side.value);
const hasUnknown = (side: Side) => hasMark(side.unknown) || hasMark(side.placeholder);
const isNull = (side: Side) => (side.value ?? null) === null && !isUnknown(side);
const isContainer = (value: unknown) => typeof value === 'object' && value !== null;
/** Providers turn null, `[]` and `{}` into one another. */
const isEmpty = (side: Side) => isNull(side) || (isContainer(side.value) && keysOf(side).length === 0);
const absent = (side: Side): Side => ({ ...side, value: undefined, unknown: false, placeholder: false });

function keysOf({ value, unknown }: Side): Key[] {
  const pending = membersOf(unknown).filter(([, mark]) => mark === true);
  return [...new Set([...membersOf(value), ...pending].map(([key]) => key))];
}

function parsedJson({ value, taint, sensitive }: Side): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value) || taint.most > 0 || sensitive === true)
    return undefined;
  try {
    return JSON.parse(value);
  } catch {
    return undefined;
  }
}

/** Pairs the items of two lists: equal ones are left out wherever they stand, and the rest go in order. */
function pairItems(before: Side, after: Side): [before: number | undefined, after: number | undefined][] {
  const [olds, news] = [keysOf(before) as number[], keysOf(after) as number[]];
  const spare = new Map<string, number[]>();
  for (const index of olds.toReversed()) {
    const text = JSON.stringify(memberAt(before.value, index));
    if (!spare.get(text)?.push(index)) spare.set(text, [index]);
  }
  const added = news.filter((index) => {
    const item = sideAt(after, index);
    return hasUnknown(item) || spare.get(JSON.stringify(item.value))?.pop() === undefined;
  });
  const removed = [...spare.values()].flat().sort((one, other) => one - other);
  // Only the order has changed, which matters in a list.
  if (added.length + removed.length === 0) return news.map((index) => [index, index]);
  return Array.from({ length: Math.max(added.length, removed.length) }, (_, at) => [removed[at], added[at]]);
}

/** Lists what differs between two values, down to single strings and numbers where nothing is hidden above them. */
export class ValueComparison {
  readonly differences: Difference[] = [];
  readonly #secrets: UnitSecrets;

  constructor(secrets: UnitSecrets) {
    this.#secrets = secrets;
  }

  /** The names of a resource's attributes are the provider's, so they are shown whatever else is not. */
  compareAttributes(before: Side, after: Side): this {
    for (const key of new Set([...keysOf(before), ...keysOf(after)])) {
      this.compare([key], String(key), sideAt(before, key), sideAt(after, key));
    }
    return this;
  }

  compare(keys: Key[], path: string, before: Side, after: Side): this {
    if (isEmpty(before) && isEmpty(after)) return this;
    if (!hasUnknown(after) && isDeepStrictEqual(before.value, after.value)) return this;
    const count = this.differences.length;
    const sealed = before.sensitive === true || after.sensitive === true;
    if (!sealed && this.#secrets.showValues && !isUnknown(after)) this.#descend(keys, path, before, after);
    if (this.differences.length > count) return this;
    const shown: AttributeChange = { path };
    if (!isNull(before)) shown.before = this.#show(before, sealed);
    if (!isNull(after)) shown.after = this.#show(after, sealed);
    this.differences.push({ keys, shown });
    return this;
  }

  #descend(keys: Key[], path: string, before: Side, after: Side): void {
    const present = [before, after].filter((side) => !isNull(side));
    if (present.some(({ taint }) => taint.level > 0)) {
      // Only the old value is hidden whole, so the new one can still be shown in its parts.
      if (isNull(before) || !isContainer(after.value) || after.taint.level > 0) return;
      this.differences.push({ keys, shown: { path, before: { kind: 'hidden' } } });
      this.compare(keys, path, absent(before), after);
    } else if (present.every(({ value }) => isObject(value))) {
      for (const key of new Set([...keysOf(before), ...keysOf(after)].map(String))) {
        const [old, planned] = [sideAt(before, key), sideAt(after, key)];
        const name = this.#secrets.showsKey(key, (isNull(planned) ? before : after).from)
          ? nameOf(key)
          : `[${HIDDEN}]`;
        this.compare([...keys, key], path + name, old, planned);
      }
    } else if (present.every(({ value }) => Array.isArray(value))) {
      // A new or dropped list of plain values reads best on one line.
      const [only] = present.length === 1 ? present : [];
      if (only && !membersOf(only.value).some(([, item]) => isContainer(item)) && this.#showsAll(only))
        return;
      for (const [old, planned] of pairItems(before, after)) {
        const index = planned ?? old ?? 0;
        const item = (side: Side, at?: number) =>
          at === undefined ? absent(sideAt(side, 0)) : sideAt(side, at);
        this.compare([...keys, index], `${path}[${index}]`, item(before, old), item(after, planned));
      }
    } else {
      // Two policy documents, say, that differ in one statement.
      const [old, planned] = [parsedJson(before), parsedJson(after)];
      if (!old || !planned || present.some(({ value }) => this.#secrets.holdsSecret(String(value)))) return;
      const count = this.differences.length;
      this.#descend(keys, path, { ...before, value: old }, { ...after, value: planned });
      for (const { shown } of this.differences.slice(count)) shown.within = path;
    }
  }

  #showsAll(side: Side): boolean {
    if (side.sensitive === true || side.unknown === true || side.placeholder === true) return false;
    if (!isContainer(side.value)) return this.#secrets.shows(side.value, side.taint, side.from);
    return (
      this.#secrets.showValues &&
      side.taint.level === 0 &&
      keysOf(side).every(
        (key) =>
          (typeof key === 'number' || this.#secrets.showsKey(key, side.from)) &&
          this.#showsAll(sideAt(side, key)),
      )
    );
  }

  #show(side: Side, sealed: boolean): ShownValue {
    if (isUnknown(side)) return { kind: 'unknown' };
    if (sealed || !this.#showsAll(side)) return { kind: 'hidden' };
    return { kind: 'value', text: withoutMarkers(JSON.stringify(side.value)) };
  }
}

export function withoutMarkers(text: string): string {
  return text.replace(MARKER, '(known after apply)');
}

function nameOf(key: string): string {
  const name = withoutMarkers(key);
  return /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
}
