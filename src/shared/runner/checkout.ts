import fs from 'node:fs';
import path from 'node:path';
import { expandUnit } from '../detect/catalog.ts';
import type { Catalog } from '../detect/detection.ts';
import { pathOf, type Unit, type UnitId } from '../detect/unit.ts';
import { messageOf } from '../errors.ts';
import { EarlierInits } from './earlier-inits.ts';
import { EngineShim } from './engine-shim.ts';
import { Invocation, type Surroundings } from './invocation.ts';
import type { OutputsJson } from './plan-json.ts';
import { visitRoot } from './root-visit.ts';
import { type Limiter, limiter } from './scheduler.ts';
import type { Stage } from './stage.ts';
import { clearCache } from './terragrunt-cache.ts';
import { TerragruntQueue } from './terragrunt-queue.ts';
import { readRendered, RENDER, writeReader } from './terragrunt.ts';
import { toolFailure } from './tool-output.ts';
import { Turns } from './turns.ts';
import { UnitIndex } from './unit-index.ts';
import { UpstreamOutputs } from './upstream-outputs.ts';
import type { Visit, VisitEnd } from './visit.ts';

/** The files of one commit on disk, in which units are planned and applied. */
export class Checkout implements Surroundings {
  readonly stage: Stage;
  readonly catalog: Catalog;
  readonly index: UnitIndex;
  readonly outputs: UpstreamOutputs;
  readonly #inits: EarlierInits;
  readonly #queue: TerragruntQueue;
  readonly #roots: Limiter;
  /** Units whose folder is deployed to several environments. While there is one, environments take turns. */
  readonly #shared: Unit[] = [];
  readonly #turns = new Turns<string>(() => this.#changeEnvironment());
  /** Generations by the stack's folder. */
  readonly #stacks = new Map<string, Promise<void>>();
  #hasStacks = false;
  #shim: Promise<EngineShim> | undefined;

  constructor(stage: Stage, catalog: Catalog, onRead: (id: UnitId, outputs: OutputsJson) => void) {
    this.stage = stage;
    this.catalog = catalog;
    this.index = new UnitIndex(stage.root, catalog);
    this.outputs = new UpstreamOutputs(stage, onRead);
    this.#inits = new EarlierInits(stage);
    this.#queue = new TerragruntQueue(this, this.#inits);
    this.#roots = limiter(stage.context.parallelism);
  }

  /** Names the units that will be visited, before the first one is. */
  expect(units: readonly Unit[]): void {
    for (const unit of this.index.add(units)) {
      if (this.index.isShared(unit)) this.#shared.push(unit);
      else if (!unit.root) this.#inits.beforeReading(unit);
      if (unit.stack !== undefined) this.#hasStacks = true;
    }
  }

  shim(): Promise<EngineShim> {
    return (this.#shim ??= EngineShim.open(this.stage.scratch, this.stage.context.env));
  }

  /** The units that an `unexpanded` one turns out to be. */
  expand(unit: Unit): Promise<Unit[]> {
    this.expect([unit]);
    return this.#inTurn(unit, async () => {
      await this.#generateStacks(unit);
      return expandUnit(this.catalog, unit, this.stage.root);
    });
  }

  /** `conclude` runs while the unit's working folder is still as the visit left it. */
  async visit<Result>(visit: Visit, conclude: (end: VisitEnd) => Result | Promise<Result>): Promise<Result> {
    const { unit } = visit;
    const early = { error: '', folder: undefined, reads: new Map<never, never>() };
    const run = async (): Promise<VisitEnd> => {
      const { root } = unit;
      if (root) return this.#roots(() => visitRoot(this.stage, visit, root));
      await this.#generateStacks(unit);
      // An earlier commit is visited for a removed unit, which may have made resources before it was excluded.
      const isHead = this.stage.root === this.stage.context.git.root;
      if ((await this.#isExcluded(unit)) && isHead) return { ...early, outcome: 'excluded' };
      return this.#queue.visit(visit);
    };
    const failed = (error: unknown): VisitEnd => ({ ...early, outcome: 'failed', error: messageOf(error) });
    return this.#inTurn(unit, async () => conclude(await run().catch(failed)));
  }

  /** Has Terragrunt read those states that `outputs` lacks, in one process. One that cannot be read stays lacking. */
  async readOutputs(reader: Unit, ids: readonly UnitId[]): Promise<void> {
    const lacking = () => ids.filter((id) => !this.outputs.get(id));
    if (lacking().length === 0) return;
    const read = async () => {
      const upstreams = lacking().map((id) => this.stage.folderOf({ path: pathOf(id) }));
      if (upstreams.length === 0) return;
      const folder = fs.mkdtempSync(path.join(this.stage.scratch, 'reader-'));
      writeReader(folder, upstreams);
      await new Invocation(this, reader).run(RENDER, folder);
    };
    await this.#inTurn(reader, async () => {
      await this.#generateStacks(reader, ids);
      await this.#queue.preparing(read);
    }).catch(() => undefined);
  }

  async close(): Promise<void> {
    await this.#queue.idle();
    (await this.#shim?.catch(() => undefined))?.close();
    this.#inits.close();
    this.stage.borrowed.giveBack();
  }

  /** Terragrunt ignores `exclude` when it runs a single unit. It is also the only judge of a computed engine. */
  async #isExcluded(unit: Unit): Promise<boolean> {
    const { excluded, engineIsComputed } = unit.facts();
    if (excluded === true || (excluded === false && !engineIsComputed)) return excluded;
    const render = () => new Invocation(this, unit).run(RENDER, this.stage.folderOf(unit));
    const rendered = readRendered(await this.#queue.preparing(render));
    if (rendered.engine) this.stage.renderedEngines.set(unit, rendered.engine);
    return rendered.excluded;
  }

  #inTurn<Result>(unit: Unit, work: () => Promise<Result>): Promise<Result> {
    return this.#shared.length > 0 ? this.#turns.take(unit.environment, work) : work();
  }

  #changeEnvironment(): void {
    for (const unit of this.#shared) {
      if (unit.stack !== undefined) this.#stacks.delete(unit.stack);
      if (!unit.root) clearCache(this.stage.folderOf(unit));
    }
  }

  /** Terragrunt reads the configuration of every upstream, so their stacks must be on disk too. */
  async #generateStacks(unit: Unit, others: readonly UnitId[] = []): Promise<void> {
    const seen = new Set(this.#hasStacks ? [unit.id, ...others] : []);
    for (const id of seen) {
      const next = this.index.unit(id);
      for (const upstream of next?.dependencies ?? []) seen.add(upstream.id);
      if (next?.stack === undefined) continue;
      const generation = this.#stacks.get(next.stack) ?? this.#generate(next, next.stack);
      this.#stacks.set(next.stack, generation);
      await generation;
    }
  }

  async #generate(unit: Unit, stack: string): Promise<void> {
    const folder = this.stage.folderOf({ path: stack });
    const outcome = await this.#queue.preparing(() =>
      new Invocation(this, unit).run(['stack', 'generate'], folder),
    );
    if (outcome.exitCode !== 0) throw toolFailure(`terragrunt stack generate in ${stack}`, outcome);
  }
}
