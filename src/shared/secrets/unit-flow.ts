import path from 'node:path';
import type { Unit } from '../detect/unit.ts';
import { isModuleCode, isVariablesFile } from '../terragrunt/file-kinds.ts';
import {
  type EngineCall,
  filesNamedIn,
  filesOfCall,
  textsOfInput,
  unexplainedIn,
  type VariableFile,
  variableFiles,
} from './engine-variables.ts';
import type { EntryPoints } from './entry-points.ts';
import { type FlowSources, ModuleFlow } from './module-flow.ts';
import { type ModuleFile, type ModuleSource } from './module-source.ts';
import type { PublicWords } from './public-words.ts';
import { CLEAR, COMPUTED, join, SECRET, shaped, type Taint } from './taint.ts';

/** What a run has found out about a unit. The optional parts are there once the engine has run. */
export interface Evidence {
  entries: EntryPoints;
  /** A command may set any variable, unseen. */
  hasAuthProvider: boolean;
  /** The unit's own folder in the checkout. */
  home: string;
  source(): ModuleSource | undefined;
  /** For the `outputs` of a `terraform_remote_state`. */
  remoteOutputs(): Taint;
  /** Whether the repository has a file of this name, in any folder. */
  isCommitted(fileName: string): boolean;
  words: PublicWords;
  read(file: ModuleFile): void;
  folder?: string;
  call?: EngineCall | undefined;
  variables?: Record<string, { value?: unknown }>;
  /** Each `terraform_data` whose input is marked sensitive: its `output` repeats the value without the mark. */
  unmarking?: ReadonlySet<string>;
}

export interface UnitFlow {
  module: ModuleFlow;
  variable(name: string): Taint;
  /** For what cannot be followed. */
  unknown: Taint;
  /** Whether a variable holds a secret, or may, even if the configuration shows none. */
  hasSecretVariable(): boolean;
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
  const { entries, folder, call, variables, hasAuthProvider, words } = evidence;
  const { hookCommands, remoteModules, origins } = unit.facts();
  const unknown = entries.any ? SECRET : CLEAR;
  const all = () => (entries.reachesModule || hasSecretVariable() ? SECRET : CLEAR);
  const dataFiles = entries.files.filter((file) => !isModuleCode(file));
  const isPrivate = ({ text }: VariableFile) => text === undefined || !words.covers(text);
  const generated = dataFiles.filter(isVariablesFile);
  // Until the engine has run, the checkout has only those that were there before. An optional one may be missing.
  const settingFiles: VariableFile[] =
    folder === undefined
      ? [
          ...generated.map((file) => ({ file })),
          ...variableFiles(evidence.home, unit.facts().variableFiles).filter(
            (file) => file.names && isPrivate(file),
          ),
        ]
      : variableFiles(folder, [...generated, ...(call ? filesOfCall(call) : [])]);

  // A generated file whose path is computed goes by its block's label, so it may be any that is not committed.
  const hasUnnamed = entries.files.some((file) => !file.includes('.'));
  const mayBeUnnamed = (name: string) => hasUnnamed && !evidence.isCommitted(name);

  // Such as a key that git ignores, or that an earlier step has written. A downloaded module has files of its own.
  const isForeign = (name: string) =>
    remoteModules.length === 0 &&
    !evidence.isCommitted(name) &&
    ![...origins.generated.keys()].some((file) => path.basename(file) === name);
  const mayBeFromHook = (name: string) =>
    hookCommands.length > 0 && remoteModules.length === 0 && !evidence.isCommitted(name);
  let isGivenFile: boolean | undefined;
  const mayReadAnyFile = () =>
    dataFiles.length > 0 ||
    (isGivenFile ??= filesNamedIn(variables, folder ?? '', call?.env.HOME).some(
      (file) => !evidence.isCommitted(path.basename(file)),
    ));

  function variable(name: string, isRequired = false): Taint {
    const given = entries.variable(name);
    const setBy = settingFiles.filter(({ names }) => names?.has(name) ?? true);
    if (setBy.some(({ file }) => dataFiles.includes(file))) return SECRET;
    const passed = given && !hasAuthProvider ? call?.env[`TF_VAR_${name}`] : undefined;
    if (variables && passed !== undefined) {
      // An argument or a variable file beats an input, and an apply is no longer given either.
      const input = textsOfInput(passed);
      return join([
        given,
        unexplainedIn(variables[name]?.value, (text) => input.has(text) || words.covers(text)),
      ]);
    }
    if (given && setBy.length === 0 && !entries.arguments && !hasAuthProvider) return given;
    // An argument, an auth provider or a variable file may have set it, and a hook may have decrypted that file.
    if (variables) return join([given, unexplainedIn(variables[name]?.value, (text) => words.covers(text))]);
    // All of a plain root's variable files are known, so what they leave out comes from the job.
    const isUnexplained =
      setBy.length > 0
        ? setBy.some(isPrivate)
        : isRequired && !given && (hookCommands.length > 0 || hasAuthProvider || unit.root !== undefined);
    return entries.arguments || isUnexplained ? SECRET : (given ?? CLEAR);
  }

  let isSecretSet: boolean | undefined;
  function hasSecretVariable(): boolean {
    return (isSecretSet ??=
      settingFiles.some(isPrivate) || Object.keys(variables ?? {}).some((name) => variable(name).most > 0));
  }

  const sources: FlowSources = {
    unknown,
    computed: COMPUTED,
    code(name, isInRoot) {
      const isNamed = (file: string) =>
        path.basename(file) === name && (path.dirname(file) === '.') === isInRoot;
      return entries.files.some(isNamed) || (isInRoot && mayBeUnnamed(name)) ? SECRET : CLEAR;
    },
    file(name, isHashed) {
      if (name === undefined) return (isHashed ? dataFiles.length > 0 : mayReadAnyFile()) ? SECRET : CLEAR;
      const isGenerated = entries.files.some((file) => path.basename(file) === name) || mayBeUnnamed(name);
      // The hash of a package that the job has built would hide all that comes of deploying it.
      return mayBeFromHook(name) || isGenerated || (!isHashed && isForeign(name)) ? SECRET : CLEAR;
    },
    resource(address, kind) {
      if (kind === 'data.terraform_remote_state') return holding('outputs', evidence.remoteOutputs());
      // The program inherits every input as a TF_VAR_ variable.
      if (kind === 'data.external') return holding('result', all());
      if (kind.startsWith('data.local_') && mayReadAnyFile()) return FILE_CONTENT;
      if (kind.endsWith('archive_file') && dataFiles.length > 0) return FILE_CONTENT;
      return evidence.unmarking?.has(address) ? holding('output', SECRET) : CLEAR;
    },
    read(file) {
      if (!mayBeFromHook(file.name)) evidence.read(file);
    },
  };
  return {
    module: new ModuleFlow(evidence.source(), { variable, all }, sources),
    variable,
    unknown,
    hasSecretVariable,
  };
}
