import path from 'node:path';
import type { Catalog } from '../detect/detection.ts';
import { originsOf, type SecretSource, type Unit, type UnitId } from '../detect/unit.ts';
import { pathMatcher } from '../repo/globs.ts';
import { declaredSecrets } from './declared-secrets.ts';
import { findEntryPoints } from './entry-points.ts';
import { hasAuthProvider, jobCredentials } from './job-credentials.ts';
import { leavesOf } from './json-value.ts';
import { Knowledge } from './knowledge.ts';
import { ModuleReader } from './module-source.ts';
import type { Redactor } from './redactor.ts';
import type { SeenOutputs, SeenPlan } from './seen-plan.ts';
import { CLEAR, SECRET, shaped } from './taint.ts';
import { type Undeclared, undeclaredSources } from './undeclared.ts';
import type { Evidence } from './unit-flow.ts';
import { UnitSecrets, type UpstreamValue } from './unit-secrets.ts';

export type Decryption = { values: string[] } | { failure: string };

export interface RunSecretsOptions {
  head: Catalog;
  base?: Catalog | undefined;
  env: NodeJS.ProcessEnv;
  /** The checkout. */
  root: string;
  /** The encrypted values of a sops file. Undefined when there is no sops program to ask. */
  decrypt(file: string, text: string, variables: Unit['variables']): Promise<Decryption | undefined>;
  /** The clear text of the repository and its history, cheapest first. Each is read only when needed. */
  publicTexts: (() => string)[];
}

/** What one run knows about secrets, and the maker of each unit's view of them. */
export class RunSecrets implements Redactor {
  readonly #options: RunSecretsOptions;
  readonly #knowledge: Knowledge;
  readonly #modules = new ModuleReader();
  readonly #isPublicVariable: (name: string) => boolean;
  readonly #outputs = new Map<UnitId, SeenOutputs>();
  readonly #units = new Map<UnitId, UnitSecrets>();
  readonly #decryptions = new Map<string, Promise<Decryption | undefined>>();
  #fileNames: Set<string> | undefined;

  constructor(options: RunSecretsOptions) {
    const { env, head, publicTexts } = options;
    this.#options = options;
    this.#knowledge = new Knowledge(publicTexts);
    this.#isPublicVariable = pathMatcher(head.settings.public_variables);
    for (const value of jobCredentials(env, this.#isPublicVariable)) this.#knowledge.addSecret(value);
    for (const [name, value] of declaredSecrets(env)) {
      if (!this.#isPublicVariable(name)) this.#knowledge.addSecret(value);
    }
    for (const [name, value = ''] of Object.entries(env)) {
      if (this.#isPublicVariable(name)) this.#knowledge.addPublic(value);
    }
  }

  /** For text that belongs to no unit. */
  redact(text: string): string {
    return this.#knowledge.values.redact(text);
  }

  /** Takes an upstream's real or planned outputs. Call it before a dependent's `learn`. */
  learnOutputs(id: UnitId, outputs: SeenOutputs): void {
    this.#outputs.set(id, outputs);
    for (const { sensitive, value } of Object.values(outputs)) {
      if (sensitive) for (const leaf of leavesOf(value)) this.#knowledge.addSecret(leaf);
    }
  }

  /** `catalog` holds the unit: for a removed one, that of its last commit. */
  async forUnit(unit: Unit, catalog = this.#options.head): Promise<UnitSecrets> {
    const undecryptable = await this.#decryptFor(unit, catalog);
    this.#openUpstreams(unit, catalog);
    const secrets = this.#open(unit, catalog, undecryptable);
    this.#learnVariables(unit, this.#options.env);
    return secrets;
  }

  /** Takes the environment that Terragrunt gave the engine, with what `iam_role` or an auth provider has added. */
  learnEnvironment(unit: Unit, env: NodeJS.ProcessEnv): void {
    const given = { ...this.#options.env, ...unit.variables };
    // Inputs arrive as `TF_VAR_` variables, and are judged by their origins.
    const added = Object.fromEntries(
      Object.entries(env).filter(([name, value]) => value !== given[name] && !name.startsWith('TF_VAR_')),
    );
    for (const value of jobCredentials(added, this.#isPublicVariable)) this.#knowledge.addSecret(value);
    if (this.#hasAuthProvider(unit)) this.#learnVariables(unit, added);
  }

  /** What could be declared public to show more of the unit's plan. */
  undeclared(unit: Unit, plan: SeenPlan): Undeclared | undefined {
    return undeclaredSources(unit, plan, this.#options.env, (source) => this.#isSecret(source, unit));
  }

  #hasAuthProvider(unit: Unit): boolean {
    return hasAuthProvider(this.#options.env) || hasAuthProvider(unit.variables);
  }

  #learnVariables(unit: Unit, env: NodeJS.ProcessEnv): void {
    for (const { source } of originsOf(unit)) {
      if (source.kind !== 'env' || source.name === undefined || !this.#isSecret(source, unit)) continue;
      this.#knowledge.addSecret(env[source.name] ?? '');
    }
  }

  /** Reads, from the repository alone, the upstreams that this run has not planned. Chains are too long to recurse. */
  #openUpstreams(unit: Unit, catalog: Catalog): void {
    const { head } = this.#options;
    const entered = new Set([unit.id]);
    const stack = [{ unit, catalog, waiting: [...unit.dependencies] }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const next = top.waiting.pop();
      if (!next) {
        if (stack.pop() && stack.length > 0) this.#open(top.unit, top.catalog);
      } else if (next.outputs.length > 0 && !this.#units.has(next.id) && !entered.has(next.id)) {
        entered.add(next.id);
        const holder = head.unit(next.id) ? head : catalog;
        const upstream = holder.unit(next.id);
        if (upstream) stack.push({ unit: upstream, catalog: holder, waiting: [...upstream.dependencies] });
      }
    }
  }

  #open(unit: Unit, catalog: Catalog, undecryptable?: string): UnitSecrets {
    const { head, base, env } = this.#options;
    const earlier = base?.unit(unit.id);
    const sopsFiles = new Set(
      originsOf(unit).flatMap(({ source }) => (source.kind === 'sops' ? (source.file ?? []) : [])),
    );
    const secrets = new UnitSecrets({
      knowledge: this.#knowledge,
      showValues: head.settings.show_values && (base?.settings.show_values ?? true),
      undecryptable,
      upstreamValues: () => this.#upstreamValues(unit),
      ciphertext: () => [...sopsFiles].sort().map((file) => catalog.tree.text(file) ?? ''),
      readFolder: (folder) => this.#modules.inFolder(folder, unit.variables.TF_DATA_DIR ?? env.TF_DATA_DIR),
      present: { unit, evidence: () => this.#evidence(unit, catalog, 'now') },
      past: {
        unit: earlier ?? unit,
        evidence: () =>
          base && earlier ? this.#evidence(earlier, base, 'then') : this.#evidence(unit, catalog, 'then'),
      },
    });
    this.#units.set(unit.id, secrets);
    return secrets;
  }

  #evidence(unit: Unit, { tree }: Catalog, when: 'now' | 'then'): Evidence {
    const { env, head } = this.#options;
    const isSecret = (source: SecretSource) => this.#isSecret(source, unit, when);
    const jobVariables = Object.keys(env)
      .filter((name) => name.startsWith('TF_VAR_') && isSecret({ kind: 'env', name }))
      .map((name) => name.slice('TF_VAR_'.length));
    const root = unit.facts().rootModule;
    return {
      entries: findEntryPoints(unit, isSecret, jobVariables),
      hasAuthProvider: this.#hasAuthProvider(unit),
      home: path.join(this.#options.root, unit.path),
      source: () => (root === undefined ? undefined : this.#modules.inTree(tree, [root, unit.path])),
      // A state that is no dependency's may hold anything, and marks are lost on the way here too.
      remoteOutputs: () => {
        const outputs = unit.dependencies.flatMap(({ id }) =>
          (this.#outputNames(id) ?? []).map(
            (name) => [name, this.#isSecretOutput(id, name) ? SECRET : CLEAR] as const,
          ),
        );
        return shaped({
          parts: new Map(outputs.sort(([, one], [, other]) => one.level - other.level)),
          rest: SECRET,
        });
      },
      isCommitted: (name) => {
        this.#fileNames ??= new Set([...head.tree.paths()].map((file) => path.posix.basename(file)));
        return this.#fileNames.has(name);
      },
      words: this.#knowledge.words,
      read: ({ text }) => this.#knowledge.addPublic(text),
    };
  }

  #isSecret(source: SecretSource, unit: Unit, when: 'now' | 'then' = 'now'): boolean {
    const { env, head } = this.#options;
    switch (source.kind) {
      case 'env':
        if (source.name === undefined) return true;
        if (this.#isPublicVariable(source.name) || Object.hasOwn(unit.variables, source.name)) return false;
        // With no variable, get_env gives a default from the repository. An earlier job may have had one.
        return when === 'then' || Boolean(env[source.name]) || this.#hasAuthProvider(unit);
      case 'command':
        return !head.settings.public_commands.some(
          (name) =>
            source.program !== undefined && [source.program, path.basename(source.program)].includes(name),
        );
      case 'output': {
        const seen = when === 'now' ? this.#outputs.get(source.unit) : undefined;
        // Merged outputs may set any input, but only those that the upstream has do.
        if (seen && source.output !== undefined && !Object.hasOwn(seen, source.output)) return false;
        const names = source.output === undefined ? this.#outputNames(source.unit) : [source.output];
        return names?.some((name) => this.#isSecretOutput(source.unit, name)) ?? true;
      }
      default:
        return true;
    }
  }

  #upstreamValues({ dependencies }: Unit): UpstreamValue[] {
    return dependencies.flatMap(({ id }) =>
      Object.entries(this.#outputs.get(id) ?? {}).map(([name, { value }]) => ({
        value,
        isSecret: this.#isSecretOutput(id, name),
      })),
    );
  }

  #outputNames(id: UnitId): string[] | undefined {
    const seen = this.#outputs.get(id);
    return seen ? Object.keys(seen) : this.#units.get(id)?.outputNames();
  }

  #isSecretOutput(id: UnitId, name: string): boolean {
    return this.#units.get(id)?.isSecretOutput(name, this.#outputs.get(id)) ?? true;
  }

  /** Returns why the unit must not be planned, if there is a value for which no file decrypts. */
  async #decryptFor(unit: Unit, { tree }: Catalog): Promise<string | undefined> {
    const failures = new Map<string, string>();
    const { inputs, generated, other } = unit.facts().origins;
    const groups = [...(inputs?.values() ?? []), ...generated.values(), other].map((origins) => [
      ...new Set(origins.flatMap(({ source }) => (source.kind === 'sops' ? (source.file ?? []) : []))),
    ]);
    for (const file of new Set(groups.flat())) {
      const key = JSON.stringify([tree.commit, file, unit.variables]);
      if (!this.#decryptions.has(key)) this.#decryptions.set(key, this.#decrypt(file, tree.text(file), unit));
      const decryption = await this.#decryptions.get(key);
      if (decryption && 'failure' in decryption) failures.set(file, decryption.failure);
    }
    // A condition that only Terragrunt can decide may choose between files, of which this job opens one.
    const [file] = groups.find((files) => files.length > 0 && files.every((one) => failures.has(one))) ?? [];
    return file === undefined ? undefined : this.redact(failures.get(file) ?? '');
  }

  async #decrypt(file: string, text: string | undefined, unit: Unit): Promise<Decryption | undefined> {
    const decryption =
      text === undefined ? undefined : await this.#options.decrypt(file, text, unit.variables);
    if (decryption && 'values' in decryption)
      for (const value of decryption.values) this.#knowledge.addSecret(value);
    return decryption;
  }
}
