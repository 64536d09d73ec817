import type { Outcome } from '../evaluator.ts';
import { spend } from '../limits.ts';
import { isKnown, toNumeric, toText, type Value } from '../values.ts';

export type PureFunction = (args: Value[]) => Outcome;

const conversions = {
  any: (value: Value) => value,
  known: (value: Value) => (isKnown(value) ? value : undefined),
  text: toText,
  number: toNumeric,
  integer: (value: Value) => {
    const number = toNumeric(value);
    return typeof number === 'number' && Number.isInteger(number) ? number : undefined;
  },
  list: (value: Value) => (Array.isArray(value) ? value : undefined),
  map: (value: Value) => (value instanceof Map ? value : undefined),
};

type Kind = keyof typeof conversions;
type Converted<Name extends Kind> = Exclude<ReturnType<(typeof conversions)[Name]>, undefined>;

/** An argument of another kind, such as a term, leaves the result unknown. So a gap here costs only precision. */
export function takes<const Kinds extends Kind[]>(
  kinds: Kinds,
  body: (...args: { [Index in keyof Kinds]: Converted<Kinds[Index]> }) => Outcome,
): PureFunction {
  return (args) => {
    const converted = args.map((arg, index) => conversions[kinds[index] ?? 'any'](arg));
    if (args.length !== kinds.length || converted.includes(undefined)) return undefined;
    return charged(body(...(converted as Parameters<typeof body>)));
  };
}

export function takesMany<Name extends Kind>(
  kind: Name,
  body: (args: Converted<Name>[]) => Outcome,
): PureFunction {
  return (args) => {
    const converted = args.map((arg) => conversions[kind](arg));
    return converted.includes(undefined) ? undefined : charged(body(converted as Converted<Name>[]));
  };
}

function charged(outcome: Outcome): Outcome {
  if (Array.isArray(outcome)) spend(outcome.length);
  return outcome;
}
