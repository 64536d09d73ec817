import fs from 'node:fs';
import path from 'node:path';
import { TerraceError } from '../errors.ts';
import { dataFolder, type Site } from '../runner/engine-commands.ts';
import { isInside, walk } from '../runner/folders.ts';
import type { PlanJson, StateModuleJson } from '../runner/plan-json.ts';
import { sourceRootOf } from '../runner/terragrunt-cache.ts';
import { leavesOf } from '../secrets/json-value.ts';

/** A file that planning made and applying needs, such as the zip of an `archive_file`. */
export interface BuiltFile {
  /** From the working folder. */
  path: string;
  /** The plan holds its path. */
  named: boolean;
}

/** The working folder, and when its init ended. */
interface Place {
  site: Site;
  initialisedAt: number;
}

/** State, and what Terragrunt and the engine make anew in every job. */
const NEVER_CARRIED = /\.tfstate|^\.terragrunt-|^\.terraform\.lock\.hcl$|\.(tf|tofu|tfvars)(\.json)?$/;
const PATH_LIKE = /^(?=.*[./])[^\0\n]{1,1000}$/;

function archivesIn(module: StateModuleJson | undefined): unknown[] {
  const own = module?.resources?.filter(({ type }) => type === 'archive_file').map(({ values }) => values);
  return [own, module?.child_modules?.map(archivesIn)];
}

function isWithinReach(file: string, site: Site, root: string): boolean {
  const top = [sourceRootOf(site.cwd), root].find((folder) => isInside(folder, file));
  return top !== undefined && !path.relative(top, file).split(path.sep).includes('.git');
}

function writtenSince(file: string, since: number): boolean {
  try {
    return fs.statSync(file).isFile() && fs.statSync(file).ctimeMs >= since;
  } catch {
    // Most strings in a plan are no path at all.
    return false;
  }
}

/** Files written since init in the copied source, and anywhere in the checkout when the plan names them. */
export function findBuiltFiles({ site, initialisedAt }: Place, plan: PlanJson, root: string): BuiltFile[] {
  const changed = plan.resource_changes?.filter(({ change }) => !change.actions.includes('no-op'));
  const values = [
    changed?.map(({ change }) => change.after),
    archivesIn(plan.prior_state?.values?.root_module),
  ];
  const texts = [...new Set(leavesOf(values))].filter((text) => PATH_LIKE.test(text));
  const named = new Set(texts.map((text) => path.resolve(site.cwd, text)));

  const modules = path.join(dataFolder(site), 'modules');
  const enter = (folder: string) =>
    folder !== dataFolder(site) && !/^(\.terra(form|grunt-)|node_modules$)/.test(path.basename(folder));
  const found = [sourceRootOf(site.cwd), modules]
    .flatMap((folder) => [...walk(folder, enter)])
    .filter(([file, entry]) => entry.isFile() && file !== path.join(modules, 'modules.json'))
    .map(([file]) => file);
  return [...new Set([...found, ...named])]
    .filter((file) => isWithinReach(file, site, root) && !NEVER_CARRIED.test(path.basename(file)))
    .filter((file) => writtenSince(file, initialisedAt))
    .map((file) => ({ path: path.relative(site.cwd, file), named: named.has(file) }));
}

function realPathOf(folder: string): string {
  if (fs.lstatSync(folder, { throwIfNoEntry: false })) return fs.realpathSync(folder);
  return path.join(realPathOf(path.dirname(folder)), path.basename(folder));
}

/** Puts a carried file back. Nothing is written outside the checkout and the copied source. */
export function restoreBuiltFile(
  { site, initialisedAt }: Place,
  built: BuiltFile,
  from: string,
  root: string,
): void {
  const wanted = path.resolve(site.cwd, built.path);
  const file = path.join(realPathOf(path.dirname(wanted)), path.basename(wanted));
  if (!isWithinReach(file, site, root) || NEVER_CARRIED.test(path.basename(file))) {
    throw new TerraceError(`The bundle would write ${built.path}, which is not a place for a built file.`);
  }
  // What a hook has just written again, such as credentials, is newer. What the plan names must be as approved.
  if (!built.named && writtenSince(file, initialisedAt + 1)) return;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.rmSync(file, { force: true });
  fs.copyFileSync(from, file);
}
