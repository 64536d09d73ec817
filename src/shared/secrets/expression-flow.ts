import { childrenOf } from '../hcl/references.ts';
import { type CallExpression, type Expression, type ForExpression, literalText } from '../hcl/syntax.ts';
import type { Key } from './json-value.ts';
import { anyPartOf, CLEAR, join, keysOf, mixed, outline, partOf, shaped, type Taint } from './taint.ts';

/** One step into a value: a literal key, or the taint of a key that is computed. */
export type Step = Key | Taint;

export interface FlowScope {
  /** Names that `for`, `for_each` and `dynamic` have bound. */
  bound: ReadonlyMap<string, Taint>;
  reference(root: string, steps: Step[]): Taint;
  /** The content of a file, or its hash. `name` is undefined when its path does not end in a literal name. */
  file(name: string | undefined, isHashed: boolean): Taint;
}

/** No variable can have this name. */
const SPLAT_ELEMENT = '*';

export function binding(scope: FlowScope, names: [string | undefined, Taint][]): FlowScope {
  const bound = new Map(scope.bound);
  for (const [name, taint] of names) if (name !== undefined) bound.set(name, taint);
  return { ...scope, bound };
}

export function follow(taint: Taint, steps: readonly Step[]): Taint {
  return steps.reduce<Taint>(
    (outer, step) =>
      typeof step === 'object' ? join([anyPartOf(outer), mixed([step])]) : partOf(outer, step),
    taint,
  );
}

/** Evaluates an expression on taints in place of values. */
export function flowOf(expression: Expression, scope: FlowScope): Taint {
  const of = (inner: Expression) => flowOf(inner, scope);
  switch (expression.kind) {
    case 'literal':
      return CLEAR;
    case 'element':
      return scope.bound.get(SPLAT_ELEMENT) ?? CLEAR;
    case 'variable':
    case 'index':
      return traversal(expression, scope);
    case 'splat': {
      const source = of(expression.source);
      // A value that is no list counts as a list of itself.
      const element = join([source.items, shaped({ ...source, items: undefined })]);
      const items = flowOf(expression.each, binding(scope, [[SPLAT_ELEMENT, element]]));
      return shaped({ level: source.level, items });
    }
    case 'tuple':
      return shaped({ items: join(expression.items.map(of)) });
    case 'object':
      return join(
        expression.entries.map(({ key, value }) => {
          const name = literalText(key);
          if (name !== undefined) return shaped({ parts: new Map([[name, of(value)]]) });
          return shaped({ level: of(key).most, rest: of(value) });
        }),
      );
    case 'for':
      return comprehension(expression, scope);
    case 'conditional':
      return join([mixed([of(expression.condition)]), of(expression.whenTrue), of(expression.whenFalse)]);
    case 'call':
      return call(expression, scope);
    case 'binary':
      if (asksIfSet(expression)) return CLEAR;
      return mixed([of(expression.left), of(expression.right)]);
    default:
      return mixed(childrenOf(expression).map(of));
  }
}

/** Whether a secret is set at all is no secret, and modules branch on it everywhere. */
function asksIfSet({ operator, left, right }: Expression & { kind: 'binary' }): boolean {
  const isNothing = (side: Expression) =>
    side.kind === 'literal' && (side.value === null || side.value === '');
  return (operator === '==' || operator === '!=') && (isNothing(left) || isNothing(right));
}

function traversal(expression: Expression, scope: FlowScope): Taint {
  const steps: Step[] = [];
  let start = expression;
  for (; start.kind === 'index'; start = start.object) {
    const key = start.key.kind === 'literal' ? start.key.value : undefined;
    steps.unshift(typeof key === 'string' || typeof key === 'number' ? key : flowOf(start.key, scope));
  }
  if (start.kind !== 'variable') return follow(flowOf(start, scope), steps);
  const bound = scope.bound.get(start.name);
  return bound ? follow(bound, steps) : scope.reference(start.name, steps);
}

function comprehension(expression: ForExpression, outer: FlowScope): Taint {
  const collection = flowOf(expression.collection, outer);
  const scope = binding(outer, [
    [expression.keyName, keysOf(collection)],
    [expression.valueName, anyPartOf(collection)],
  ]);
  const deciding = [expression.key, expression.condition].map((part) => (part ? flowOf(part, scope) : CLEAR));
  const { level } = mixed(deciding);
  const value = flowOf(expression.value, scope);
  if (!expression.key) return shaped({ level, items: value });
  return shaped({ level, rest: expression.grouped ? shaped({ items: value }) : value });
}

function flattened(taint: Taint): Taint {
  return taint.items ? join([flattened(taint.items), shaped({ ...taint, items: undefined })]) : taint;
}

const asSet = (...taints: Taint[]) => shaped({ ...join(taints), set: true });
const anyOf = (...taints: Taint[]) => join(taints);

/** Functions that keep members apart. Any other mixes all that it is given. */
const FUNCTIONS = new Map<string, (...args: Taint[]) => Taint>([
  ...'merge concat coalesce coalescelist try tomap tolist compact distinct reverse sort slice sensitive nonsensitive'
    .split(' ')
    .map((name) => [name, anyOf] as const),
  ['toset', asSet],
  ['setunion', asSet],
  ['keys', (map = CLEAR) => outline(map)],
  ['length', (value = CLEAR) => outline(value)],
  ['values', (map = CLEAR) => shaped({ level: map.level, items: anyPartOf(map) })],
  ['one', (list = CLEAR) => follow(list, [0])],
  ['element', (list = CLEAR, index = CLEAR) => join([follow(list, [0]), mixed([index])])],
  ['flatten', (list = CLEAR) => shaped({ level: list.level, items: flattened(list) })],
  ['zipmap', (keys = CLEAR, values = CLEAR) => shaped({ level: keys.most, rest: anyPartOf(values) })],
]);

const READS_FILE = /^(templatefile|file(?!set|exists).*)$/;

function call({ name: fullName, args, spread }: CallExpression, scope: FlowScope): Taint {
  const name = fullName.replace(/^core::/, '');
  const taints = args.map((argument) => flowOf(argument, scope));
  if (READS_FILE.test(name)) return mixed([...taints, scope.file(fileNameIn(args[0]), /md5|sha/.test(name))]);
  const known = FUNCTIONS.get(name);
  if (spread)
    return known === anyOf
      ? join([...taints.slice(0, -1), follow(taints.at(-1) ?? CLEAR, [0])])
      : mixed(taints);
  if (name !== 'lookup') return known ? known(...taints) : mixed(taints);
  const [map = CLEAR, key = CLEAR, fallback] = taints;
  return join([follow(map, [literalText(args[1]) ?? key]), fallback]);
}

function fileNameIn(path: Expression | undefined): string | undefined {
  const ending =
    path?.kind === 'template' ? literalText(path.parts.at(-1)) : literalText(path)?.replace(/^/, '/');
  return ending?.match(/\/([^/]+)$/)?.[1];
}
