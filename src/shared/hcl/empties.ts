// `x == {}` holds only when x is an object, not a map, and we do not track types. An empty object or tuple
// is known to be one from where it is written until it goes anywhere that could convert it.
import type { Value } from './values.ts';

const written = new WeakSet<object>();

export function asWritten<Result extends Value>(value: Result): Result {
  if (Array.isArray(value) ? value.length === 0 : value instanceof Map && value.size === 0)
    written.add(value as object);
  return value;
}

export function isWrittenEmpty(value: Value): boolean {
  return typeof value === 'object' && value !== null && written.has(value);
}

export function mayConvert(value: Value): Value {
  return !isWrittenEmpty(value) ? value : Array.isArray(value) ? [] : new Map<string, Value>();
}
