import type { Attribute, Body, Expression } from './syntax.ts';

export function childrenOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'literal':
    case 'variable':
    case 'element':
      return [];
    case 'template':
      return expression.parts;
    case 'joined':
      return [expression.items];
    case 'index':
      return [expression.object, expression.key];
    case 'splat':
      return [expression.source, expression.each];
    case 'call':
      return expression.args;
    case 'tuple':
      return expression.items;
    case 'object':
      return expression.entries.flatMap(({ key, value }) => [key, value]);
    case 'for':
      return [expression.collection, expression.key, expression.value, expression.condition].filter(
        (child) => child !== undefined,
      );
    case 'conditional':
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case 'unary':
      return [expression.operand];
    case 'binary':
      return [expression.left, expression.right];
  }
}

/** An expression and all that is inside it, parents first. It does not recurse: `a + b + ...` can be long. */
export function walk(expression: Expression): Expression[] {
  const nodes = [expression];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  return nodes;
}

/** The attributes of a body and of every block in it, to any depth. */
export function attributesWithin(body: Body): Attribute[] {
  return [...body.attributes.values(), ...body.blocks.flatMap((block) => attributesWithin(block.body))];
}

/** A variable and the literal keys after it: `var.db["a"].port[i]` is `['var', 'db', 'a', 'port']`. */
export type Reference = [root: string, ...keys: (string | number)[]];

/** The variables that an expression takes from outside. Names that a `for` binds are left out. */
export function referencesOf(expression: Expression): Reference[] {
  const references: Reference[] = [];
  const pending: [Expression, bound: readonly (string | undefined)[]][] = [[expression, []]];
  for (const [start, bound] of pending) {
    let node = start;
    let keys: (string | number)[] = [];
    for (; node.kind === 'index'; node = node.object) {
      const key = node.key.kind === 'literal' ? node.key.value : undefined;
      if (typeof key === 'string' || typeof key === 'number') {
        keys.push(key);
      } else {
        keys = [];
        pending.push([node.key, bound]);
      }
    }
    if (node.kind === 'variable' && !bound.includes(node.name))
      references.push([node.name, ...keys.reverse()]);
    const inner = node.kind === 'for' ? [...bound, node.keyName, node.valueName] : bound;
    for (const child of childrenOf(node)) {
      pending.push([child, node.kind === 'for' && child === node.collection ? bound : inner]);
    }
  }
  return references;
}
