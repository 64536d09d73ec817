import { TerraceError } from '../errors.ts';
import { remembered } from '../remembered.ts';
import type { Git } from '../repo/git.ts';
import { pathMatcher } from '../repo/globs.ts';
import { foldersUpFrom, follow, parentOf } from '../repo/paths.ts';
import { readTrees } from '../repo/read-trees.ts';
import { defaultSettings, loadSettings, type Settings, SETTINGS_FILE } from '../repo/settings.ts';
import { isConfiguration, readCatalog, SurveyCatalog } from './catalog.ts';
import type { Detection, DetectRequest, UnfinishedUnit } from './detection.ts';
import { mayRemain } from './removals.ts';
import { Selection } from './selection.ts';
import { Survey } from './survey.ts';
import { unitId } from './unit.ts';

/** Finds the units that differ between two trees, and those that depend on them. */
export async function detect(git: Git, request: DetectRequest): Promise<Detection> {
  const trees = await readTrees(git, request, isConfiguration);
  const text = trees.head.text(SETTINGS_FILE);
  const settings = await loadSettings(text);
  const isIgnored = pathMatcher(settings.ignore);
  // A folder of configuration is ignored so that it is not run. Units that use it still follow it.
  const isIgnoredCode = remembered(
    (folder: string) =>
      isIgnored(folder) &&
      [trees.head, trees.base].some((tree) => tree?.list.in(folder).some(isConfiguration)),
  );
  const changed = trees.changedPaths.filter(
    (path) => !isIgnored(path) || foldersUpFrom(parentOf(path)).some(isIgnoredCode),
  );
  const { root } = git;
  const head = new SurveyCatalog(
    new Survey(trees.head, settings, { root, comparison: trees.base && { other: trees.base, changed } }),
  );
  const selection = new Selection(head);

  let base: SurveyCatalog | undefined;
  if (trees.base) {
    const before = trees.base.text(SETTINGS_FILE);
    const baseSettings = before === text ? settings : await loadBaseSettings(before, text, selection);
    base = new SurveyCatalog(
      new Survey(trees.base, baseSettings, { root, comparison: { other: trees.head, changed } }),
    );
    selection.addDifferences(base);
  } else {
    for (const unit of head.units()) selection.add(unit, 'changed', 'every unit is selected');
  }
  await addUnfinished(git, selection, request.unfinished ?? []);
  for (const commit of request.movesSince ?? []) {
    const earlier = await detect(git, {
      base: commit,
      head: request.head,
      environments: request.environments,
    });
    for (const selected of earlier.selected) selection.recallMove(selected);
  }
  addNamed(selection, request.named ?? []);

  const { selected, problems } = selection.finish(checkEnvironments(request, head, base));
  return { base, head, selected, problems, changedPaths: trees.changedPaths };
}

/** A change that mends an invalid file must be able to pass. */
async function loadBaseSettings(
  text: string | undefined,
  headText: string | undefined,
  selection: Selection,
): Promise<Settings> {
  try {
    return await loadSettings(text);
  } catch (error) {
    if (!(error instanceof TerraceError)) throw error;
    selection.problems.push({
      path: SETTINGS_FILE,
      message: `At the base, ${error.message}. Every unit is selected.`,
    });
    selection.distrustBase();
    return headText === undefined ? defaultSettings : loadSettings(headText);
  }
}

async function addUnfinished(git: Git, selection: Selection, unfinished: UnfinishedUnit[]): Promise<void> {
  const { head } = selection;
  const reason = 'an earlier apply left it unfinished';
  const catalogAt = remembered(async (commit: string) => readCatalog(git, await git.resolve(commit)));
  for (const name of unfinished) {
    if (head.survey.environments.isIgnored(name.path)) continue;
    const same = head.unit(unitId(name));
    const present = same ? [same] : head.unitsAt(name.path);
    for (const unit of present) selection.add(unit, 'changed', reason);
    if (present.length > 0) continue;
    const holder = head.unexpanded().find(({ path }) => name.path.startsWith(`${path}/`));
    if (holder) {
      selection.add(holder, 'changed', reason);
      continue;
    }
    const catalog = await catalogAt(name.commit);
    const unit =
      catalog.unit(unitId(name)) ?? catalog.unexpanded().find(({ path }) => name.path.startsWith(`${path}/`));
    if (!unit)
      selection.problems.push({
        path: name.path,
        message: `It is unfinished, but commit ${name.commit} does not hold it.`,
      });
    else if (!mayRemain(head, unit)) selection.remove(unit, catalog, reason);
  }
}

function addNamed(selection: Selection, paths: string[]): void {
  for (const written of paths) {
    const path = follow('.', written) ?? written;
    const units = selection.head.unitsAt(path);
    if (selection.head.survey.environments.isIgnored(path) && units.length > 0) {
      throw new TerraceError(
        `${written} is ignored in ${SETTINGS_FILE}. Take it out of \`ignore\` to run it.`,
      );
    }
    if (units.length === 0 && !selection.removes(path)) {
      throw new TerraceError(`${written} is not a unit. Give its folder, relative to the repository's root.`);
    }
    for (const unit of units) selection.add(unit, 'changed', 'it was asked for by name');
  }
}

function checkEnvironments(
  { environments, unfinished = [] }: DetectRequest,
  head: SurveyCatalog,
  base: SurveyCatalog | undefined,
): Set<string> | undefined {
  if (!environments?.length) return undefined;
  const candidates = [head, base].flatMap((catalog) => [...(catalog?.survey.candidates.values() ?? [])]);
  const known = new Set([
    ...Object.keys(head.settings.environments),
    ...[...candidates, ...unfinished].map(({ environment }) => environment),
  ]);
  const unknown = environments.find((name) => !known.has(name));
  if (unknown === undefined) return new Set(environments);
  throw new TerraceError(
    `There is no environment "${unknown}". This repository has: ${[...known].sort().join(', ') || 'none'}.`,
  );
}
