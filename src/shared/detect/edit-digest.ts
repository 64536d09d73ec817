import { jsonDigest } from '../digest.ts';
import { withBudget } from '../hcl/limits.ts';
import { digest, isSame } from '../hcl/values.ts';
import { remembered } from '../remembered.ts';
import { SurveyCatalog } from './catalog.ts';
import type { Catalog, Detection } from './detection.ts';
import { type Fingerprint, fingerprintOf } from './fingerprint.ts';
import type { Survey } from './survey.ts';
import type { UnitId } from './unit.ts';
import { UsedFiles } from './used-files.ts';

const surveyOf = (catalog: Catalog | undefined) =>
  catalog instanceof SurveyCatalog ? catalog.survey : undefined;

function evaluated(survey: Survey, id: UnitId) {
  const candidate = survey.candidates.get(id);
  const config = candidate && survey.evaluate(candidate);
  return config && { candidate, config, parts: fingerprintOf(survey, candidate, config) };
}

function editedParts(before: Fingerprint | undefined, after: Fingerprint) {
  return [...new Set([...(before?.keys() ?? []), ...after.keys()])]
    .filter((name) => !isSame(before?.get(name), after.get(name)))
    .sort()
    .map((name) => [name, digest(after.get(name) ?? null)]);
}

/**
 * Returns the function that names what a change does to one unit's configuration and files, whatever else it holds.
 * Only the repository goes in, so the digest is public. It is undefined for a unit that the change leaves as it was.
 */
export function editDigester({ base, head }: Pick<Detection, 'base' | 'head'>) {
  const [earlier, later] = [surveyOf(base), surveyOf(head)];
  const usedFiles = remembered((survey: Survey) => new UsedFiles(survey));
  // When the edit cannot be told, it is like no other commit's.
  const unique = jsonDigest(head.tree.commit ?? null);

  function digestOf(id: UnitId): string | undefined {
    const [before, after] = [earlier, later].map((survey) => survey && evaluated(survey, id));
    if (!earlier || !later || !after || after.config.abandoned || before?.config.abandoned) return unique;
    const files = usedFiles(later)
      .of(after.candidate, after.config)
      .files.sort()
      .map((file) => [file, later.reader.tree.entries.get(file)]);
    const parts = editedParts(before?.parts, after.parts);
    return parts.length + files.length > 0 ? jsonDigest([parts, files]) : undefined;
  }

  return (id: UnitId): string | undefined => {
    try {
      return withBudget(() => digestOf(id));
    } catch (error) {
      if (error instanceof RangeError) return unique;
      throw error;
    }
  };
}
