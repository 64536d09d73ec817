import { isWrittenEmpty } from './empties.ts';
import { spend } from './limits.ts';
import { calculate, compareNumbers, isNumeric } from './numbers.ts';
import { patternOf, spellingsOf } from './partial.ts';
import type { BinaryOperator } from './syntax.ts';
import { isComposite, Term, toBoolean, toNumeric, toText, type Value } from './values.ts';

/** Undefined when the result cannot be known. */
export function operate(operator: BinaryOperator, left: Value, right: Value): Value | undefined {
  if (operator === '==' || operator === '!=') {
    const equal = areEqual(left, right);
    return equal === undefined ? undefined : equal === (operator === '==');
  }
  if (operator === '&&' || operator === '||') {
    const decisive = operator === '||';
    const sides = [toBoolean(left), toBoolean(right)];
    return sides.includes(decisive) ? decisive : sides.includes(undefined) ? undefined : !decisive;
  }
  const [a, b] = [toNumeric(left), toNumeric(right)];
  if (a === undefined || b === undefined) return undefined;
  if (operator === '<') return compareNumbers(a, b) < 0;
  if (operator === '<=') return compareNumbers(a, b) <= 0;
  if (operator === '>') return compareNumbers(a, b) > 0;
  if (operator === '>=') return compareNumbers(a, b) >= 0;
  return calculate(operator, a, b);
}

/**
 * HCL compares types too, and we do not track them: a list never equals a tuple, and a conditional can
 * turn 1 into "1". So values that look alike but could differ in type are neither equal nor unequal.
 */
export function areEqual(left: Value, right: Value): boolean | undefined {
  if (left instanceof Term || right instanceof Term) {
    const [term, other] = left instanceof Term ? [left, right] : [right as Term, left];
    if (term.op !== 'template') return undefined;
    const differs =
      typeof other === 'string' ? !spellingsOf(term).some((text) => patternOf(text)(other)) : other === null;
    return differs ? false : undefined;
  }
  if (!isComposite(left) && !isComposite(right)) {
    if (toText(left) !== toText(right)) return false;
    return typeof left === typeof right || (isNumeric(left) && isNumeric(right)) ? true : undefined;
  }
  if (!looksAlike(left, right)) return false;
  return isWrittenEmpty(left) && isWrittenEmpty(right) ? true : undefined;
}

function looksAlike(left: Value, right: Value | undefined): boolean {
  spend(1);
  if (right === undefined) return false;
  if (left === right || left instanceof Term || right instanceof Term) return true;
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((item, index) => looksAlike(item, right[index]));
  }
  if (left instanceof Map && right instanceof Map) {
    return left.size === right.size && [...left].every(([key, entry]) => looksAlike(entry, right.get(key)));
  }
  return !isComposite(left) && !isComposite(right) && toText(left) === toText(right);
}
