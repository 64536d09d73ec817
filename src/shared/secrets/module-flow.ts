import { literalText } from '../hcl/syntax.ts';
import type { AddressStep } from './address.ts';
import { attributeFlow, bodyFlow, instancesOf, iteration, withoutMeta } from './block-flow.ts';
import {
  defaultTagsOf,
  type Definition,
  definitionsOf,
  type Import,
  importsOf,
  mentionsSet,
} from './definitions.ts';
import { binding, flowOf, type FlowScope, follow, type Step } from './expression-flow.ts';
import type { ModuleFile, ModuleSource } from './module-source.ts';
import { CLEAR, join, mixed, partOf, shaped, type Taint, withSets } from './taint.ts';

/** Where taint enters a unit's modules, other than through the root module's variables. */
export interface FlowSources {
  /** For whatever cannot be followed. */
  unknown: Taint;
  /** For what a provider works out from arguments of which some are tainted. */
  computed: Taint;
  /** For each expression in a file of this name. */
  code(file: string, isInRoot: boolean): Taint;
  file: FlowScope['file'];
  /** What a resource holds whatever its arguments are. `address` has no instance keys. */
  resource(address: string, kind: string): Taint;
  /** Told of each file that is followed and holds no secret. */
  read?(file: ModuleFile): void;
}

export interface Inputs {
  /** A required variable has no default, so something must set it. */
  variable(name: string, isRequired: boolean): Taint;
  /** All the variables together, for a module that cannot be read. */
  all(): Taint;
}

/** One instance of a resource: the taint of each key in its address, and of its attributes. */
export interface InstanceFlow {
  keys: Taint[];
  /** Undefined when the code has no such resource. */
  value: Taint | undefined;
}

/** Attributes into which a provider merges the default tags of its own configuration. */
const MERGED_TAGS = ['tags_all', 'effective_labels', 'terraform_labels'];

/** Follows taint through one module. Everything is worked out when first asked for, and once. */
export class ModuleFlow {
  readonly #source: ModuleSource | undefined;
  readonly #inputs: Inputs;
  readonly #sources: FlowSources;
  readonly #parent: ModuleFlow | undefined;
  /** Such as `module.network.`; empty for the root module. */
  readonly #prefix: string;
  readonly #definitions: Map<string, Definition[]>;
  #imports: Import[] | undefined;
  readonly #taints = new Map<string, Taint>();
  readonly #calledSources = new Map<string, ModuleSource | undefined>();
  // Instances are told apart by the taint of `each.value`, so the many clear ones share one entry.
  readonly #calls = new Map<string, Map<Taint, ModuleFlow>>();
  readonly #resources = new Map<string, Map<Taint, Taint>>();

  constructor(
    source: ModuleSource | undefined,
    inputs: Inputs,
    sources: FlowSources,
    caller?: { parent: ModuleFlow; prefix: string },
  ) {
    this.#source = source;
    this.#inputs = inputs;
    this.#sources = sources;
    this.#parent = caller?.parent;
    this.#prefix = caller?.prefix ?? '';
    this.#definitions = source ? definitionsOf(source) : new Map<string, Definition[]>();
    if (!caller) this.#announce(source, true);
  }

  /** Undefined when the code has no such output. */
  output(name: string): Taint | undefined {
    if (!this.#source) return this.#inputs.all();
    return this.#definitions.has(`output.${name}`) ? this.#named(`output.${name}`, 'value') : undefined;
  }

  /** Undefined when the code cannot be read. */
  outputNames(): string[] | undefined {
    const names = [...this.#definitions.keys()].filter((name) => name.startsWith('output.'));
    return this.#source && names.map((name) => name.slice('output.'.length));
  }

  /** Whether the code marks an output as sensitive. Undefined when it cannot be seen. */
  isSensitive(output: string): boolean | undefined {
    return this.#definitions.get(`output.${output}`)?.some(({ body }) => {
      const mark = body.attributes.get('sensitive')?.value;
      return mark !== undefined && !(mark.kind === 'literal' && mark.value === false);
    });
  }

  instance(steps: readonly AddressStep[]): InstanceFlow {
    const [step, ...deeper] = steps;
    if (!this.#source) return { keys: steps.map(() => this.#inputs.all()), value: this.#inputs.all() };
    if (!step || !this.#definitions.has(step.name)) return { keys: [], value: undefined };
    const each = this.#each(step.name, typeof step.key === 'string' ? step.key : undefined);
    if (deeper.length === 0) return { keys: [each.key], value: this.#resource(step.name, each) };
    const { keys, value } = this.#call(step.name, each).instance(deeper);
    return { keys: [each.key, ...keys], value };
  }

  /** Tells `read` of the files of every module that is called, followed or not. An error may quote any of them. */
  readAll(): void {
    for (const name of this.#definitions.keys()) {
      if (name.startsWith('module.')) this.#call(name, { key: CLEAR, value: CLEAR }).readAll();
    }
  }

  #announce(source: ModuleSource | undefined, isRoot: boolean): void {
    for (const file of source?.files ?? []) {
      if (this.#sources.code(file.name, isRoot).most === 0) this.#sources.read?.(file);
    }
  }

  #code(file: string): Taint {
    return this.#sources.code(file, !this.#parent);
  }

  readonly #scope: FlowScope = {
    bound: new Map(),
    reference: (root, steps) => this.#reference(root, steps),
    file: (name, isHashed) => this.#sources.file(name, isHashed),
  };

  #once(name: string, compute: () => Taint): Taint {
    const known = this.#taints.get(name);
    if (known) return known;
    // Met again before it is worked out, it is part of a cycle.
    this.#taints.set(name, this.#sources.unknown);
    let taint;
    try {
      taint = compute();
    } finally {
      this.#taints.delete(name);
    }
    this.#taints.set(name, taint);
    return taint;
  }

  /** One attribute, over all the definitions of a name. */
  #attribute(name: string, attribute: string, scope = this.#scope): Taint {
    const setting = this.#definitions.get(name)?.filter(({ body }) => body.attributes.has(attribute));
    if (!setting) return this.#sources.unknown;
    return join(
      setting.flatMap(({ file, body }) => [this.#code(file), attributeFlow(body, attribute, scope)]),
    );
  }

  #named(name: string, attribute: string): Taint {
    return this.#once(`${name} ${attribute}`, () => this.#attribute(name, attribute));
  }

  #has(name: string, attribute: string): boolean {
    return this.#definitions.get(name)?.some(({ body }) => body.attributes.has(attribute)) ?? false;
  }

  #reference(root: string, steps: Step[]): Taint {
    if (['path', 'terraform', 'tofu', 'count'].includes(root)) return CLEAR;
    const labels = steps.slice(0, root === 'data' || root === 'ephemeral' ? 2 : 1);
    if (!labels.every((label) => typeof label === 'string')) return this.#sources.unknown;
    const name = [root, ...labels].join('.');
    const rest = steps.slice(labels.length);
    if (root === 'var') return follow(this.#variable(name), rest);
    if (!this.#definitions.has(name)) return this.#sources.unknown;
    if (root === 'local') return follow(this.#named(name, 'value'), rest);

    const each = this.#each(name, undefined);
    const repeat = (value: Taint) => {
      if (this.#has(name, 'for_each')) return shaped({ level: each.key.level, rest: value });
      return this.#has(name, 'count') ? shaped({ items: value }) : value;
    };
    if (root !== 'module') {
      const instances = this.#once(name, () => repeat(this.#resource(name, each)));
      return follow(instances, rest);
    }
    // Two modules may feed each other, so only the output that is named gets worked out.
    const called = this.#call(name, each);
    const output = rest[this.#has(name, 'for_each') || this.#has(name, 'count') ? 1 : 0];
    if (typeof output !== 'string') {
      const outputs = this.#once(name, () => repeat(called.#outputs()));
      return follow(outputs, rest);
    }
    const parts = new Map([[output, called.output(output) ?? this.#sources.unknown]]);
    return follow(repeat(shaped({ parts })), rest);
  }

  #outputs(): Taint {
    const parts = this.outputNames()?.map((name) => [name, this.#named(`output.${name}`, 'value')] as const);
    return parts ? shaped({ parts: new Map(parts) }) : this.#inputs.all();
  }

  #variable(name: string): Taint {
    return this.#once(name, () => {
      const given = join([
        this.#inputs.variable(name.slice(4), !this.#has(name, 'default')),
        this.#named(name, 'default'),
      ]);
      const types = this.#definitions.get(name)?.flatMap(({ body }) => body.attributes.get('type') ?? []);
      return types?.some(({ value }) => mentionsSet(value)) ? withSets(given) : given;
    });
  }

  #each(name: string, key: string | undefined): { key: Taint; value: Taint } {
    return instancesOf(this.#named(name, 'for_each'), key);
  }

  #instanceScope(each: { key: Taint; value: Taint }): FlowScope {
    return binding(this.#scope, [['each', iteration(each.key, each.value)]]);
  }

  #call(name: string, each: { key: Taint; value: Taint }): ModuleFlow {
    const instances = this.#calls.get(name) ?? new Map<Taint, ModuleFlow>();
    this.#calls.set(name, instances);
    const known = instances.get(each.value);
    if (known) return known;
    const bodies = (this.#definitions.get(name) ?? []).map(({ body }) => body);
    if (!this.#calledSources.has(name)) {
      const addresses = new Set(bodies.flatMap((body) => body.attributes.get('source') ?? []));
      const [only] = addresses.size === 1 ? addresses : [];
      this.#calledSources.set(name, this.#source?.call(name.slice(7), literalText(only?.value)));
      this.#announce(this.#calledSources.get(name), false);
    }
    const scope = this.#instanceScope(each);
    const variable = (input: string) => this.#attribute(name, input, scope);
    const given = bodies.flatMap((body) => [...withoutMeta(body).attributes.keys()]);
    const all = () => mixed(given.filter((input) => !['source', 'providers'].includes(input)).map(variable));
    const caller = { parent: this, prefix: `${this.#prefix}${name}.` };
    const flow = new ModuleFlow(this.#calledSources.get(name), { variable, all }, this.#sources, caller);
    instances.set(each.value, flow);
    return flow;
  }

  #resource(name: string, each: { key: Taint; value: Taint }): Taint {
    const instances = this.#resources.get(name) ?? new Map<Taint, Taint>();
    this.#resources.set(name, instances);
    const known = instances.get(each.value);
    if (known) return known;
    const scope = this.#instanceScope(each);
    const flow = (unset: Taint) =>
      join(
        (this.#definitions.get(name) ?? []).flatMap(({ file, body }) => {
          const taint = bodyFlow(withoutMeta(body), scope, unset);
          // In the JSON form a nested block looks like an attribute, so its shape says nothing.
          const parts = new Map([...(taint.parts ?? [])].map(([key, part]) => [key, mixed([part])]));
          return [this.#code(file), file.endsWith('.json') ? shaped({ ...taint, parts }) : taint];
        }),
      );
    const kind = name.slice(0, name.lastIndexOf('.'));
    const configured = flow(CLEAR);
    // A provider may keep nothing of a write-only argument.
    const feedsProvider =
      [...(configured.parts ?? [])].some(([key, { most }]) => most > 0 && !key.endsWith('_wo')) ||
      this.#importId(this.#prefix + name).most > 0;
    let computed = CLEAR;
    // Its id is random, and its output is its input.
    if (kind === 'terraform_data')
      computed = shaped({ parts: new Map([['output', partOf(configured, 'input')]]) });
    else if (feedsProvider) computed = flow(this.#sources.computed);
    const parts = new Map(MERGED_TAGS.map((attribute) => [attribute, this.#defaultTags()]));
    const own = this.#sources.resource(this.#prefix + name, kind);
    const taint = join([configured, computed, shaped({ parts }), own]);
    instances.set(each.value, taint);
    return taint;
  }

  /** Only the root module has import blocks. */
  #importId(address: string): Taint {
    if (this.#parent) return this.#parent.#importId(address);
    const names = address.split('.');
    return join(
      (this.#imports ??= importsOf(this.#definitions))
        .filter(({ steps }) => names.every((name) => steps.includes(name)))
        .map(({ name }) => this.#attribute(name, 'id', this.#instanceScope(this.#each(name, undefined)))),
    );
  }

  #defaultTags(): Taint {
    return this.#once('provider', () => {
      // A provider may take its tags from a data source, whose own tags are not in question.
      this.#taints.set('provider', CLEAR);
      const taints = (this.#definitions.get('provider') ?? []).flatMap(({ file, body }) =>
        defaultTagsOf(body).flatMap((value) => [this.#code(file), flowOf(value, this.#scope)]),
      );
      return mixed([...taints, this.#parent ? this.#parent.#defaultTags() : CLEAR]);
    });
  }
}
