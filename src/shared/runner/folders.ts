import fs from 'node:fs';
import path from 'node:path';

export function isInside(folder: string, file: string): boolean {
  return file === folder || file.startsWith(path.join(folder, path.sep));
}

/** Everything below `folder`, parents first, through no symbolic link and into no folder that `enter` declines. */
export function* walk(
  folder: string,
  enter: (folder: string) => boolean,
): Generator<[file: string, entry: fs.Dirent]> {
  const pending = [folder];
  for (const parent of pending) {
    if (!fs.existsSync(parent)) continue;
    for (const entry of fs.readdirSync(parent, { withFileTypes: true })) {
      const file = path.join(parent, entry.name);
      yield [file, entry];
      if (entry.isDirectory() && entry.name !== '.git' && enter(file)) pending.push(file);
    }
  }
}

/** Files that a run has to change, and puts back as they were when it ends. */
export class BorrowedFiles {
  readonly #contents = new Map<string, Buffer | undefined>();

  borrow(file: string): void {
    if (this.#contents.has(file)) return;
    this.#contents.set(file, fs.existsSync(file) ? fs.readFileSync(file) : undefined);
  }

  giveBack(): void {
    for (const [file, content] of this.#contents) {
      if (!content) fs.rmSync(file, { force: true });
      else if (!fs.existsSync(path.dirname(file))) continue;
      else if (!fs.existsSync(file) || !content.equals(fs.readFileSync(file))) replaceFile(file, content);
    }
    this.#contents.clear();
  }
}

/** Takes the place of a symbolic link, and never writes through it. */
export function replaceFile(file: string, content: Buffer): void {
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, content);
}
