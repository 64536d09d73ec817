import { spend } from '../limits.ts';
import { areEqual } from '../operators.ts';
import { choice, elementOf, mergeMaps } from '../partial.ts';
import {
  compareText,
  distinct,
  Failure,
  isKnown,
  isSet,
  makeSet,
  type Mapping,
  sortedEntries,
  standsForText,
  Term,
  toBoolean,
  toText,
  toTexts,
  type Value,
} from '../values.ts';
import { knownStart } from './partial-text.ts';
import { type PureFunction, takes, takesMany } from './signature.ts';

/** Terragrunt refuses a longer range too. */
const MAX_RANGE = 1024;

function flatten(items: Value[]): Value[] {
  spend(items.length);
  return items.flatMap((item) => (Array.isArray(item) ? flatten(item) : [item]));
}

/** A term among the items may turn out to be a list, unless it is known to be text. */
function isOneItem(item: Value): boolean {
  return !(item instanceof Term) || standsForText(item);
}

/** Where `wanted` first stands: -1 when nowhere, undefined when that cannot be told. */
function positionOf(items: Value[], wanted: Value): number | undefined {
  for (const [index, item] of items.entries()) {
    const equal = areEqual(item, wanted);
    if (equal !== false) return equal && index;
  }
  return -1;
}

function range(numbers: number[]) {
  const [start = 0, end = 0, step = start <= end ? 1 : -1] = numbers.length === 1 ? [0, ...numbers] : numbers;
  const length = Math.ceil((end - start) / step);
  if (!(length >= 0 && length <= MAX_RANGE)) return new Failure(`range makes at most ${MAX_RANGE} numbers`);
  return Array.from({ length }, (_, index) => start + index * step);
}

function lookup([map = null, key = null, ...fallback]: Value[]) {
  if (!(map instanceof Map || map instanceof Term)) return undefined;
  const found = elementOf(map, key);
  if (found === undefined) return fallback.length > 0 ? fallback[0] : new Failure('lookup finds no such key');
  const sure = !(found instanceof Term) || (map instanceof Map && !(key instanceof Term));
  return sure ? found : fallback.length > 0 ? choice('lookup', [found, ...fallback]) : undefined;
}

/** The first argument that is not empty. An unknown one may be, so those after it stay in play. */
function firstOf(args: Value[], isEmpty: (arg: Value) => boolean) {
  const candidates = args.filter((arg) => !isEmpty(arg));
  const last = candidates.findIndex((arg) => !(arg instanceof Term));
  if (last === 0) return candidates[0];
  if (candidates.length === 0) return new Failure('every argument is empty');
  return last < 0 ? undefined : choice('coalesce', candidates.slice(0, last + 1));
}

function combineSets(sets: Value[][], keep: (inOthers: boolean[]) => boolean) {
  const [first, ...others] = sets.map(makeSet);
  if (!first || others.includes(undefined)) return undefined;
  const members = others.map((set) => new Set(set?.map(toText)));
  return makeSet(first.filter((item) => keep(members.map((member) => member.has(toText(item))))));
}

function transpose(map: Mapping): Mapping | undefined {
  const transposed = new Map<string, string[]>();
  for (const [key, list] of sortedEntries(map)) {
    const names = toTexts(list);
    if (!names) return undefined;
    spend(names.length);
    for (const name of names) {
      if (!transposed.has(name)) transposed.set(name, []);
      transposed.get(name)?.push(key);
    }
  }
  return transposed;
}

function matchKeys(values: Value[], keys: Value[], wanted: Value[]): Value[] | undefined {
  const [names, searched] = [toTexts(keys), toTexts(wanted)];
  if (!names || !searched || names.length !== values.length || !isUniform(values)) return undefined;
  const kept = new Set<string | undefined>(searched);
  return values.filter((_, index) => kept.has(names[index]));
}

function allOrAny(decisive: boolean): PureFunction {
  return takes(['list'], (items) => {
    const flags = items.map(toBoolean);
    return flags.includes(decisive) ? decisive : flags.includes(undefined) ? undefined : !decisive;
  });
}

/** Converting to a list or a map gives all elements one type, which we do only when they already have. */
function isUniform(items: Value[]): boolean {
  return (
    new Set(items.filter((item) => item !== null && !(item instanceof Term)).map((item) => typeof item))
      .size < 2
  );
}

/** Converting null does not fail, but what it gives differs between versions. */
function convertsNull(convert: PureFunction): PureFunction {
  return (args) => (args[0] === null ? undefined : convert(args));
}

export const collectionFunctions: Record<string, PureFunction> = {
  alltrue: allOrAny(false),
  anytrue: allOrAny(true),
  chunklist: takes(['list', 'integer'], (items, size) =>
    size > 0
      ? Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
          items.slice(at * size, (at + 1) * size),
        )
      : undefined,
  ),
  coalesce: (args) => firstOf(args, (arg) => arg === null || arg === ''),
  coalescelist: (args) => firstOf(args, (arg) => arg === null || (Array.isArray(arg) && arg.length === 0)),
  compact: takes(['list'], (items) => {
    const kept = items.filter((item) => item !== null && item !== '').map((item) => toText(item) ?? item);
    return kept.every((item) => knownStart(item) !== '') ? kept : undefined;
  }),
  concat: takesMany('list', (lists) => lists.flat()),
  contains: takes(['list', 'any'], (items, wanted) => {
    const position = positionOf(items, wanted);
    return position === undefined ? undefined : position >= 0;
  }),
  distinct: takes(['list'], (items) => (isKnown(items) && isUniform(items) ? distinct(items) : undefined)),
  element: takes(['list', 'integer'], (items, index) =>
    items.length > 0 ? items.at(index % items.length) : undefined,
  ),
  flatten: takes(['list'], (items) => {
    const flat = flatten(items);
    return flat.every(isOneItem) ? flat : undefined;
  }),
  index: takes(['list', 'any'], (items, wanted) => {
    const position = positionOf(items, wanted);
    return position === -1 ? new Failure('index finds no such item') : position;
  }),
  keys: takes(['map'], (map) => [...map.keys()].sort(compareText)),
  length: takes(['any'], (value) => {
    if (typeof value === 'string') return characters(value)?.length;
    if (value instanceof Term) return undefined;
    return value instanceof Map
      ? value.size
      : Array.isArray(value)
        ? value.length
        : new Failure('this value has no length');
  }),
  lookup,
  matchkeys: takes(['list', 'list', 'list'], matchKeys),
  merge: (args) =>
    args.every((arg) => arg === null || arg instanceof Map || arg instanceof Term)
      ? mergeMaps(args)
      : undefined,
  one: takes(['list'], (items) =>
    items.length > 1 ? new Failure('one takes one item') : (items[0] ?? null),
  ),
  range: takesMany('integer', range),
  reverse: takes(['list'], (items) => items.toReversed()),
  setintersection: takesMany('list', (sets) => combineSets(sets, (inOthers) => !inOthers.includes(false))),
  setproduct: takesMany('list', (lists) => {
    if (lists.some((list) => isSet(list) || !isUniform(list))) return undefined;
    return lists.reduce<Value[][]>(
      (rows, list) => {
        spend(rows.length * list.length);
        return rows.flatMap((row) => list.map((item) => [...row, item]));
      },
      [[]],
    );
  }),
  setsubtract: takesMany('list', (sets) => combineSets(sets, (inOthers) => !inOthers.includes(true))),
  setunion: takesMany('list', (sets) => makeSet(sets.flat())),
  slice: takes(['list', 'integer', 'integer'], (items, start, end) =>
    start >= 0 && start <= end && end <= items.length
      ? items.slice(start, end)
      : new Failure('slice is out of range'),
  ),
  sort: takes(['list'], (items) => toTexts(items)?.sort(compareText)),
  tolist: convertsNull(takes(['list'], (items) => (isUniform(items) ? [...items] : toTexts(items)))),
  tomap: convertsNull(
    takes(['map'], (map) => {
      if (isUniform([...map.values()])) return map;
      return (
        toTexts([...map.values()]) && new Map([...map].map(([key, value]) => [key, toText(value) ?? null]))
      );
    }),
  ),
  toset: convertsNull(takes(['list'], makeSet)),
  transpose: takes(['map'], transpose),
  values: takes(['map'], (map) => sortedEntries(map).map(([, value]) => value)),
  zipmap: takes(['list', 'list'], (keys, values): Mapping | undefined => {
    const names = keys.length === values.length ? toTexts(keys) : undefined;
    return names && new Map(names.map((name, index) => [name, values[index] ?? null]));
  }),
};

/** HCL counts grapheme clusters. Undefined for text in which they are not simply the code points. */
export function characters(text: string): string[] | undefined {
  return /\u200d|[\p{M}\r\u1100-\u11ff\u{10000}-\u{10ffff}]/u.test(text) ? undefined : text.split('');
}
