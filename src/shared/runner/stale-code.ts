import fs from 'node:fs';
import path from 'node:path';
import type { Unit } from '../detect/unit.ts';
import { isModuleCode, isVariablesFile } from '../terragrunt/file-kinds.ts';
import { isGenerated, sourceRootOf } from './terragrunt-cache.ts';

const writtenAt = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;

/**
 * Terragrunt leaves a file in its cache after the `generate` block is gone, and keeps one whose block says `skip`.
 * A plan would then be of other code than the commit's. `root` is the checkout's.
 */
export function dropStaleCode(unit: Unit, workingFolder: string, root: string): void {
  if (workingFolder === path.resolve(root, unit.path)) return;
  const { origins, generatedFiles, rootModule, source } = unit.facts();
  const copy = sourceRootOf(workingFolder);
  // Terragrunt writes it once it has fetched the source, and fetches again when it is missing.
  const receipt = path.join(copy, '.terragrunt-source-version');

  const isRewritten = (name: string) =>
    origins.generated.has(name) &&
    !generatedFiles.some((file) => file.path === name && file.ifExists === 'skip');
  function isAdded(name: string): boolean {
    const isIn = (folder: string) => fs.existsSync(path.resolve(root, folder, name));
    if (rootModule !== undefined) return !isIn(rootModule) && !isIn(unit.path);
    const file = path.join(workingFolder, name);
    return !isIn(unit.path) && writtenAt(file) >= writtenAt(receipt) && isGenerated(fs.readFileSync(file));
  }
  const stale = fs
    .readdirSync(workingFolder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && (isModuleCode(entry.name) || isVariablesFile(entry.name)))
    .filter(({ name }) => !isRewritten(name) && isAdded(name));
  // Terragrunt also misses a change behind a symbolic link, and a local source is cheap to copy again.
  if (stale.length === 0 && rootModule === undefined) return;

  for (const { name } of stale) fs.rmSync(path.join(workingFolder, name));
  // One of them may have stood in for a file of the source. Terragrunt cannot update a clone that has no ref.
  const canFetch = /[?&]ref=/.test(source?.text ?? '') || !fs.existsSync(path.join(copy, '.git'));
  if (canFetch) fs.rmSync(receipt, { force: true });
}
