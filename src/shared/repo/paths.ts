// Paths here are relative to the repository root, which is `.`, and already clean.

export function parentOf(path: string): string {
  const end = path.lastIndexOf('/');
  return end < 0 ? '.' : path.slice(0, end);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function childOf(folder: string, name: string): string {
  return folder === '.' ? name : `${folder}/${name}`;
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return (
    folder === '.' ||
    (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/'))
  );
}

/** `path` must be within `folder`. */
export function relativeTo(folder: string, path: string): string {
  return folder === '.' ? path : path.slice(folder.length + 1) || '.';
}

/** The folder and those above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const folders = [folder];
  for (let current = folder; current !== '.';) folders.push((current = parentOf(current)));
  return folders;
}

/** A path or a glob as a person wrote it, without a leading `./` or a trailing slash. */
export function cleanPath(written: string): string {
  return written.replace(/^(\.\/)+(?=.)|\/+$/g, '');
}

const NOT_PLAIN = /(?:^|\/)\.{0,2}(?:\/|$)/;

/** Follows a relative path. Undefined when it climbs out of the repository. */
export function follow(folder: string, relative: string): string | undefined {
  if (relative !== '' && !NOT_PLAIN.test(relative)) return childOf(folder, relative);
  let path = folder;
  for (const segment of relative.split('/')) {
    if (segment === '..' && path === '.') return undefined;
    if (segment === '..') path = parentOf(path);
    else if (segment !== '.' && segment !== '') path = childOf(path, segment);
  }
  return path;
}

/** Answers questions about folders from a sorted list of files, so no index of folders has to be built. */
export class PathList {
  readonly all: readonly string[];

  constructor(paths: Iterable<string>) {
    this.all = [...paths].sort();
  }

  below(folder: string): readonly string[] {
    // `0` is the character after `/`.
    return folder === '.'
      ? this.all
      : this.all.slice(this.#firstFrom(`${folder}/`), this.#firstFrom(`${folder}0`));
  }

  /** The files directly in a folder. */
  in(folder: string): string[] {
    const prefix = childOf(folder, '');
    const files = [];
    for (
      let at = this.#firstFrom(prefix), path = this.all[at];
      path?.startsWith(prefix);
      path = this.all[at]
    ) {
      const slash = path.indexOf('/', prefix.length);
      if (slash < 0) files.push(path);
      at = slash < 0 ? at + 1 : this.#firstFrom(`${path.slice(0, slash)}0`);
    }
    return files;
  }

  hasBelow(folder: string): boolean {
    return folder === '.' || (this.all[this.#firstFrom(`${folder}/`)]?.startsWith(`${folder}/`) ?? false);
  }

  #firstFrom(text: string): number {
    let [low, high] = [0, this.all.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.all[middle] ?? '') < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
