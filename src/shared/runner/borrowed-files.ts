import fs from 'node:fs';
import path from 'node:path';
import { bytesIfPresent } from '../if-present.ts';

/** Files that a run has to change, and puts back as they were when it ends. */
export class BorrowedFiles {
  readonly #contents = new Map<string, Buffer | undefined>();

  borrow(file: string): void {
    if (this.#contents.has(file)) return;
    this.#contents.set(file, bytesIfPresent(file));
  }

  giveBack(): void {
    for (const [file, content] of this.#contents) {
      if (!content) fs.rmSync(file, { force: true });
      else if (!fs.existsSync(path.dirname(file))) continue;
      else if (!bytesIfPresent(file)?.equals(content)) replaceFile(file, content);
    }
    this.#contents.clear();
  }
}

/** Takes the place of a symbolic link, and never writes through it. */
export function replaceFile(file: string, content: Buffer): void {
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, content);
}
