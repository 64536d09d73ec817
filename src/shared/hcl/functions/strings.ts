import path from 'node:path';
import { limitText, spend } from '../limits.ts';
import { concatenate } from '../partial.ts';
import { Term, toNumeric, toText, type Value } from '../values.ts';
import { characters } from './collections.ts';
import { knownStart, splitPartial, trimPartial } from './partial-text.ts';
import { replaceMatches } from './regex.ts';
import { type PureFunction, takes } from './signature.ts';

const VERB = /%(%|[^a-zA-Z%]*[a-zA-Z]?)/;

function formatVerb(verb: string, arg: Value): Value | undefined {
  const [, flag, width = '', kind] = /^([-0]?)(\d{0,3})([sdv])$/.exec(verb) ?? [];
  if (kind === undefined) return undefined;
  if (arg instanceof Term) return verb === 's' ? arg : new Term('format', [`%${verb}`, arg]);
  const text = kind === 'd' ? toText(toNumeric(arg)) : toText(arg);
  if (text === undefined || (kind === 'd' && !/^\d+$/.test(text))) return undefined;
  if (kind === 'v' && typeof arg !== 'string' && !/^(\d{1,6}|true|false)$/.test(text)) return undefined;
  if (width && !characters(text)) return undefined;
  return flag === '-' ? text.padEnd(Number(width)) : text.padStart(Number(width), flag === '0' ? '0' : ' ');
}

function format([pattern, ...args]: Value[]): Value | undefined {
  if (typeof pattern !== 'string') return undefined;
  const parts = pattern
    .split(VERB)
    .map((piece, index) =>
      index % 2 === 0 || piece === '%' ? piece : formatVerb(piece, args.shift() ?? null),
    );
  return args.length === 0 && parts.every((part) => part !== undefined) ? concatenate(parts) : undefined;
}

function formatList(args: Value[]): Value | undefined {
  const [length = 1, ...others] = new Set(
    args.filter((arg) => Array.isArray(arg)).map((list) => list.length),
  );
  if (others.length > 0 || args.some((arg) => arg instanceof Term)) return undefined;
  const rows = Array.from({ length }, (_, row) =>
    format(args.map((arg) => (Array.isArray(arg) ? (arg[row] ?? null) : arg))),
  );
  return rows.every((row) => row !== undefined) ? rows : undefined;
}

function replace(text: string, search: string, replacement: Value): Value | undefined {
  const known = toText(replacement);
  if (/^\/.*\/$/s.test(search))
    return known === undefined ? undefined : replaceMatches(text, search.slice(1, -1), known);
  if (search === '') return undefined;
  const pieces = text.split(search);
  if (known !== undefined) return limitText(pieces.join(known));
  return replacement instanceof Term
    ? concatenate(pieces.flatMap((piece) => [replacement, piece]).slice(1))
    : undefined;
}

function substr(text: string, offset: number, length: number): string | undefined {
  if (!characters(text) || offset < -text.length) return undefined;
  const rest = text.slice(offset);
  return length < 0 ? rest : rest.slice(0, length);
}

function trim(text: string, cut: string): string {
  const kept = Array.from(text, (character) => !cut.includes(character));
  return Array.from(text)
    .slice(kept.indexOf(true), kept.lastIndexOf(true) + 1)
    .join('');
}

/** Go changes case one code point at a time, and JavaScript does not for a few letters. */
function changeCase(change: (text: string) => string): PureFunction {
  return takes(['text'], (text) =>
    /[ßΣİ]/.test(text) || change(text).length !== text.length ? undefined : change(text),
  );
}

export const stringFunctions: Record<string, PureFunction> = {
  basename: takes(['text'], (text) => path.posix.basename(text) || (text ? '/' : '.')),
  chomp: takes(['any'], (text) =>
    typeof text === 'string' ? text.replace(/(?<![\r\n])[\r\n]+$/, '') : trimPartial(text, 'chomp', false),
  ),
  dirname: takes(['text'], (text) =>
    path.posix.normalize(text.slice(0, text.lastIndexOf('/') + 1)).replace(/(?<=.)\/$/, ''),
  ),
  endswith: takes(['text', 'text'], (text, end) => text.endsWith(end)),
  format,
  formatlist: formatList,
  indent: takes(['integer', 'text'], (width, text) =>
    width < 0 ? undefined : limitText(text.replaceAll('\n', `\n${' '.repeat(width)}`)),
  ),
  join: ([separator = null, ...lists]) => {
    if (!lists.every((list) => Array.isArray(list))) return undefined;
    const items = lists.flat();
    spend(items.length);
    if (items.some((item) => !(item instanceof Term) && toText(item) === undefined)) return undefined;
    return concatenate(items.flatMap((item, index) => (index > 0 ? [separator, item] : [item])));
  },
  lower: changeCase((text) => text.toLowerCase()),
  replace: takes(['text', 'text', 'any'], replace),
  split: takes(['text', 'any'], (separator, text) =>
    typeof text === 'string' && separator ? text.split(separator) : splitPartial(separator, text),
  ),
  startswith: takes(['any', 'text'], (text, start) => {
    const known = knownStart(text);
    return typeof text === 'string' || !start.startsWith(known) || known === start
      ? known.startsWith(start)
      : undefined;
  }),
  strcontains: takes(['any', 'text'], (text, part) =>
    typeof text === 'string' ? text.includes(part) : knownStart(text).includes(part) || undefined,
  ),
  strrev: takes(['text'], (text) => characters(text)?.reverse().join('')),
  substr: takes(['text', 'integer', 'integer'], substr),
  title: takes(['text'], (text) =>
    /^[ -~]*$/.test(text) ? text.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()) : undefined,
  ),
  trim: takes(['text', 'text'], trim),
  trimprefix: takes(['text', 'text'], (text, start) =>
    text.startsWith(start) ? text.slice(start.length) : text,
  ),
  // JavaScript would also trim a byte-order mark.
  trimspace: takes(['any'], (text) =>
    typeof text === 'string'
      ? text.replace(/^\p{White_Space}+|(?<!\p{White_Space})\p{White_Space}+$/gu, '')
      : trimPartial(text, 'trimspace', true),
  ),
  trimsuffix: takes(['text', 'text'], (text, end) =>
    end && text.endsWith(end) ? text.slice(0, -end.length) : text,
  ),
  upper: changeCase((text) => text.toUpperCase()),
};
