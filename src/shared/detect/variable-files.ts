import { elementOf, entriesOf, spellingsOf } from '../hcl/partial.ts';
import { type Mapping, toTexts, type Value } from '../hcl/values.ts';
import { childOf } from '../repo/paths.ts';
import { pathsIn } from '../terragrunt/dependencies.ts';
import { readConstants } from '../terragrunt/file-functions.ts';
import { isAutomaticVariablesFile, isVariablesFile } from '../terragrunt/file-kinds.ts';
import { generatedFiles } from '../terragrunt/generated.ts';
import { extraArgumentsOf, hooksOf, mayReadFiles } from '../terragrunt/hooks.ts';
import { textsOf } from '../terragrunt/module.ts';
import type { Reader } from '../terragrunt/reader.ts';
import { candidatesFor } from '../terragrunt/unknown-paths.ts';
import type { Candidate } from './candidates.ts';
import { rootVariables } from './states.ts';
import type { Evaluation, Survey } from './survey.ts';

/** The paths of the var files that a unit names. */
export function variableFilesOf({ root }: Candidate, { settings }: Evaluation): Value[] {
  const files: Value[] = [...(root?.varFiles ?? [])];
  for (const block of extraArgumentsOf(settings)) {
    for (const name of ['required_var_files', 'optional_var_files'])
      files.push(...pathsIn(elementOf(block, name) ?? null));
    const words = elementOf(block, 'arguments');
    for (const spelling of Array.isArray(words) ? words.flatMap(spellingsOf) : []) {
      if (/^--?var-file=/.test(spelling)) files.push(spelling.slice(spelling.indexOf('=') + 1));
    }
  }
  return files;
}

/** What is set in the named var files, and in those that the engine loads from `folders` with no flag. */
export function variablesIn(reader: Reader, named: Value[], folders: string[]): Mapping[] {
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

/** Whether variables may reach the engine in a way that we do not follow. */
function maySetVariables(settings: Mapping, environment: Readonly<Record<string, string>>): boolean {
  const setsOne = (block: Value) => {
    const words = toTexts(elementOf(block, 'arguments') ?? []);
    const names = entriesOf(elementOf(block, 'env_vars'))?.keys();
    return (
      !words ||
      !names ||
      [...words, ...names].some((word) => /^(--?var(=|$|-file$)|TF_VAR_|TF_CLI_ARGS)/.test(word))
    );
  };
  return (
    hooksOf(settings).some(mayReadFiles) ||
    extraArgumentsOf(settings).some(setsOne) ||
    generatedFiles(settings).some(({ path }) => isVariablesFile(path) || !path.includes('.')) ||
    Object.entries(environment).some(
      ([name, value]) => name.startsWith('TF_CLI_ARGS') && value.includes('-var'),
    )
  );
}

/** The variables whose text is certain. `files` are the unit's var files, of which any may be the one that holds. */
export function givenVariables(
  survey: Survey,
  candidate: Candidate,
  config: Evaluation,
  files: Mapping[],
): Mapping {
  const { reader } = survey;
  const { variables } = survey.variablesOf(candidate);
  const { settings } = config;
  const isUnseen = (file: Value) =>
    typeof file !== 'string' || reader.pathFrom(candidate.path, file) === undefined;
  if (maySetVariables(settings, variables) || variableFilesOf(candidate, config).some(isUnseen))
    return new Map();
  if (candidate.root) return textsOf(rootVariables(survey, candidate));
  const inputs = textsOf(entriesOf(settings.get('inputs')) ?? new Map<string, Value>());
  for (const name of inputs.keys()) {
    if (Object.hasOwn(variables, `TF_VAR_${name}`) || files.some((file) => file.has(name)))
      inputs.delete(name);
  }
  return inputs;
}
