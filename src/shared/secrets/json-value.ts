export type Key = string | number;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The members of an object or a list, and none for anything else. */
export function membersOf(value: unknown): [Key, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return isObject(value) ? Object.entries(value) : [];
}

export function memberAt(value: unknown, key: Key): unknown {
  const holds = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
  return holds ? (value as Record<Key, unknown>)[key] : undefined;
}

/** The strings and numbers in a value, as text. */
export function leavesOf(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  return membersOf(value).flatMap(([, member]) => leavesOf(member));
}

// The engines mark parts of a value with a second value of the same shape, which is `true` at those parts.

export function markAt(mark: unknown, key: Key): unknown {
  return mark === true || memberAt(mark, key);
}

export function hasMark(mark: unknown): boolean {
  return mark === true || membersOf(mark).some(([, member]) => hasMark(member));
}

export function markedLeaves(value: unknown, mark: unknown): string[] {
  if (mark === true) return leavesOf(value);
  return membersOf(mark).flatMap(([key, member]) => markedLeaves(memberAt(value, key), member));
}
