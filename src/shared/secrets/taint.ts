import type { Key } from './json-value.ts';

/** 0 is clear, 1 is computed by a provider that was given a secret, 2 is made from a secret. */
type Level = 0 | 1 | 2;

/** Which parts of a value can derive from a secret. It describes every value that an expression can have. */
export interface Taint {
  /** Holds for the value as a whole, its keys and length included. */
  readonly level: Level;
  /** The highest level anywhere in it. */
  readonly most: Level;
  readonly parts?: ReadonlyMap<string, Taint>;
  /** For each key that `parts` does not name. */
  readonly rest?: Taint;
  /** For each item of a list. Positions are not kept, since a conversion to a set changes them. */
  readonly items?: Taint;
  /** The items may be their own keys. */
  readonly set?: boolean;
}

export const CLEAR: Taint = { level: 0, most: 0 };
export const COMPUTED: Taint = { level: 1, most: 1 };
export const SECRET: Taint = { level: 2, most: 2 };

const UNIFORM = [CLEAR, COMPUTED, SECRET] as const;

type Shape = Partial<Omit<Taint, 'most'>>;

function higher(one: Level, other: Level): Level {
  return one > other ? one : other;
}

export function shaped({ level = 0, parts, rest = CLEAR, items = CLEAR, set }: Shape): Taint {
  let most = higher(level, higher(rest.most, items.most));
  for (const part of parts?.values() ?? []) most = higher(most, part.most);
  if (most === level) return UNIFORM[level];
  return {
    level,
    most,
    parts,
    rest: rest.most > 0 ? rest : undefined,
    items: items.most > 0 ? items : undefined,
    set,
  };
}

/** For a result that mixes its arguments beyond recognition, such as a template or a hash. */
export function mixed(taints: readonly Taint[]): Taint {
  return UNIFORM[taints.reduce<Level>((level, { most }) => higher(level, most), 0)];
}

/** For what shows a value's keys or length, and none of its members. */
export function outline(taint: Taint): Taint {
  return UNIFORM[taint.level];
}

/** For a value that may be any one of these. */
export function join(taints: readonly (Taint | undefined)[]): Taint {
  const distinct = [...new Set(taints)].filter((taint): taint is Taint => (taint?.most ?? 0) > 0);
  if (distinct.length < 2) return distinct[0] ?? CLEAR;
  if (distinct.includes(SECRET)) return SECRET;
  const byKey = new Map<string, Taint[]>();
  for (const { parts } of distinct) {
    for (const [key, part] of parts ?? []) {
      if (!byKey.get(key)?.push(part)) byKey.set(key, [part]);
    }
  }
  const open = distinct.filter(({ rest }) => rest);
  const parts = new Map<string, Taint>();
  for (const [key, named] of byKey) {
    parts.set(key, join([...named, ...open.map((taint) => (taint.parts?.has(key) ? CLEAR : taint.rest))]));
  }
  return shaped({
    level: mixed(distinct.map(outline)).level,
    parts: parts.size > 0 ? parts : undefined,
    rest: join(open.map(({ rest }) => rest)),
    items: join(distinct.map(({ items }) => items)),
    set: distinct.some(({ set }) => set),
  });
}

/** A key of the wrong kind means that a conversion has changed the shape, so no part can be told from another. */
export function partOf(taint: Taint, key: Key): Taint {
  if (taint.most === taint.level) return taint;
  const { parts, rest, items } = taint;
  const part = typeof key === 'number' ? items : (parts?.get(key) ?? rest ?? (parts && CLEAR));
  if (!part) return mixed([taint]);
  return taint.level === 0 ? part : join([outline(taint), part]);
}

const anyParts = new WeakMap<Taint, Taint>();

/** For a member whose key is not known. */
export function anyPartOf(taint: Taint): Taint {
  const known =
    anyParts.get(taint) ?? join([outline(taint), taint.rest, taint.items, ...(taint.parts?.values() ?? [])]);
  anyParts.set(taint, known);
  return known;
}

export function keysOf(taint: Taint): Taint {
  return taint.set ? mixed([outline(taint), taint.items ?? CLEAR]) : outline(taint);
}

/** After a conversion that may turn any list in the value into a set. */
export function withSets(taint: Taint): Taint {
  if (taint.most === taint.level) return taint;
  const { level, parts, rest, items } = taint;
  return shaped({
    level,
    parts: parts && new Map([...parts].map(([key, part]) => [key, withSets(part)])),
    rest: rest && withSets(rest),
    items: items && withSets(items),
    set: true,
  });
}

/** A value that is secret at one path. */
export function secretAt(path: readonly Key[]): Taint {
  return path.reduceRight(
    (inner, key) => shaped(typeof key === 'number' ? { items: inner } : { parts: new Map([[key, inner]]) }),
    SECRET,
  );
}
