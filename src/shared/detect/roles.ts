import { childOf, isWithin, nameOf, parentOf } from '../repo/paths.ts';
import { isModuleCode, isTerragruntFile } from '../terragrunt/file-kinds.ts';
import { readModule } from '../terragrunt/module.ts';
import type { Candidate } from './candidates.ts';
import type { Survey } from './survey.ts';
import { templatesIn } from './templates.ts';

/** Not every file named terragrunt.hcl is a unit: it may be for others to include or copy, or have nothing to run. */
export type Role = 'unit' | 'template' | 'empty';

export function rolesIn(survey: Survey): (candidate: Candidate) => Role {
  const { reader, settings } = survey;
  const templates = templatesIn(survey);
  const declared = new Set(Object.values(settings.environments).flatMap(({ paths }) => paths));
  const includers = new Map<string, Candidate[]>();
  const dependedOn = new Set<string>();
  for (const candidate of survey.candidates.values()) {
    const { includes, edges } = survey.outline(candidate);
    for (const edge of edges) if (edge.certain) dependedOn.add(edge.path);
    for (const folder of includes) {
      if (!includers.has(folder)) includers.set(folder, []);
      if (folder !== candidate.path) includers.get(folder)?.push(candidate);
    }
  }
  const linkedTo = new Set(
    reader.tree.pointers.all
      .filter(isTerragruntFile)
      .map((link) => parentOf(reader.tree.resolve(link) ?? link)),
  );
  const hasCode = (path: string) => reader.list(path, 'in').some(isModuleCode);

  return (candidate) => {
    const { path } = candidate;
    if (candidate.root) return 'unit';
    if (candidate.generated)
      return templates.has(candidate) && !declared.has(candidate.generated.stack) ? 'template' : 'unit';
    const outline = survey.outline(candidate);
    const isBroken = outline.faults.length > 0;
    const isAlone = () => reader.tree.list.below(path).filter(isTerragruntFile).length === 1;
    if (declared.has(path) && (outline.source !== 'none' || hasCode(path)) && isAlone()) return 'unit';
    // `terragrunt scaffold` keeps its templates in .boilerplate.
    if (templates.has(candidate) || nameOf(path) === '.boilerplate') return 'template';
    if (isBroken && linkedTo.has(path) && reader.tree.entries.has(childOf(path, 'terragrunt.hcl')))
      return 'template';
    const users = outline.hasInclude ? [] : (includers.get(path) ?? []);
    if (users.length === 0 || dependedOn.has(path)) {
      const mayRun = outline.source !== 'none' || outline.generatesResources || outline.isUnreadable;
      return mayRun || (outline.hasInclude && isBroken) || hasCode(path) ? 'unit' : 'empty';
    }
    if (outline.source === 'none')
      return hasCode(path) && readModule(reader, path).hasResources ? 'unit' : 'template';
    // A state that none of them inherits can only be its own.
    const keepsState = outline.placesState && users.every((user) => survey.outline(user).placesState);
    if (keepsState && !isBroken && !outline.expectsIncluder) return 'unit';
    // With a source of its own, it is a unit unless that source is there for the files that include it.
    const heirs = users.filter((user) => survey.outline(user).source === 'inherited');
    const isForOthers = outline.expectsIncluder || heirs.some((heir) => !isWithin(heir.path, path));
    return isBroken || (heirs.length > 0 && isForOthers) || users.every((user) => !isWithin(user.path, path))
      ? 'template'
      : 'unit';
  };
}
