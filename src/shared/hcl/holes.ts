// Text with unknown parts, written out so that a parser can read it.
import { concatenate, templateParts } from './partial.ts';
import {
  argsOf,
  Failure,
  isComposite,
  partsOf,
  remembering,
  rewriting,
  Term,
  toText,
  type Value,
} from './values.ts';

export const HOLE = /terrace_hole_(\d+)_/;
export const LEADING_HOLES = /^([ \t]*terrace_hole_\d+_)+/gm;

export function spellOut(text: Value, hole: (unknown: Value) => string): string {
  return templateParts(text)
    .map((part) => toText(part) ?? hole(part))
    .join('');
}

/** Puts a name in place of each unknown part, which is valid in a string and outside one. */
export class Holes {
  readonly #unknowns: Value[] = [];

  spell(text: Value): string {
    return spellOut(text, (unknown) => `terrace_hole_${this.#unknowns.push(unknown) - 1}_`);
  }

  /** Puts the unknown parts back into a value that was read from the text. */
  readonly restore = rewriting((part) =>
    typeof part === 'string'
      ? concatenate(
          part
            .split(HOLE)
            .map((piece, index) => (index % 2 ? (this.#unknowns[Number(piece)] ?? null) : piece)),
        )
      : part,
  );
}

function namesOfHoles(text: string): string[] {
  return text.match(new RegExp(HOLE, 'g')) ?? [];
}

function hasLineBreak(value: Value): boolean {
  return isComposite(value) ? holdsLineBreak(value) : typeof value === 'string' && value.includes('\n');
}

const holdsLineBreak = remembering((value) => [...partsOf(value)].some(hasLineBreak));

/**
 * Decodes data with unknown parts, each of which stays in the value that holds it. Undefined when
 * one could stand for whole entries: it starts a line, may hold several, or is in a key.
 */
export function decodeWithHoles(
  template: Term,
  decode: (text: string) => Value | Failure | undefined,
): Value | undefined {
  const holes = new Holes();
  const text = holes.spell(template);
  if (
    text.search(LEADING_HOLES) >= 0 ||
    template.args.some((part) => part instanceof Term && hasLineBreak(part))
  )
    return undefined;
  const decoded = decode(text);
  if (decoded === undefined || decoded instanceof Failure) return undefined;
  // The quotes around an unknown part decide its type, so its line counts too.
  const lines = new Map(
    text.split('\n').flatMap((line) => namesOfHoles(line).map((name) => [name, line.trim()] as const)),
  );
  const keys: string[] = [];
  const value = rewriting((part) => {
    if (part instanceof Map) keys.push([...part.keys()].join());
    // An item may turn out to be several.
    if (Array.isArray(part) && part.some((item) => argsOf(item, 'decoded'))) return new Term('decoded', part);
    const [name] = typeof part === 'string' ? namesOfHoles(part) : [];
    return name === undefined
      ? part
      : new Term('decoded', [part, lines.get(name) ?? null].map(holes.restore));
  })(decoded);
  return keys.some((key) => HOLE.test(key)) ? undefined : value;
}
