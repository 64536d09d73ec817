import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { walk } from './folders.ts';

// Terragrunt runs the engine in DOWNLOAD_DIR/<hash of the unit's folder>/<hash of its source>/<subfolder>.

const CACHE = '.terragrunt-cache';
const HASHES = /^(.*?)\/([\w-]{27})\/[\w-]{27}(?=\/|$)/;

/** Makes Terragrunt run init in the working folder that holds it. */
export const INIT_MARKER = '.terragrunt-init-required';

export function folderHash(folder: string): string {
  return createHash('sha1').update(folder).digest('base64url');
}

/** A folder with nothing but a backend, which Terragrunt makes in order to read an upstream's outputs. */
export function isBackendOnly(cwd: string): boolean {
  return /\/\.terragrunt-cache\/\d+$/.test(cwd);
}

/** The folder of the unit that the engine is called for. `byHash` is needed when a unit sets `download_dir`. */
export function unitFolderOf(cwd: string, byHash: (hash: string) => string | undefined): string {
  if (isBackendOnly(cwd)) return path.dirname(path.dirname(cwd));
  const names = cwd.split('/');
  for (const [index, name] of names.entries()) {
    if (name.length !== 27 || names[index + 1]?.length !== 27) continue;
    const beside = names.slice(0, index - 1).join('/');
    const folder = folderHash(beside) === name ? beside : byHash(name);
    if (folder) return folder;
  }
  return cwd;
}

/** The top of the copied source that holds a working folder, or the folder itself when it is no copy. */
export function sourceRootOf(cwd: string): string {
  return HASHES.exec(cwd)?.[0] ?? cwd;
}

const isDataFolder = (folder: string) => path.basename(folder) === '.terraform';

/** The unit's working folders that an earlier run has initialised. */
export function initialisedFolders(unitFolder: string): string[] {
  const cached = [...walk(path.join(unitFolder, CACHE), (folder) => !isDataFolder(folder))];
  const found = [path.join(unitFolder, '.terraform'), ...cached.map(([file]) => file).filter(isDataFolder)];
  return found.filter((folder) => fs.existsSync(folder)).map((folder) => path.dirname(folder));
}

/** Removes what was generated and initialised for another environment. A local state is kept. */
export function clearCache(unitFolder: string): void {
  fs.rmSync(path.join(unitFolder, '.terraform'), { recursive: true, force: true });
  for (const [file, entry] of walk(path.join(unitFolder, CACHE), () => true)) {
    const isDisposable = entry.isDirectory()
      ? isDataFolder(file) || entry.name === '.git'
      : !entry.name.includes('.tfstate');
    if (isDisposable) fs.rmSync(file, { recursive: true, force: true });
  }
}
