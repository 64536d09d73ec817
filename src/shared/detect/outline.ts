import { spellOut } from '../hcl/holes.ts';
import { elementOf } from '../hcl/partial.ts';
import { attributesWithin, walk } from '../hcl/references.ts';
import { blocksOf } from '../hcl/syntax.ts';
import { argsOf, isComposite, partsOf, remembering, toText, type Value } from '../hcl/values.ts';
import { parentOf } from '../repo/paths.ts';
import type { Config } from '../terragrunt/config.ts';
import { type Fault, NO_VALUES } from '../terragrunt/config-file.ts';
import { type Target, targetsOf } from '../terragrunt/dependencies.ts';
import { isTerragruntFile } from '../terragrunt/file-kinds.ts';
import { generatedFiles } from '../terragrunt/generated.ts';
import type { Reader } from '../terragrunt/reader.ts';
import { sourceOf } from '../terragrunt/source.ts';
import type { Candidate } from './candidates.ts';
import { sourcesOf } from './sources.ts';

export interface Edge extends Target {
  outputs: string[] | 'all';
}

/** What is kept of an evaluation: enough to draw the graph and to tell units from other files of the same name. */
export interface Outline {
  edges: Edge[];
  faults: Fault[];
  /** The folders of the files named terragrunt.hcl that it includes. */
  includes: string[];
  hasInclude: boolean;
  /** Where its module's source is set. */
  source: 'own' | 'inherited' | 'none';
  generatesResources: boolean;
  /** Whether its own file has a `remote_state` block. */
  placesState: boolean;
  /** Whether it generates a backend. Worked out only if it has no include. */
  generatesBackend: boolean;
  /** Whether it asks where the file that includes it is. Worked out only if it has no include itself. */
  expectsIncluder: boolean;
  /** Whether it asks for `values` and has none. It may have a fallback. */
  lacksValues: boolean;
  /** Whether it fails for that. */
  needsValues: boolean;
  isUnreadable: boolean;
}

/** In either syntax. An unknown part at the start of a line is spelled as one, since it may be. */
const DECLARATION = /^[ \t]*(resource|module|output) |"(resource|module|output)" ?:/m;
const BACKEND = /\bbackend\s+"|\bcloud\s*\{/;
const ABOUT_INCLUDER = /^(path_relative_(to|from)_include|get_parent_terragrunt_dir)$/;

export function outlineOf(reader: Reader, candidate: Candidate, config: Config): Outline {
  const { file, settings, faults } = config;
  const includes = [];
  for (const { files } of file?.includes ?? []) {
    for (const included of files) if (isTerragruntFile(included.file)) includes.push(parentOf(included.file));
  }
  const hasInclude = file !== undefined && file.includes.length > 0;
  const hasSource = sourceOf(settings) !== undefined;
  const isOwn = file && blocksOf(file.body, 'terraform').some(({ body }) => body.attributes.has('source'));
  return {
    edges: edgesOf(reader, candidate, config),
    faults,
    includes,
    hasInclude,
    source: !hasSource ? 'none' : isOwn ? 'own' : 'inherited',
    generatesResources:
      !hasSource &&
      generatedFiles(settings).some(({ contents }) => DECLARATION.test(spellOut(contents, () => 'module '))),
    placesState: file?.body.blocks.some(({ type }) => type === 'remote_state') ?? false,
    generatesBackend:
      !hasInclude &&
      generatedFiles(settings).some(({ contents }) => BACKEND.test(spellOut(contents, () => ''))),
    expectsIncluder:
      file !== undefined &&
      !hasInclude &&
      hasSource &&
      attributesWithin(file.body).some(({ value }) =>
        walk(value).some((node) => node.kind === 'call' && ABOUT_INCLUDER.test(node.name)),
      ),
    lacksValues: candidate.generated?.lacksValues ?? file?.run.lacksValues ?? false,
    needsValues: faults.some(
      ({ file, reason }) =>
        reason === NO_VALUES && (!candidate.generated || parentOf(file) === candidate.generated.stack),
    ),
    isUnreadable: file?.unknown !== undefined,
  };
}

function edgesOf(reader: Reader, { path, root, generated }: Candidate, config: Config): Edge[] {
  if (root) return root.dependsOn.map((target) => ({ path: target, certain: true, outputs: [] }));
  if (generated?.unexpanded) {
    // A remote unit is told where its dependencies are through its values or an `autoinclude`.
    const told = [0, 1].map((index) => elementOf(generated.definition, index) ?? null);
    const paths = textsIn(told).filter((text) => /^(\.\.)?\//.test(text));
    return paths
      .flatMap((text) => reader.pathFrom(path, text) ?? [])
      .map((target) => ({ path: target, certain: false, outputs: 'all' }));
  }
  const edges = new Map<string, Edge>();
  for (const target of targetsOf(reader, path, config.settings)) {
    if (edges.get(target.path)?.certain) continue;
    // An expression that failed may have lost its references.
    edges.set(target.path, {
      path: target.path,
      certain: target.certain,
      outputs: config.faults.length > 0 ? 'all' : [],
    });
  }
  for (const value of config.file?.run.usesOutputs || generated
    ? [...config.settings.values(), ...config.commands]
    : []) {
    for (const source of sourcesOf(value)) {
      if (source.kind !== 'output') continue;
      // Outputs can also come through a file that is read, which Terragrunt does not count as a dependency.
      const edge = edges.get(source.folder) ?? { path: source.folder, certain: false, outputs: [] };
      if (source.output === undefined) edge.outputs = 'all';
      else if (edge.outputs !== 'all' && !edge.outputs.includes(source.output))
        edge.outputs.push(source.output);
      edges.set(source.folder, edge);
    }
  }
  return [...edges.values()];
}

function textsIn(value: Value): string[] {
  return isComposite(value) ? textsInComposite(value) : [toText(value) ?? ''];
}

const textsInComposite = remembering((value) =>
  argsOf(value, 'secret') ? [] : [...new Set([...partsOf(value)].flatMap(textsIn))],
);
