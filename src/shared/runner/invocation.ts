import fs from 'node:fs';
import path from 'node:path';
import { type Origin, originsOf, type Unit, type UnitId } from '../detect/unit.ts';
import { messageOf } from '../errors.ts';
import type { Site } from './engine-commands.ts';
import type { EngineCall, EngineReply, EngineShim } from './engine-shim.ts';
import { stringifyExact } from './outputs.ts';
import type { OutputsJson } from './plan-json.ts';
import type { ProcessOutcome } from './process.ts';
import type { Stage } from './stage.ts';
import { INIT_MARKER, isBackendOnly } from './terragrunt-cache.ts';
import { runTerragrunt } from './terragrunt.ts';
import type { UnitIndex } from './unit-index.ts';
import type { PendingInit, UpstreamOutputs } from './upstream-outputs.ts';
import { refusal, SUCCESS, type Visit } from './visit.ts';

export interface Surroundings {
  stage: Stage;
  index: UnitIndex;
  outputs: UpstreamOutputs;
  shim(): Promise<EngineShim>;
}

/** How far one visit has come in one Terragrunt process. */
export interface Member {
  visit: Visit;
  folder?: string;
  initialisedAt?: number;
  /** Of the last engine command that ran for it. */
  last?: ProcessOutcome;
  /** Its plan or apply was due, and `work` was called. */
  arrived?: boolean;
  /** It has to start over, by itself. */
  startOver?: boolean;
}

export interface InvocationEvents {
  /** Terragrunt has all the outputs that it needs, so it is done with the folders of upstreams. */
  prepared?(): void;
  succeeded?(member: Member): void;
}

function variableOptions(args: readonly string[]): string[] {
  const isVariable = (arg = '') => /^--?var(-file)?(=|$)/.test(arg);
  const takesValue = (arg = '') => isVariable(arg) && !arg.includes('=');
  return args.filter((arg, index) => isVariable(arg) || takesValue(args[index - 1]));
}

function mayNoticePath(unit: Unit): boolean {
  const readsPath = ({ source }: Origin) => source.kind === 'env' && (source.name ?? 'PATH') === 'PATH';
  return unit.facts().hookCommands.length > 0 || originsOf(unit).some(readsPath);
}

function namesAnOutput(args: readonly string[]): boolean {
  const variables = variableOptions(args);
  return args.slice(1).some((arg) => !arg.startsWith('-') && !variables.includes(arg));
}

/** One Terragrunt process, and the answers to the calls that it makes to the engine. */
export class Invocation {
  readonly reads = new Map<UnitId, OutputsJson>();
  /** Why a state could not be read. Terragrunt answers some such errors with mocks. */
  readError: string | undefined;
  readonly #around: Surroundings;
  readonly #unit: Unit;
  readonly #members: Map<string, Member>;
  readonly #events: InvocationEvents;
  readonly #pendingInits = new Map<string, PendingInit>();
  /** Stands for each member's saved plan, and marks the call that is ours. */
  readonly planFile: string | undefined;

  /** `unit` gives the environment's variables and the engine. */
  constructor(
    around: Surroundings,
    unit: Unit,
    members: readonly Member[] = [],
    events: InvocationEvents = {},
  ) {
    this.#around = around;
    this.#unit = unit;
    this.#members = new Map(members.map((member) => [member.visit.unit.path, member]));
    this.#events = events;
    this.planFile = members[0]?.visit.planFile;
  }

  async run(args: string[], cwd: string): Promise<ProcessOutcome> {
    const { stage } = this.#around;
    const units = [this.#unit, ...[...this.#members.values()].map(({ visit }) => visit.unit)];
    const plain = stage.environmentOf(this.#unit);
    const env = units.some(mayNoticePath) ? plain : stage.withProbeAnswer(plain);
    // Terragrunt's first call asks for the version, so find it out while Terragrunt starts.
    stage.siteOf(this.#unit, cwd, env).catch(() => undefined);
    return (await this.#around.shim()).during(
      (call) => this.#answer(call),
      (shim) => runTerragrunt(args, { cwd, env, signal: stage.context.signal, shim }),
    );
  }

  /** In a process that serves several units, the reads that are this one's. */
  readsOf({ visit }: Member): ReadonlyMap<UnitId, OutputsJson> {
    if (this.#members.size === 1) return this.reads;
    const own = visit.unit.dependencies.map(({ id }) => [id, this.reads.get(id)] as const);
    return new Map(own.filter((read): read is [UnitId, OutputsJson] => read[1] !== undefined));
  }

  async #answer(call: EngineCall): Promise<EngineReply> {
    const { stage, index } = this.#around;
    const { args, cwd, env } = call;
    const line = args.join(' ');
    if (line === '-version') {
      const { name, version } = (await stage.siteOf(this.#unit, cwd, env)).version;
      return { ...SUCCESS, stdout: `${name} v${version}\n` };
    }
    const owner = index.ownerOf(cwd, this.#unit.environment);
    const member = isBackendOnly(cwd) ? undefined : this.#members.get(owner.path);
    const isFromHook = env.TG_CTX_HOOK_NAME !== undefined;
    if (!isFromHook && args.some((arg) => this.#isPlanFile(arg))) {
      return member
        ? this.#arrive(member, call)
        : refusal(`Terrace cannot tell which unit ${cwd} belongs to.`);
    }
    const unit = member?.visit.unit ?? (owner.unit?.root ? undefined : owner.unit) ?? this.#unit;
    const isRead = args[0] === 'output' && args.includes('-json') && !namesAnOutput(args);
    if (isFromHook || (args[0] !== 'init' && !isRead)) {
      // A `run_cmd` may start another Terragrunt, whose command does need the init that was put off.
      const pending = this.#pendingInits.get(cwd);
      this.#pendingInits.delete(cwd);
      const init = pending ? await stage.init(owner, pending.site, pending.args) : SUCCESS;
      return init.exitCode === 0 ? { become: stage.engineOf(unit) } : init;
    }

    const site = await stage.siteOf(unit, cwd, env, isRead ? variableOptions(args) : []);
    if (isRead) return this.#read(owner, site);
    if (member) return this.#init(member, site, args);
    // A hook, or Terragrunt's provider cache, may count on the init.
    const canWait =
      isBackendOnly(cwd) || (owner.unit?.facts().hookCommands.length === 0 && !env.TG_PROVIDER_CACHE);
    if (!canWait) return stage.init(owner, site, args);
    this.#pendingInits.set(cwd, { site, args });
    return SUCCESS;
  }

  #isPlanFile(arg: string): boolean {
    return this.planFile !== undefined && (arg === this.planFile || arg === `-out=${this.planFile}`);
  }

  async #read(upstream: { id: UnitId; path: string }, site: Site): Promise<EngineReply> {
    const [first] = this.#members.values();
    try {
      const outputs =
        first?.visit.answers?.get(upstream.id) ??
        (await this.#around.outputs.read(upstream, site, this.#pendingInits.get(site.cwd)));
      this.reads.set(upstream.id, outputs);
      this.#notePrepared();
      return { ...SUCCESS, stdout: stringifyExact(outputs) };
    } catch (error) {
      this.readError = `The outputs of ${upstream.path} could not be read: ${messageOf(error)}`;
      // Not the engine's words, some of which make Terragrunt go on with mocks.
      return refusal(`The outputs of ${upstream.path} could not be read.`);
    }
  }

  #notePrepared(): void {
    const hasAll = ({ visit, folder }: Member) =>
      folder !== undefined || visit.unit.dependencies.every(({ id }) => this.reads.has(id));
    if ([...this.#members.values()].every(hasAll)) this.#events.prepared?.();
  }

  async #init(member: Member, site: Site, args: string[]): Promise<EngineReply> {
    const { stage } = this.#around;
    member.folder = site.cwd;
    this.#notePrepared();
    member.last = await stage.init(member.visit.unit, site, args, member.visit.lockFile);
    member.initialisedAt = stage.now();
    return { ...member.last, stdout: '' };
  }

  async #arrive(member: Member, { args, cwd, env }: EngineCall): Promise<EngineReply> {
    const { stage, index } = this.#around;
    const { visit, initialisedAt } = member;
    member.folder = cwd;
    this.#notePrepared();
    if (initialisedAt === undefined) {
      // What an earlier run left here may point at another backend.
      fs.writeFileSync(path.join(cwd, INIT_MARKER), '');
      member.startOver = true;
      return refusal('Terragrunt did not run init.');
    }
    if (this.#members.size > 1) {
      const units = [...this.#members.values()].map((other) => other.visit.unit);
      const isDirect = new Set(units.flatMap(({ dependencies }) => dependencies.map(({ id }) => id)));
      const isUnseen = (id: UnitId) => !isDirect.has(id) && !units.some((unit) => index.reaches(unit, id));
      member.startOver = [...this.reads.keys()].some(isUnseen);
      if (member.startOver) return refusal('One of these units has a dependency that detection did not see.');
    }
    if (this.readError !== undefined) return refusal(this.readError);

    const options = args.slice(1).filter((arg) => !this.#isPlanFile(arg));
    const site = await stage.siteOf(visit.unit, cwd, env, variableOptions(options));
    member.arrived = true;
    member.last = await visit
      .work({ site, options, initialisedAt, reads: this.readsOf(member) })
      .catch((error: unknown) => refusal(messageOf(error)));
    if (member.last.exitCode === 0) this.#events.succeeded?.(member);
    return member.last;
  }
}
