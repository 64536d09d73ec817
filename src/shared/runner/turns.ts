/** Lets any amount of work run together while it is for one key, and makes work for another key wait. */
export class Turns<Key> {
  readonly #onChange: (key: Key) => void;
  readonly #waiting = new Map<Key, (() => void)[]>();
  #current: Key | undefined;
  #running = 0;

  /** `onChange` runs between two turns, and before the first. */
  constructor(onChange: (key: Key) => void) {
    this.#onChange = onChange;
  }

  async take<Result>(key: Key, work: () => Promise<Result>): Promise<Result> {
    while (this.#running > 0 && this.#current !== key) {
      const others = this.#waiting.get(key) ?? [];
      this.#waiting.set(key, others);
      await new Promise<void>((resolve) => others.push(resolve));
    }
    this.#running++;
    try {
      if (this.#current !== key) this.#onChange(key);
      this.#current = key;
      return await work();
    } finally {
      this.#running--;
      // A little later, so that the dependents of what has just ended can stay in its turn.
      setImmediate(() => this.#wakeNext());
    }
  }

  #wakeNext(): void {
    if (this.#running > 0) return;
    for (const [key, others] of this.#waiting) {
      this.#waiting.delete(key);
      for (const wake of others) wake();
      return;
    }
  }
}
