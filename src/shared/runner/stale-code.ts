import fs from 'node:fs';
import path from 'node:path';
import type { Unit } from '../detect/unit.ts';
import { bytesIfPresent } from '../if-present.ts';
import { isModuleCode, isVariablesFile } from '../terragrunt/file-kinds.ts';
import { isGenerated, sourceRootOf } from './terragrunt-cache.ts';

const writtenAt = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;

/**
 * Terragrunt leaves a file in its cache after the `generate` block is gone, and keeps one whose block says `skip`.
 * A plan would then be of other code than the commit's. `root` is the checkout's.
 */
export function dropStaleCode(unit: Unit, workingFolder: string, root: string): void {
  if (workingFolder === path.resolve(root, unit.path)) return;
  const { origins, generatedFiles, rootModule, source, hookCommands } = unit.facts();
  const copy = sourceRootOf(workingFolder);
  // Terragrunt writes it once it has fetched the source, and fetches again when it is missing.
  const receipt = path.join(copy, '.terragrunt-source-version');
  // Terragrunt cannot update a clone that has no ref.
  const canFetch = /[?&]ref=/.test(source?.text ?? '') || !fs.existsSync(path.join(copy, '.git'));

  const isRewritten = (name: string) =>
    origins.generated.has(name) &&
    !generatedFiles.some((file) => file.path === name && file.ifExists === 'skip');
  function isAdded(name: string): boolean {
    const isIn = (folder: string) => fs.existsSync(path.resolve(root, folder, name));
    if (rootModule !== undefined) return !isIn(rootModule) && !isIn(unit.path);
    const file = path.join(workingFolder, name);
    const delay = writtenAt(file) - writtenAt(receipt);
    if (isIn(unit.path) || delay < 0) return false;
    // With `disable_signature` it looks like a file of the source or of a hook, which only a fetch brings back.
    if (canFetch || isGenerated(fs.readFileSync(file))) return true;
    const isCloned = bytesIfPresent(path.join(copy, '.git/index'))?.includes(`${name}\0`) ?? true;
    return delay > 0 && !isCloned && hookCommands.length === 0;
  }
  const stale = fs
    .readdirSync(workingFolder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && (isModuleCode(entry.name) || isVariablesFile(entry.name)))
    .filter(({ name }) => !isRewritten(name) && isAdded(name));
  // Terragrunt also misses a change behind a symbolic link, and a local source is cheap to copy again.
  if (stale.length === 0 && rootModule === undefined) return;

  for (const { name } of stale) fs.rmSync(path.join(workingFolder, name));
  // One of them may have stood in for a file of the source.
  if (canFetch) fs.rmSync(receipt, { force: true });
}
