import fs from 'node:fs';
import { posix } from 'node:path';
import type { Value } from '../hcl/values.ts';
import { type Entry, type FileTree, modes } from '../repo/file-tree.ts';
import { childOf, follow, foldersUpFrom, PathList, relativeTo } from '../repo/paths.ts';
import { WORKING_FOLDERS } from '../repo/working-folders.ts';
import type { Injection } from './config-file.ts';

export type Found =
  | { kind: 'file'; path: string; entry: Entry }
  | { kind: 'folder' | 'missing'; path: string }
  /** In a submodule, behind a link that leaves the repository, or ignored by git. */
  | { kind: 'unreadable'; identity: string };

/** A folder that `terragrunt stack generate` would make. */
export interface Mount {
  /** The folder that is copied there. Undefined when it is remote. */
  template: string | undefined;
  values: Value | undefined;
  injection: Injection | undefined;
  /** The changed paths that were read to learn the above. */
  touched: readonly string[];
}

export interface ReaderOptions {
  /** The absolute path of the checkout, which `get_repo_root()` gives. */
  root: string;
  /** The tree that this one is compared with, and the paths in which they differ. */
  comparison?: { other: FileTree; changed: readonly string[] };
  /** A file that the checkout has and the tree lacks counts as unreadable, not as missing. */
  seesIgnoredFiles?: boolean;
}

/** A changed file, and its path as seen from a folder that may reach it through a link or a template. */
export interface Change {
  path: string;
  relative: string;
}

/**
 * The files as Terragrunt would see them. It notes every changed path that an answer rests on:
 * work that touches none would come out the same in the other tree, so it need not be repeated there.
 */
export class Reader {
  readonly tree: FileTree;
  readonly root: string;
  readonly other: FileTree | undefined;
  readonly changed: PathList;
  /** Few repositories have any, and the rest are spared a lookup for each unit. */
  readonly hasJsonConfigs: boolean;
  readonly hasOverlays: boolean;
  readonly #changed: ReadonlySet<string>;
  readonly #seesIgnoredFiles: boolean;
  readonly #hasPointers: boolean;
  readonly #mounts = new Map<string, Mount>();
  readonly #memos = new Map<string, Map<string, { result: unknown; touched: string[] }>>();
  readonly #absolutes = new Map<string, string | undefined>();
  #touched: string[] = [];

  constructor(tree: FileTree, { root, comparison, seesIgnoredFiles = false }: ReaderOptions) {
    this.tree = tree;
    this.root = root;
    this.other = comparison?.other;
    this.changed = new PathList(comparison?.changed ?? []);
    this.#changed = new Set(this.changed.all);
    const has = (text: string) =>
      [tree.list, this.changed].some(({ all }) => all.some((path) => path.includes(text)));
    this.hasJsonConfigs = has('.hcl.json');
    this.hasOverlays = has(OVERLAY_NAME);
    this.#seesIgnoredFiles = seesIgnoredFiles;
    this.#hasPointers =
      tree.pointers.all.length > 0 ||
      this.changed.all.some((path) => this.other?.entries.get(path)?.mode.startsWith('100') === false);
  }

  absolute(path: string): string {
    return path === '.' ? this.root : `${this.root}/${path}`;
  }

  /** Where a path that is written in `folder` leads. Undefined when that is outside the repository. */
  pathFrom(folder: string, written: string): string | undefined {
    if (written.startsWith('~/')) return undefined;
    const direct = written.startsWith('/') ? this.#inside(written) : follow(folder, written);
    return direct ?? this.#inside(posix.resolve(this.absolute(folder), written));
  }

  #inside(absolute: string): string | undefined {
    const known = this.#absolutes.get(absolute);
    if (known !== undefined) return known;
    const { length } = this.root;
    const isInside = absolute.startsWith(this.root) && (absolute[length] ?? '/') === '/';
    const path = isInside ? follow('.', absolute.slice(length + 1)) : undefined;
    this.#absolutes.set(absolute, path);
    return path;
  }

  touch(paths: readonly string[]): void {
    for (const path of paths) this.#touched.push(path);
  }

  touchIfChanged(path: string): void {
    if (this.#changed.has(path)) this.#touched.push(path);
  }

  /** Runs `work`, and tells which changed paths it touched. They do not count for any work around it. */
  track<Result>(work: () => Result): { result: Result; touched: string[] } {
    const outer = this.#touched;
    const touched = (this.#touched = []);
    try {
      return { result: work(), touched: touched.length > 1 ? [...new Set(touched)] : touched };
    } finally {
      this.#touched = outer;
    }
  }

  /** Does `work` once for each key. Every caller touches what it touched. */
  memo<Result>(kind: string, key: string, work: () => Result, keep?: (result: Result) => boolean): Result {
    let memos = this.#memos.get(kind);
    if (!memos) this.#memos.set(kind, (memos = new Map<string, { result: unknown; touched: string[] }>()));
    let memo = memos.get(key);
    if (!memo) {
      memo = this.track(work);
      if (keep?.(memo.result as Result) ?? true) memos.set(key, memo);
    }
    this.touch(memo.touched);
    return memo.result as Result;
  }

  mount(folder: string, mount: Mount): void {
    this.#mounts.set(folder, mount);
  }

  mountAt(folder: string): Mount | undefined {
    const mount = this.#mounts.get(folder);
    if (mount) this.touch(mount.touched);
    return mount;
  }

  locate(path: string): Found {
    const copied = this.#inTemplate(path);
    const found = copied === undefined ? undefined : this.#locateReal(copied);
    return found && found.kind !== 'missing' ? found : this.#locateReal(path);
  }

  /** The folder that a path leads to through links. It may be generated, or not exist. */
  realPath(path: string): string {
    return (this.#hasPointers ? this.tree.resolve(path, (step) => this.touchIfChanged(step)) : path) ?? path;
  }

  text(file: Found & { kind: 'file' }): string {
    return this.tree.textOf(file.entry, file.path);
  }

  /** The files in a folder, or at any depth below it, relative to it. It touches only the way there. */
  list(folder: string, depth: 'in' | 'below'): string[] {
    const lists = this.#realFolders(folder).map((real) =>
      this.tree.list[depth](real).map((path) => relativeTo(real, path)),
    );
    return lists.length === 1 ? (lists[0] ?? []) : [...new Set(lists.flat())];
  }

  /** Like `list`, for the checkout, which has the files that git ignores. Empty unless this reader sees those. */
  listOnDisk(folder: string, depth: 'in' | 'below'): string[] {
    if (!this.#seesIgnoredFiles) return [];
    return entriesOnDisk(this.absolute(folder)).flatMap((entry) => {
      if (entry.isFile()) return entry.name;
      if (depth === 'in' || !entry.isDirectory() || ['.git', ...WORKING_FOLDERS].includes(entry.name))
        return [];
      return this.listOnDisk(childOf(folder, entry.name), depth).map((name) => `${entry.name}/${name}`);
    });
  }

  /** What has changed at a path or below it, links followed. `relative` is `.` for the path itself. */
  changesAt(path: string, seen = new Set<string>()): Change[] {
    if (this.#changed.size === 0) return [];
    const changes: Change[] = [];
    const copied = this.#inTemplate(path);
    for (const start of copied === undefined ? [path] : [copied, path]) {
      const note = (step: string) => this.#changed.has(step) && changes.push({ path: step, relative: '.' });
      const real = this.#hasPointers ? this.tree.resolve(start, note) : start;
      if (real === undefined || seen.has(real)) continue;
      if (!this.#hasPointers) note(real);
      for (const below of this.changed.below(real))
        changes.push({ path: below, relative: relativeTo(real, below) });
      seen.add(real);
      for (const link of this.#hasPointers ? this.tree.pointers.below(real) : []) {
        for (const change of this.changesAt(link, seen)) {
          changes.push({
            path: change.path,
            relative: follow(relativeTo(real, link), change.relative) ?? '.',
          });
        }
      }
    }
    return changes;
  }

  #realFolders(folder: string): string[] {
    const copied = this.#inTemplate(folder);
    if (copied === undefined && !this.#hasPointers) return [folder];
    return [copied, folder].flatMap((path) => {
      const found = path === undefined ? undefined : this.#locateReal(path);
      return found?.kind === 'folder' ? [found.path] : [];
    });
  }

  #inTemplate(path: string): string | undefined {
    const folder =
      this.#mounts.size > 0 ? foldersUpFrom(path).find((above) => this.#mounts.has(above)) : undefined;
    const template = folder === undefined ? undefined : this.mountAt(folder)?.template;
    return folder === undefined || template === undefined
      ? undefined
      : follow(template, relativeTo(folder, path));
  }

  #locateReal(written: string): Found {
    let path: string | undefined = written;
    let submodule: Entry | undefined;
    if (this.#hasPointers) {
      path = this.tree.resolve(written, (step) => {
        this.touchIfChanged(step);
        const entry = this.tree.entries.get(step);
        if (entry?.mode === modes.submodule) submodule = entry;
      });
    }
    if (path === undefined) return { kind: 'unreadable', identity: written };
    if (submodule) return { kind: 'unreadable', identity: `${path}@${submodule.id}` };
    this.touchIfChanged(path);
    const entry = this.tree.entries.get(path);
    if (entry) return { kind: 'file', path, entry };
    const isFolder = path === '.git' || this.tree.list.hasBelow(path);
    if (this.changed.hasBelow(path) && isFolder !== this.other?.list.hasBelow(path)) {
      this.touch(this.changed.below(path));
    }
    if (isFolder) return { kind: 'folder', path };
    const isIgnored =
      this.#seesIgnoredFiles && !path.includes('.terragrunt-stack') && isFileOnDisk(this.absolute(path));
    return isIgnored ? { kind: 'unreadable', identity: path } : { kind: 'missing', path };
  }
}

function entriesOnDisk(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function isFileOnDisk(file: string): boolean {
  return fs.existsSync(file) && fs.statSync(file).isFile();
}

export const CONFIG_NAMES = ['terragrunt.hcl.json', 'terragrunt.hcl'];
export const STACK_NAME = 'terragrunt.stack.hcl';
/** Followed by `.hcl` or `.stack.hcl`. */
export const OVERLAY_NAME = 'terragrunt.autoinclude';

/** The configuration that Terragrunt takes for a folder. */
export function configIn(reader: Reader, folder: string): string {
  const json = childOf(folder, 'terragrunt.hcl.json');
  return reader.hasJsonConfigs && reader.locate(json).kind === 'file'
    ? json
    : childOf(folder, 'terragrunt.hcl');
}
