import type { Evaluator, Outcome } from '../hcl/evaluator.ts';
import { patternOf, spellingsOf, WILDCARD } from '../hcl/partial.ts';
import { Failure, Term, type Value } from '../hcl/values.ts';
import { childOf, parentOf } from '../repo/paths.ts';
import { isInertAnywhere, isModuleCode, isTerragruntFile } from './file-kinds.ts';
import type { Reader } from './reader.ts';

const MAX_MATCHES = 512;

export function unreadable(identity: Value): Term {
  return new Term('unreadable', [identity]);
}

/** Where a spelling leads. One that starts with an unknown part may be absolute, so it can lead anywhere. */
export function patternFrom(reader: Reader, folder: string, spelling: string): string | undefined {
  if (!spelling.startsWith(WILDCARD)) return reader.pathFrom(folder, spelling);
  const rest = spelling
    .slice(1)
    .replace(/^.*\/\.\.(?=\/|$)/s, '')
    .replace(/\/(\.?\/)+/g, '/');
  return WILDCARD + rest.replace(/\/$/, '');
}

/** The folder that holds every match. */
export function folderOfPattern(pattern: string): string {
  return parentOf(pattern.slice(0, pattern.indexOf(WILDCARD)));
}

export function matcherOf(pattern: string): (path: string) => boolean {
  const matches = patternOf(pattern);
  // An unknown start may be the repository's root, after which comes the slash.
  return pattern.startsWith(WILDCARD) ? (path) => matches(`/${path}`) : matches;
}

export function isWhollyUnknown(pattern: string): boolean {
  return pattern.replaceAll(WILDCARD, '').replaceAll('/', '') === '';
}

export function filesMatching(reader: Reader, pattern: string): string[] {
  return reader.memo('match', pattern, () => {
    const folder = folderOfPattern(pattern);
    const matches = matcherOf(pattern);
    const changes = reader.changesAt(folder).filter(({ relative }) => matches(childOf(folder, relative)));
    reader.touch(changes.map(({ path }) => path));
    return reader
      .list(folder, 'below')
      .map((relative) => childOf(folder, relative))
      .filter(matches);
  });
}

/** The present contents of changed files, to make a term differ when they do. */
export function revisionsOf(reader: Reader, changed: readonly string[]): Value {
  reader.touch(changed);
  const revisions = [...new Set(changed)].sort().map((path) => {
    const entry = reader.tree.entries.get(path);
    return `${path} ${entry?.mode ?? ''} ${entry?.id ?? ''}`;
  });
  return new Term('revisions', revisions);
}

/** The files that a path may name. `anything` stands for the rest, when there are too many to follow. */
export function candidatesFor(
  reader: Reader,
  folder: string,
  path: Value,
): { files: string[]; anything?: Value } {
  const patterns = spellingsOf(path).flatMap((spelling) => patternFrom(reader, folder, spelling) ?? []);
  const exact = patterns.filter((pattern) => !pattern.includes(WILDCARD));
  const open = patterns.filter((pattern) => pattern.includes(WILDCARD));
  const matches = open.flatMap((pattern) => (isWhollyUnknown(pattern) ? [] : filesMatching(reader, pattern)));
  const tooMany = matches.length > MAX_MATCHES;
  const files = [...new Set([...exact, ...(tooMany ? [] : matches)])];
  if (!tooMany && !open.some(isWhollyUnknown)) return { files };
  const mayBeRead = (file: string) =>
    tooMany || !(isInertAnywhere(file) || isModuleCode(file) || isTerragruntFile(file));
  const anything = reader.memo('anything', String(tooMany), () =>
    revisionsOf(reader, reader.changed.all.filter(mayBeRead)),
  );
  return { files, anything };
}

export interface FileAccess {
  reader: Reader;
  evaluator: Evaluator;
  /** Called when the path is not known, so that the reason for a selection can say so. */
  onGuess(path: Value): void;
}

/** Calls `read` for the file that `path` names, or for each that it may name. */
export function forEachCandidate(
  access: FileAccess,
  folder: string,
  path: Value,
  read: (file: string) => Outcome,
): Outcome {
  const { reader, evaluator } = access;
  if (!(path instanceof Term)) {
    if (typeof path !== 'string') return new Failure('a path is not a string');
    const file = reader.pathFrom(folder, path);
    if (file !== undefined) return read(file);
  }
  evaluator.doubt();
  if (typeof path === 'string' || path.op === 'failure' || path.op === 'unreadable') return unreadable(path);
  access.onGuess(path);
  const { files, anything = null } = candidatesFor(reader, folder, path);
  // It may also name a file that the repository lacks.
  const selector = unreadable([path, files, anything]);
  if (files.length === 0) return selector;
  return evaluator.branch(new Term('choice', [selector, ...files]), (file) => {
    const outcome = read(file as string);
    return outcome instanceof Failure
      ? evaluator.fail(outcome)
      : outcome === undefined
        ? unreadable(file)
        : outcome;
  });
}
