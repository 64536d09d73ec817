import { clip, inert, unitLabel } from '../shared/report/text.ts';
import type { ProgressEvent } from '../shared/runner/run-context.ts';

/** The part of a terminal's stream that the display uses. */
export interface Screen {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

const MOST_ROWS = 8;

/** Prints a line as each unit ends. On a terminal, it keeps the running units in view below those lines. */
export class ProgressDisplay {
  readonly #screen: Screen;
  readonly #verbose: boolean;
  readonly #running = new Map<string, { since: number; line: string }>();
  readonly #timer: NodeJS.Timeout | undefined;
  #total = 0;
  #done = 0;
  #rowsShown = 0;

  constructor(screen: Screen, verbose: boolean) {
    this.#screen = screen;
    this.#verbose = verbose;
    this.#timer = screen.isTTY ? setInterval(() => this.#draw(), 200).unref() : undefined;
  }

  handle(event: ProgressEvent): void {
    if (event.kind === 'queued') this.#total += event.total;
    else if (event.kind === 'note') this.#draw(`note: ${event.text}`);
    else this.#handleUnit(unitLabel(event.unit), event);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#running.clear();
    this.#draw();
  }

  #handleUnit(label: string, event: Extract<ProgressEvent, { unit: unknown }>): void {
    const running = this.#running.get(label);
    if (event.kind === 'started') {
      this.#running.set(label, running ?? { since: Date.now(), line: '' });
    } else if (event.kind === 'output') {
      if (running && event.line.trim()) running.line = event.line.trim();
      if (this.#verbose) this.#draw(`[${label}] ${event.line}`);
    } else {
      this.#running.delete(label);
      const time = running ? ` (${((Date.now() - running.since) / 1000).toFixed(1)} s)` : '';
      this.#draw(`[${++this.#done}/${Math.max(this.#total, this.#done)}] ${label}: ${event.result}${time}`);
    }
  }

  /** Wipes the rows of running units, adds `line` to what stays, and shows the rows again. */
  #draw(line?: string): void {
    // Row by row, since tmux keeps a copy of the screen each time that it is erased from the top.
    const wipe = this.#rowsShown > 0 ? `\x1b[2K${'\x1b[F\x1b[2K'.repeat(this.#rowsShown)}` : '';
    const rows = this.#screen.isTTY ? this.#rows() : [];
    this.#rowsShown = rows.length;
    const kept = line === undefined ? '' : `${inert(line)}\n`;
    // Wrapping is switched off for the rows, since a wide character would upset the count of them.
    const live = rows.length > 0 ? `\x1b[?7l${rows.join('\n')}\n\x1b[?7h` : '';
    if (wipe || kept || live) this.#screen.write(wipe + kept + live);
  }

  #rows(): string[] {
    const rows = [...this.#running].slice(0, MOST_ROWS).map(([label, { since, line }]) => {
      const seconds = Math.floor((Date.now() - since) / 1000);
      return clip(inert(`  ${label} ${seconds} s  ${line}`), this.#screen.columns || 80);
    });
    const others = this.#running.size - rows.length;
    return others > 0 ? [...rows, `  and ${others} more`] : rows;
  }
}
