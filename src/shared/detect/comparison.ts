import { withBudget } from '../hcl/limits.ts';
import { SETTINGS_FILE } from '../repo/settings.ts';
import type { Fault } from '../terragrunt/config-file.ts';
import { keyOf } from '../terragrunt/state.ts';
import type { Candidate } from './candidates.ts';
import { areIdentical, differences, fingerprintOf } from './fingerprint.ts';
import { sourcesOf } from './sources.ts';
import { stateOf } from './states.ts';
import type { Evaluation, Survey } from './survey.ts';
import type { UnitId } from './unit.ts';
import { UsedFiles } from './used-files.ts';

export interface Difference {
  /** Empty when the candidate is the same in both trees. */
  reasons: string[];
  stateMoved: boolean;
  /** Faults in its modules. */
  faults: Fault[];
}

const MAX_REASONS = 8;
const MAX_FILES = 3;

export function shorten(items: string[], limit: number, what: string): string[] {
  return items.length > limit ? [...items.slice(0, limit), `and ${items.length - limit} more${what}`] : items;
}

/** Said only when a changed file that it reads is not one of those that it is written in. */
function aboutGuesses({ guessed, touched, file }: Evaluation): string[] {
  if (guessed.length === 0 || !file) return [];
  const included = file.includes.flatMap(({ files, selector }) => (selector === undefined ? files : []));
  if (touched.every((path) => [file, ...included].some((own) => own.file === path))) return [];
  const sources = sourcesOf(guessed);
  const names = new Set(sources.flatMap((source) => (source.kind === 'env' ? (source.name ?? []) : [])));
  const fromCommand = sources.some(({ kind }) => kind === 'command');
  const advice =
    names.size > 0 && !fromCommand
      ? `: set ${[...names].join(', ')} under its environment's \`variables\` in ${SETTINGS_FILE}`
      : '';
  return [`it reads a file whose path is not known until plan time${advice}`];
}

/** Compares each candidate that both trees have. The base is evaluated only where a changed path reaches. */
export function compareCandidates(base: Survey, head: Survey): Map<UnitId, Difference> {
  const hasChanges = head.reader.changed.all.length > 0;
  const usedFiles = new UsedFiles(head);
  const results = new Map<UnitId, Difference>();

  function compare(old: Candidate, candidate: Candidate, config: Evaluation): Difference {
    const settingsDiffer =
      base.variablesOf(old).variablesKey !== head.variablesOf(candidate).variablesKey ||
      ((old.root ?? candidate.root) !== undefined &&
        JSON.stringify(old.root) !== JSON.stringify(candidate.root));
    const mayDiffer =
      settingsDiffer || config.touched.length > 0 || (old.generated ?? candidate.generated) !== undefined;
    const before = mayDiffer ? base.evaluate(old) : undefined;
    if (!before) base.adopt(old.id, head.outline(candidate));
    if (config.abandoned || before?.abandoned) throw new RangeError('a limit of evaluation');

    const parts =
      before && (settingsDiffer || candidate.generated || old.generated || !areIdentical(before, config))
        ? differences(fingerprintOf(base, old, before), fingerprintOf(head, candidate, config))
        : [];
    const read =
      parts.length > 0
        ? [
            ...new Set([
              ...(settingsDiffer ? [SETTINGS_FILE] : []),
              ...config.touched,
              ...(before?.touched ?? []),
            ]),
          ]
        : [];
    const where = read.length > 0 ? ` (${shorten(read, MAX_FILES, '').join(', ')})` : '';
    const { files, faults } = hasChanges ? usedFiles.of(candidate, config) : { files: [], faults: [] };
    const verb = (file: string) =>
      !head.reader.tree.entries.has(file)
        ? 'deleted'
        : base.reader.tree.entries.has(file)
          ? 'changed'
          : 'added';
    const reasons = shorten(
      [...parts.map((part) => part + where), ...files.map((file) => `${file} ${verb(file)}`)],
      MAX_REASONS,
      ' changes',
    );
    if (parts.length > 0) reasons.push(...aboutGuesses(config));
    if (reasons.length === 0) return { reasons, faults, stateMoved: false };

    const earlier = before ?? base.evaluate(old);
    const [from, to] = [stateOf(base, old, earlier), stateOf(head, candidate, config)].map(
      (state) => state && keyOf(state.location),
    );
    const stateMoved = from !== to && earlier.faults.length + config.faults.length + faults.length === 0;
    return { reasons, faults, stateMoved };
  }

  for (const candidate of head.candidates.values()) {
    const config = head.evaluate(candidate);
    const old = base.candidates.get(candidate.id);
    if (!old) continue;
    let difference: Difference;
    try {
      difference = head.reader.track(() => withBudget(() => compare(old, candidate, config))).result;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const reasons = hasChanges ? ['it is too large to compare, so any change selects it'] : [];
      difference = { reasons, faults: [], stateMoved: false };
    }
    if (difference.reasons.length + difference.faults.length > 0) results.set(candidate.id, difference);
  }
  return results;
}
