import { posix } from 'node:path';
import { Evaluator, Namespace, type Scope } from '../hcl/evaluator.ts';
import { pairsOf } from '../hcl/loops.ts';
import { HOLE } from '../hcl/holes.ts';
import { choice, concatenate } from '../hcl/partial.ts';
import type { Attribute, Block, Body } from '../hcl/syntax.ts';
import { argsOf, type Mapping, Term, type Value } from '../hcl/values.ts';
import { globAsSpelling } from './file-globs.ts';
import { EVERY_MATCH } from './named-files.ts';

/** `path.root` differs by caller, so it stays relative. The odd spelling tells it from a plain dot. */
const WORKING_FOLDER = './.';
const MAX_INSTANCES = 64;

/** Evaluates a module's expressions as far as its own text allows. It reads no file. */
export class ModuleScope implements Scope {
  readonly #folder: string;
  readonly #variables = new Map<string, Value | Namespace>();
  readonly #results = new Map<Attribute, Value>();

  constructor(folder: string, blocks: Block[], given: Mapping) {
    this.#folder = folder;
    const locals = new Map(
      blocks.flatMap(({ type, body }) => (type === 'locals' ? [...body.attributes] : [])),
    );
    const declared = new Map(
      blocks.flatMap(({ type, labels, body }) => (type === 'variable' ? [[labels[0], body]] : [])),
    );
    const lazily = (name: string, member: (key: string) => Value | undefined) => {
      const known = (key: string) => {
        const value = member(key);
        return value === undefined ? new Term(name, [key]) : value;
      };
      this.#variables.set(name, new Namespace(known, () => new Term(name, [])));
    };
    const evaluate = (attribute: Attribute | undefined) => attribute && this.evaluate(attribute);
    lazily('local', (name) => evaluate(locals.get(name)));
    lazily('var', (name) => {
      const fallback = evaluate(declared.get(name)?.attributes.get('default'));
      return given.get(name) ?? new Term('variable', [name, fallback ?? null], fallback);
    });
    lazily('path', (name) => (name === 'module' ? folder : WORKING_FOLDER));
    lazily('terraform', (name) => given.get(`terraform.${name}`));
  }

  evaluate(attribute: Attribute): Value {
    let value = this.#results.get(attribute);
    if (value !== undefined) return value;
    this.#results.set(attribute, new Term('local', []));
    this.#results.set(attribute, (value = new Evaluator(this).evaluate(attribute.value)));
    return value;
  }

  /** Gives `each` what it may be in the block that is evaluated next. */
  enter({ attributes }: Body): void {
    const attribute = attributes.get('for_each');
    const collection = attribute ? this.evaluate(attribute) : null;
    const match = new Term('each', [collection]);
    const pairs: [Value, Value][] | undefined = argsOf(collection, 'matches')
      ? [[match, match]]
      : pairsOf(collection);
    this.#variables.delete('each');
    if (!pairs?.length || pairs.length > MAX_INSTANCES) return;
    const [keys, values] = [pairs.map(([key]) => key), pairs.map(([, value]) => value)];
    const each = new Map<string, Value>().set('key', choice(null, keys)).set('value', choice(null, values));
    this.#variables.set('each', each);
  }

  isOwnFolder(value: Value): boolean {
    return value === this.#folder || value === WORKING_FOLDER;
  }

  evaluateBody({ attributes, blocks }: Body): Mapping {
    return new Map<string, Value>([
      ...[...attributes].map(([name, attribute]): [string, Value] => [name, this.evaluate(attribute)]),
      ...blocks.map(({ type, body }): [string, Value] => [type, this.evaluateBody(body)]),
    ]);
  }

  variable(name: string): Value | Namespace {
    return this.#variables.get(name) ?? new Term('reference', [HOLE.test(name) ? name : null]);
  }

  /** Every argument of a function, kept apart in case the result is dropped on the way up. */
  readonly paths: Value[] = [];

  call(name: string, args: Value[]): Value | undefined {
    const [path = null, glob = null] = args;
    // For a root module, that is from its own folder, which `dirname` can then climb out of.
    if (name === 'abspath' && typeof path === 'string')
      return choice(null, [path, posix.resolve(this.#folder, path)]);
    if (name === 'abspath' || name === 'pathexpand') return path;
    this.paths.push(name === 'fileset' ? concatenate([path, '/', globAsSpelling(glob), EVERY_MATCH]) : path);
    return name === 'fileset' ? new Term('matches', [globAsSpelling(glob)]) : undefined;
  }
}
