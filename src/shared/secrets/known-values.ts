import { HIDDEN, type Redactor } from './redactor.ts';

/** Anything shorter is in too much harmless text. */
const SHORTEST = 4;
/** A value shorter than this matches only where it is a whole word. */
const DISTINCTIVE = 8;

const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** Lower case with every position kept, which `toLowerCase` does not do for İ. */
function fold(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

/** The part of a value's base64 that is the same whatever stands around it, for each of the three alignments. */
function base64Forms(bytes: Buffer): string[] {
  return [0, 1, 2].flatMap((shift) => {
    const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64');
    const stable = encoded.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3));
    return [stable, stable.replaceAll('+', '-').replaceAll('/', '_')];
  });
}

function escaped(text: string, characters: RegExp, escape: (code: string) => string): string {
  return text.replace(characters, (character) => escape(character.charCodeAt(0).toString(16)));
}

function formsOf(value: string): string[] {
  const bytes = Buffer.from(value);
  const json = JSON.stringify(value).slice(1, -1);
  const url = encodeURIComponent(bytes.toString());
  const strictUrl = escaped(url, /[!'()*]/g, (code) => `%${code}`);
  const lines = value.split('\n').map((line) => line.trim());
  return [
    value.trim(),
    value.trim().toUpperCase(),
    ...lines.filter((line) => line.length >= DISTINCTIVE && WORD_CHARACTER.test(line)),
    json,
    // As Go writes JSON.
    escaped(json, /[<>&]/g, (code) => `\\u00${code}`),
    url,
    strictUrl,
    strictUrl.replaceAll('%20', '+'),
    bytes.toString('hex'),
    bytes.toString('base64'),
    ...base64Forms(bytes).filter((form) => form.length >= DISTINCTIVE),
  ];
}

/** A small integer for the `SHORTEST` characters from `start`. */
function hashAt(text: string, start: number, seed = 0): number {
  let hash = seed;
  for (let at = start; at < start + SHORTEST; at++) hash = (Math.imul(hash, 131) + text.charCodeAt(at)) | 0;
  return hash & 0x3fffffff;
}

/**
 * Finds secret values in text, in any letter case and the usual encodings. Each position costs one look-up,
 * however many values there are.
 */
export class KnownValues implements Redactor {
  readonly #values = new Set<string>();
  /** Many runs never show any text, so values are indexed only when some is searched. */
  #pending: string[] = [];
  readonly #forms = new Set<string>();
  readonly #lengthsByStart = new Map<number, number[]>();
  /** Rules out most lengths without cutting a string. */
  readonly #ends = new Set<number>();

  add(value: string): void {
    if (value.trim().length < SHORTEST || /^(true|false|null)$/i.test(value) || this.#values.has(value))
      return;
    this.#values.add(value);
    this.#pending.push(value);
  }

  /** The pieces of the text that hold a secret. */
  foundIn(text: string): string[] {
    return this.#find(text).map(([start, end]) => text.slice(start, end));
  }

  redact(text: string): string {
    let result = '';
    let done = 0;
    for (const [start, end] of this.#find(text)) {
      result += text.slice(done, start) + HIDDEN;
      done = end;
    }
    return result + text.slice(done);
  }

  #index(): void {
    for (const value of this.#pending) {
      for (const form of new Set(formsOf(value))) {
        const folded = fold(form);
        const { length } = folded;
        this.#forms.add(folded);
        this.#ends.add(hashAt(folded, length - SHORTEST, length));
        const lengths = this.#lengthsByStart.get(hashAt(folded, 0));
        if (!lengths) this.#lengthsByStart.set(hashAt(folded, 0), [length]);
        else if (!lengths.includes(length)) lengths.push(length);
      }
    }
    this.#pending = [];
  }

  /** Ranges in order, with overlaps merged. Each takes in the rest of its word, such as the edges of base64. */
  #find(text: string): [start: number, end: number][] {
    if (this.#values.size === 0) return [];
    if (this.#pending.length > 0) this.#index();
    const folded = fold(text);
    const inWord = (at: number) => WORD_CHARACTER.test(folded.charAt(at));
    const ranges: [number, number][] = [];
    for (let at = 0; at + SHORTEST <= folded.length; at++) {
      for (const length of this.#lengthsByStart.get(hashAt(folded, at)) ?? []) {
        const last = ranges.at(-1);
        let [start, end] = [at, at + length];
        if (end > folded.length || end <= (last?.[1] ?? 0)) continue;
        if (!this.#ends.has(hashAt(folded, end - SHORTEST, length))) continue;
        if (length < DISTINCTIVE && (inWord(start - 1) || inWord(end))) continue;
        if (!this.#forms.has(folded.slice(start, end))) continue;
        while (start > (last?.[1] ?? 0) && inWord(start - 1)) start--;
        while (inWord(end)) end++;
        end += /^={1,2}(?![\w"'=])/.exec(folded.slice(end, end + 3))?.[0].length ?? 0;
        if (last && start <= last[1]) last[1] = end;
        else ranges.push([start, end]);
      }
    }
    return ranges;
  }
}
