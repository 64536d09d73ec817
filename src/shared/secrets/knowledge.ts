import { KnownValues } from './known-values.ts';
import { PublicWords } from './public-words.ts';
import { Fragments, isProse, TOOL_WORDS } from './sieve.ts';

/** Beyond this a value is a document, whose words would hide most prose. */
const LONGEST_PASSPHRASE = 200;

/** The texts that a run knows to be secret, and those that it knows to be public. Every unit shares them. */
export class Knowledge {
  readonly values = new KnownValues();
  readonly fragments = new Fragments();
  readonly words: PublicWords;
  readonly #publicTexts = new Set<string>();

  constructor(repositoryTexts: readonly (() => string)[]) {
    const repository = new PublicWords();
    for (const text of repositoryTexts) repository.add(text);
    this.words = new PublicWords(repository);
    this.addPublic(TOOL_WORDS);
  }

  addSecret(value: string): void {
    this.values.add(value);
    if (value.length <= LONGEST_PASSPHRASE) this.fragments.add(value);
  }

  addPublic(text: string): void {
    if (this.#publicTexts.has(text)) return;
    this.#publicTexts.add(text);
    this.words.add(() => text);
  }

  /** For what a provider gives a resource that has a secret: `0777` and `Opaque` are defaults, not digests. */
  looksLikeDefault(text: string): boolean {
    return (
      (/^\d{0,4}$/.test(text) || isProse(text, this.fragments)) && this.values.foundIn(text).length === 0
    );
  }

  /**
   * For a value whose origin is clear, as a second line of defence. A match that the repository spells out, such
   * as a region, does not count: hiding it would blind the reviewer and point at the secret.
   */
  holdsSecret(text: string): boolean {
    return this.values.foundIn(text).some((found) => !this.words.covers(found));
  }
}
