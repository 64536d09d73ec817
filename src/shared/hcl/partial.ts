// Values that are known in part: a string with holes, one of several options, a map with more keys than we see.
import { wildcardMatcher } from '../wildcards.ts';
import { limitText, spend } from './limits.ts';
import {
  argsOf,
  isSame,
  isSet,
  type Mapping,
  sortedEntries,
  Term,
  toNumeric,
  toText,
  type Value,
} from './values.ts';

/** An option of a choice in which there is no value. */
export const ABSENT = new Term('absent', []);

/** One of `options`; which one depends on `selector`. */
export function choice(selector: Value, options: Value[]): Value {
  const [first = ABSENT] = options;
  // Which file is read can itself be a secret, or lead to one. A key may also be none of those that a map has.
  const isTelling = argsOf(selector, 'unreadable') ?? argsOf(selector, 'key-among');
  return options.length > 1 && !isTelling && options.every((option) => isSame(option, first))
    ? first
    : new Term('choice', [selector, ...options]);
}

/** Everything that a value may turn out to be. */
export function optionsOf(value: Value): Value[] {
  spend(1);
  return value === ABSENT ? [] : (argsOf(value, 'choice')?.slice(1).flatMap(optionsOf) ?? [value]);
}

/** Applies `change` to each option of a choice, or to the value itself when it is not one. */
export function mapOptions(value: Value, change: (option: Value) => Value): Value {
  if (value === ABSENT) return value;
  const args = argsOf(value, 'choice');
  if (!args) return change(value);
  spend(args.length);
  return choice(
    args[0] ?? null,
    args.slice(1).map((option) => mapOptions(option, change)),
  );
}

export function templateParts(value: Value): Value[] {
  return argsOf(value, 'template') ?? [value];
}

/** Joins values as strings, keeping the text around each unknown one. */
export function concatenate(values: Value[]): Value {
  const parts: Value[] = [];
  let text = '';
  for (const value of values) {
    for (const part of templateParts(value)) {
      const known = toText(part);
      if (known === undefined) parts.push(...(text ? [text, part] : [part]));
      text = known === undefined ? '' : text + known;
    }
  }
  if (parts.length === 0) return limitText(text);
  spend(parts.length);
  return new Term('template', text ? [...parts, text] : parts);
}

/** Later maps win. Known keys stay apart from maps that are not known. */
export function mergeMaps(maps: Value[]): Value {
  const parts: Value[] = [];
  let known: Mapping | undefined;
  for (const part of maps.some((map) => map instanceof Term)
    ? maps.flatMap((map) => argsOf(map, 'merge') ?? [map])
    : maps) {
    if (part instanceof Map) {
      spend(part.size);
      if (!known) parts.push((known = new Map<string, Value>()));
      for (const [key, value] of part) known.set(key, value);
    } else if (part !== null) {
      known = undefined;
      parts.push(part);
    }
  }
  return parts.length > 1 ? new Term('merge', parts) : (parts[0] ?? new Map<string, Value>());
}

const MAX_OPTIONS = 256;

/** `collection[key]`. Undefined when there is certainly no such element. */
export function elementOf(collection: Value, key: Value): Value | undefined {
  if (collection instanceof Term) return elementOfTerm(collection, key);
  if (key instanceof Term) {
    if (!(collection instanceof Map) || collection.size > MAX_OPTIONS)
      return new Term('index', [collection, key]);
    const patterns = spellingsOf(key).map(patternOf);
    const entries = sortedEntries(collection).filter(([name]) => patterns.some((pattern) => pattern(name)));
    return new Term('choice', [
      new Term('key-among', [key, ...entries.map(([name]) => name)]),
      ...entries.map(([, value]) => value),
    ]);
  }
  if (collection instanceof Map) return key === null ? undefined : collection.get(toText(key) ?? '');
  const position = toNumeric(key);
  return Array.isArray(collection) && !isSet(collection) && typeof position === 'number'
    ? collection[position]
    : undefined;
}

function elementOfTerm(term: Term, key: Value): Value | undefined {
  if (term.op === 'choice' || term === ABSENT) {
    const element = mapOptions(term, (option) => orAbsent(elementOf(option, key)));
    return element === ABSENT ? undefined : element;
  }
  if (term.op === 'begins' && key === 0) return term.args[0];
  if (term.op !== 'merge' || key instanceof Term) return new Term('index', [term, key]);
  const candidates = [];
  for (const part of term.args.toReversed()) {
    const element = elementOf(part, key);
    if (element !== undefined) candidates.push(element);
    if (element !== undefined && part instanceof Map) break;
  }
  return candidates.length > 1 ? choice(null, candidates) : candidates[0];
}

export function orAbsent(value: Value | undefined): Value {
  return value === undefined ? ABSENT : value;
}

/** A map's entries, when at least its possible keys are known. */
export function entriesOf(value: Value | undefined): Mapping | undefined {
  if (value instanceof Map) return value;
  if (value === undefined || value === null || value === ABSENT) return new Map();
  const maps = (argsOf(value, 'merge') ?? argsOf(value, 'choice')?.slice(1))?.map(entriesOf);
  if (!maps?.every((map) => map !== undefined)) return undefined;
  const keys = new Set(maps.flatMap((map) => [...map.keys()]));
  return new Map([...keys].map((key) => [key, orAbsent(elementOf(value, key))]));
}

/** Stands for any text in a spelling. No path holds it. */
export const WILDCARD = '\0';

/** The strings that a value may be, with a wildcard for each part that is not known. */
export function spellingsOf(value: Value): string[] {
  if (!(value instanceof Term)) return value === null ? [] : [toText(value) ?? WILDCARD];
  if (value.op === 'choice' || value === ABSENT) return [...new Set(optionsOf(value).flatMap(spellingsOf))];
  if (['setting', 'variable', 'get_env'].includes(value.op)) {
    return value.hint === undefined ? [WILDCARD] : [...spellingsOf(value.hint), WILDCARD];
  }
  // Each item of a list of matches has its pattern.
  const [pattern] = argsOf(argsOf(value, 'each')?.[0], 'matches') ?? [];
  if (pattern !== undefined) return spellingsOf(pattern);
  if (value.op !== 'template') return [WILDCARD];
  return value.args.reduce<string[]>(
    (starts, part) => {
      const ends = spellingsOf(part);
      const kept = starts.length * ends.length > MAX_OPTIONS ? [WILDCARD] : ends;
      return starts.flatMap((start) => kept.map((end) => start + end));
    },
    [''],
  );
}

export function patternOf(spelling: string): (text: string) => boolean {
  return wildcardMatcher(spelling.split(WILDCARD));
}
