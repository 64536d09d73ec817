import type { Numeric } from './numbers.ts';

export interface Body {
  attributes: Map<string, Attribute>;
  blocks: Block[];
}

export interface Attribute {
  name: string;
  value: Expression;
  /** From 1. In the JSON form it is always 1. */
  line: number;
}

export interface Block {
  type: string;
  labels: string[];
  body: Body;
  line: number;
}

export type BinaryOperator =
  '||' | '&&' | '==' | '!=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/' | '%';

export interface ForExpression {
  kind: 'for';
  keyName: string | undefined;
  valueName: string;
  collection: Expression;
  /** Set when the result is an object. */
  key: Expression | undefined;
  value: Expression;
  condition: Expression | undefined;
  /** `value...` gathers the values of equal keys. */
  grouped: boolean;
}

export interface CallExpression {
  kind: 'call';
  name: string;
  args: Expression[];
  /** `f(list...)` spreads its last argument. */
  spread: boolean;
}

/** Parentheses leave no node, and neither do the quotes of `"${x}"`, which means `x`. */
export type Expression =
  | { kind: 'literal'; value: null | boolean | string | Numeric }
  /** Its parts as strings, joined. `%{ if }` is a `conditional` part and `%{ for }` a `joined` one. */
  | { kind: 'template'; parts: Expression[] }
  | { kind: 'joined'; items: ForExpression }
  | { kind: 'variable'; name: string }
  /** Both `object.name` and `object[key]`: the name is a literal key. */
  | { kind: 'index'; object: Expression; key: Expression }
  /** `source[*].a.b`: `each` is a chain of `index` nodes that starts at an `element` node. */
  | { kind: 'splat'; source: Expression; each: Expression }
  | { kind: 'element' }
  | CallExpression
  | { kind: 'tuple'; items: Expression[] }
  | { kind: 'object'; entries: { key: Expression; value: Expression }[] }
  | ForExpression
  | { kind: 'conditional'; condition: Expression; whenTrue: Expression; whenFalse: Expression }
  | { kind: 'unary'; operator: '!' | '-'; operand: Expression }
  | { kind: 'binary'; operator: BinaryOperator; left: Expression; right: Expression };

export function blocksOf(body: Body, type: string): Block[] {
  return body.blocks.filter((block) => block.type === type);
}

/** The text of an expression that is a plain string. */
export function literalText(expression: Expression | undefined): string | undefined {
  return expression?.kind === 'literal' && typeof expression.value === 'string'
    ? expression.value
    : undefined;
}

/** Equal for two pieces of code that differ only in comments, spacing and the order of attributes. */
export function syntaxOf(code: Body | Expression): string {
  return JSON.stringify(code, (key, value: unknown) => {
    if (value instanceof Map) return [...value.keys()].sort().map((name): unknown => value.get(name));
    return key === 'line' ? undefined : typeof value === 'bigint' ? String(value) : value;
  });
}
