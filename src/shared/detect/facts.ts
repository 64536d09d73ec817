import { TerraceError } from '../errors.ts';
import { spellOut } from '../hcl/holes.ts';
import { withBudget } from '../hcl/limits.ts';
import { elementOf, entriesOf, optionsOf, spellingsOf, WILDCARD } from '../hcl/partial.ts';
import { isKnown, type Mapping, toBoolean, toPlain, toText, toTexts, type Value } from '../hcl/values.ts';
import type { Config } from '../terragrunt/config.ts';
import { foldersNamedBy } from '../terragrunt/dependencies.ts';
import { generatedFiles } from '../terragrunt/generated.ts';
import { extraArgumentsOf, hooksOf } from '../terragrunt/hooks.ts';
import { sourceOf } from '../terragrunt/source.ts';
import { keyOf } from '../terragrunt/state.ts';
import { codeOf } from '../terragrunt/unit-code.ts';
import type { Candidate } from './candidates.ts';
import { placedSources } from './sources.ts';
import { rootVariables, stateOf } from './states.ts';
import type { Survey } from './survey.ts';
import { type Origin, type UnitFacts, type UnitId } from './unit.ts';
import { variableFilesOf } from './variable-files.ts';

export interface FactSources {
  survey: Survey;
  /** The same tree, seen with the files that git ignores, since a secret may come from one. */
  checkout: Survey;
  unitsAt(folder: string): UnitId[];
}

export function factsOf(candidate: Candidate, sources: FactSources): UnitFacts {
  try {
    return withBudget(() => gatherFacts(candidate, sources));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new TerraceError(
      `${candidate.path} is past what Terrace evaluates (${error.message}). Simplify or split it.`,
    );
  }
}

function gatherFacts(candidate: Candidate, sources: FactSources): UnitFacts {
  const { survey, checkout } = sources;
  const { reader } = survey;
  const config = survey.evaluate(candidate);
  const { settings } = config;
  const state = stateOf(survey, candidate, config);
  const code = codeOf(reader, candidate.path, settings, 'all');
  const modules = [...code.modules, ...code.added];
  const source = sourceOf(settings);
  const isOpaque = config.abandoned || candidate.generated?.unexpanded === true || config.faults.length > 0;
  const commands = hooksOf(settings).flatMap((hook) => toTexts(elementOf(hook, 'commands')) ?? ['*']);
  const mocked = [...(entriesOf(settings.get('dependency'))?.values() ?? [])]
    .filter((block) => elementOf(block, 'mock_outputs') !== null)
    .flatMap((block) =>
      foldersNamedBy(reader, candidate.path, elementOf(block, 'config_path') ?? null)
        .flatMap((folder) => sources.unitsAt(folder))
        .map((id) => [id, block] as const),
    );
  return {
    stateKey: state && keyOf(state.location),
    backend: state && {
      type: toText(state.backend.type) ?? '*',
      config: knownParts(state.backend.config),
      file: state.backend.file,
      line: state.backend.line,
    },
    variableFiles: variableFilesOf(candidate, config).flatMap((file) => toText(file) ?? []),
    decryptedFiles: [...(config.file?.run.decrypted ?? [])],
    rootModule: code.sources.local[0],
    source:
      source === undefined
        ? undefined
        : {
            text: (spellingsOf(source).at(-1) ?? WILDCARD).replaceAll(WILDCARD, '*'),
            ...(config.file?.placeOf('terraform', 'source') ?? { file: candidate.path, line: 1 }),
          },
    moduleFolders: [...new Set(code.modules.map(({ folder }) => folder))].filter(
      (folder) => reader.locate(folder).kind === 'folder',
    ),
    remoteModules: [
      ...new Set([...code.sources.remote, ...modules.flatMap(({ remoteCalls }) => remoteCalls)]),
    ],
    hasDataSources:
      isOpaque ||
      code.incomplete ||
      modules.some((module) => module.hasDataSources || module.faults.length > 0),
    hookCommands: [...new Set(isOpaque ? [...commands, '*'] : commands)],
    engine: toText(settings.get('terraform_binary')) || undefined,
    excluded: isExcluded(settings),
    generatedFiles: generatedFiles(settings).map(({ contents, ...file }) => ({
      ...file,
      text: spellOut(contents, () => 'null'),
      exact: isKnown(contents),
    })),
    mockOutputs: new Map(
      mocked.flatMap(([id, block]) => {
        const mocks = elementOf(block, 'mock_outputs') ?? null;
        return entriesOf(mocks) ? [[id, knownParts(mocks)] as const] : [];
      }),
    ),
    mockMerges: new Map(mocked.flatMap(([id, block]) => mergeOf(block).map((merge) => [id, merge] as const))),
    engineIsComputed: !isKnown(settings.get('terraform_binary') ?? null),
    hasRemoteState:
      entriesOf(settings.get('remote_state'))?.has('backend') === true &&
      toBoolean(
        elementOf(settings.get('remote_state') ?? null, 'disable_dependency_optimization') ?? false,
      ) === false &&
      !withBudget(() => placedSources(settings.get('remote_state') ?? null, [])).some(
        ({ source }) => source.kind === 'output',
      ),
    origins: originsOf(
      candidate,
      checkout.evaluate(checkout.candidates.get(candidate.id) ?? candidate),
      sources,
    ),
  };
}

/** A strategy that is not known is taken to be the one that reaches furthest. */
function mergeOf(block: Value): ('shallow' | 'deep')[] {
  const strategy = elementOf(block, 'mock_outputs_merge_strategy_with_state') ?? null;
  if (strategy !== null) return strategy === 'no_merge' ? [] : [strategy === 'shallow' ? 'shallow' : 'deep'];
  return toBoolean(elementOf(block, 'mock_outputs_merge_with_state') ?? false) === false ? [] : ['shallow'];
}

function knownParts(value: Value): Record<string, unknown> {
  return toPlain(entriesOf(value) ?? new Map()) as Record<string, unknown>;
}

function isExcluded(settings: Mapping): boolean | undefined {
  const block = settings.get('exclude') ?? null;
  const actions = block === null ? [] : toTexts(elementOf(block, 'actions'));
  const covers = actions?.some((action) => ['all', 'all_except_output', 'plan', 'apply'].includes(action));
  const applies = toBoolean(elementOf(block, 'if') ?? false);
  const byBlock = covers === false || applies === false ? false : covers && applies;
  const skipped = toBoolean(settings.get('skip') ?? false);
  return byBlock === true || skipped === true
    ? true
    : byBlock === false && skipped === false
      ? false
      : undefined;
}

function originsOf(
  candidate: Candidate,
  { settings, commands }: Config,
  sources: FactSources,
): UnitFacts['origins'] {
  const origins = (value: Value | undefined, start: Origin['at'] = []): Origin[] =>
    placedSources(value ?? null, start).flatMap(({ at, source }): Origin[] => {
      if (source.kind !== 'output') return [{ at, source }];
      const units = sources.unitsAt(source.folder);
      if (units.length === 0) return [{ at, source: { kind: 'unknown' } }];
      return units.map((unit) => ({ at, source: { kind: 'output', unit, output: source.output } }));
    });
  const whole = (value: Value | undefined, at: Origin['at']) =>
    origins(value).map(({ source }) => ({ at, source }));

  const inputs = candidate.root
    ? rootVariables(sources.survey, candidate)
    : entriesOf(settings.get('inputs'));
  const generated = new Map<string, Origin[]>();
  // Several blocks may write one path, each under its own condition.
  const addGenerated = (path: string, contents: Value) =>
    generated.set(path, [...(generated.get(path) ?? []), ...whole(contents, [])]);
  for (const { path, contents } of generatedFiles(settings)) addGenerated(path, contents);
  const state = settings.get('remote_state') ?? null;
  const statePath = toText(elementOf(elementOf(state, 'generate') ?? null, 'path'));
  if (statePath !== undefined) addGenerated(statePath, state);

  const other = [
    ...whole(sourceOf(settings), ['source']),
    ...whole([hooksOf(settings), commands], ['hook']),
    ...(statePath === undefined ? whole(state, ['backend']) : []),
    ...(inputs ? [] : whole(settings.get('inputs'), ['inputs'])),
  ];
  for (const block of extraArgumentsOf(settings)) {
    for (const option of optionsOf(block)) {
      for (const [name, value] of entriesOf(option) ?? [['arguments', option] as const]) {
        other.push(...(name === 'env_vars' ? origins(value, [name]) : whole(value, ['arguments'])));
      }
    }
  }
  for (const [name, value] of settings) {
    if (
      ![
        'inputs',
        'generate',
        'remote_state',
        'terraform',
        'dependency',
        'dependencies',
        'feature',
        'exclude',
        'skip',
      ].includes(name)
    ) {
      other.push(...whole(value, [name]));
    }
  }
  return {
    inputs: inputs && new Map([...inputs].map(([name, value]) => [name, origins(value)])),
    input(name) {
      const all = inputs ?? settings.get('inputs') ?? null;
      return withBudget(() => origins(elementOf(all, name)));
    },
    generated,
    other,
  };
}
