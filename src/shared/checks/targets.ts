import type { Detection } from '../detect/detection.ts';
import type { Unit } from '../detect/unit.ts';
import { pathMatcher } from '../repo/globs.ts';
import { foldersUpFrom, parentOf } from '../repo/paths.ts';
import { isLoadedCode } from '../terragrunt/file-kinds.ts';
import { readByTerragrunt } from './files-read.ts';
import type { ModuleIndex } from './module-index.ts';

/** The templates of `terragrunt scaffold`, which are named like code and are none. */
const SCAFFOLD = /(^|\/)\.boilerplate(\/|$)/;

/** What a check looks at. */
export interface Targets {
  /** Files that exist and are not ignored. */
  files: string[];
  /** Whether a file that is not ignored was deleted. */
  deletes: boolean;
  /** Changed and added units. A dependent's own code is as it was. */
  units: Unit[];
  /** Modules in which a file was changed, added or deleted, whether or not a unit uses them. */
  changedModules: string[];
  /** Those, and the local modules of `units`, each once. */
  modules: string[];
  /** Modules that call one whose code has changed or is gone. */
  callers: () => string[];
  /** Whether a module is ignored, or serves only environments that were not asked for. */
  leavesOut: (folder: string) => boolean;
}

/** Works out targets. What takes a pass over the whole repository is done only if needed, and once. */
export class TargetFinder {
  readonly #detection: Detection;
  readonly #index: ModuleIndex;
  readonly #environments: readonly string[] | undefined;
  #affected: Targets | undefined;
  #all: Targets | undefined;
  #users: Map<string, Set<string>> | undefined;
  #isFragment: ((file: string) => boolean) | undefined;

  constructor(detection: Detection, index: ModuleIndex, environments: readonly string[] | undefined) {
    this.#detection = detection;
    this.#index = index;
    this.#environments = environments?.length ? environments : undefined;
  }

  get affected(): Targets {
    const { base, selected, changedPaths } = this.#detection;
    return (this.#affected ??= this.#targetsOf(
      base ? changedPaths : this.#index.paths,
      selected.filter(({ status }) => status === 'changed' || status === 'added').map(({ unit }) => unit),
    ));
  }

  /** For a check whose own settings have changed. */
  get all(): Targets {
    return (this.#all ??= this.#targetsOf(
      this.#index.paths,
      this.#detection.head.units().filter((unit) => this.#environments?.includes(unit.environment) ?? true),
    ));
  }

  #targetsOf(paths: Iterable<string>, units: Unit[]): Targets {
    const index = this.#index;
    const isListed = pathMatcher(this.#detection.head.settings.ignore);
    const isIgnored = (one: string) => isListed(one) || SCAFFOLD.test(one);
    const changed = [...paths].filter((file) => !isIgnored(file));
    const folders = new Set(changed.filter((file) => !/\.md$/i.test(file)).map(parentOf));
    const owners = new Set([...folders].flatMap((folder) => moduleOwning(index, folder) ?? []));
    const used = new Set(units.flatMap((unit) => unit.facts().moduleFolders));
    const leavesOut = (folder: string) => isIgnored(folder) || this.#servesOnlyOthers(folder);
    const counts = (folder: string) =>
      used.has(folder) || (!leavesOut(folder) && (this.#standsAlone(folder) || this.#usersOf(folder)));
    const changedModules = [...owners].filter(counts);
    const recoded = new Set(changed.filter(isLoadedCode).map(parentOf));
    const modules = new Set([...changedModules, ...[...used].filter((folder) => index.isModule(folder))]);
    return {
      files: changed.filter((file) => index.paths.has(file)),
      deletes: changed.some((file) => !index.paths.has(file)),
      units,
      changedModules: changedModules.sort(),
      modules: [...modules].sort(),
      callers: () =>
        index.callersOf(recoded).filter((one) => moduleOwning(index, one) === one && counts(one)),
      leavesOut,
    };
  }

  /** The environments whose units use a module. */
  #usersOf(folder: string): Set<string> | undefined {
    if (!this.#users) {
      this.#users = new Map();
      for (const unit of this.#detection.head.units()) {
        for (const one of unit.facts().moduleFolders)
          this.#users.set(one, (this.#users.get(one) ?? new Set<string>()).add(unit.environment));
      }
    }
    return this.#users.get(folder);
  }

  #servesOnlyOthers(folder: string): boolean {
    return this.#environments?.every((name) => this.#usersOf(folder)?.has(name) === false) ?? false;
  }

  /** False for fragments that Terragrunt copies into a module, such as a shared provider.tf. */
  #standsAlone(folder: string): boolean {
    if (this.#index.isTerragruntUnit(folder)) return false;
    const { blocks, readable } = this.#index.module(folder);
    if (readable && !blocks.some(({ type }) => ['resource', 'module', 'output'].includes(type))) return false;
    const isFragment = (this.#isFragment ??= readByTerragrunt(this.#index));
    return !this.#index.filesIn(folder).filter(isLoadedCode).some(isFragment);
  }
}

/** The nearest module at or above a folder. The helper modules of a test belong to the module under test. */
function moduleOwning(index: ModuleIndex, start: string): string | undefined {
  const tested = /^(?:(.*?)\/)?tests(?:\/|$)/.exec(start);
  if (tested && index.isModule(tested[1] ?? '.')) return tested[1] ?? '.';
  const nearest = foldersUpFrom(start).find((one) => index.isModule(one) || index.isTerragruntUnit(one));
  return nearest !== undefined && index.isModule(nearest) ? nearest : undefined;
}
