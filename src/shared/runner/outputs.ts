import { jsonDigest } from '../digest.ts';
import type { OutputsJson, PlanJson } from './plan-json.ts';

/** Stands in for a number that a double would round, such as a 19-digit id, and keeps its digits. */
const EXACT = '\0number:';
const STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.]{15,}(?:[eE][+-]?\d+)?/g;

export function mayHoldLongNumber(text: string): boolean {
  return /[:,[]\s*-?\d[\d.]{15}/.test(text);
}

function parseKeeping(text: string, keep: (digits: string) => string | number): unknown {
  if (!mayHoldLongNumber(text)) return JSON.parse(text);
  const rewrite = (token: string) => (token.startsWith('"') ? token : JSON.stringify(keep(token)));
  return JSON.parse(text.replace(STRING_OR_LONG_NUMBER, rewrite));
}

/** For JSON that holds outputs, which a dependent must get digit for digit. */
export function parseExact(text: string): unknown {
  return parseKeeping(text, (digits) => EXACT + digits);
}

/** An integer that a double would round becomes the string of its digits, to be shown and compared as it is. */
export function parsePlan(text: string): PlanJson {
  const isRounded = (digits: string) => /^-?\d+$/.test(digits) && !Number.isSafeInteger(Number(digits));
  return parseKeeping(text, (digits) => (isRounded(digits) ? digits : Number(digits))) as PlanJson;
}

export function stringifyExact(value: unknown): string {
  return JSON.stringify(value).replace(/(?<!\\)"\\u0000number:([\d.eE+-]+)"/g, '$1');
}

export function isExactNumber(value: unknown): boolean {
  return typeof value === 'string' && value.startsWith(EXACT);
}

/** Equal for two sets of outputs that give a dependent the same values. */
export function outputsDigest(outputs: OutputsJson, consumed: readonly string[] | 'all'): string {
  const names = [...(consumed === 'all' ? Object.keys(outputs) : consumed)].sort();
  const values = names.map((name) => [name, outputs[name]?.type, outputs[name]?.value]);
  return jsonDigest(values);
}
