import fs from 'node:fs';
import os from 'node:os';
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

/** A new folder that only this user can read, by its real path, which is how a tool reports it. */
export function temporaryFolder(purpose: string): string {
  return fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), `terrace-${purpose}-`)));
}

export async function inTemporaryFolder<Result>(
  purpose: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = temporaryFolder(purpose);
  try {
    return await work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
