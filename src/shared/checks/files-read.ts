import { childOf, parentOf } from '../repo/paths.ts';
import { isLoadedCode } from '../terragrunt/file-kinds.ts';
import { type ModuleIndex, TEST_FILE } from './module-index.ts';

// Code that other code reads as text. Its path is mostly computed, so these go by how the path ends.

type FileTest = (file: string) => boolean;

const CALL = /(template)?file\(\s*[^\n]*?["/}]((?:[\w-][\w.-]*\/)?[\w-][\w.-]*\.(?:tf|tofu|tfvars|hcl))"/g;

/** Whether a Terragrunt configuration names a file in `file` or `templatefile`. */
export function readByTerragrunt(index: ModuleIndex): FileTest {
  return namedIn(index, isConfiguration, false);
}

/** Whether a configuration or a module names a file in `templatefile`. */
export function readAsTemplate(index: ModuleIndex): FileTest {
  return namedIn(index, (file) => isConfiguration(file) || isLoadedCode(file), true);
}

function isConfiguration(file: string): boolean {
  return file.endsWith('.hcl') && !TEST_FILE.test(file);
}

/** A file is known by its last folder, or as its reader's neighbour. */
function namedIn({ paths, tree }: ModuleIndex, isReader: FileTest, onlyTemplates: boolean): FileTest {
  const names = new Set<string>();
  for (const reader of [...paths].filter(isReader)) {
    for (const [, template, name = ''] of (tree.text(reader) ?? '').matchAll(CALL))
      if (template || !onlyTemplates) names.add(name.includes('/') ? name : childOf(parentOf(reader), name));
  }
  return (file) => names.has(file) || names.has(file.split('/').slice(-2).join('/'));
}
