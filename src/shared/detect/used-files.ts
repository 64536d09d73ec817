import { elementOf, WILDCARD } from '../hcl/partial.ts';
import type { Mapping } from '../hcl/values.ts';
import { pathMatcher } from '../repo/globs.ts';
import {
  childOf,
  follow,
  foldersUpFrom,
  isWithin,
  nameOf,
  parentOf,
  PathList,
  relativeTo,
} from '../repo/paths.ts';
import type { Fault } from '../terragrunt/config-file.ts';
import {
  isAutomaticVariablesFile,
  isInert,
  isLockFile,
  isModuleCode,
  isOverride,
  isTerragruntFile,
  isVariablesFile,
  VERSION_FILES,
} from '../terragrunt/file-kinds.ts';
import { generatedFiles } from '../terragrunt/generated.ts';
import { extraArgumentsOf, hooksOf, mayReadFiles } from '../terragrunt/hooks.ts';
import { closureWith, type Module } from '../terragrunt/module.ts';
import { NamedFiles, type Place } from '../terragrunt/named-files.ts';
import type { Reader } from '../terragrunt/reader.ts';
import type { Generated } from '../terragrunt/stacks.ts';
import { codeOf, type UnitCode } from '../terragrunt/unit-code.ts';
import type { Candidate } from './candidates.ts';
import { holdsSameData, isCosmetic, isRegenerated, isSharedConfiguration } from './idle-changes.ts';
import type { Evaluation, Survey } from './survey.ts';
import { givenVariables, variableFilesOf, variablesIn } from './variable-files.ts';

/**
 * Finds the changed files that reach a unit other than through its evaluated configuration. The head is
 * enough: if neither the configuration nor any of these changed, the unit used the same files at the base.
 */
export class UsedFiles {
  readonly #survey: Survey;
  readonly #reader: Reader;
  readonly #named: NamedFiles;
  readonly #versionFiles: PathList;
  readonly #hasVariableFiles: boolean;
  readonly #extraInputs: { covers: (unit: string) => boolean; files: string[] }[];
  readonly #inModule = new Map<Module, { files: string[]; spellings: readonly string[] }>();

  constructor(survey: Survey) {
    const { reader, settings } = survey;
    this.#survey = survey;
    this.#reader = reader;
    this.#named = NamedFiles.of(reader);
    this.#versionFiles = new PathList(
      reader.changed.all.filter((path) => VERSION_FILES.includes(nameOf(path)) && !isCosmetic(reader, path)),
    );
    this.#hasVariableFiles = reader.tree.list.all.some((path) => path.includes('.tfvars'));
    this.#extraInputs = settings.extra_inputs.map(({ units, files }) => ({
      covers: pathMatcher(units),
      files: reader.changed.all.filter(pathMatcher(files)),
    }));
  }

  of(candidate: Candidate, config: Evaluation): { files: string[]; faults: Fault[] } {
    const { path } = candidate;
    const code = codeOf(this.#reader, path, config.settings, 'paths');
    const place = { unit: path, bases: [...new Set([path, ...code.sources.local])] };
    const variableFiles = variableFilesOf(candidate, config);
    const variables =
      this.#hasVariableFiles || variableFiles.length > 0
        ? variablesIn(this.#reader, variableFiles, place.bases)
        : [];
    const given = () => givenVariables(this.#survey, candidate, config, variables);
    const files = [
      ...this.#namedByInputs(config, place),
      ...this.#namedByCommands(candidate, config, place),
      ...variableFiles
        .flatMap((file) => this.#named.asFile(file, place))
        .filter((file) => !isCosmetic(this.#reader, file)),
      ...this.#named.changedBy(this.#named.spellingsIn(variables), place),
      ...this.#inModules(code, config, place, given),
      ...this.#beside(candidate, config, code, variableFiles.length > 0),
      ...this.#versionFilesOf(path),
      ...this.#extraInputs.flatMap((extra) =>
        extra.files.length > 0 && extra.covers(path) ? extra.files : [],
      ),
    ];
    if (candidate.generated?.unexpanded)
      return {
        files: [...new Set([...files, ...this.#aroundRemote(candidate.generated, place)])],
        faults: [],
      };
    return {
      files: [...new Set(files)],
      faults: [...code.modules, ...code.added.slice(0, 1)].flatMap(({ faults }) => faults),
    };
  }

  /** A unit from a remote source may read the data above it, and the files that its entry names. */
  #aroundRemote({ path, definition }: Generated, place: Place): string[] {
    const reader = this.#reader;
    const above = foldersUpFrom(path)
      .flatMap((folder) => reader.changed.in(folder))
      .filter((file) => /^[^.].*\.(ya?ml|json|tfvars)$/.test(nameOf(file)) && !holdsSameData(reader, file));
    // A path to another unit is a dependency.
    const named = this.#named.spellingsIn(definition).filter((spelling) => {
      const target = spelling.includes('/') ? reader.pathFrom(path, spelling) : undefined;
      return target !== undefined && !reader.list(target, 'in').some(isTerragruntFile);
    });
    return [...above, ...this.#named.changedBy(named, place)];
  }

  #namedByInputs({ settings, file }: Evaluation, place: Place): string[] {
    const [reader, named] = [this.#reader, this.#named];
    const spellings = [
      ...named.spellingsIn(settings.get('inputs') ?? null),
      ...generatedFiles(settings).flatMap(({ contents }) => named.spellingsIn(contents)),
      ...named.spellingsIn(settings.get('terraform_binary') ?? null),
      // Its own source, as in a tag. A plain path to that folder may be a build context, in which every file counts.
    ].filter(
      (spelling) =>
        !spelling.includes('//') || !place.bases.includes(reader.pathFrom(place.unit, spelling) ?? ''),
    );
    if (spellings.length === 0) return [];
    const files = [
      ...named.changedBy(spellings, this.#withFoldersAbove(place, spellings)),
      ...named.changedBy(
        spellings.filter((spelling) => spelling.startsWith(`${WILDCARD}/`)),
        { ...place, bases: ['.'] },
      ),
    ];
    // The folder of what it includes is passed for its data. The configuration there counts where it is read.
    const isOnlyNearby = (path: string) =>
      file?.includes
        .flatMap(({ files }) => files.map((included) => parentOf(included.file)))
        .some((folder) => isWithin(path, folder) && !isWithin(place.unit, folder)) &&
      !spellings.some((spelling) => nameOf(spelling) === nameOf(path)) &&
      !isTerragruntFile(path) &&
      isSharedConfiguration(reader, path);
    return files.filter((path) => !isOnlyNearby(path));
  }

  #namedByCommands(candidate: Candidate, { settings, marked }: Evaluation, place: Place): string[] {
    const named = this.#named;
    const files = [];
    for (const hook of hooksOf(settings).filter(mayReadFiles)) {
      files.push(
        ...named.inCommand(elementOf(hook, 'execute') ?? null, place, elementOf(hook, 'working_dir')),
      );
    }
    const options = extraArgumentsOf(settings).flatMap((block) => [
      elementOf(block, 'arguments') ?? null,
      elementOf(block, 'env_vars') ?? null,
    ]);
    const words = [
      ...options,
      ...Object.values(this.#survey.variablesOf(candidate).variables),
      ...(candidate.root?.backendConfig ?? []),
    ];
    if (words.length > 0)
      files.push(
        ...named.changedBy(named.spellingsIn(words), place).filter((file) => !isCosmetic(this.#reader, file)),
      );
    for (const path of marked) files.push(...named.asFile(path, { unit: WILDCARD, bases: ['.'] }));
    return files;
  }

  /** A folder above the unit that is passed as an input is where the module's own paths may start. */
  #withFoldersAbove(place: Place, spellings: readonly string[]): Place {
    const above = spellings.flatMap((spelling) => {
      // Whatever `"${arn}/*"` starts with, it is not the repository's root itself.
      const folder = /^\0\/[./]*$/.test(spelling)
        ? '.'
        : spelling.includes('/')
          ? this.#reader.pathFrom(place.unit, spelling)
          : undefined;
      return folder !== undefined && isWithin(place.unit, folder) ? [folder] : [];
    });
    return above.length > 0 ? { ...place, bases: [...new Set([...place.bases, ...above])] } : place;
  }

  #inModules(code: UnitCode, config: Evaluation, place: Place, given: () => Mapping): string[] {
    const files: string[] = [];
    const spellings: string[] = [];
    for (const module of code.modules) {
      let known = this.#inModule.get(module);
      if (!known) {
        const files = this.#inFolder(module.folder).filter(
          (file) => !isSharedConfiguration(this.#reader, file),
        );
        known = { files, spellings: this.#named.spellingsIn(module.values) };
        this.#inModule.set(module, known);
      }
      const isRoot = code.sources.local.includes(module.folder);
      if (module.folder !== place.unit)
        files.push(...known.files.filter((file) => isRoot || !isLockFile(file)));
      spellings.push(...known.spellings);
    }
    const added = code.added.flatMap(({ values }) => this.#named.spellingsIn(values));
    const named = this.#namedByModules([...spellings, ...added], code, config, place);
    const isSettled =
      files.length > 0 || named.length === 0 || code.added.some(({ calls }) => calls.length > 0);
    if (isSettled || this.#altersModule(code, config, place.unit)) return [...files, ...named];
    // The unit's own inputs may rule a match out. That takes an evaluation, so it waits until there is one.
    const exact = code.sources.local
      .flatMap((folder) => closureWith(this.#reader, folder, given()))
      .flatMap(({ values }) => this.#named.spellingsIn(values));
    return this.#namedByModules([...exact, ...added], code, config, place);
  }

  /** Whether code beside the unit, or generated code, overrides its module or replaces one of its files. */
  #altersModule({ sources }: UnitCode, { settings }: Evaluation, unit: string): boolean {
    const reader = this.#reader;
    const beside = sources.local.includes(unit) ? [] : reader.list(unit, 'in');
    const own = sources.local.flatMap((folder) => reader.list(folder, 'in'));
    return [...beside, ...generatedFiles(settings).map(({ path }) => path)].some(
      (name) => isModuleCode(name) && (isOverride(name) || own.includes(name)),
    );
  }

  #namedByModules(spellings: string[], code: UnitCode, config: Evaluation, place: Place): string[] {
    if (spellings.length === 0) return [];
    // The unit's files are copied over the root module's, so a path into the one may find the other.
    const overlaid = code.sources.local.flatMap((folder) => {
      const prefix = `${this.#reader.absolute(folder)}/`;
      return spellings.flatMap((spelling) =>
        spelling.startsWith(prefix) && !spelling.includes('..') ? [`./${spelling.slice(prefix.length)}`] : [],
      );
    });
    const inputs = this.#named.spellingsIn(config.settings.get('inputs') ?? null);
    const wider = { ...this.#withFoldersAbove(place, inputs), followsData: true };
    return [
      ...this.#named.changedBy(spellings, wider),
      ...this.#named.changedBy(overlaid, { ...place, bases: [place.unit] }),
    ];
  }

  /** Every file of a folder counts, but for documentation, tests, and the modules and units inside it. */
  #inFolder(
    folder: string,
    skips: (names: string[]) => boolean = (names) =>
      names.some((name) => isModuleCode(name) || isTerragruntFile(name)),
  ): string[] {
    const reader = this.#reader;
    return reader.changesAt(folder).flatMap(({ path, relative }) => {
      if (isInert(relative) || isTerragruntFile(relative) || isCosmetic(reader, path)) return [];
      const inner = foldersUpFrom(parentOf(relative))
        .slice(0, -1)
        .map((name) => childOf(folder, name));
      const namesIn = (below: string) => [
        ...reader.list(below, 'in'),
        ...(reader.other?.list.in(below) ?? []),
      ];
      return inner.some((below) => skips(namesIn(below))) ? [] : [path];
    });
  }

  #beside(
    { path, root }: Candidate,
    config: Evaluation,
    code: UnitCode,
    namesVariableFiles: boolean,
  ): string[] {
    const reader = this.#reader;
    const isReadable = code.sources.remote.length === 0;
    const files =
      code.sources.remote.length > 0
        ? this.#inFolder(path, (names) => names.some(isTerragruntFile))
        : this.#inFolder(path);
    return files.filter((file) => {
      if (isRegenerated(reader, path, config.settings, file)) return false;
      if (isModuleCode(file) || isLockFile(file) || isAutomaticVariablesFile(file)) return true;
      // What the configuration reads counts by the values that it takes, unless a module that we cannot see may read it too.
      if (config.touched.includes(file))
        return !isReadable && !file.endsWith('.hcl') && !holdsSameData(reader, file);
      if (isVariablesFile(file)) return !namesVariableFiles;
      if (root?.backendConfig.length && /\.(tfbackend|hcl|conf|config)$/.test(file)) return false;
      return !isSharedConfiguration(reader, file);
    });
  }

  #versionFilesOf(unit: string): string[] {
    if (this.#versionFiles.all.length === 0) return [];
    const above = foldersUpFrom(unit).flatMap((folder) => this.#versionFiles.in(folder));
    return above.filter((file) => this.#governs(file, unit));
  }

  /** The nearest version file of a name wins. One that lists several tools may leave ours to a file above it. */
  #governs(file: string, unit: string): boolean {
    const [folder, name] = [parentOf(file), nameOf(file)];
    const nearer = foldersUpFrom(relativeTo(folder, unit))
      .slice(0, -1)
      .map((below) => follow(folder, `${below}/${name}`) ?? '.');
    return !name.endsWith('-version') || nearer.every((path) => this.#reader.locate(path).kind !== 'file');
  }
}
