import { elementOf, optionsOf, spellingsOf } from '../hcl/partial.ts';
import type { Value } from '../hcl/values.ts';
import { childOf } from '../repo/paths.ts';
import { readConstants } from '../terragrunt/file-functions.ts';
import { isAutomaticVariablesFile } from '../terragrunt/file-kinds.ts';
import { extraArgumentsOf } from '../terragrunt/hooks.ts';
import type { Reader } from '../terragrunt/reader.ts';
import { candidatesFor } from '../terragrunt/unknown-paths.ts';
import type { Candidate } from './candidates.ts';
import type { Evaluation } from './survey.ts';

/** The paths of the var files that a unit names. */
export function variableFilesOf({ root }: Candidate, { settings }: Evaluation): Value[] {
  const files: Value[] = [...(root?.varFiles ?? [])];
  for (const block of extraArgumentsOf(settings)) {
    const lists = ['required_var_files', 'optional_var_files'].flatMap((name) =>
      optionsOf(elementOf(block, name) ?? null),
    );
    files.push(...lists.flat().filter((file) => file !== null));
    const words = elementOf(block, 'arguments');
    for (const spelling of Array.isArray(words) ? words.flatMap(spellingsOf) : []) {
      if (/^--?var-file=/.test(spelling)) files.push(spelling.slice(spelling.indexOf('=') + 1));
    }
  }
  return files;
}

/** What is set in the named var files, and in those that the engine loads from `folders` with no flag. */
export function variablesIn(reader: Reader, named: Value[], folders: string[]): Value[] {
  const paths = folders.flatMap((folder) => [
    ...reader
      .list(folder, 'in')
      .filter(isAutomaticVariablesFile)
      .map((name) => childOf(folder, name)),
    ...named.flatMap((path) => candidatesFor(reader, folder, path).files),
  ]);
  return paths.flatMap((path) => {
    const found = reader.locate(path);
    const constants = found.kind === 'file' ? readConstants(reader, found) : undefined;
    return constants instanceof Map ? [constants] : [];
  });
}
