// A folder as one file: a tar, then the SHA-256 of that tar, both inside age encryption if there are recipients.

import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ReadableStream } from 'node:stream/web';
import { Pack, ReadEntry, UnpackSync } from 'tar';
import { messageOf, TerraceError } from '../errors.ts';
import { decrypterFor, encrypterFor } from './archive-keys.ts';

export const archiveLimits = { entries: 200_000, bytes: 8 * 2 ** 30, depth: 64 };

const AGE_HEADER = 'age-encryption.org/';
const CHECKSUM_BYTES = 32;
const CHUNK_BYTES = 2 ** 20;

type Chunks = AsyncIterable<Uint8Array>;

/** Counts entries against the limits, on the way in and on the way out. Returns what is wrong with one. */
function entryCheck(): (name: string, isPlain: boolean, size: number) => string | undefined {
  const { entries, bytes, depth } = archiveLimits;
  let count = 0;
  let total = 0;
  return (name, isPlain, size) => {
    const steps = name.split('/');
    if (!isPlain) return `${JSON.stringify(name)} is a link or a special file`;
    if (name.startsWith('/') || steps.includes('..'))
      return `${JSON.stringify(name)} lies outside its folder`;
    if (steps.filter(Boolean).length > depth) return `it has a path of more than ${depth} folders`;
    if (++count > entries) return `it has more than ${entries} files`;
    return (total += size) > bytes ? `it is larger than ${bytes / 2 ** 30} GiB` : undefined;
  };
}

function listEntries(folder: string): string[] {
  const check = entryCheck();
  const names = fs.readdirSync(folder).sort();
  for (const name of names) {
    const stats = fs.lstatSync(path.join(folder, name));
    const problem = check(name, stats.isFile() || stats.isDirectory(), stats.isFile() ? stats.size : 0);
    if (problem) throw new TerraceError(`Cannot write the bundle: ${problem}.`);
    if (!stats.isDirectory()) continue;
    for (const inner of fs.readdirSync(path.join(folder, name)).sort()) names.push(`${name}/${inner}`);
  }
  return names;
}

async function* tarOf(folder: string, names: string[]): Chunks {
  const options = { portable: true, strict: true, noDirRecurse: true, maxReadSize: CHUNK_BYTES };
  // Tar would store a second name of the same file as a link, which no bundle may hold.
  const files = names.map((name) => path.resolve(folder, name));
  const statCache = new Map(files.map((file) => [file, Object.assign(fs.lstatSync(file), { nlink: 1 })]));
  const pack = new Pack({ ...options, cwd: path.resolve(folder), statCache });
  for (const name of names) pack.add(name);
  const hash = createHash('sha256');
  for await (const chunk of pack.end()) {
    hash.update(chunk);
    yield chunk;
  }
  yield hash.digest();
}

/** Fails on a malformed key now, rather than after every unit is planned. */
export function checkRecipients(recipients: readonly string[]): void {
  if (recipients.length > 0) encrypterFor(recipients);
}

/** With no recipients the file is not encrypted. */
export async function packArchive(
  folder: string,
  file: string,
  recipients: readonly string[],
): Promise<void> {
  const tar = tarOf(folder, listEntries(folder));
  const content =
    recipients.length > 0 ? await encrypterFor(recipients).encrypt(ReadableStream.from(tar)) : tar;
  // A new file, because one that exists keeps its mode; renamed, so that a failure leaves no half of a bundle.
  const draft = `${file}.${randomUUID()}`;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    await pipeline(content, fs.createWriteStream(draft, { flags: 'wx', mode: 0o600 }));
    fs.renameSync(draft, file);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw new TerraceError(`Cannot write the bundle ${file}: ${messageOf(error)}`);
  }
}

const read = (file: string): Chunks => fs.createReadStream(file, { highWaterMark: CHUNK_BYTES });

async function clearContent(file: string, identities: readonly string[]): Promise<Chunks> {
  const start = Buffer.concat(await fs.createReadStream(file, { end: AGE_HEADER.length - 1 }).toArray());
  if (start.toString() !== AGE_HEADER) return read(file);
  const decrypter = decrypterFor(identities, file);
  return decrypter.decrypt(ReadableStream.from(read(file))).catch((error: unknown) => {
    if (!messageOf(error).includes('no identity matched')) throw error;
    throw new TerraceError(
      `The plan identity does not open ${file}. Use the private key of the recipient that it was planned with.`,
    );
  });
}

async function extract(content: Chunks, file: string, folder: string): Promise<void> {
  const check = entryCheck();
  let failure: unknown;
  const unpack = new UnpackSync({
    cwd: folder,
    strict: true,
    preserveOwner: false,
    filter(name, entry) {
      const isPlain = entry instanceof ReadEntry && ['File', 'Directory'].includes(entry.type);
      const problem = check(name, isPlain, entry.size);
      if (problem) failure ??= new TerraceError(`${file} is refused: ${problem}.`);
      if (entry.mode !== undefined) entry.mode = (entry.mode & 0o777) | 0o600;
      return failure === undefined;
    },
  }).on('error', (error: unknown) => (failure ??= error));

  const hash = createHash('sha256');
  let tail = Buffer.alloc(0);
  for await (const chunk of content) {
    const bytes = Buffer.concat([tail, chunk]);
    const body = bytes.subarray(0, Math.max(0, bytes.length - CHECKSUM_BYTES));
    tail = bytes.subarray(body.length);
    hash.update(body);
    unpack.write(body);
    if (failure) break;
  }
  unpack.end();
  if (failure) throw failure instanceof Error ? failure : new Error(messageOf(failure));
  if (!hash.digest().equals(tail)) throw new Error('its checksum does not match');
}

/** Fills the empty `folder`, or fails and leaves it empty. */
export async function unpackArchive(
  file: string,
  folder: string,
  identities: readonly string[],
): Promise<void> {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new TerraceError(`There is no bundle at ${file}.`);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    await extract(await clearContent(file, identities), file, folder);
  } catch (error) {
    for (const name of fs.readdirSync(folder)) fs.rmSync(path.join(folder, name), { recursive: true });
    if (error instanceof TerraceError || (error instanceof Error && 'syscall' in error)) throw error;
    throw new TerraceError(
      `${file} is damaged, or is not a Terrace bundle (${messageOf(error)}). Plan again.`,
    );
  }
}
