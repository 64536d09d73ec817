import fs from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from '../runner/folders.ts';

/**
 * A temporary stand-in for the checkout, since init and tests write into the module's folder. A module is
 * copied beside where it belongs, among links to the rest of the checkout, so `../` leads where it did and
 * nothing else is copied.
 */
export class Scratch {
  readonly #checkout: string;
  #folder: string | undefined;
  #copies = 0;
  /** The folders that hold copies, by their path in the repository. */
  readonly #opened = new Set<string>();

  constructor(checkout: string) {
    this.#checkout = checkout;
  }

  get #top(): string {
    return (this.#folder ??= temporaryFolder('check'));
  }

  emptyFolder(): string {
    return fs.mkdtempSync(path.join(this.#top, 'folder-'));
  }

  /** A new, empty folder from which the rest of the repository looks as it does from `folder`. */
  standInFor(folder: string): string {
    const parent = folder === '.' ? this.#top : this.#open(path.posix.dirname(folder));
    const standIn = path.join(parent, `terrace-copy-${++this.#copies}`);
    fs.mkdirSync(standIn);
    return standIn;
  }

  /**
   * A real folder with a link to each entry of `folder`. It has another name than the link to `folder` itself,
   * which a running tool may be following: only its depth and its neighbours matter.
   */
  #open(folder: string): string {
    const names = folder === '.' ? [] : folder.split('/');
    const opened = path.join(this.#top, 'repository', ...names.map((name) => `${name}.terrace`));
    if (this.#opened.has(folder)) return opened;
    if (folder !== '.') this.#open(path.posix.dirname(folder));
    fs.mkdirSync(opened);
    for (const name of fs.readdirSync(path.join(this.#checkout, folder))) {
      if (name !== '.git') fs.symlinkSync(path.join(this.#checkout, folder, name), path.join(opened, name));
    }
    this.#opened.add(folder);
    return opened;
  }

  /** Copies files that are under `from` in the checkout. A link stays a link only if `keepsLinks`. */
  copy(files: readonly string[], from: string, to: string, { keepsLinks = false } = {}): void {
    for (const file of files) {
      const source = path.join(this.#checkout, file);
      const target = path.join(to, path.posix.relative(from, file));
      const stats = fs.lstatSync(source, { throwIfNoEntry: false });
      if (!stats || !(keepsLinks || stats.isFile())) continue;
      if (!makeRoom(to, target)) continue;
      if (stats.isFile()) {
        fs.copyFileSync(source, target, fs.constants.COPYFILE_FICLONE);
        fs.chmodSync(target, stats.mode | 0o200);
      } else {
        fs.symlinkSync(source, target);
      }
    }
  }

  /** Replaces `name` inside `folder`. Nothing is written outside it, whatever the name or the links there. */
  write(folder: string, name: string, text: string): void {
    const target = path.resolve(folder, name);
    if (makeRoom(folder, target)) fs.writeFileSync(target, text);
  }

  /** The repository's path for `file`, which a tool named from `standIn`. Undefined if it is outside. */
  repositoryPath(folder: string, standIn: string, file: string): string | undefined {
    const absolute = path.resolve(standIn, file);
    const found = absolute.startsWith(`${this.#top}/`)
      ? path.posix.join(folder, path.relative(standIn, absolute))
      : path.relative(this.#checkout, absolute);
    return found.startsWith('../') ? undefined : found;
  }

  remove(): void {
    if (this.#folder) fs.rmSync(this.#folder, { recursive: true, force: true });
  }
}

/** Makes the folders above `target` and removes what is there. False if the way to it leaves `folder`. */
function makeRoom(folder: string, target: string): boolean {
  if (!target.startsWith(`${folder}/`)) return false;
  let parent = folder;
  for (const name of path.relative(folder, target).split('/').slice(0, -1)) {
    parent = path.join(parent, name);
    const stats = fs.lstatSync(parent, { throwIfNoEntry: false });
    if (!stats) fs.mkdirSync(parent);
    else if (!stats.isDirectory()) return false;
  }
  fs.rmSync(target, { recursive: true, force: true });
  return true;
}
