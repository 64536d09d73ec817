import path from 'node:path';
import { readCatalog } from '../shared/detect/catalog.ts';
import type { Catalog } from '../shared/detect/detection.ts';
import { originsOf, type Unit } from '../shared/detect/unit.ts';
import type { Git } from '../shared/repo/git.ts';
import { SETTINGS_FILE } from '../shared/repo/settings.ts';
import { findProgram } from '../shared/runner/engine.ts';
import { versionFromFiles } from '../shared/runner/version-files.ts';
import { isLockFile } from '../shared/terragrunt/file-kinds.ts';

export type Engine = 'tofu' | 'terraform';

export interface FoundEnvironment {
  name: string;
  /** Empty when the default paths find its units. */
  paths: string[];
  units: number;
}

/** What `terrace init` learns from a repository, without running any of it. */
export interface Survey {
  catalog: Catalog;
  environments: FoundEnvironment[];
  engine: Engine;
  /** The tools whose version a file at the root names. */
  pinned: string[];
  usesSops: boolean;
  /** Paths of the units whose state would not outlive a runner. */
  withoutRemoteState: string[];
}

export async function survey(git: Git, env: NodeJS.ProcessEnv, engine: Engine | undefined): Promise<Survey> {
  const catalog = await readCatalog(git, undefined);
  const units = catalog.units();
  const read = (file: string) => catalog.tree.text(file);
  const pinned = (['terragrunt', 'tofu', 'terraform'] as const).filter((tool) =>
    versionFromFiles(tool, read),
  );
  const hasSettings = read(SETTINGS_FILE) !== undefined;
  return {
    catalog,
    environments: findEnvironments(units, hasSettings),
    engine: engine ?? findEngine(catalog, pinned, env, git.root),
    pinned,
    usesSops: units.some(readsSops),
    withoutRemoteState: units
      .filter((unit) => !unit.unexpanded && (unit.facts().backend?.type ?? 'local') === 'local')
      .map((unit) => unit.path),
  };
}

/** The remote's own word comes first, since the branch at hand is often the one that adopts Terrace. */
export async function findDefaultBranch(git: Git): Promise<string | undefined> {
  const remote = await git.tryRun(['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD']);
  if (remote) return remote.replace('refs/remotes/origin/', '');
  for (const prefix of ['refs/remotes/origin', 'refs/heads']) {
    for (const name of ['main', 'master']) if (await git.tryResolve(`${prefix}/${name}`)) return name;
  }
  return git.tryRun(['symbolic-ref', '--quiet', '--short', 'HEAD']);
}

const environmentFolder =
  /^(.*?\/)??((?:(?:non-?|pre-?)?prod|production|stage|staging|dev|development|qa|uat|sandbox)(?:-?\d+)?)(?=\/|$)/;

/** Where nothing names an environment, folders with the usual names do, so that production gets its own approval. */
function findEnvironments(units: Unit[], hasSettings: boolean): FoundEnvironment[] {
  const guess = !hasSettings && units.every((unit) => unit.environment === 'default');
  const found = new Map<string, { paths: Set<string>; units: number }>();
  for (const unit of units) {
    const [folder, , name = unit.environment] = (guess ? environmentFolder.exec(unit.path) : null) ?? [];
    const environment = found.get(name) ?? { paths: new Set(), units: 0 };
    if (folder) environment.paths.add(folder);
    environment.units++;
    found.set(name, environment);
  }
  return [...found].map(([name, { paths, units }]) => ({ name, paths: [...paths], units }));
}

/** A runner with neither engine gets OpenTofu, which must not take over Terraform's state unasked. */
function findEngine(catalog: Catalog, pinned: string[], env: NodeJS.ProcessEnv, root: string): Engine {
  const lockFiles = [...catalog.tree.paths()].filter(isLockFile);
  const registry = (file: string) =>
    /^provider "registry\.(?:open)?(tofu|terraform)\./m.exec(catalog.tree.text(file) ?? '');
  const signs = [
    pinned,
    [env.TG_TF_PATH ?? env.TERRAGRUNT_TFPATH],
    catalog.units().map((unit) => unit.facts().engine),
    lockFiles.map((file) => registry(file)?.[1]),
    ['tofu', 'terraform'].filter((name) => findProgram(name, env, root)),
  ];
  for (const names of signs.map((sign) => sign.map((name) => path.basename(name ?? '')))) {
    if (names.includes('tofu')) return 'tofu';
    if (names.includes('terraform')) return 'terraform';
  }
  return 'tofu';
}

function readsSops(unit: Unit): boolean {
  return originsOf(unit).some(({ source }) => source.kind === 'sops');
}
