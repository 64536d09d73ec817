import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import type { Outcome } from '../evaluator.ts';
import { decodeWithHoles } from '../holes.ts';
import { parseJson } from '../json-syntax.ts';
import { limitText, spend } from '../limits.ts';
import { HclSyntaxError, Scanner } from '../scanner.ts';
import { type Expression, literalText } from '../syntax.ts';
import { Failure, isKnown, sortedEntries, Term, toText, type Value } from '../values.ts';
import { decodeYaml } from '../yaml.ts';
import { type PureFunction, takes } from './signature.ts';

function fromJson(json: Expression): Value {
  if (json.kind === 'tuple') return json.items.map(fromJson);
  if (json.kind !== 'object') return json.kind === 'literal' ? json.value : null;
  return new Map(json.entries.map(({ key, value }) => [literalText(key) ?? '', fromJson(value)]));
}

export function decodeJson(text: string): Value | Failure {
  try {
    return fromJson(parseJson(new Scanner(text, 'JSON')));
  } catch (error) {
    if (!(error instanceof HclSyntaxError)) throw error;
    const reason = text.startsWith('\uFEFF') ? 'it starts with a byte-order mark' : error.reason;
    return new Failure(`line ${error.line} of the JSON is not valid: ${reason}`, false);
  }
}

function encodeJson(value: Value): string {
  spend(1);
  if (Array.isArray(value)) return limitText(`[${value.map(encodeJson).join()}]`);
  if (value instanceof Map) {
    const entries = sortedEntries(value).map(([key, entry]) => `${encodeJson(key)}:${encodeJson(entry)}`);
    return limitText(`{${entries.join()}}`);
  }
  if (typeof value !== 'string') return toText(value) ?? 'null';
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[<>&\u2028\u2029]/g, escape);
}

/** Text that stays a term, but gives `data` back when it is decoded. */
export function encoded(op: string, data: Value, ...identity: Value[]): Term {
  return new Term(op, [data, ...identity], data);
}

const ENCODINGS = ['jsonencode', 'yamlencode', 'decrypted', 'tfvars'];
const KEPT_CHARACTERS = 32 * 1024 * 1024;

/** Every unit may decode the same large file, so the latest results are kept by their text. */
function decoder(decode: (text: string) => Value | Failure): PureFunction {
  const results = new Map<string, Outcome>();
  let kept = 0;
  const decodeOnce = (text: string) => {
    if (!results.has(text)) {
      if (kept > KEPT_CHARACTERS) results.clear();
      kept = (results.size > 0 ? kept : 0) + text.length;
      results.set(text, decode(text));
    }
    return results.get(text);
  };
  return takes(['any'], (text) => {
    if (!(text instanceof Term)) return typeof text === 'string' ? decodeOnce(text) : undefined;
    if (text.op === 'template') return decodeWithHoles(text, decodeOnce);
    return ENCODINGS.includes(text.op) ? text.hint : undefined;
  });
}

function hashing(algorithm: string, encoding: 'hex' | 'base64'): PureFunction {
  return takes(['text'], (text) => createHash(algorithm).update(text).digest(encoding));
}

const CSV_FIELD = /(?:"((?:[^"]|"")*)"|([^",\n]*))(,|\n+)/gy;

/** What is not well formed is left to Terragrunt. */
function decodeCsv(text: string): Value | undefined {
  const source = `${text}\n`.replaceAll('\r\n', '\n').replace(/^\n+/, '');
  const lines: string[][] = [];
  let fields: string[] = [];
  let read = 0;
  for (const [whole, quoted, plain = '', end] of source.matchAll(CSV_FIELD)) {
    read += whole.length;
    fields.push(quoted?.replaceAll('""', '"') ?? plain);
    if (end === ',') continue;
    lines.push(fields);
    fields = [];
  }
  const [names, ...rows] = lines;
  if (!names || read < source.length || rows.some((row) => row.length !== names.length)) return undefined;
  return rows.map((row) => new Map(names.map((name, index) => [name, row[index] ?? ''])));
}

export const encodingFunctions: Record<string, PureFunction> = {
  base64decode: takes(['text'], (text) => {
    const bytes = Buffer.from(text, 'base64');
    return bytes.toString('base64') === text && isUtf8(bytes) ? bytes.toString() : undefined;
  }),
  base64encode: takes(['text'], (text) => limitText(Buffer.from(text).toString('base64'))),
  base64sha256: hashing('sha256', 'base64'),
  csvdecode: takes(['text'], decodeCsv),
  jsondecode: decoder(decodeJson),
  jsonencode: takes(['any'], (value) => (isKnown(value) ? encodeJson(value) : encoded('jsonencode', value))),
  md5: hashing('md5', 'hex'),
  sha1: hashing('sha1', 'hex'),
  sha256: hashing('sha256', 'hex'),
  sha512: hashing('sha512', 'hex'),
  yamldecode: decoder(decodeYaml),
  yamlencode: takes(['any'], (value) => encoded('yamlencode', value)),
};
