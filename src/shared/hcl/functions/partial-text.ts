// String functions over text with holes, enough to take a dotenv file of secrets apart line by line.
import { concatenate, templateParts } from '../partial.ts';
import { argsOf, Term, type Value } from '../values.ts';

/** Marks an unknown part that holds no line break. */
export function oneLine(value: Value): Term {
  return new Term('line', [value]);
}

export function splitLines(text: Value): Value[] | undefined {
  let line: Value[] = [];
  const lines = [line];
  for (const part of templateParts(text)) {
    if (typeof part !== 'string' && !argsOf(part, 'line')) return undefined;
    const [first = '', ...rest] = typeof part === 'string' ? part.split('\n') : [part];
    line.push(first);
    for (const start of rest) lines.push((line = [start]));
  }
  return lines.map(concatenate);
}

export function splitPartial(separator: string, text: Value): Value | undefined {
  if (separator === '\n') return splitLines(text);
  const start = knownStart(text);
  const end = separator ? start.indexOf(separator) : -1;
  return end < 0 ? undefined : new Term('begins', [start.slice(0, end), separator, text]);
}

export function knownStart(text: Value): string {
  const [first] = templateParts(text);
  return typeof first === 'string' ? first : '';
}

/** Trims where the ends are known. An unknown last part is trimmed by itself. */
export function trimPartial(text: Value, name: string, trimStart: boolean): Value | undefined {
  const parts = [...(argsOf(text, 'template') ?? [])];
  const start = knownStart(text);
  if (start.trim() === '') return undefined;
  if (trimStart) parts[0] = start.trimStart();
  let last = parts.pop() ?? '';
  if (typeof last === 'string' && last.replace(/\n$/, '') === '') last = parts.pop() ?? '';
  if (typeof last === 'string') {
    return name === 'trimspace' && last.trim() ? concatenate([...parts, last.trimEnd()]) : undefined;
  }
  const before = parts.at(-1);
  if (!argsOf(last, 'line') || typeof before !== 'string' || /\s$/.test(before)) return undefined;
  return concatenate([...parts, name === 'trimspace' ? oneLine(new Term('trimend', [last])) : last]);
}
