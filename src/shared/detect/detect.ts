import { TerraceError } from '../errors.ts';
import { remembered } from '../remembered.ts';
import type { Git } from '../repo/git.ts';
import { pathMatcher } from '../repo/globs.ts';
import { foldersUpFrom, follow, parentOf } from '../repo/paths.ts';
import { readTrees } from '../repo/read-trees.ts';
import { defaultSettings, loadSettings, type Settings, SETTINGS_FILE } from '../repo/settings.ts';
import { isConfiguration, readCatalog, SurveyCatalog } from './catalog.ts';
import type { Detection, DetectRequest, SelectedUnit, UnfinishedUnit } from './detection.ts';
import { mayRemain } from './removals.ts';
import { Selection } from './selection.ts';
import { Survey } from './survey.ts';
import { type UnitId, unitId, type UnitName } from './unit.ts';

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

  const selectedFrom = otherSelections(git, request);
  const unfinished: Recalled[] = [];
  for (const name of request.unfinished ?? []) {
    if (!isIgnored(name.path))
      unfinished.push({ ...name, first: (await selectedFrom(name.since)).get(unitId(name)) });
  }
  // One that has lost its module no longer looks like a unit, at the base either.
  const live = unfinished.filter(({ first }) => first && !first.removedAt);
  if (live.length > 0) head.keep(new Set(live.map(unitId)));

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
  await addUnfinished(git, selection, unfinished, selectedFrom);
  for (const commit of request.movesSince ?? [])
    for (const selected of (await selectedFrom(commit)).values()) selection.recallMove(selected);
  addNamed(selection, request.named ?? []);

  const { selected, problems } = selection.finish(checkEnvironments(request, head, base));
  const recalled = new Map(unfinished.map((it) => [unitId(it), it.first?.sinceApplied]));
  for (const it of selected) if (recalled.has(it.unit.id)) it.sinceApplied = recalled.get(it.unit.id);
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

/** Returns the function that tells what is selected from another base. */
function otherSelections(git: Git, { head, environments }: DetectRequest) {
  return remembered(async (base: string | undefined): Promise<Map<UnitId, SelectedUnit>> => {
    const sinceApplied = base === undefined ? undefined : await detect(git, { base, head, environments });
    return new Map(sinceApplied?.selected.map((it) => [it.unit.id, { ...it, sinceApplied }]));
  });
}

interface Recalled extends UnfinishedUnit {
  /** How it is selected from `since`. */
  first: SelectedUnit | undefined;
}

async function addUnfinished(
  git: Git,
  selection: Selection,
  unfinished: Recalled[],
  selectedFrom: ReturnType<typeof otherSelections>,
): Promise<void> {
  const { head } = selection;
  const reason = 'an earlier apply left it unfinished';
  const catalogAt = remembered(async (commit: string) => readCatalog(git, await git.resolve(commit)));
  for (const { first, ...name } of unfinished) {
    const same = head.unit(unitId(name));
    if (same) {
      const selected = selection.add(same, 'changed', reason);
      if (first?.status === 'added') selected.status = 'added';
      if (first) selection.recallMove(first);
      continue;
    }
    // A folder that other environments deploy has either moved to one of them, or been removed from this one.
    const others = head.unitsAt(name.path);
    if (others.length > 0 && (await selectedFrom(name.commit)).get(unitId(name))?.status !== 'removed') {
      for (const unit of others) selection.add(unit, 'changed', reason);
      continue;
    }
    const isHolder = ({ path }: UnitName) => name.path.startsWith(`${path}/`);
    const holder = head.unexpanded().find(isHolder);
    if (holder) {
      selection.add(holder, 'changed', reason);
      continue;
    }
    const catalog = await catalogAt(name.commit);
    const unit = catalog.unit(unitId(name)) ?? catalog.unexpanded().find(isHolder);
    if (first?.removedAt instanceof SurveyCatalog && !unit)
      selection.remove(first.unit, first.removedAt, reason);
    else if (!unit)
      selection.problems.push({
        path: name.path,
        message: `It is unfinished, but commit ${name.commit} does not hold it.`,
      });
    else if (others.length > 0 || !mayRemain(head, unit)) selection.remove(unit, catalog, reason);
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
