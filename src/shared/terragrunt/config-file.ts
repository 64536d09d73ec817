import { Evaluator, Namespace, type Outcome, type Scope } from '../hcl/evaluator.ts';
import { HclSyntaxError } from '../hcl/parser.ts';
import { elementOf } from '../hcl/partial.ts';
import type { Attribute, Body, Expression } from '../hcl/syntax.ts';
import { type Mapping, Term, type Value } from '../hcl/values.ts';
import { parentOf } from '../repo/paths.ts';
import { dependencyValue } from './dependencies.ts';
import { exposedIncludes } from './exposed.ts';
import { missingFile } from './file-functions.ts';
import { callFunction } from './functions.ts';
import { type Include, mergeIncludes, readIncludes, readOverlay } from './includes.ts';
import { parseFile, terragruntBlocks } from './parsed-files.ts';
import type { Reader } from './reader.ts';
import { componentsOf } from './stack-file.ts';
import { unreadable } from './unknown-paths.ts';
import { valuesIn } from './stack-values.ts';

export interface Fault {
  file: string;
  /** Undefined when the fault is the whole file's. */
  line: number | undefined;
  reason: string;
}

/** What the files of one evaluation share. */
export interface Run {
  reader: Reader;
  /** The folder of the unit that it is all for. */
  unit: string;
  /** Names `variables`, so that work can be shared among the units that have the same. */
  variablesKey: string;
  variables: Readonly<Record<string, string>>;
  /** The chain of `read_terragrunt_config` calls that leads here. */
  reading: readonly string[];
  faults: Fault[];
  /** The arguments of `mark_as_read`. */
  marked: Value[];
  /** The files passed to `sops_decrypt_file`. */
  decrypted: Set<string>;
  /** Whether the result holds only for this unit. */
  dependsOnUnit: boolean;
  /** The paths that files were read by though they are not known. */
  guessed: Value[];
  /** Whether a dependency's outputs may be in the result. */
  usesOutputs: boolean;
  /** Whether `values` was asked for where there are none. */
  lacksValues: boolean;
}

/** Configuration that a stack adds to what it generates. It is evaluated in the scope of the file that holds it. */
export interface Injection {
  body: Body;
  owner: ConfigFile;
}

export const NO_VALUES = 'there is no variable named values';

const NO_BODY: Body = { attributes: new Map(), blocks: [] };
const PENDING = new Term('pending', []);

/** One file of Terragrunt's, evaluated piece by piece as the pieces are needed. */
export class ConfigFile implements Scope {
  readonly run: Run;
  readonly file: string;
  /** What `get_terragrunt_dir()` gives: for an included file, the folder of the file that includes it. */
  readonly folder: string;
  readonly includer: ConfigFile | undefined;
  readonly body: Body = NO_BODY;
  /** Stands for the file when it could not be read. */
  readonly unknown: Term | undefined;
  readonly #owner: ConfigFile | undefined;
  readonly #results = new Map<Attribute, Value>();
  readonly #locals = new Map<string, Attribute>();
  #localNamespace: Namespace | undefined;
  #includes: Include[] | undefined;
  #overlay: ConfigFile[] | undefined;
  #settings: Mapping | undefined;

  constructor(run: Run, file: string, includer?: ConfigFile, injection?: Injection) {
    this.run = run;
    this.file = file;
    this.folder = includer?.folder ?? parentOf(file);
    this.includer = includer;
    if (injection) {
      ({ body: this.body, owner: this.#owner } = injection);
      return;
    }
    const found = run.reader.locate(file);
    const parsed = found.kind === 'file' ? parseFile(run.reader, found, terragruntBlocks) : undefined;
    if (found.kind === 'unreadable') {
      this.unknown = unreadable(found.identity);
    } else if (found.kind !== 'file' || !parsed) {
      this.unknown = (includer ?? this).fault(missingFile(file).reason);
    } else if (parsed instanceof HclSyntaxError) {
      this.fault(parsed.reason, parsed.line);
      this.unknown = new Term('failure', [run.reader.text(found)]);
    } else {
      this.body = parsed;
    }
    for (const block of this.body.blocks) {
      if (block.type === 'locals')
        for (const [name, local] of block.body.attributes) this.#locals.set(name, local);
    }
  }

  fault(reason: string, line?: number): Term {
    this.run.faults.push({ file: this.file, line, reason });
    return new Term('failure', [reason]);
  }

  get includes(): Include[] {
    if (!this.#includes) {
      // An include's path is evaluated as if there were none.
      this.#includes = [];
      this.#includes = readIncludes(this);
    }
    return this.#includes;
  }

  /** What an `autoinclude` lays over this file, if anything. */
  get overlay(): ConfigFile[] {
    return (this.#overlay ??= this.includer ? [] : readOverlay(this));
  }

  /** Undefined when there are several includes and `label` names none. */
  includedFolder(label: string | undefined): string | undefined {
    if (this.includer) return parentOf(this.file);
    const { includes } = this;
    if (includes.length === 0) return this.folder;
    const include =
      includes.length === 1 ? includes[0] : includes.find((candidate) => candidate.label === label);
    const [first] = include?.files ?? [];
    return first && parentOf(first.file);
  }

  evaluate(attribute: Attribute): Value {
    if (attribute.value.kind === 'literal') return attribute.value.value;
    const known = this.#results.get(attribute);
    if (known === PENDING) return this.fault(`${attribute.name} depends on itself`, attribute.line);
    if (known !== undefined) return known;
    this.#results.set(attribute, PENDING);
    const evaluator = new Evaluator(this);
    const value = evaluator.evaluate(attribute.value);
    const [failure] = evaluator.failures;
    if (failure) this.fault(failure.reason, attribute.line);
    this.#results.set(attribute, value);
    return value;
  }

  /** A body as a map, in which blocks with a label are gathered by type. */
  evaluateBody(body: Body, skipped: readonly string[] = []): Mapping {
    const mapping: Mapping = new Map();
    for (const [name, attribute] of body.attributes) mapping.set(name, this.evaluate(attribute));
    for (const { type, labels, body: inner } of body.blocks) {
      if (skipped.includes(type)) continue;
      const [label] = labels;
      const content = this.evaluateBody(inner);
      const group = mapping.get(type);
      if (label === undefined) mapping.set(type, content);
      else if (group instanceof Map && !body.attributes.has(type))
        group.set(keyIn(group, type, label), content);
      else mapping.set(type, new Map([[label, content]]));
    }
    return mapping;
  }

  /** Where the block, or the attribute in it, that takes effect is written. */
  placeOf(type: string, name?: string): { file: string; line: number } | undefined {
    for (const { file, body } of [
      ...this.overlay,
      this,
      ...this.includes.toReversed().flatMap(({ files }) => files),
    ]) {
      const block = body.blocks.find((candidate) => candidate.type === type);
      const found =
        name === undefined ? (block ?? body.attributes.get(type)) : block?.body.attributes.get(name);
      if (found) return { file, line: found.line };
    }
    return undefined;
  }

  locals(): Mapping {
    const locals: Mapping = new Map();
    for (const [name, local] of this.#locals) locals.set(name, this.evaluate(local));
    return locals;
  }

  /** Commands in locals that nothing has used so far, which can only be there for what they do. */
  idleCommands(): Value[] {
    const commands = [];
    for (const local of this.#locals.values()) {
      if (mayBeCommand(local.value) && !this.#results.has(local)) commands.push(this.evaluate(local));
    }
    return commands;
  }

  /** Everything but locals, merged with what it includes. */
  settings(): Mapping {
    return (this.#settings ??= mergeIncludes(this, (file) => {
      const own = file.evaluateBody(file.body, ['locals', 'include', 'catalog', 'unit', 'stack']);
      return file.unknown ? own.set('inputs', file.unknown) : own;
    }));
  }

  /** The labelled blocks of a type, merged with those that it includes. `label` picks just one. */
  #mergedBlocks(type: string, label?: string): Mapping {
    const merged = mergeIncludes(this, (file) => {
      const blocks = file.body.blocks.filter(
        (block) => block.type === type && (label ?? block.labels[0]) === block.labels[0],
      );
      return file.evaluateBody({ attributes: NO_BODY.attributes, blocks });
    }).get(type);
    return merged instanceof Map ? merged : new Map<string, Value>();
  }

  /** The blocks as expressions see them, each from the first of `owners` that has it. */
  blocks(type: 'dependency' | 'feature', owners: ConfigFile[] = [this]): Namespace {
    const present = (block: Value, label: string) =>
      type === 'dependency' ? dependencyValue(this, block) : featureValue(block, label);
    return new Namespace(
      (label) => {
        for (const owner of owners) {
          const block = owner.#mergedBlocks(type, label).get(label);
          if (block !== undefined) return present(block, label);
        }
        return undefined;
      },
      () => {
        const blocks = owners.toReversed().flatMap((owner) => [...owner.#mergedBlocks(type)]);
        return new Map(blocks.map(([label, block]) => [label, present(block, label).whole()]));
      },
    );
  }

  variable(name: string): Value | Namespace | undefined {
    if (this.#owner && name !== 'dependency') return this.#owner.variable(name);
    const others = this.includer ? [this.includer] : [];
    switch (name) {
      case 'local':
        return (this.#localNamespace ??= new Namespace(
          (key) => {
            const local = this.#locals.get(key);
            return local && this.evaluate(local);
          },
          () => this.locals(),
        ));
      case 'dependency':
        return this.blocks(name, [...others, this]);
      case 'feature':
        return this.blocks(name, [this, ...others]);
      case 'include':
        return exposedIncludes(this);
      case 'values': {
        const values = valuesIn(this.run.reader, parentOf(this.file)) ?? this.includer?.variable(name);
        this.run.lacksValues ||= values === undefined;
        return values;
      }
      case 'unit':
      case 'stack':
        return componentsOf(this.includer ?? this, name);
      default:
        return undefined;
    }
  }

  call(name: string, args: Value[], evaluator: Evaluator): Outcome {
    const { run } = this;
    const onGuess = (path: Value) => run.guessed.push(path);
    return callFunction({ reader: run.reader, evaluator, config: this.#owner ?? this, onGuess }, name, args);
  }
}

/** Terragrunt keeps every hook and set of arguments that a file has, even two of one name. */
function keyIn(group: Mapping, type: string, label: string): string {
  const isKept = group.has(label) && (type.endsWith('_hook') || type === 'extra_arguments');
  return isKept ? `${label} (${group.size + 1})` : label;
}

function mayBeCommand(node: Expression): boolean {
  if (node.kind === 'conditional') return mayBeCommand(node.whenTrue) || mayBeCommand(node.whenFalse);
  if (node.kind !== 'call') return false;
  return node.name === 'run_cmd' || (['try', 'can'].includes(node.name) && node.args.some(mayBeCommand));
}

/** A flag can be set when Terragrunt starts, so its default is only what is likely. */
function featureValue(block: Value, label: string): Namespace {
  const fallback = elementOf(block, 'default') ?? null;
  const flag = new Map([['value', new Term('setting', [label, fallback], fallback)]]);
  return new Namespace(
    (key) => flag.get(key),
    () => flag,
  );
}
