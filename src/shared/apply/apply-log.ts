import fs from 'node:fs';
import path from 'node:path';
import type { Unit } from '../detect/unit.ts';
import { shownError } from '../plan/take-plan.ts';
import type { UnitSecrets } from '../secrets/unit-secrets.ts';
import { shellWord } from '../shell.ts';

const STEP =
  /^(.+?): ((?:Creating|Modifying|Destroying|Importing|Still \w+)\.\.\.|(?:Creation|Modifications|Destruction|Import) complete)/;

/** The file that the engine writes to, so that it can finish even if Terrace and Terragrunt are killed. */
export class ApplyLog {
  readonly #file: string;
  readonly fd: number;
  readonly #onStep: (address: string, step: string) => void;
  readonly #timer = setInterval(() => this.#follow(), 1000);
  #position = 0;

  constructor(file: string, onStep: (address: string, step: string) => void) {
    this.#file = file;
    this.fd = fs.openSync(file, 'w+');
    this.#onStep = onStep;
  }

  /** Returns the errors. The rest of the log holds outputs and ids. */
  close(): string {
    clearInterval(this.#timer);
    this.#follow();
    fs.closeSync(this.fd);
    const text = fs.readFileSync(this.#file, 'utf8');
    const start = text.search(/^(Error|panic): /m);
    return start < 0 ? '' : (text.slice(start).split(/^Outputs:$/m)[0] ?? '');
  }

  #follow(): void {
    const bytes = Buffer.alloc(fs.fstatSync(this.fd).size - this.#position);
    fs.readSync(this.fd, bytes, 0, bytes.length, this.#position);
    const end = bytes.lastIndexOf('\n') + 1;
    this.#position += end;
    for (const line of bytes.toString('utf8', 0, end).split('\n')) {
      const [, address, step] = STEP.exec(line) ?? [];
      if (address && step) this.#onStep(address, step);
    }
  }
}

export const STALE =
  'The saved plan is stale: its state has changed since it was planned, or it has been applied already. Plan again, and apply the new plan; no new commit is needed.';

export function isStale(error: string): boolean {
  return error.includes(STALE) || /^Error: Saved plan (is stale|does not match the given state)/m.test(error);
}

/** Why an apply failed and what to do, as it may be published. */
export function explainApplyError(error: string, unit: Unit, engine: string, secrets: UnitSecrets): string {
  if (isStale(error)) return STALE;
  const field = (name: string) => new RegExp(`^\\s*${name}:[ \\t]+(\\S.*)$`, 'm').exec(error)?.[1];
  const id = error.includes('Error acquiring the state lock') ? field('ID') : undefined;
  if (id === undefined) return shownError(error, secrets);
  const variables = Object.entries({
    ...unit.variables,
    ...(unit.root?.workspace && { TF_WORKSPACE: unit.root.workspace }),
  });
  const command = [
    ...variables.map(([name, value]) => `${name}=${shellWord(value)}`),
    ...[unit.root ? path.basename(engine) : 'terragrunt', 'force-unlock', id].map(shellWord),
  ];
  return secrets.redactKnown(
    [
      `Its state is locked by ${field('Who') ?? 'someone'} since ${field('Created') ?? 'an unknown time'}, with lock ID ${id}. Nothing was changed.`,
      'Terrace never forces a lock. If its holder is no longer running, free it and apply again:',
      `cd ${shellWord(unit.path)} && ${command.join(' ')}`,
    ].join('\n'),
  );
}
