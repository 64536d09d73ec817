import { asWritten, mayConvert } from './empties.ts';
import { spend } from './limits.ts';
import { entryOf, gather, pairsOf, type Row } from './loops.ts';
import { operate } from './operators.ts';
import { choice, concatenate, elementOf, mapOptions, mergeMaps, optionsOf } from './partial.ts';
import { callOnce, isSharable, sharedResult } from './sharing.ts';
import { type CallExpression, type Expression, type ForExpression, literalText } from './syntax.ts';
import { argsOf, Failure, type Mapping, Term, toBoolean, toText, type Value } from './values.ts';

/** A variable such as `local`, whose members are worked out only when they are used. */
export class Namespace {
  readonly member: (name: string) => Value | Namespace | undefined;
  readonly whole: () => Value;

  constructor(member: Namespace['member'], whole: Namespace['whole']) {
    this.member = member;
    this.whole = whole;
  }
}

/** Undefined means that the result is not known, and gives a term. */
export type Outcome = Value | Failure | undefined;

export interface Scope {
  variable(name: string): Value | Namespace | undefined;
  /** For the functions that the language itself does not have. */
  call(name: string, args: Value[], evaluator: Evaluator): Outcome;
}

const MAX_BRANCHES = 64;

/** Evaluates one expression. What fails is noted and becomes a term, so the rest is still evaluated. */
export class Evaluator {
  readonly failures: Failure[] = [];
  readonly #scope: Scope;
  #bound: Mapping | undefined;
  #element: Value = null;
  /** Counts the steps that may fail when they run for real. */
  #doubts = 0;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  doubt(): void {
    this.#doubts++;
  }

  fail(failure: Failure, operands: Value[] = []): Term {
    this.failures.push(failure);
    return new Term('failure', [failure.reason, ...operands]);
  }

  evaluate(node: Expression): Value {
    if (node.kind === 'literal') return node.value;
    spend(1);
    switch (node.kind) {
      case 'variable':
      case 'index': {
        const found = this.#traverse(node);
        return found instanceof Namespace ? found.whole() : found;
      }
      case 'template':
        return concatenate(node.parts.map((part) => this.#convertible(this.evaluate(part), toText, 'text')));
      case 'joined': {
        const items = this.evaluate(node.items);
        return concatenate(Array.isArray(items) ? items : [items]);
      }
      case 'tuple':
        return asWritten(node.items.map((item) => mayConvert(this.evaluate(item))));
      case 'object':
        return asWritten(this.#object(node.entries));
      case 'call':
        return node.name === 'try' || node.name === 'can' ? this.#try(node) : this.#call(node);
      case 'for':
        return this.branch(this.evaluate(node.collection), (collection) => this.#sharedFor(node, collection));
      case 'splat':
        return this.branch(this.evaluate(node.source), (source) => this.#splat(source, node.each));
      case 'element':
        return this.#element;
      case 'conditional':
        return this.#conditional(
          this.#convertible(this.evaluate(node.condition), toBoolean, 'a condition'),
          node.whenTrue,
          node.whenFalse,
        );
      case 'unary':
        return this.#unary(node.operator, this.evaluate(node.operand));
      case 'binary': {
        const before = this.failures.length;
        const [left, right] = [this.evaluate(node.left), this.evaluate(node.right)];
        const result = operate(node.operator, left, right);
        // `false && x` holds even when x fails.
        if (result !== undefined && (node.operator === '&&' || node.operator === '||')) this.#forgive(before);
        return this.#settle(result, node.operator, [left, right]);
      }
    }
  }

  /** Follows each option of a choice. One that fails may be one that is never taken. */
  branch(value: Value, follow: (option: Value) => Value): Value {
    if (!argsOf(value, 'choice')) return follow(value);
    const before = this.failures.length;
    const result = mapOptions(value, follow);
    this.#forgive(before);
    return result;
  }

  #convertible(value: Value, convert: (value: Value) => unknown, use: string): Value {
    if (value instanceof Term || convert(value) !== undefined) return value;
    return this.fail(new Failure(`${value === null ? 'null' : 'this value'} cannot be used as ${use}`), [
      value,
    ]);
  }

  #forgive(before: number): void {
    this.#doubts += this.failures.splice(before).length;
  }

  #settle(outcome: Outcome, op: string, args: Value[]): Value {
    if (outcome instanceof Failure) return this.fail(outcome, args);
    if (outcome !== undefined) return outcome;
    this.#doubts++;
    return new Term(op, args);
  }

  #traverse(node: Expression): Value | Namespace {
    if (node.kind === 'variable') {
      const found = this.#bound?.has(node.name)
        ? this.#bound.get(node.name)
        : this.#scope.variable(node.name);
      return found === undefined ? this.fail(new Failure(`there is no variable named ${node.name}`)) : found;
    }
    if (node.kind !== 'index') return this.evaluate(node);
    const object = this.#traverse(node.object);
    const key = this.evaluate(node.key);
    let found;
    if (!(object instanceof Namespace)) found = elementOf(object, key);
    else found = typeof key === 'string' ? object.member(key) : elementOf(object.whole(), key);
    if (object instanceof Term || key instanceof Term) this.#doubts++;
    if (found !== undefined) return found;
    const owner = nameOf(node.object);
    return this.fail(
      new Failure(`${owner ? `${owner} has` : 'there is'} no element ${JSON.stringify(toText(key) ?? null)}`),
    );
  }

  #object(entries: { key: Expression; value: Expression }[]): Value {
    let mapping: Mapping = new Map();
    const parts: Value[] = [];
    for (const entry of entries) {
      const [key, value] = [this.evaluate(entry.key), mayConvert(this.evaluate(entry.value))];
      const name = toText(key);
      if (name !== undefined) {
        mapping.set(name, value);
      } else {
        parts.push(mapping, entryOf(key, value));
        mapping = new Map();
      }
    }
    return parts.length > 0 ? mergeMaps([...parts, mapping]) : mapping;
  }

  #unary(operator: '!' | '-', operand: Value): Value {
    if (operator === '-') return this.#settle(operate('-', 0, operand), '-', [0, operand]);
    const known = toBoolean(this.#convertible(operand, toBoolean, 'a condition'));
    return known === undefined ? new Term('!', [operand]) : !known;
  }

  #conditional(condition: Value, whenTrue: Expression, whenFalse: Expression): Value {
    const known = toBoolean(condition);
    if (known !== undefined) {
      const [taken, other] = known ? [whenTrue, whenFalse] : [whenFalse, whenTrue];
      const value = mayConvert(this.evaluate(taken));
      const isText =
        other.kind === 'template' || (other.kind === 'literal' && typeof other.value === 'string');
      return isText ? (toText(value) ?? value) : value;
    }
    const before = this.failures.length;
    const options = [this.evaluate(whenTrue), this.evaluate(whenFalse)].map(mayConvert);
    this.#forgive(before);
    return choice(condition, options);
  }

  #try({ name, args }: CallExpression): Value {
    const candidates: Value[] = [];
    const doubtsBefore = this.#doubts;
    for (const arg of args) {
      const [before, doubts] = [this.failures.length, this.#doubts];
      const value = this.evaluate(arg);
      const failures = this.failures.splice(before);
      if (failures.some(({ certain }) => certain)) continue;
      candidates.push(value);
      if (failures.length > 0 || doubts !== this.#doubts) continue;
      this.#doubts = doubtsBefore;
      return name === 'can' || (candidates.length > 1 ? choice('try', candidates) : value);
    }
    if (name === 'can') return candidates.length > 0 && new Term('can', candidates);
    this.#doubts++;
    return candidates.length > 0
      ? choice('try', candidates)
      : this.fail(new Failure('no argument of try works'));
  }

  #call({ name, args: nodes, spread }: CallExpression): Value {
    const args = nodes.map((node) => this.evaluate(node));
    if (!spread) return this.#apply(name, args.map(mayConvert));
    return this.branch(args.pop() ?? null, (last) => {
      if (Array.isArray(last)) return this.#apply(name, [...args, ...last]);
      const rest = this.#settle(undefined, `${name}...`, [last]);
      return name === 'merge' ? mergeMaps([...args, rest]) : new Term(name, [...args, rest]);
    });
  }

  #apply(name: string, args: Value[]): Value {
    const at = name === 'merge' ? -1 : args.findIndex((arg) => argsOf(arg, 'choice'));
    if (at >= 0 && args.reduce<number>((count, arg) => count * optionsOf(arg).length, 1) <= MAX_BRANCHES) {
      return this.branch(args[at] ?? null, (option) => this.#apply(name, args.with(at, option)));
    }
    return this.#settle(
      isSharable(name) ? callOnce(name, args) : this.#scope.call(name, args, this),
      name,
      args,
    );
  }

  #splat(source: Value, each: Expression): Value {
    const outer = this.#element;
    const visit = (element: Value) => {
      this.#element = element;
      return this.evaluate(each);
    };
    const items = source === null ? [] : Array.isArray(source) ? source : [source];
    const result =
      source instanceof Term ? new Term('splat', [source, visit(new Term('each', []))]) : items.map(visit);
    this.#element = outer;
    return result;
  }

  #sharedFor(node: ForExpression, collection: Value): Value {
    if (this.#bound) return this.#for(node, collection);
    const before = this.failures.length;
    const shared = sharedResult(node, collection, (reference) => this.evaluate(reference));
    this.failures.length = before;
    if (shared?.value !== undefined) return shared.value;
    const doubts = this.#doubts;
    const value = this.#for(node, collection);
    if (shared && doubts === this.#doubts && before === this.failures.length) shared.value = value;
    return value;
  }

  #for(node: ForExpression, collection: Value): Value {
    const pairs = pairsOf(collection);
    if (!pairs && !(collection instanceof Term))
      return this.fail(new Failure('only a collection can be iterated'));
    const outer = this.#bound;
    const bound = (this.#bound = new Map(outer));
    const rows: Row[] = [];
    // The depth tells the elements of two nested loops over one collection apart.
    const loop = [collection, bound.size];
    const unknown: [Value, Value] = [new Term('key', loop), new Term('each', loop)];
    for (const [key, value] of pairs ?? [unknown]) {
      spend(1);
      if (node.keyName) bound.set(node.keyName, key);
      bound.set(node.valueName, value);
      const condition = node.condition ? this.evaluate(node.condition) : true;
      if (toBoolean(condition) === false) continue;
      const before = this.failures.length;
      const row = {
        condition,
        key: node.key ? this.evaluate(node.key) : null,
        value: mayConvert(this.evaluate(node.value)),
      };
      if (!pairs || condition instanceof Term) this.#forgive(before);
      rows.push(row);
    }
    this.#bound = outer;
    const result = pairs && gather(node, rows);
    const spelled = result ? [] : rows.map(({ condition, key, value }) => [condition, key, value]);
    return asWritten(
      this.#settle(result, node.grouped ? 'for...' : 'for', [pairs ? null : collection, spelled]),
    );
  }
}

/** Such as `local.region.zones`. Undefined for any other kind of expression. */
function nameOf(node: Expression): string | undefined {
  if (node.kind !== 'index') return node.kind === 'variable' ? node.name : undefined;
  const [owner, key] = [nameOf(node.object), literalText(node.key)];
  return owner && key && `${owner}.${key}`;
}
