import { isDeepStrictEqual, stripVTControlCharacters } from 'node:util';
import type { Unit, UnitId } from '../detect/unit.ts';
import { type AddressStep, parseAddress } from './address.ts';
import type { EngineCall } from './engine-variables.ts';
import { inputTaint } from './entry-points.ts';
import { leavesOf, memberAt } from './json-value.ts';
import type { Knowledge } from './knowledge.ts';
import { type InstanceFlow, ModuleFlow } from './module-flow.ts';
import type { ModuleFile, ModuleSource } from './module-source.ts';
import { PublicWords } from './public-words.ts';
import { HIDDEN, type Redactor } from './redactor.ts';
import {
  markedValues,
  type SeenOutputs,
  type SeenPlan,
  sortVariables,
  unmarkingResources,
} from './seen-plan.ts';
import { sieve, sieveStateText } from './sieve.ts';
import { CLEAR, COMPUTED, join, SECRET, type Taint } from './taint.ts';
import { type Evidence, followUnit, type UnitFlow } from './unit-flow.ts';

interface Version {
  unit: Unit;
  /** From the repository alone. */
  evidence(): Evidence;
}

export interface UpstreamValue {
  value: unknown;
  isSecret: boolean;
}

export interface UnitSecretsOptions {
  knowledge: Knowledge;
  showValues: boolean;
  undecryptable: string | undefined;
  /** The text of the sops files that the unit reads. */
  ciphertext(): string[];
  /** The outputs of its upstreams, as far as the run has seen them. */
  upstreamValues(): UpstreamValue[];
  readFolder(folder: string): ModuleSource | undefined;
  present: Version;
  /** The configuration that most likely wrote the state. */
  past: Version;
}

/** For the values that the plan gives, and for those that the state holds. */
export interface Taints {
  planned: Taint;
  stored: Taint;
}

/** The JSON does not tell a provider's attribute names from a map's keys. */
const SCHEMA_NAME = /^[a-z]{1,14}\d{0,3}(_[a-z]{1,14}\d{0,3})*$/;

const readsState = ({ text }: ModuleFile) => text.includes('terraform_remote_state');

/** Decides what may be shown of one unit. */
export class UnitSecrets implements Redactor {
  /** Why the unit must not be planned: Terragrunt's `try` would hide that a sops file does not decrypt. */
  readonly undecryptable: string | undefined;
  readonly showValues: boolean;
  readonly #options: UnitSecretsOptions;
  readonly #knowledge: Knowledge;
  readonly #words: PublicWords;
  #evidence: Evidence;
  #flow: UnitFlow | undefined;
  #pastEvidence: Evidence | undefined;
  #pastFlow: UnitFlow | undefined;
  #outputChanges: SeenPlan['output_changes'];

  constructor(options: UnitSecretsOptions) {
    this.#options = options;
    this.undecryptable = options.undecryptable;
    this.showValues = options.showValues;
    this.#knowledge = options.knowledge;
    this.#words = new PublicWords(options.knowledge.words);
    this.addPublic(() => Object.values(options.present.unit.variables).join(' '));
    this.addPublic(() => options.present.unit.id);
    this.#evidence = { ...options.present.evidence(), words: this.#words };
  }

  /** Takes what the engine has left: its working folder, and its call and plan if it got that far. */
  learn({
    folder,
    call = this.#evidence.call,
    plan,
  }: {
    folder: string;
    call?: EngineCall;
    plan?: SeenPlan;
  }): void {
    const unmarking = plan ? unmarkingResources(plan) : this.#evidence.unmarking;
    for (const value of markedValues(plan)) this.#knowledge.values.add(value);
    const variables = plan?.variables ?? this.#evidence.variables;
    let source: ModuleSource | undefined;
    const read = () => (source ??= this.#options.readFolder(folder));
    // Terragrunt has by now asked for the upstreams' outputs, which say more than their code did.
    const { entries } = this.#options.present.evidence();
    for (const { value, isSecret } of this.#options.upstreamValues()) {
      if (isSecret) for (const leaf of leavesOf(value)) this.#knowledge.addSecret(leaf);
      else this.addPublic(() => JSON.stringify(value ?? null));
    }
    this.#evidence = { ...this.#evidence, entries, folder, call, variables, unmarking, source: read };
    this.#flow = this.#pastFlow = this.#pastEvidence = undefined;
    this.#outputChanges = plan?.output_changes ?? this.#outputChanges;
    const { secret, clear } = sortVariables(plan, (name) => this.variable(name));
    for (const leaf of secret) this.#knowledge.addSecret(leaf);
    this.addPublic(() => clear.filter((leaf) => !this.holdsSecret(leaf)).join(' '));
  }

  /** For anything that a tool has printed. */
  redact(text: string): string {
    const { fragments } = this.#knowledge;
    const matched = sieveStateText(this.redactKnown(stripVTControlCharacters(text)), this.#words);
    const { hookCommands } = this.#options.present.unit.facts();
    // A hook or an auth provider may fetch a secret of its own, and another state may hold one.
    const isOpen =
      hookCommands.length > 0 ||
      this.#evidence.hasAuthProvider ||
      this.#present().hasSecretVariable() ||
      this.#evidence.source()?.files.some(readsState);
    const hasSecrets = this.#evidence.entries.any || this.#past().entries.any || isOpen || !this.showValues;
    if (!hasSecrets) return matched;
    // A module that calls itself has no end.
    orOnOverflow(() => this.#present().module.readAll(), undefined);
    return sieve(matched, this.#words, fragments);
  }

  /** For text in which a secret could stand only as it is, such as a lock's id and holder. */
  redactKnown(text: string): string {
    return this.#knowledge.values.redact(text);
  }

  /** With each secret instance key hidden. A `planned` address is one that the present configuration gives. */
  address(address: string, from: keyof Taints = 'stored'): string {
    const steps = parseAddress(address);
    if (!steps) return this.redact(address);
    const flows = from === 'planned' ? [this.#present()] : this.#bothFlows();
    const instances = steps.some(({ key }) => typeof key === 'string')
      ? flows.map((flow) => instanceIn(flow, steps))
      : [];
    const isLost =
      from === 'planned' && instances.some(({ value }) => !value) && this.#present().unknown.most > 0;
    const shown = steps.map(({ name, key, suffix }, at) => {
      const label = this.holdsSecret(name) ? this.redactKnown(name) : name;
      if (typeof key !== 'string') return label + suffix;
      const isClear =
        !isLost && instances.every(({ keys }) => (keys[at]?.most ?? 0) === 0) && !this.holdsSecret(key);
      return label + (isClear && (from === 'planned' || this.isPublic(key)) ? suffix : `[${HIDDEN}]`);
    });
    return shown.join('.');
  }

  resource(address: string): Taints {
    const steps = parseAddress(address);
    if (!steps) return { planned: SECRET, stored: SECRET };
    const [present, past] = this.#bothFlows().map((flow) => instanceIn(flow, steps).value);
    return { planned: present ?? this.#present().unknown, stored: join([present, past]) };
  }

  output(name: string): Taints {
    const [present, past] = this.#bothFlows().map((flow) => outputIn(flow, name));
    return { planned: present ?? this.#present().unknown, stored: join([present, past]) };
  }

  variable(name: string): Taint {
    return this.#present().variable(name);
  }

  /** Whether a string or number may be shown. A state does not say where a value came from, so its words must. */
  shows(leaf: unknown, taint: Taint, from: keyof Taints): boolean {
    if (!this.showValues) return false;
    if (typeof leaf !== 'string' && typeof leaf !== 'number') return taint.most < SECRET.level;
    const text = String(leaf);
    const isClear =
      taint.most === 0 || (taint.most === COMPUTED.level && this.#knowledge.looksLikeDefault(text));
    return isClear && !this.holdsSecret(text) && (from === 'planned' || this.isPublic(text));
  }

  /** For a key of a value whose outline is clear. */
  showsKey(key: string, from: keyof Taints): boolean {
    return !this.holdsSecret(key) && (from === 'planned' || SCHEMA_NAME.test(key) || this.isPublic(key));
  }

  holdsSecret(text: string): boolean {
    return this.#knowledge.holdsSecret(text);
  }

  isPublic(text: string): boolean {
    return this.#words.covers(text);
  }

  addPublic(text: () => string): void {
    this.#words.add(text);
  }

  /** It changes when one of the unit's sops values does, and is public. */
  ciphertext(): string[] {
    return this.#options.ciphertext();
  }

  outputNames(): string[] | undefined {
    return this.#present().module.outputNames();
  }

  /** `seen` holds the outputs as the engine gave them, if the run has asked for them. */
  isSecretOutput(name: string, seen: SeenOutputs | undefined): boolean {
    const { module } = this.#present();
    const output = seen && Object.hasOwn(seen, name) ? seen[name] : undefined;
    const marked = output?.sensitive ?? module.isSensitive(name) ?? (!seen && !module.outputNames());
    const { planned, stored } = this.output(name);
    if (marked || planned.most > 0) return true;
    if (!output) return stored.most > 0;
    // A real output is as old as the state, so it may come from a secret that the configuration no longer has.
    const change = memberAt(this.#outputChanges, name);
    const isOld = stored.most > 0 || (change && !isDeepStrictEqual(memberAt(change, 'after'), output.value));
    return leavesOf(output.value).some((leaf) => this.holdsSecret(leaf) || (isOld && !this.isPublic(leaf)));
  }

  /** Follows upstream outputs as if they were the only secrets. What cannot be followed counts as untouched. */
  follow(outputs: readonly { unit: UnitId; output: string }[]): ModuleFlow {
    const { origins } = this.#options.present.unit.facts();
    const variable = (name: string) =>
      inputTaint(
        origins.input(name),
        (source) =>
          source.kind === 'output' &&
          outputs.some(({ unit, output }) => unit === source.unit && output === source.output),
      );
    const none = () => CLEAR;
    const sources = { unknown: CLEAR, computed: CLEAR, code: none, file: none, resource: none };
    return new ModuleFlow(this.#evidence.source(), { variable, all: none }, sources);
  }

  #present(): UnitFlow {
    return (this.#flow ??= followUnit(this.#options.present.unit, this.#evidence));
  }

  #past(): Evidence {
    return (this.#pastEvidence ??= this.#options.past.evidence());
  }

  #bothFlows(): UnitFlow[] {
    const { unit } = this.#options.past;
    const past = this.#past();
    if (!past.entries.any) return [this.#present()];
    // The repository holds no copy of a downloaded module, and the present one is the closest thing to it.
    const source = () =>
      (unit.facts().remoteModules.length === 0 && past.source()) || this.#evidence.source();
    return [this.#present(), (this.#pastFlow ??= followUnit(unit, { ...past, source }))];
  }
}

/** A chain of thousands of references overflows the stack, and then we cannot tell. */
function orOnOverflow<Result>(work: () => Result, fallback: Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) return fallback;
    throw error;
  }
}

function instanceIn({ module }: UnitFlow, steps: AddressStep[]): InstanceFlow {
  return orOnOverflow(() => module.instance(steps), { keys: steps.map(() => SECRET), value: SECRET });
}

function outputIn({ module }: UnitFlow, name: string): Taint | undefined {
  return orOnOverflow(() => module.output(name), SECRET);
}
