import type { UnitName } from '../detect/unit.ts';

/** Shows characters as JSON and HCL write them, so that a quoted value keeps its meaning. */
export function unicodeEscapes(text: string): string {
  return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

// Controls, line separators and reordering marks; then the start of a hidden marker and of a runner command.
const ACTIVE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufeff]|<(?=!--)|#(?=#\[)/gu;

/** One line that no terminal, runner or search for a marker acts on. */
export function inert(text: string): string {
  return text.replaceAll('\t', '  ').replace(ACTIVE, unicodeEscapes);
}

export function linesOf(text: string): string[] {
  return text.trimEnd().split(/\r?\n/);
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** Keeps both ends, since paths and addresses differ at either. */
export function clipMiddle(text: string, length: number): string {
  if (text.length <= length) return text;
  const half = Math.floor(length / 2);
  return clip(text, length - half) + text.slice(-half).replace(/^\p{Cs}/u, '');
}

export function commonPrefixLength<T>(first: ArrayLike<T>, second: ArrayLike<T>): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** The path, and the environment unless the path already says it. */
export function unitLabel({ path, environment }: UnitName): string {
  const implied = environment === 'default' || path.split('/').includes(environment);
  return implied ? path : `${path} (${environment})`;
}
