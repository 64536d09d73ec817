// Terragrunt would run a template where it lies, so only its contents and its place tell it from a unit that is also copied.
import { groupBy } from '../group-by.ts';
import { foldersUpFrom, isWithin, nameOf } from '../repo/paths.ts';
import { readModule } from '../terragrunt/module.ts';
import type { Copy } from '../terragrunt/stacks.ts';
import type { Candidate } from './candidates.ts';
import type { Survey } from './survey.ts';

const CATALOG = /^_?(units|catalog|templates)$/;
const FOR_REUSE =
  /^([_.].*|(unit|stack|catalog|template|component|blueprint|module)s?|shared|common|lib|library)$/;

/** Whether the way from a stack to its template leads somewhere that templates are kept. */
function isKeptForReuse({ template, stack }: Copy): boolean {
  const way = foldersUpFrom(template).filter((folder) => !isWithin(stack, folder));
  return (stack !== '.' && isWithin(template, stack)) || way.some((folder) => FOR_REUSE.test(nameOf(folder)));
}

/** The candidates that are there for stacks to copy, or that a stack generates which is. */
export function templatesIn(survey: Survey): ReadonlySet<Candidate> {
  const copies = groupBy(survey.copies, ({ template }) => template);
  const catalogs = new Set(
    [...copies.keys()].flatMap(foldersUpFrom).filter((folder) => CATALOG.test(nameOf(folder))),
  );
  const reused = new Set(
    [...copies].flatMap(([template, all]) => (all.some(isKeptForReuse) ? [template] : [])),
  );

  const seemsTemplate = (candidate: Candidate) => {
    const { faults, hasInclude, placesState, generatesBackend, lacksValues } = survey.outline(candidate);
    const folders = foldersUpFrom(candidate.generated?.stack ?? candidate.path);
    if (folders.some((folder) => reused.has(folder))) return true;
    if (!folders.some((folder) => copies.has(folder) || catalogs.has(folder))) return false;
    if (lacksValues || faults.length > 0) return true;
    if (hasInclude || placesState || generatesBackend || candidate.generated?.unexpanded) return false;
    return !readModule(survey.reader, candidate.path).backend;
  };
  const all = [...survey.candidates.values()].filter(({ root }) => !root);
  const unusable = all.filter((candidate) => survey.outline(candidate).needsValues);
  const likely = new Set(copies.size > 0 ? all.filter(seemsTemplate) : []);
  if (likely.size === 0) return new Set(unusable);

  // What a deployed unit depends on is deployed too.
  const byPath = groupBy([...likely], ({ path }) => path);
  const deployed = new Set(all.filter((other) => !likely.has(other) && !survey.outline(other).needsValues));
  for (const candidate of deployed) {
    for (const { path, certain } of survey.outline(candidate).edges)
      for (const target of certain ? (byPath.get(path) ?? []) : []) deployed.add(target);
  }
  return new Set([...unusable, ...[...likely].filter((candidate) => !deployed.has(candidate))]);
}
