// What a `for` expression goes over, and how its rows become a list or a map.
import type { Outcome } from './evaluator.ts';
import { ABSENT, choice, mapOptions, mergeMaps, orAbsent } from './partial.ts';
import type { ForExpression } from './syntax.ts';
import {
  Failure,
  isSet,
  type Mapping,
  sortedEntries,
  Term,
  toBoolean,
  toText,
  type Value,
} from './values.ts';

export interface Row {
  condition: Value;
  key: Value;
  value: Value;
}

export function pairsOf(collection: Value): [Value, Value][] | undefined {
  if (collection instanceof Map) return sortedEntries(collection);
  if (!Array.isArray(collection)) return undefined;
  const keyedByValue = isSet(collection);
  return collection.map((item, index) => [keyedByValue ? item : index, item]);
}

export function entryOf(key: Value, value: Value): Value {
  return mapOptions(key, (option) => {
    const name = toText(option);
    return name === undefined ? new Term('entry', [option, value]) : new Map([[name, value]]);
  });
}

export function gather(node: ForExpression, rows: Row[]): Outcome {
  const certain = rows.every(({ condition }) => toBoolean(condition));
  if (!node.key) return certain ? rows.map(({ value }) => value) : undefined;
  if (!certain || rows.some(({ key }) => toText(key) === undefined)) {
    if (node.grouped) return undefined;
    return mergeMaps(
      rows.map(({ condition, key, value }) =>
        toBoolean(condition) ? entryOf(key, value) : choice(condition, [entryOf(key, value), ABSENT]),
      ),
    );
  }
  const mapping: Mapping = new Map();
  for (const { key, value } of rows) {
    const name = toText(key) ?? '';
    const group = orAbsent(mapping.get(name));
    if (group === ABSENT) mapping.set(name, node.grouped ? [value] : value);
    else if (node.grouped && Array.isArray(group)) group.push(value);
    else return new Failure(`the key ${JSON.stringify(name)} comes twice`);
  }
  return mapping;
}
