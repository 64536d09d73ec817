import { type PublicWords, wordsOf } from './public-words.ts';
import { HIDDEN } from './redactor.ts';

/** What the tools print of their own accord, in quotes, paths and names that would not pass as prose. */
export const TOOL_WORDS = `terragrunt terraform tofu opentofu hashicorp registry org io com github builtin cache
  stack stdout stderr info warn error debug hidden init plan apply destroy validate show output input json hcl
  tf tfvars tfstate tfplan lock false true null out no color detailed exitcode refresh only timeout tmp bin sh
  bash http https provider module local exec string number bool list map set object value path str a v
  with that this from have does must been when than then they were will into each line file name type more`;

/** `rate`, `Error`, `CreateDBInstance`. Each hump has a vowel, which few random strings manage. */
const WORDS = /^[A-Za-z][a-z]{0,15}(?:(?:[A-Z]{2,3})?(?=.?[a-z]{0,2}[aeiouy]|[AEIOU])[A-Z][a-z]{2,15})*$/;
/** `HTTP`, `x509`, `1m10s` */
const ABBREVIATION = /^(?:[A-Z]{2,5}|[A-Za-z]{1,3}\d{1,3}|(?:\d{1,3}[hms]){1,3})$/;
const TIMESTAMP = /^\d{4}-\d\d-\d\d(?:T[\d:.+-]{5,24}Z?)?$/;
const TOKEN = /[^\s"'`,;()[\]{}<>│]+/g;
const QUOTED_OR_TOKEN = new RegExp(String.raw`"(?:[^"\\]|\\.)*"|(?<!\w)'[^'\s]+'|${TOKEN.source}`, 'g');
/** In a line of progress: the key of an instance, and the id that a provider gave it. */
const KEY_OR_ID = /(?<=\[")(?:[^"\\\n]|\\.){1,1000}(?="\])|(?<=\[id=).*(?=\])/g;

/** A value spelt out as characters or bytes, each of which is a public word. Go prints bytes as `[104 105 ...]`. */
const SPELT_OUT =
  /\b(?:(?:[A-Za-z]\W{1,4}(?:\d\W{1,4}){0,4}){6,}\w\b|(?:(?:\d{1,3}|[\da-f]{2})[ ,:]{1,2}){7,}\w{1,3}\b)/g;

/** The words after which an engine quotes a name from a provider's schema or from the language, never a value. */
const BEFORE_NAME =
  /(?:The argument|Did you mean(?: to use)?|At least \d+|No more than \d+|Call to function|Invalid value for) $/;
const QUOTED_NAME = /^"[a-z][a-z\d]{0,15}(?:_[a-z\d]{1,15})*"$/;

const GRAM = 4;

function gramsOf(word: string): string[] {
  return Array.from({ length: word.length - GRAM + 1 }, (_, at) => word.slice(at, at + GRAM));
}

/** Recognises a piece cut from a secret that is made of letters, and so looks like prose. */
export class Fragments {
  readonly #grams = new Set<string>();
  #pending: string[] = [];

  add(secret: string): void {
    this.#pending.push(secret);
  }

  has(word: string): boolean {
    for (const secret of this.#pending) {
      for (const run of secret.toLowerCase().match(/[a-z]{4,}/g) ?? []) {
        for (const gram of gramsOf(run)) this.#grams.add(gram);
      }
    }
    this.#pending = [];
    const lower = word.toLowerCase();
    const holds = (text: string) => gramsOf(text).every((gram) => this.#grams.has(gram));
    return word.length >= GRAM && (holds(lower) || holds(lower.split('').reverse().join('')));
  }
}

export function isProse(word: string, fragments: Fragments): boolean {
  return (WORDS.test(word) || ABBREVIATION.test(word)) && !fragments.has(word);
}

/** Instance keys and ids come from the state, where a secret outlives the configuration that put it there. */
export function sieveStateText(text: string, words: PublicWords): string {
  return text.replace(KEY_OR_ID, (value) => (words.covers(value) ? value : HIDDEN));
}

/**
 * Keeps only the tokens that are public or read as prose. Matching cannot find a secret that was hashed, cut or
 * never seen; this does not need to know it.
 */
export function sieve(text: string, words: PublicWords, fragments: Fragments): string {
  function passes(token: string, asProse: boolean): boolean {
    if (TIMESTAMP.test(token) || words.covers(token.replace(/\\[nrt]/g, '.'))) return true;
    const unknown = wordsOf(token).filter((word) => !words.has(word));
    // Three joined words are a passphrase sooner than a phrase.
    if (!asProse || unknown.length === 0 || unknown.length > 2) return false;
    return unknown.every((word) => isProse(word, fragments));
  }

  function sift(token: string, asProse: boolean): string {
    if (passes(token, asProse)) return token;
    // A path into a temporary folder still names its file.
    if (/^\.{0,2}\/.*\.(hcl|tf|tofu|json|ya?ml|sh)\b/.test(token)) {
      return token.replace(/[^/]+/g, (part) => (words.covers(part) ? part : HIDDEN));
    }
    return HIDDEN + (/[.:]$/.exec(token)?.[0] ?? '');
  }

  return text.replace(SPELT_OUT, HIDDEN).replace(/.+/g, (line) => {
    // What stands alone on a line, in quotes or after `=` is a value, not a sentence.
    const isAlone = !/\s/.test(line.trim());
    return line.replace(QUOTED_OR_TOKEN, (token, at: number) => {
      const isName = QUOTED_NAME.test(token) && BEFORE_NAME.test(line.slice(Math.max(0, at - 20), at));
      if (isName && !wordsOf(token).some((word) => fragments.has(word))) return token;
      if (/^["']/.test(token)) return token.replace(TOKEN, (inner) => sift(inner, false));
      const isValue = isAlone ? !/[.:]$/.test(token) : token.includes('=') || line.endsWith('= ', at);
      return sift(token, !isValue);
    });
  });
}
