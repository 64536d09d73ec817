import { Evaluator } from '../hcl/evaluator.ts';
import { withBudget } from '../hcl/limits.ts';
import { spellingsOf, WILDCARD } from '../hcl/partial.ts';
import { attributesWithin } from '../hcl/references.ts';
import { type Block, blocksOf, syntaxOf } from '../hcl/syntax.ts';
import { type Mapping, Term, toBoolean, type Value } from '../hcl/values.ts';
import { childOf, follow, isWithin, nameOf, parentOf } from '../repo/paths.ts';
import { startRun, type Variables } from './config.ts';
import { ConfigFile, type Fault, NO_VALUES } from './config-file.ts';
import { isInert } from './file-kinds.ts';
import { CONFIG_NAMES, type Reader, STACK_NAME } from './reader.ts';
import { resolveSource } from './source.ts';
import { filesMatching, patternFrom, revisionsOf } from './unknown-paths.ts';

const STACK_FOLDER = '.terragrunt-stack';
const MAX_GENERATED = 50_000;

export interface Generated {
  path: string;
  /** The folder of the outermost stack file. */
  stack: string;
  /** What the stack says about it that its own configuration does not show. */
  definition: Value;
  /** Set when what it holds is known only once Terragrunt has generated it. */
  unexpanded: boolean;
  /** Faults of the stack files that lead to it. */
  faults: Fault[];
  touched: readonly string[];
}

export interface Stacks {
  generated: Generated[];
  /** Folders that stacks copy from, whose configurations are not units themselves. */
  templates: Set<string>;
}

interface Expansion {
  reader: Reader;
  stack: string;
  variables: Variables;
  generated: Generated[];
  templates: Set<string>;
}

/** Works out what `terragrunt stack generate` would make, and mounts it in the reader. */
export function expandStacks(
  reader: Reader,
  folders: string[],
  variablesFor: (folder: string) => Variables,
): Stacks {
  const templates = new Set<string>();
  const stacks = folders.map((stack) => {
    const expansion: Expansion = { reader, stack, variables: variablesFor(stack), generated: [], templates };
    expand(expansion, stack, [stack], { faults: [], touched: [] });
    return expansion;
  });
  const isTemplate = ({ stack, generated }: Expansion) =>
    [...templates].some((template) => isWithin(stack, template)) ||
    generated.some(({ faults }) =>
      faults.some(({ file, reason }) => reason === NO_VALUES && parentOf(file) === stack),
    );
  return {
    generated: stacks.flatMap((expansion) => (isTemplate(expansion) ? [] : expansion.generated)),
    templates,
  };
}

function readStack({ reader, variables }: Expansion, folder: string) {
  const run = startRun(reader, folder, variables);
  const file = new ConfigFile(run, childOf(folder, STACK_NAME));
  try {
    return withBudget(() => {
      const files = [file, ...file.includes.flatMap((include) => include.files)];
      const entries = files.flatMap((owner) =>
        [...blocksOf(owner.body, 'unit'), ...blocksOf(owner.body, 'stack')].map(({ type, body }) => ({
          type,
          settings: owner.evaluateBody({ attributes: body.attributes, blocks: [] }),
          blocks: body.blocks.length > 0 ? innerBlocks(owner, body.blocks) : null,
        })),
      );
      file.locals();
      return {
        entries,
        faults: run.faults,
        unknown: files.find((owner) => owner.unknown)?.unknown,
        marked: run.marked,
      };
    });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    reader.touch(reader.changed.all);
    return { entries: [], faults: run.faults, unknown: file.fault(error.message), marked: [] };
  }
}

/** Blocks such as `autoinclude` are finished in the unit, so what fails here is no fault. */
function innerBlocks(owner: ConfigFile, blocks: Block[]): Value {
  const body = { attributes: new Map(), blocks };
  return [syntaxOf(body), ...attributesWithin(body).map(({ value }) => new Evaluator(owner).evaluate(value))];
}

function expand(
  expansion: Expansion,
  folder: string,
  chain: string[],
  outer: Pick<Generated, 'faults' | 'touched'>,
): void {
  const { reader, stack, generated, templates } = expansion;
  const read = reader.track(() => readStack(expansion, folder));
  const faults = [...outer.faults, ...read.result.faults];
  const unknowns: Value[] = read.result.unknown ? [read.result.unknown] : [];
  const fault = (reason: string) => ({ file: childOf(folder, STACK_NAME), line: undefined, reason });

  for (const { type, settings, blocks } of read.result.entries) {
    const path = destinationOf(folder, settings);
    const source = settings.get('source') ?? null;
    if (path === undefined || generated.length >= MAX_GENERATED) {
      unknowns.push([settings, unfollowed(expansion, folder, source)]);
      continue;
    }
    const located = reader.track(() => templateOf(reader, folder, source));
    const template = located.result;
    const touched = [...new Set([...outer.touched, ...read.touched, ...located.touched])];
    reader.mount(path, { template, values: settings.get('values') ?? undefined, touched });
    const common = { stack, faults, touched };
    if (template !== undefined && !chain.includes(template)) templates.add(template);
    if (template !== undefined && chain.includes(template)) {
      generated.push({
        ...common,
        path,
        definition: settings,
        unexpanded: true,
        faults: [...faults, fault('a stack generates itself')],
      });
      continue;
    }
    const names = reader.list(path, 'below');
    const configs = names.filter(
      (name) => CONFIG_NAMES.includes(nameOf(name)) && !name.includes(STACK_FOLDER),
    );
    // Files beside the template's configuration are copied too, so another template may bring other files.
    const definition = [blocks, names.length > 1 ? (template ?? null) : null, read.result.marked];
    for (const name of configs)
      generated.push({ ...common, path: parentOf(childOf(path, name)), definition, unexpanded: false });
    const isStack = type === 'stack' && names.includes(STACK_NAME);
    if (isStack) expand(expansion, path, [...chain, template ?? path], { faults, touched });
    else if (configs.length === 0)
      generated.push({
        ...common,
        path,
        definition: [settings, blocks, unfollowed(expansion, folder, source)],
        unexpanded: true,
      });
  }

  if (unknowns.length > 0) {
    const touched = [...outer.touched, ...read.touched];
    generated.push({
      path: childOf(folder, STACK_FOLDER),
      stack,
      definition: unknowns,
      unexpanded: true,
      faults,
      touched,
    });
  }
}

/** An entry that is not expanded may still copy a template of ours. What that reads is not known, so any change counts. */
function unfollowed({ reader, stack, templates }: Expansion, folder: string, source: Value): Value {
  const patterns = spellingsOf(source)
    .flatMap((spelling) => patternFrom(reader, folder, spelling) ?? [])
    .filter((pattern) => filesMatching(reader, `${pattern}/terragrunt.${WILDCARD}`).length > 0);
  for (const pattern of patterns)
    if (!pattern.includes(WILDCARD) && !isWithin(stack, pattern)) templates.add(pattern);
  if (patterns.length === 0) return null;
  return reader.memo('anything', 'stack', () =>
    revisionsOf(
      reader,
      reader.changed.all.filter((file) => !isInert(file)),
    ),
  );
}

function destinationOf(folder: string, settings: Mapping): string | undefined {
  const path = settings.get('path');
  const beside = toBoolean(settings.get('no_dot_terragrunt_stack') ?? false);
  if (typeof path !== 'string' || beside === undefined) return undefined;
  const parent = beside ? folder : childOf(folder, STACK_FOLDER);
  const destination = follow(parent, path);
  return destination !== undefined && isWithin(destination, parent) ? destination : undefined;
}

function templateOf(reader: Reader, folder: string, source: Value): string | undefined {
  const [local] = source instanceof Term ? [] : resolveSource(reader, folder, source, 'terragrunt').local;
  const found = local === undefined ? undefined : reader.locate(local);
  return found?.kind === 'folder' ? found.path : undefined;
}
