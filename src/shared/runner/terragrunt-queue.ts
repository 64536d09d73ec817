import { type Dependency, originsOf, type Unit } from '../detect/unit.ts';
import { messageOf } from '../errors.ts';
import { hasAuthProvider } from '../secrets/job-credentials.ts';
import type { EarlierInits } from './earlier-inits.ts';
import { Invocation, type Member, type Surroundings } from './invocation.ts';
import type { ProcessOutcome } from './process.ts';
import { type Limiter, limiter } from './scheduler.ts';
import { isPlainPath, severalUnits } from './terragrunt.ts';
import { printedBy } from './tool-output.ts';
import type { Visit, VisitEnd } from './visit.ts';

interface Ticket {
  visit: Visit;
  /** Equal for visits that one process can serve. Undefined for one that needs its own. */
  kind: string | undefined;
  attempts: number;
  end(result: VisitEnd): void;
}

/** Credentials are taken for all the units of a process at its start, so the last must not wait for too long. */
const UNITS_PER_SLOT = 10;

export function hasUnknownOrigin(unit: Unit): boolean {
  return !unit.facts().origins.inputs || originsOf(unit).some(({ source }) => source.kind === 'unknown');
}

const hasHooks = (unit: Unit) => unit.facts().hookCommands.length > 0;

/**
 * Starts Terragrunt for the visits that are due. Starting it costs as much as a small plan, so those that have
 * queued up share a process. Sharing only ever saves time: a unit that it does not bring to the engine runs again alone.
 */
export class TerragruntQueue {
  readonly #around: Surroundings;
  readonly #inits: EarlierInits;
  readonly #tickets = new Set<Ticket>();
  readonly #running = new Set<Promise<void>>();
  /**
   * To read an upstream that has no `remote_state` block, Terragrunt copies and generates its files anew, which
   * would break another process that is doing the same.
   */
  readonly preparing: Limiter = limiter(1);
  #isPreparing = false;
  #active = 0;
  #canShare = true;

  constructor(around: Surroundings, inits: EarlierInits) {
    this.#around = around;
    this.#inits = inits;
  }

  visit(visit: Visit): Promise<VisitEnd> {
    const { unit, command, options, answers } = visit;
    const { stage } = this.#around;
    const canShare =
      !hasHooks(unit) &&
      !hasUnknownOrigin(unit) &&
      !answers &&
      !options.includes('-destroy') &&
      isPlainPath(unit.path) &&
      // Terragrunt before 1.0 mixed up the credentials of units that it ran together.
      !hasAuthProvider(stage.environmentOf(unit));
    const environment =
      Object.keys(unit.variables).length > 0 || this.#around.index.isShared(unit) ? unit.environment : '';
    const kind = JSON.stringify([command, options, environment, stage.engineOf(unit)]);
    return new Promise((end) =>
      this.#enqueue({ visit, kind: canShare ? kind : undefined, attempts: 0, end }),
    );
  }

  /** A visit can end before its process does. */
  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  #enqueue(ticket: Ticket): void {
    this.#tickets.add(ticket);
    this.#startSoon();
  }

  /** Not at once, so that units which become due together are seen together. */
  #startSoon(): void {
    setImmediate(() => {
      while (!this.#isPreparing && this.#start());
    });
  }

  #start(): boolean {
    const { parallelism } = this.#around.stage.context;
    const [first] = this.#tickets;
    const kind = this.#canShare ? first?.kind : undefined;
    // With no hook, nothing but the engine does any work, so Terragrunt may start before a slot is free.
    if (!first || this.#active >= parallelism + (kind === undefined ? 0 : 1)) return false;
    const batch: Ticket[] = [];
    for (const ticket of kind === undefined ? [first] : this.#tickets) {
      if (ticket.kind === first.kind) batch.push(ticket);
      if (batch.length >= parallelism * UNITS_PER_SLOT) break;
    }
    for (const ticket of batch) this.#tickets.delete(ticket);
    this.#active += batch.length;
    const running = this.#run(first, batch).finally(() => this.#running.delete(running));
    this.#running.add(running);
    return true;
  }

  async #run(first: Ticket, batch: Ticket[]): Promise<void> {
    const { stage } = this.#around;
    const open = new Map(batch.map((ticket): [Member, Ticket] => [{ visit: ticket.visit }, ticket]));
    const members = [...open.keys()];
    const finish = (member: Member, result: Pick<VisitEnd, 'outcome' | 'error'> | 'again') => {
      const ticket = open.get(member);
      if (!ticket || !open.delete(member)) return;
      this.#active--;
      if (result === 'again') this.#enqueue({ ...ticket, kind: undefined, attempts: ticket.attempts + 1 });
      else ticket.end({ ...result, folder: member.folder, reads: invocation.readsOf(member) });
      this.#startSoon();
    };

    const turn = this.#takeTurn(members);
    const invocation = new Invocation(this.#around, first.visit.unit, members, {
      prepared: turn.release,
      succeeded(member) {
        if (!hasHooks(member.visit.unit)) finish(member, { outcome: 'done', error: '' });
      },
    });
    let outcome: ProcessOutcome;
    try {
      await turn.granted;
      for (const { visit } of members) this.#inits.beforeVisit(visit.unit);
      const { command, options, planFile, unit } = first.visit;
      const words = ['--', command, ...options, command === 'plan' ? `-out=${planFile}` : planFile];
      const paths = members.map(({ visit }) => visit.unit.path);
      outcome = await (paths.length > 1
        ? invocation.run(['run', ...severalUnits(paths), ...words], stage.root)
        : invocation.run(['run', ...words], stage.folderOf(unit)));
    } catch (error) {
      outcome = { exitCode: 1, stdout: '', stderr: messageOf(error) };
    }
    turn.release();

    const isShared = members.length > 1;
    if (isShared && members.every(({ folder }) => folder === undefined)) this.#canShare = false;
    for (const [member, { attempts }] of [...open]) {
      const { arrived, last, startOver } = member;
      const mayRepeat = !stage.context.signal.aborted && attempts < 2;
      if (mayRepeat && !arrived && (isShared || startOver)) finish(member, 'again');
      else if (last && last.exitCode !== 0) finish(member, { outcome: 'failed', error: last.stderr });
      else if (outcome.exitCode === 0 && !startOver && invocation.readError === undefined) {
        // Terragrunt also exits 0 when an `errors` block ignores what kept it from the engine.
        const wasQuiet = arrived || (member.folder === undefined && outcome.stderr.trim() === '');
        finish(member, {
          outcome: arrived ? 'done' : wasQuiet ? 'excluded' : 'failed',
          error: printedBy(outcome),
        });
      } else finish(member, { outcome: 'failed', error: invocation.readError ?? printedBy(outcome) });
    }
  }

  #takeTurn(members: readonly Member[]): { granted: Promise<void>; release: () => void } {
    const isReadInPeace = ({ id }: Dependency) => this.#around.index.unit(id)?.facts().hasRemoteState;
    if (members.every(({ visit }) => visit.unit.dependencies.every(isReadInPeace))) {
      return { granted: Promise.resolve(), release: () => undefined };
    }
    this.#isPreparing = true;
    let release = (): void => undefined;
    const released = new Promise<void>((resolve) => (release = resolve));
    const granted = new Promise<void>((grant) => {
      void this.preparing(async () => {
        grant();
        await released;
        this.#isPreparing = false;
        this.#startSoon();
      });
    });
    return { granted, release };
  }
}
