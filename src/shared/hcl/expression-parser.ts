import { parseNumber } from './numbers.ts';
import type { Scanner } from './scanner.ts';
import type { BinaryOperator, Expression, ForExpression } from './syntax.ts';
import { readHeredoc, readQuoted } from './template-parser.ts';

const PRECEDENCE: Record<BinaryOperator, number> = {
  '||': 1,
  '&&': 2,
  '==': 3,
  '!=': 3,
  '<': 4,
  '<=': 4,
  '>': 4,
  '>=': 4,
  '+': 5,
  '-': 5,
  '*': 6,
  '/': 6,
  '%': 6,
};
const OPERATOR = /\|\||&&|[=!]=|[<>]=?|[-+*/%]/y;
const NUMBER = /\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const DIGITS = /\d+/y;
const ATTRIBUTE_DOT = /\.(?!\.\.)/y;

export function readExpression(scanner: Scanner): Expression {
  scanner.descend();
  let expression = readOperation(scanner, 1);
  if (scanner.peek() === '?') {
    scanner.at++;
    const whenTrue = readExpression(scanner);
    scanner.expect(':');
    expression = { kind: 'conditional', condition: expression, whenTrue, whenFalse: readExpression(scanner) };
  }
  scanner.ascend();
  return expression;
}

function readOperation(scanner: Scanner, lowest: number): Expression {
  let left = readUnary(scanner);
  for (;;) {
    if (scanner.peek() === '\n') return left;
    const start = scanner.at;
    const operator = scanner.match(OPERATOR) as BinaryOperator | undefined;
    if (!operator || PRECEDENCE[operator] < lowest) {
      scanner.at = start;
      return left;
    }
    left = { kind: 'binary', operator, left, right: readOperation(scanner, PRECEDENCE[operator] + 1) };
  }
}

function readUnary(scanner: Scanner): Expression {
  const operator = scanner.peek();
  if (operator !== '!' && operator !== '-') return readTraversal(scanner, readTerm(scanner));
  scanner.at++;
  scanner.descend();
  const operand = readUnary(scanner);
  scanner.ascend();
  return { kind: 'unary', operator, operand };
}

function readTraversal(scanner: Scanner, object: Expression): Expression {
  for (;;) {
    const next = scanner.peek();
    if (next === '[') {
      const outer = open(scanner, true);
      if (scanner.accept('*')) {
        close(scanner, ']', outer);
        scanner.descend();
        object = { kind: 'splat', source: object, each: readTraversal(scanner, { kind: 'element' }) };
        scanner.ascend();
      } else {
        object = { kind: 'index', object, key: readExpression(scanner) };
        close(scanner, ']', outer);
      }
    } else if (next !== '.' || !scanner.match(ATTRIBUTE_DOT)) {
      return object;
    } else if (scanner.accept('*')) {
      // The older `.*` form takes in attributes only; an index after it applies to the whole result.
      let each: Expression = { kind: 'element' };
      while (scanner.peek() === '.' && scanner.match(ATTRIBUTE_DOT)) each = readAttribute(scanner, each);
      object = { kind: 'splat', source: object, each };
    } else {
      object = readAttribute(scanner, object);
    }
  }
}

function readAttribute(scanner: Scanner, object: Expression): Expression {
  const value =
    scanner.tryIdentifier() ?? Number(scanner.match(DIGITS) ?? scanner.fail('expected an attribute name'));
  return { kind: 'index', object, key: { kind: 'literal', value } };
}

function readTerm(scanner: Scanner): Expression {
  const next = scanner.peek();
  if (next === '"') return readQuoted(scanner);
  if (next === '<') return readHeredoc(scanner);
  if (next === '[') return readTuple(scanner);
  if (next === '{') return readObject(scanner);
  if (next === '(') {
    const outer = open(scanner, true);
    const inner = readExpression(scanner);
    close(scanner, ')', outer);
    return inner;
  }
  if (next >= '0' && next <= '9') {
    const value = parseNumber(scanner.match(NUMBER) ?? '') ?? scanner.fail('this number is too long');
    return { kind: 'literal', value };
  }
  let name = scanner.identifier('an expression');
  while (scanner.peek() === ':' && scanner.accept('::')) name += `::${scanner.identifier('a function name')}`;
  if (scanner.peek() === '(') return readCall(scanner, name);
  if (name === 'true' || name === 'false') return { kind: 'literal', value: name === 'true' };
  return name === 'null' ? { kind: 'literal', value: null } : { kind: 'variable', name };
}

/** Steps over an opening bracket. Returns the line mode for `close` to restore. */
function open(scanner: Scanner, multiline: boolean): boolean {
  const outer = scanner.multiline;
  scanner.at++;
  scanner.multiline = multiline;
  return outer;
}

function close(scanner: Scanner, bracket: string, outer: boolean): void {
  scanner.expect(bracket);
  scanner.multiline = outer;
}

function readCall(scanner: Scanner, name: string): Expression {
  const outer = open(scanner, true);
  const args = readList(scanner, ')');
  const spread = args.length > 0 && scanner.accept('...');
  close(scanner, ')', outer);
  return { kind: 'call', name, args, spread };
}

function readTuple(scanner: Scanner): Expression {
  const outer = open(scanner, true);
  const tuple: Expression = scanner.acceptKeyword('for')
    ? readFor(scanner, false)
    : { kind: 'tuple', items: readList(scanner, ']') };
  close(scanner, ']', outer);
  return tuple;
}

function readList(scanner: Scanner, end: string): Expression[] {
  const items: Expression[] = [];
  while (scanner.peek() !== end) {
    items.push(readExpression(scanner));
    if (!scanner.accept(',')) break;
  }
  return items;
}

function readObject(scanner: Scanner): Expression {
  const outer = open(scanner, true);
  if (scanner.acceptKeyword('for')) {
    const object = readFor(scanner, true);
    close(scanner, '}', outer);
    return object;
  }
  scanner.multiline = false;
  const entries = [];
  for (let first = scanner.peek(true); first !== '}'; first = scanner.peek(true)) {
    const key = readKey(scanner, first);
    if (!scanner.accept('=') && !scanner.accept(':')) scanner.fail('expected "=" after the key');
    entries.push({ key, value: readExpression(scanner) });
    const next = scanner.peek();
    if (next === ',') scanner.at++;
    else if (next !== '\n' && next !== '}') scanner.fail('expected a comma, a new line or "}"');
  }
  close(scanner, '}', outer);
  return { kind: 'object', entries };
}

/** A bare name is the key itself; in quotes or parentheses it is a variable. */
function readKey(scanner: Scanner, first: string): Expression {
  const key = readExpression(scanner);
  if (first === '(' || first === '"') return key;
  if (key.kind === 'variable') return { kind: 'literal', value: key.name };
  return key.kind === 'literal' ? { kind: 'literal', value: String(key.value) } : key;
}

export type ForClause = Pick<ForExpression, 'keyName' | 'valueName' | 'collection'>;

/** What follows `for`, in an expression and in a template alike. */
export function readForClause(scanner: Scanner): ForClause {
  const first = scanner.identifier('a variable name after "for"');
  const second = scanner.accept(',') ? scanner.identifier('a second variable name') : undefined;
  if (!scanner.acceptKeyword('in')) scanner.fail('expected "in"');
  return {
    keyName: second === undefined ? undefined : first,
    valueName: second ?? first,
    collection: readExpression(scanner),
  };
}

function readFor(scanner: Scanner, makesObject: boolean): ForExpression {
  const clause = readForClause(scanner);
  scanner.expect(':');
  const key = makesObject ? readExpression(scanner) : undefined;
  if (makesObject) scanner.expect('=>');
  const value = readExpression(scanner);
  const grouped = makesObject && scanner.accept('...');
  const condition = scanner.acceptKeyword('if') ? readExpression(scanner) : undefined;
  return { kind: 'for', ...clause, key, value, condition, grouped };
}
