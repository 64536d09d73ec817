import { Namespace } from '../hcl/evaluator.ts';
import { choice, elementOf, entriesOf, optionsOf, spellingsOf } from '../hcl/partial.ts';
import {
  argsOf,
  isKnown,
  type Mapping,
  partsOf,
  remembering,
  Term,
  toBoolean,
  type Value,
} from '../hcl/values.ts';
import { parentOf } from '../repo/paths.ts';
import { readConfigValue } from './config.ts';
import type { ConfigFile } from './config-file.ts';
import { configIn, type Reader } from './reader.ts';
import { patternFrom } from './unknown-paths.ts';

/** A folder that a unit depends on. With a wildcard in it, it is any folder that matches. */
export interface Target {
  path: string;
  /** Whether the edge is there whatever happens at plan time. */
  certain: boolean;
}

/** `config_path` may name the folder or its file. */
export function foldersNamedBy(reader: Reader, folder: string, configPath: Value): string[] {
  const folders = [];
  for (const spelling of argsOf(configPath, 'failure') ? [] : spellingsOf(configPath)) {
    // Terragrunt refuses an empty path. It does not take it for the unit itself.
    const path = spelling === '' ? undefined : patternFrom(reader, folder, spelling);
    if (path !== undefined)
      folders.push(reader.realPath(/\.hcl(\.json)?$/.test(path) ? parentOf(path) : path));
  }
  return folders;
}

/** What `dependency.NAME` gives. */
export function dependencyValue(config: ConfigFile, block: Value): Namespace {
  const settings: Mapping = new Map(entriesOf(block));
  const { reader } = config.run;
  config.run.usesOutputs = true;
  const configPath = settings.get('config_path') ?? null;
  const folders = foldersNamedBy(reader, config.folder, configPath);
  const switches = [settings.get('enabled') ?? true, settings.get('skip_outputs') ?? false];
  const [enabled, skipped] = switches.map(toBoolean);
  const mocks = settings.get('mock_outputs') ?? new Map<string, Value>();
  // Mocks stand in for outputs that are missing, so whatever is in them can reach the unit too.
  const real = new Term('outputs', [
    folders,
    configPath instanceof Term ? configPath : null,
    withoutKnown(mocks),
  ]);
  const isReal = enabled === true && skipped === false;
  settings.set(
    'outputs',
    enabled === false || skipped === true ? mocks : isReal ? real : choice(switches, [real, mocks]),
  );
  // Older versions of Terragrunt give a dependency's inputs too. That costs an evaluation, so it waits to be asked for.
  const inputsOf = (folder: string) =>
    elementOf(readConfigValue(config.run, configIn(reader, folder)), 'inputs') ?? null;
  const inputs = () =>
    folders.length === 1 ? inputsOf(folders[0] ?? '') : choice(configPath, folders.map(inputsOf));
  return new Namespace(
    (key) => (key === 'inputs' ? inputs() : settings.get(key)),
    () => settings,
  );
}

function withoutKnown(mocks: Value): Value {
  return isKnown(mocks) ? null : mocks;
}

/** The paths in a list that may be known only in part. */
export function pathsIn(list: Value): Value[] {
  if (Array.isArray(list)) return pathsInItems(list);
  const lists = ['concat', 'compact', 'flatten', 'distinct', 'tolist', 'toset', 'deep-merge'].flatMap(
    (op) => argsOf(list, op) ?? [],
  );
  if (lists.length > 0) return lists.flatMap(pathsIn);
  const rows = argsOf(list, 'for')?.[1];
  if (Array.isArray(rows)) return rows.flatMap((row) => pathsIn(elementOf(row, 2) ?? null));
  return argsOf(list, 'choice') ? optionsOf(list).flatMap(pathsIn) : list === null ? [] : [list];
}

const pathsInItems = remembering((items) => [...new Set([...partsOf(items)].flatMap(pathsIn))]);

export function targetsOf(reader: Reader, folder: string, settings: Mapping): Target[] {
  const targets: Target[] = [];
  const add = (path: Value, certain: boolean) => {
    for (const named of foldersNamedBy(reader, folder, path)) {
      targets.push({ path: named, certain: certain && typeof path === 'string' });
    }
  };
  for (const block of entriesOf(settings.get('dependency'))?.values() ?? []) {
    const enabled = toBoolean(elementOf(block, 'enabled') ?? true);
    if (enabled !== false) add(elementOf(block, 'config_path') ?? null, enabled === true);
  }
  const paths = elementOf(settings.get('dependencies') ?? null, 'paths') ?? null;
  for (const path of pathsIn(paths)) add(path, Array.isArray(paths));
  return targets;
}
