// A thousand units that each reshape the same large file would take quadratic time. So the result of
// a costly pure step is kept with what it was made from, whichever unit asks.
import type { Outcome } from './evaluator.ts';
import { pureFunctions } from './functions/library.ts';
import { referencesOf, walk } from './references.ts';
import { type Expression, type ForExpression, syntaxOf } from './syntax.ts';
import { isSame, type Value } from './values.ts';

const LARGE = 48;
const KEPT = 32;

interface Shared<Result> {
  operands: Value[];
  value?: Result;
}

function isLarge(value: Value): value is Value[] | Map<string, Value> {
  return Array.isArray(value) ? value.length >= LARGE : value instanceof Map && value.size >= LARGE;
}

/** Kept by the large value itself, so it goes when that does. */
const results = new WeakMap<object, Map<string, Shared<Outcome>[]>>();

function slotFor(large: object, step: string, operands: Value[]): Shared<Outcome> {
  let steps = results.get(large);
  if (!steps) results.set(large, (steps = new Map<string, Shared<Outcome>[]>()));
  const slots = steps.get(step) ?? [];
  const found = slots.find(
    (slot) =>
      slot.operands.length === operands.length &&
      slot.operands.every((operand, index) => isSame(operand, operands[index])),
  );
  if (found) return found;
  const slot = { operands };
  steps.set(step, [slot, ...slots.slice(0, KEPT)]);
  return slot;
}

export function isSharable(name: string): boolean {
  return pureFunctions.has(name);
}

export function callOnce(name: string, args: Value[]): Outcome {
  const large = name === 'lookup' ? undefined : args.find(isLarge);
  const slot = large && slotFor(large, name, args);
  if (slot?.value !== undefined) return slot.value;
  const value = pureFunctions.get(name)?.(args);
  if (slot) slot.value = value;
  return value;
}

/** Units are often copies of each other, so a loop is known by its syntax, not by the file that it is in. */
const loops = new WeakMap<ForExpression, { syntax: string; inputs: Expression[] | undefined }>();

/** The variables that a loop's body reads. Undefined when it calls a function that depends on the unit. */
function inputsOf(node: ForExpression): Expression[] | undefined {
  const body: Expression = { ...node, collection: { kind: 'tuple', items: [] } };
  const impure = (part: Expression) =>
    part.kind === 'call' && !isSharable(part.name) && part.name !== 'try' && part.name !== 'can';
  if (walk(body).some(impure)) return undefined;
  return referencesOf(body).map(([name, ...keys]) =>
    keys.reduce<Expression>((object, value) => ({ kind: 'index', object, key: { kind: 'literal', value } }), {
      kind: 'variable',
      name,
    }),
  );
}

/** Where the result of this loop over a large collection is kept, if it can be. */
export function sharedResult(
  node: ForExpression,
  collection: Value,
  evaluate: (reference: Expression) => Value,
): Shared<Value> | undefined {
  if (!isLarge(collection)) return undefined;
  const loop = loops.get(node) ?? {
    syntax: syntaxOf({ ...node, collection: { kind: 'element' } }),
    inputs: inputsOf(node),
  };
  loops.set(node, loop);
  const operands = loop.inputs?.map(evaluate);
  return operands && (slotFor(collection, loop.syntax, operands) as Shared<Value>);
}
