import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { extname } from 'node:path';
import { type Blobs, checkSize } from './blobs.ts';
import { childOf, follow, parentOf, PathList } from './paths.ts';
import type { Tree } from './tree.ts';

export const modes = { file: '100644', executable: '100755', link: '120000', submodule: '160000' };

export interface Entry {
  mode: string;
  /** Equal for equal contents: git's id for it, wherever git has one. */
  id: string;
  /** The absolute path to read it from, when git does not hold it. */
  onDisk?: string;
}

const MAX_LINKS = 40;
const SINGLE_READS = 3;
const KEPT_FROM = 4096;

export class FileTree implements Tree {
  readonly commit: string | undefined;
  readonly entries: ReadonlyMap<string, Entry>;
  readonly #blobs: Blobs;
  readonly #largeTexts = new Map<Entry, string>();
  readonly #misses = new Map<string, number>();
  #list: PathList | undefined;
  #pointers: PathList | undefined;

  constructor(commit: string | undefined, entries: ReadonlyMap<string, Entry>, blobs: Blobs) {
    this.commit = commit;
    this.entries = entries;
    this.#blobs = blobs;
  }

  get list(): PathList {
    return (this.#list ??= new PathList(this.entries.keys()));
  }

  /** Symbolic links and submodules. */
  get pointers(): PathList {
    const isPointer = (path: string) => !this.entries.get(path)?.mode.startsWith('100');
    return (this.#pointers ??= new PathList(this.list.all.filter(isPointer)));
  }

  /** This tree with other entries; undefined deletes one. */
  with(commit: string | undefined, changes: ReadonlyMap<string, Entry | undefined>): FileTree {
    const entries = new Map(this.entries);
    for (const [path, entry] of changes) {
      if (entry) entries.set(path, entry);
      else entries.delete(path);
    }
    return new FileTree(commit, entries, this.#blobs);
  }

  paths(): Iterable<string> {
    return this.list.all;
  }

  text(path: string): string | undefined {
    const real = this.resolve(path);
    const entry = real === undefined ? undefined : this.entries.get(real);
    return entry && entry.mode !== modes.submodule ? this.textOf(entry, real ?? path) : undefined;
  }

  /**
   * The path with its links followed. Undefined when one leaves the repository or they loop.
   * `visit` sees each path on the way that could have been a link.
   */
  resolve(path: string, visit?: (path: string) => void): string | undefined {
    if (!visit && this.pointers.all.length === 0) return path;
    const pending = path.split('/').reverse();
    let real: string | undefined = '.';
    for (let links = 0, segment = pending.pop(); segment !== undefined; segment = pending.pop()) {
      real = segment === '..' || segment === '.' || !segment ? follow(real, segment) : childOf(real, segment);
      if (real === undefined) return undefined;
      visit?.(real);
      const entry = this.entries.get(real);
      if (entry?.mode !== modes.link) continue;
      const target = this.textOf(entry, real);
      if (target.startsWith('/') || ++links > MAX_LINKS) return undefined;
      pending.push(...target.split('/').reverse());
      real = parentOf(real);
    }
    return real;
  }

  textOf(entry: Entry, path: string): string {
    const kept = this.#largeTexts.get(entry);
    if (kept !== undefined) return kept;
    if (entry.onDisk === undefined && !this.#blobs.has(entry.id)) this.#noteMiss(path);
    const text = entry.onDisk === undefined ? this.#blobs.text(entry.id) : readFromDisk(entry, entry.onDisk);
    if (text.length > KEPT_FROM) this.#largeTexts.set(entry, text);
    return text;
  }

  /** When several files of a kind have been wanted, it is likely that the rest will be. */
  #noteMiss(path: string): void {
    const extension = extname(path);
    const misses = (this.#misses.get(extension) ?? 0) + 1;
    this.#misses.set(extension, misses);
    if (misses !== SINGLE_READS + 1) return;
    const alike = [...this.entries].filter(([other, { onDisk }]) => !onDisk && extname(other) === extension);
    this.#blobs.loadAhead(alike.map(([, { id }]) => id));
  }
}

export function blobId(content: Buffer, like: string): string {
  const hash = createHash(like.length > 40 ? 'sha256' : 'sha1');
  return hash.update(`blob ${content.length}\0`).update(content).digest('hex');
}

/** The text as git would store it, so that a checkout with CRLF line ends compares equal to its commit. */
function readFromDisk({ mode, id }: Entry, file: string): string {
  if (mode === modes.link && fs.lstatSync(file).isSymbolicLink()) return fs.readlinkSync(file);
  checkSize(fs.statSync(file).size);
  const text = fs.readFileSync(file, 'utf8');
  const stored = text.replaceAll('\r\n', '\n');
  return stored !== text && blobId(Buffer.from(stored), id) === id ? stored : text;
}
