const WORD = /[\p{L}\p{N}]+/gu;

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Counts, sizes and the parts of an address are often computed, and too short to be a secret. */
const SMALL_NUMBER = /^\d{1,3}$/;

/**
 * The words that anyone who can read the repository already knows. A state or a tool's output does not say where
 * its text came from, but text made of these words alone tells a reader nothing new.
 */
export class PublicWords {
  readonly #words = new Set<string>();
  readonly #pending: (() => string)[] = [];
  readonly #wider: PublicWords | undefined;

  /** `wider` is asked about the words that are not here. */
  constructor(wider?: PublicWords) {
    this.#wider = wider;
  }

  /** A function is called only once a word is looked for that the texts before it lack. */
  add(text: string | (() => string)): void {
    if (typeof text !== 'string') this.#pending.push(text);
    // In source text the `n` of `\n` is no part of the next word.
    else if (text.includes('\\')) this.#take(`${text} ${text.replace(/\\[nrt]/g, ' ')}`);
    else this.#take(text);
  }

  has(word: string): boolean {
    if (SMALL_NUMBER.test(word)) return true;
    const lower = word.toLowerCase();
    while (!this.#words.has(lower)) {
      const next = this.#pending.shift();
      if (!next) return this.#wider?.has(word) ?? false;
      this.add(next());
    }
    return true;
  }

  covers(text: string): boolean {
    const words = wordsOf(text);
    // A password of many symbols falls into pieces so short that any large text has them all.
    const isScrambled = /(?:[!#$%&*?@^~][^\s!#$%&*?@^~]{0,3}){3}/.test(text) && !/\s/.test(text);
    return !isScrambled && words.every((word) => this.has(word));
  }

  #take(text: string): void {
    for (const [word] of text.toLowerCase().matchAll(WORD)) this.#words.add(word);
  }
}
