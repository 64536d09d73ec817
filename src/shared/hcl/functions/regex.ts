import { concatenate, templateParts } from '../partial.ts';
import { argsOf, Failure, type Mapping, Term, type Value } from '../values.ts';
import { splitLines } from './partial-text.ts';
import type { PureFunction } from './signature.ts';

/** Syntax that means something else in JavaScript, and repeated groups, on which it can take exponential time. */
const UNSUPPORTED = /\[\^?\]|\[:|\\[pPQCx0-9]|\(\?(?!:|P?<\w)|[*+?}|][^(]*\)[*+{]|\)\)[*+{]/;

const GO_SPACE = String.raw`\t\n\f\r `;
const CLASSES = new Map(
  Object.entries({
    alnum: '0-9A-Za-z',
    alpha: 'A-Za-z',
    digit: '0-9',
    lower: 'a-z',
    space: String.raw`\t\n\v\f\r `,
    upper: 'A-Z',
    word: '0-9A-Z_a-z',
    xdigit: '0-9A-Fa-f',
  }),
);
const compiled = new Map<string, RegExp | undefined>();

/** Go's pattern for JavaScript, where more characters count as space and as the end of a line. */
function compile(pattern: string): RegExp | undefined {
  const [, flags = '', written = ''] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(pattern) ?? [];
  const source = written.replace(
    /(?<=\[[^\]]*(?::\][^\]]*)*)\[:([a-z]+):\]/g,
    (whole, name: string) => CLASSES.get(name) ?? whole,
  );
  if (UNSUPPORTED.test(source)) return undefined;
  const meanings: Record<string, string> = {
    '.': flags.includes('s') ? '[^]' : '[^\\n]',
    '^': flags.includes('m') ? '(?<![^\\n])' : '^',
    $: flags.includes('m') ? '(?![^\\n])' : '$',
    '\\s': `[${GO_SPACE}]`,
    '\\S': `[^${GO_SPACE}]`,
    '\\A': '^',
    '\\z': '$',
    '(?P<': '(?<',
    // Go takes these as they are where they open or close nothing.
    '{': '\\{',
    '}': '\\}',
    ']': '\\]',
  };
  // In Unicode mode only a few characters may be escaped with a bare backslash.
  const escaped = (token: string) =>
    /^\\[^a-zA-Z]$/.test(token) ? `\\u{${token.charCodeAt(1).toString(16)}}` : token;
  const inClass = (token: string) => (token === '\\s' ? GO_SPACE : escaped(token));
  const translated = source.replace(/\[(?:\\.|[^\]\\])*\]|\(\?P<|\{\d+,?\d*\}|\\.|[.^${}\]]/gs, (token) =>
    token.startsWith('[')
      ? token.replace(/\\./gs, inClass).replace(/(\\[wd])-(?!\]$)/g, '$1\\-')
      : (meanings[token] ?? escaped(token)),
  );
  try {
    return new RegExp(translated, flags.includes('i') ? 'giu' : 'gu');
  } catch {
    return undefined;
  }
}

/** Go's matches, or undefined when we cannot be sure of them. */
function matchesOf(pattern: string, subject: string): RegExpExecArray[] | undefined {
  if (!compiled.has(pattern)) compiled.set(pattern, compile(pattern));
  const expression = compiled.get(pattern);
  if (!expression) return undefined;
  const matches = [...subject.matchAll(expression)];
  // Go drops an empty match that touches the one before it.
  return matches.filter((match, index) => {
    const previous = matches[index - 1];
    return match[0] !== '' || !previous || previous.index + previous[0].length !== match.index;
  });
}

function captures(match: RegExpExecArray): Value {
  const orNull = (text: string | undefined) => text ?? null;
  if (!match.groups) return match.length > 1 ? match.slice(1).map(orNull) : match[0];
  const named: Mapping = new Map(Object.entries(match.groups).map(([name, text]) => [name, orNull(text)]));
  return named;
}

export function replaceMatches(subject: string, pattern: string, replacement: string): string | undefined {
  const matches = matchesOf(pattern, subject);
  if (!matches) return undefined;
  let [result, at] = ['', 0];
  for (const match of matches) {
    const expanded = replacement.replace(/\$(?:\$|(\w+)|\{(\w+)\})/g, (_, bare?: string, braced?: string) => {
      const name = bare ?? braced;
      return name === undefined
        ? '$'
        : ((/^\d+$/.test(name) ? match[Number(name)] : match.groups?.[name]) ?? '');
    });
    result += subject.slice(at, match.index) + expanded;
    at = match.index + match[0].length;
  }
  return result + subject.slice(at);
}

/** `NAME=(.*)` over a file of secrets depends only on the lines that hold `NAME=`. */
function narrow(name: string, pattern: string, subject: Value): Term | undefined {
  const [, key] = /^(?:\(\?m\)\^?)?(\w+=)(?:[.*+?()"$]|\\S|\[\^\\n\])*$/.exec(pattern) ?? [];
  if (key === undefined || !argsOf(subject, 'template')) return undefined;
  const lines = splitLines(subject)?.filter((line) =>
    templateParts(line).some((part) => typeof part === 'string' && part.includes(key)),
  );
  return lines?.length
    ? new Term(name, [pattern, concatenate(lines.flatMap((line) => [line, '\n']))])
    : undefined;
}

const HOLE = /\uE000(\d+)\uE001/;

/** A pattern that ends in `=(.*)` takes the rest of its line, whatever secret stands there. */
function matchAroundHoles(
  pattern: string,
  subject: Value,
  take: (matches: RegExpExecArray[]) => Value | Failure,
): Value | undefined {
  const parts = argsOf(subject, 'template');
  const isLineOrText = (part: Value) => (typeof part === 'string' ? !HOLE.test(part) : argsOf(part, 'line'));
  if (!/^[^.|]*=\(\.[*+]\)\$?$/.test(pattern) || !parts?.every(isLineOrText)) return undefined;
  const matches = matchesOf(
    pattern,
    parts.map((part, index) => (typeof part === 'string' ? part : `\uE000${index}\uE001`)).join(''),
  );
  const restore = (value: Value): Value => {
    if (Array.isArray(value)) return value.map(restore);
    if (value instanceof Map) return new Map([...value].map(([key, entry]) => [key, restore(entry)]));
    if (typeof value !== 'string') return value;
    return concatenate(
      value.split(HOLE).map((piece, index) => (index % 2 ? (parts[Number(piece)] ?? null) : piece)),
    );
  };
  const result = matches?.length ? take(matches) : undefined;
  return result === undefined || result instanceof Failure ? undefined : restore(result);
}

function matching(name: string, take: (matches: RegExpExecArray[]) => Value | Failure): PureFunction {
  return ([pattern, subject = null]) => {
    if (typeof pattern !== 'string') return undefined;
    if (typeof subject !== 'string')
      return matchAroundHoles(pattern, subject, take) ?? narrow(name, pattern, subject);
    const matches = matchesOf(pattern, subject);
    return matches && take(matches);
  };
}

export const regexFunctions: Record<string, PureFunction> = {
  regex: matching('regex', ([first]) => (first ? captures(first) : new Failure('the regex matches nothing'))),
  regexall: matching('regexall', (matches) => matches.map(captures)),
};
