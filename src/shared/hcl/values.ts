import { createHash } from 'node:crypto';
import { spend } from './limits.ts';
import { compareNumbers, isNumeric, type Numeric, parseNumber } from './numbers.ts';

/** Values are never changed once built, so what is worked out about one can be kept beside it. */
export type Value = null | boolean | string | Numeric | Value[] | Mapping | Term;
export type Mapping = Map<string, Value>;

/** A value that cannot be known here. Two terms are the same when their operation and arguments are. */
export class Term {
  readonly op: string;
  readonly args: Value[];
  /** For encoded text: what decoding it gives. For a setting with a default: that default. */
  readonly hint: Value | undefined;

  constructor(op: string, args: Value[], hint?: Value) {
    this.op = op;
    this.args = args;
    this.hint = hint;
  }
}

/** The arguments of `value` when it is a term of that operation. */
export function argsOf(value: Value | undefined, op: string): Value[] | undefined {
  return value instanceof Term && value.op === op ? value.args : undefined;
}

/** Any other term may turn out to be a list or a map. */
export function standsForText({ op }: Term): boolean {
  return ['template', 'get_env', 'run_cmd', 'secret'].includes(op);
}

/** What a function returns when it has no value. `try` moves on only from a failure that is `certain`. */
export class Failure {
  readonly reason: string;
  readonly certain: boolean;

  constructor(reason: string, certain = true) {
    this.reason = reason;
    this.certain = certain;
  }
}

type Composite = Value[] | Mapping | Term;

export function isComposite(value: Value | undefined): value is Composite {
  return Array.isArray(value) || value instanceof Map || value instanceof Term;
}

export function partsOf(value: Composite): Iterable<Value> {
  return value instanceof Term ? value.args : value.values();
}

/** Below this size it is cheaper to work a thing out again than to remember it. */
const WORTH_KEEPING = 24;

/** Makes a recursive function over values remember its answer for each value that was costly. */
export function remembering<Result>(compute: (value: Composite) => Result): (value: Composite) => Result {
  const known = new WeakMap<Composite, Result>();
  let work = 0;
  return (value) => {
    const kept = known.get(value);
    if (kept !== undefined) return kept;
    const before = work;
    const result = compute(value);
    work += 1 + (value instanceof Map ? value.size : (value instanceof Term ? value.args : value).length);
    if (work - before > WORTH_KEEPING) known.set(value, result);
    return result;
  };
}

/**
 * Makes a function that rebuilds a value from the inside out, with `change` applied to each part.
 * Parts that are shared stay shared, so a value that doubles at each level costs no more than it took to build.
 */
export function rewriting(change: (part: Value) => Value): (value: Value) => Value {
  const rewrite = (value: Value): Value => (isComposite(value) ? rebuild(value) : change(value));
  const rebuild = remembering((value): Value => {
    if (value instanceof Term) return change(new Term(value.op, value.args.map(rewrite), value.hint));
    if (Array.isArray(value)) return change(value.map(rewrite));
    return change(new Map([...value].map(([key, entry]) => [key, rewrite(entry)])));
  });
  return rewrite;
}

const holdsNoTerm = remembering((value) => !(value instanceof Term) && [...value.values()].every(isKnown));

export function isKnown(value: Value): boolean {
  return !isComposite(value) || holdsNoTerm(value);
}

const sets = new WeakSet<Value[]>();

/** Undefined for elements whose order in a set we cannot tell. */
export function makeSet(items: Value[]): Value[] | undefined {
  let sorted: Value[];
  if (items.every(isNumeric)) sorted = items.toSorted(compareNumbers);
  else if (
    items.some((item) => typeof item === 'string') &&
    items.every((item) => toText(item) !== undefined)
  )
    sorted = items.map((item) => toText(item) ?? '').sort(compareText);
  else return undefined;
  const set = distinct(sorted);
  sets.add(set);
  return set;
}

export function isSet(items: Value[]): boolean {
  return sets.has(items);
}

export function distinct<Item extends Value>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [digest(item), item])).values()];
}

const SURROGATE = /[\uD800-\uDFFF]/;

/** By bytes, as Go compares. */
export function compareText(left: string, right: string): number {
  if (SURROGATE.test(left) || SURROGATE.test(right))
    return Buffer.compare(Buffer.from(left), Buffer.from(right));
  return left < right ? -1 : left > right ? 1 : 0;
}

export function sortedEntries(mapping: Mapping): [string, Value][] {
  return [...mapping].sort(([left], [right]) => compareText(left, right));
}

export function toText(value: Value | undefined): string | undefined {
  if (typeof value === 'string') return value;
  return typeof value === 'boolean' || isNumeric(value) ? value.toString() : undefined;
}

/** Undefined unless it is a list in which every item is known text. */
export function toTexts(list: Value | undefined): string[] | undefined {
  const texts = Array.isArray(list) ? list.map(toText) : [undefined];
  return texts.every((text) => text !== undefined) ? texts : undefined;
}

export function toNumeric(value: Value | undefined): Numeric | undefined {
  return isNumeric(value) ? value : typeof value === 'string' ? parseNumber(value) : undefined;
}

export function toBoolean(value: Value | undefined): boolean | undefined {
  if (typeof value === 'boolean') return value;
  return value === 'true' ? true : value === 'false' ? false : undefined;
}

const LONGEST_DIGEST = 400;

function shorten(text: string): string {
  return text.length > LONGEST_DIGEST ? `#${createHash('sha256').update(text).digest('base64')}` : text;
}

const digestComposite = remembering((value) => {
  if (value instanceof Term) return shorten(`${value.op}(${value.args.map(digest).join()})`);
  if (Array.isArray(value)) return shorten(`${isSet(value) ? 'set' : ''}[${value.map(digest).join()}]`);
  const entries = [...value].map(([key, entry]) => digest(key) + digest(entry));
  return shorten(`{${entries.sort().join()}}`);
});

/** Short text that is equal for two values exactly when they are. Small values are spelled out, not hashed. */
export function digest(value: Value): string {
  if (typeof value === 'string') return shorten(`${value.length}"${value}`);
  return isComposite(value) ? digestComposite(value) : String(value);
}

export function isSame(left: Value | undefined, right: Value | undefined): boolean {
  if (left === right) return true;
  if (typeof left !== 'object' || typeof right !== 'object') return false;
  return digest(left) === digest(right);
}

/** As plain JSON data, with null for each unknown part. */
export function toPlain(value: Value): unknown {
  spend(1);
  if (value instanceof Term) return null;
  if (Array.isArray(value)) return value.map(toPlain);
  if (value instanceof Map)
    return Object.fromEntries([...value].map(([key, entry]) => [key, toPlain(entry)]));
  return isNumeric(value) ? Number(value.toString()) : value;
}
