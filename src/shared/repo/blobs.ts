import { TerraceError } from '../errors.ts';
import type { Git } from './git.ts';

const BATCH = ['cat-file', '--batch', '--buffer'];
const SMALL_BYTES = 256 * 1024;
const AHEAD_BYTES = 64 * 1024 * 1024;

const MAX_BYTES = 64 * 1024 * 1024;

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new RangeError(`it reads a file of more than ${MAX_BYTES} bytes`);
}

/** The contents of git blobs, shared by every tree of a run. Each is fetched once. */
export class Blobs {
  readonly #git: Git;
  readonly #contents = new Map<string, { batch: Buffer; start: number; end: number }>();

  constructor(git: Git) {
    this.#git = git;
  }

  has(id: string): boolean {
    return this.#contents.has(id);
  }

  async load(ids: Iterable<string>): Promise<void> {
    const request = this.#request(ids);
    if (request) this.#store(await this.#git.bytes(BATCH, request));
  }

  /** Fetches the small ones in one go, to save a process for each. */
  loadAhead(ids: Iterable<string>): void {
    const sizes = this.#git.bytesSync(['cat-file', '--batch-check', '--buffer'], this.#request(ids));
    let total = 0;
    const small = [...sizes.toString().matchAll(/^(\w+) blob (\d+)$/gm)]
      .filter(([, , size]) => Number(size) <= SMALL_BYTES && (total += Number(size)) <= AHEAD_BYTES)
      .map(([, id = '']) => id);
    this.#store(this.#git.bytesSync(BATCH, this.#request(small)));
  }

  text(id: string): string {
    if (!this.has(id)) this.#store(this.#git.bytesSync(BATCH, `${id}\n`));
    const content = this.#contents.get(id);
    if (!content) throw new TerraceError(`git does not have the object ${id}. Fetch it, or clone again.`);
    checkSize(content.end - content.start);
    return content.batch.toString('utf8', content.start, content.end);
  }

  #request(ids: Iterable<string>): string {
    let request = '';
    for (const id of new Set(ids)) if (!this.has(id)) request += `${id}\n`;
    return request;
  }

  #store(batch: Buffer): void {
    for (let at = 0; at < batch.length;) {
      const start = batch.indexOf(10, at) + 1;
      const [id = '', , size] = batch.toString('latin1', at, start - 1).split(' ');
      const end = start + Number(size);
      if (size !== undefined) this.#contents.set(id, { batch, start, end });
      at = size === undefined ? start : end + 1;
    }
  }
}
