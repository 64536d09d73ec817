import fs from 'node:fs';
import path from 'node:path';
import type { Unit } from '../detect/unit.ts';
import { parseHcl } from '../hcl/parser.ts';
import { isModuleCode, isVariablesFile } from '../terragrunt/file-kinds.ts';
import type { EntryPoints } from './entry-points.ts';
import { isObject, leavesOf } from './json-value.ts';
import { type FlowSources, ModuleFlow } from './module-flow.ts';
import { type ModuleFile, type ModuleSource } from './module-source.ts';
import type { PublicWords } from './public-words.ts';
import { CLEAR, COMPUTED, join, SECRET, shaped, type Taint } from './taint.ts';

/** What a run has found out about a unit. The optional parts are there once the engine has run. */
export interface Evidence {
  entries: EntryPoints;
  /** A command may set any variable, unseen. */
  hasAuthProvider: boolean;
  source(): ModuleSource | undefined;
  /** For the `outputs` of a `terraform_remote_state`. */
  remoteOutputs(): Taint;
  /** Whether the repository has a file of this name, in any folder. */
  isCommitted(fileName: string): boolean;
  words: PublicWords;
  read(file: ModuleFile): void;
  folder?: string;
  variables?: Record<string, { value?: unknown }>;
  /** Each `terraform_data` whose input is marked sensitive: its `output` repeats the value without the mark. */
  unmarking?: ReadonlySet<string>;
}

export interface UnitFlow {
  module: ModuleFlow;
  variable(name: string): Taint;
  /** For what cannot be followed. */
  unknown: Taint;
}

/** The names that each variable file in the working folder sets. Undefined for one that cannot be read. */
function variableFiles(folder: string, generated: string[]): Map<string, Set<string> | undefined> {
  const present = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  const namesIn = (file: string) => {
    try {
      return new Set(parseHcl(fs.readFileSync(path.resolve(folder, file), 'utf8'), file).attributes.keys());
    } catch {
      return undefined;
    }
  };
  const files = [...present, ...generated].filter(isVariablesFile);
  return new Map(files.map((file) => [file, namesIn(file)]));
}

/** For a value that came by a way that we cannot see: whatever the repository does not spell out is secret. */
function taintByWords(value: unknown, words: PublicWords): Taint {
  if (Array.isArray(value)) return shaped({ items: join(value.map((item) => taintByWords(item, words))) });
  if (!isObject(value)) return leavesOf(value).every((leaf) => words.covers(leaf)) ? CLEAR : SECRET;
  if (!Object.keys(value).every((key) => words.covers(key))) return SECRET;
  return shaped({
    parts: new Map(Object.entries(value).map(([key, part]) => [key, taintByWords(part, words)])),
  });
}

const holding = (attribute: string, taint: Taint) => shaped({ parts: new Map([[attribute, taint]]) });

/** What the providers that read files tell of their content. */
const FILE_CONTENT = join(
  ['', '_base64', '_md5', '_sha', '_sha1', '_sha256', '_sha512', '_base64sha256', '_base64sha512', '_size']
    .flatMap((form) => ['id', `content${form}`, `output${form}`])
    .map((attribute) => holding(attribute, SECRET)),
);

/** Connects a unit's entry points to its module. */
export function followUnit(unit: Unit, evidence: Evidence): UnitFlow {
  const { entries, folder, variables, hasAuthProvider } = evidence;
  const { hookCommands, remoteModules } = unit.facts();
  const unknown = entries.any ? SECRET : CLEAR;
  const all = () => (entries.reachesModule ? SECRET : CLEAR);
  const dataFiles = entries.files.filter((file) => !isModuleCode(file));
  const settingFiles =
    folder === undefined
      ? new Map(dataFiles.filter(isVariablesFile).map((file) => [file, undefined]))
      : variableFiles(folder, dataFiles);

  // A generated file whose path is computed goes by its block's label, so it may be any that is not committed.
  const hasUnnamed = entries.files.some((file) => !file.includes('.'));
  const mayBeUnnamed = (name: string) => hasUnnamed && !evidence.isCommitted(name);

  const mayBeFromHook = (name: string) =>
    hookCommands.length > 0 && remoteModules.length === 0 && !evidence.isCommitted(name);

  function variable(name: string, isRequired = false): Taint {
    const given = entries.variable(name);
    const setBy = [...settingFiles].filter(([, names]) => names?.has(name) ?? true).map(([file]) => file);
    if (setBy.some((file) => dataFiles.includes(file))) return SECRET;
    if (given && setBy.length === 0 && !entries.arguments && !hasAuthProvider) return given;
    // An argument, an auth provider or a variable file may have set it, and a hook may have decrypted that file.
    if (variables) return join([given, taintByWords(variables[name]?.value, evidence.words)]);
    // All of a plain root's variable files are known, so what they leave out comes from the job.
    const isUnexplained =
      setBy.length > 0
        ? !setBy.every((file) => evidence.isCommitted(file))
        : isRequired && !given && (hookCommands.length > 0 || hasAuthProvider || unit.root !== undefined);
    return entries.arguments || isUnexplained ? SECRET : (given ?? CLEAR);
  }

  const sources: FlowSources = {
    unknown,
    computed: COMPUTED,
    code(name, isInRoot) {
      const isNamed = (file: string) =>
        path.basename(file) === name && (path.dirname(file) === '.') === isInRoot;
      return entries.files.some(isNamed) || (isInRoot && mayBeUnnamed(name)) ? SECRET : CLEAR;
    },
    file(name) {
      if (name === undefined) return dataFiles.length > 0 ? SECRET : CLEAR;
      const isGenerated = entries.files.some((file) => path.basename(file) === name) || mayBeUnnamed(name);
      return mayBeFromHook(name) || isGenerated ? SECRET : CLEAR;
    },
    resource(address, kind) {
      if (kind === 'data.terraform_remote_state') return holding('outputs', evidence.remoteOutputs());
      // The program inherits every input as a TF_VAR_ variable.
      if (kind === 'data.external') return holding('result', all());
      if (/^(data\.local_|(data\.)?archive_file)/.test(kind) && dataFiles.length > 0) return FILE_CONTENT;
      return evidence.unmarking?.has(address) ? holding('output', SECRET) : CLEAR;
    },
    read(file) {
      if (!mayBeFromHook(file.name)) evidence.read(file);
    },
  };
  return { module: new ModuleFlow(evidence.source(), { variable, all }, sources), variable, unknown };
}
