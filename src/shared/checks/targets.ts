import path from 'node:path';
import type { Detection } from '../detect/detection.ts';
import type { Unit } from '../detect/unit.ts';
import { pathMatcher } from '../repo/globs.ts';
import { childOf, foldersUpFrom, parentOf } from '../repo/paths.ts';
import { type ModuleIndex, TEST_FILE } from './module-index.ts';

/** What a check looks at. */
export interface Targets {
  /** Files that exist and are not ignored. */
  files: string[];
  /** Changed and added units. A dependent's own code is as it was. */
  units: Unit[];
  /** Modules in which a file was changed, added or deleted, whether or not a unit uses them. */
  changedModules: string[];
  /** Those, and the local modules of `units`, each once. */
  modules: string[];
}

export function affectedTargets(detection: Detection, index: ModuleIndex): Targets {
  const changed = detection.selected.filter(({ status }) => status === 'changed' || status === 'added');
  const units = changed.map(({ unit }) => unit);
  return targetsOf(detection, index, detection.base ? detection.changedPaths : index.paths, units);
}

/** For a check whose own settings have changed. */
export function allTargets(detection: Detection, index: ModuleIndex): Targets {
  return targetsOf(detection, index, index.paths, detection.head.units());
}

function targetsOf({ head }: Detection, index: ModuleIndex, paths: Iterable<string>, units: Unit[]): Targets {
  const isIgnored = pathMatcher(head.settings.ignore);
  const changed = [...paths].filter((file) => !isIgnored(file));
  const folders = new Set(changed.filter((one) => !/\.md$/i.test(one)).map((one) => path.posix.dirname(one)));
  const owners = new Set([...folders].flatMap((folder) => moduleOwning(index, folder) ?? []));
  const used = new Set(units.flatMap((unit) => unit.facts().moduleFolders));
  let fragments: Set<string> | undefined;
  const isRead = (file: string) => {
    fragments ??= filesReadByTerragrunt(index);
    return fragments.has(file) || fragments.has(file.split('/').slice(-2).join('/'));
  };
  const changedModules = [...owners].filter(
    (folder) => used.has(folder) || (standsAlone(index, folder) && !index.filesIn(folder).some(isRead)),
  );
  const modules = new Set([...changedModules, ...[...used].filter((folder) => index.isModule(folder))]);
  return {
    files: changed.filter((file) => index.paths.has(file)),
    units,
    changedModules: changedModules.sort(),
    modules: [...modules].sort(),
  };
}

/** The nearest module at or above a folder. The helper modules of a test belong to the module under test. */
function moduleOwning(index: ModuleIndex, start: string): string | undefined {
  const tested = /^(?:(.*?)\/)?tests(?:\/|$)/.exec(start);
  if (tested && index.isModule(tested[1] ?? '.')) return tested[1] ?? '.';
  const nearest = foldersUpFrom(start).find((one) => index.isModule(one) || index.isTerragruntUnit(one));
  return nearest !== undefined && index.isModule(nearest) ? nearest : undefined;
}

/** Module files that a configuration names in `file` or `templatefile`: by their last folder, or as its neighbour. */
function filesReadByTerragrunt({ paths, tree }: ModuleIndex): Set<string> {
  const call = /file\([^\n]*?["/}]((?:[\w-][\w.-]*\/)?[\w-][\w.-]*\.tf)"/g;
  const names = [...paths]
    .filter((file) => file.endsWith('.hcl') && !TEST_FILE.test(file))
    .flatMap((file) =>
      [...(tree.text(file) ?? '').matchAll(call)].map(([, name = '']) =>
        name.includes('/') ? name : childOf(parentOf(file), name),
      ),
    );
  return new Set(names);
}

/** False for fragments that Terragrunt copies into a module, such as a shared provider.tf. */
function standsAlone(index: ModuleIndex, folder: string): boolean {
  if (index.isTerragruntUnit(folder)) return false;
  const { blocks, readable } = index.module(folder);
  return !readable || blocks.some(({ type }) => ['resource', 'module', 'output'].includes(type));
}
