import type { Outcome } from '../evaluator.ts';
import { spend } from '../limits.ts';
import { Failure, isComposite, Term, toNumeric, toText, type Value } from '../values.ts';

export type PureFunction = (args: Value[]) => Outcome;

const conversions = {
  any: (value: Value) => value,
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

/** An argument that is a term leaves the result unknown. So a gap here costs only precision. */
export function takes<const Kinds extends Kind[]>(
  kinds: Kinds,
  body: (...args: { [Index in keyof Kinds]: Converted<Kinds[Index]> }) => Outcome,
): PureFunction {
  return (args) => {
    const converted = args.map((arg, index) => conversions[kinds[index] ?? 'any'](arg));
    if (args.length !== kinds.length) return undefined;
    const at = converted.indexOf(undefined);
    if (at >= 0) return refusal(kinds[at] ?? 'any', args[at] ?? null);
    return charged(body(...(converted as Parameters<typeof body>)));
  };
}

export function takesMany<Name extends Kind>(
  kind: Name,
  body: (args: Converted<Name>[]) => Outcome,
): PureFunction {
  return (args) => {
    const converted = args.map((arg) => conversions[kind](arg));
    const at = converted.indexOf(undefined);
    return at >= 0 ? refusal(kind, args[at] ?? null) : charged(body(converted as Converted<Name>[]));
  };
}

/** Only a mismatch that no conversion could mend is a failure. */
function refusal(kind: Kind, arg: Value): Failure | undefined {
  if (arg instanceof Term) return undefined;
  const isHopeless = kind === 'map' || kind === 'list' || arg === null || isComposite(arg);
  return isHopeless
    ? new Failure(`an argument is not of the kind that the function takes (${kind})`)
    : undefined;
}

function charged(outcome: Outcome): Outcome {
  if (Array.isArray(outcome)) spend(outcome.length);
  return outcome;
}
