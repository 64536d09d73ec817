import { withBudget } from '../hcl/limits.ts';
import { spellingsOf, WILDCARD } from '../hcl/partial.ts';
import { Term, type Value } from '../hcl/values.ts';
import { childOf, isWithin, nameOf, parentOf } from '../repo/paths.ts';
import { startRun, type Variables } from './config.ts';
import { ConfigFile, type Fault } from './config-file.ts';
import { isInertAnywhere } from './file-kinds.ts';
import { CONFIG_NAMES, type Reader, STACK_NAME } from './reader.ts';
import { resolveSource } from './source.ts';
import { entriesOfStack, filesOf, STACK_FOLDER } from './stack-file.ts';
import { filesMatching, patternFrom, revisionsOf } from './unknown-paths.ts';

const MAX_GENERATED = 50_000;
/** The settings of an entry whose effect shows in the unit itself. */
const FOLLOWED = ['source', 'path', 'values', 'no_dot_terragrunt_stack'];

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
  /** The arguments of `mark_as_read` in those files. */
  marked: Value[];
  /** Whether the outermost stack file asks for `values` and has none. */
  lacksValues: boolean;
  touched: readonly string[];
}

/** A folder that a stack copies, and the folder of that stack. */
export interface Copy {
  template: string;
  stack: string;
}

export interface Stacks {
  generated: Generated[];
  copies: Copy[];
}

interface Expansion extends Stacks {
  reader: Reader;
  stack: string;
  variables: Variables;
}

/** Works out what `terragrunt stack generate` would make, and mounts it in the reader. */
export function expandStacks(
  reader: Reader,
  folders: string[],
  variablesFor: (folder: string) => Variables,
): Stacks {
  const copies: Copy[] = [];
  const generated = folders.flatMap((stack) => {
    const expansion: Expansion = { reader, stack, variables: variablesFor(stack), generated: [], copies };
    expand(expansion, stack, [stack]);
    return expansion.generated;
  });
  return { generated, copies };
}

function readStack({ reader, variables }: Expansion, folder: string) {
  const run = startRun(reader, folder, variables);
  const file = new ConfigFile(run, childOf(folder, STACK_NAME));
  try {
    return withBudget(() => {
      const entries = entriesOfStack(file);
      // The locals are evaluated here, where what they read is noted, even if only an `autoinclude` uses them.
      for (const owner of filesOf(file)) owner.locals();
      return { run, entries, unknown: filesOf(file).find((owner) => owner.unknown)?.unknown };
    });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    reader.touch(reader.changed.all);
    return { run, entries: [], unknown: file.fault(error.message) };
  }
}

function expand(
  expansion: Expansion,
  folder: string,
  chain: string[],
  outer?: Pick<Generated, 'faults' | 'marked' | 'lacksValues' | 'touched'>,
): void {
  const { reader, stack, generated, copies } = expansion;
  const read = reader.track(() => readStack(expansion, folder));
  const { run, entries } = read.result;
  const faults = [...(outer?.faults ?? []), ...run.faults];
  const marked = [...(outer?.marked ?? []), ...run.marked];
  const { lacksValues } = outer ?? run;
  const touchedSoFar = [...(outer?.touched ?? []), ...read.touched];
  const unknowns: Value[] = read.result.unknown ? [read.result.unknown] : [];
  const fault = (reason: string) => ({ file: childOf(folder, STACK_NAME), line: undefined, reason });

  for (const { type, path, settings, injection, blocks } of entries) {
    const source = settings.get('source') ?? null;
    if (path === undefined || generated.length >= MAX_GENERATED) {
      unknowns.push([settings, blocks, unfollowed(expansion, folder, source)]);
      continue;
    }
    const located = reader.track(() => templateOf(reader, folder, source));
    const template = located.result;
    const touched = [...new Set([...touchedSoFar, ...located.touched])];
    reader.mount(path, { template, values: settings.get('values') ?? undefined, injection, touched });
    const common = { stack, faults, marked, lacksValues, touched };
    if (template !== undefined && !chain.includes(template)) copies.push({ template, stack });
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
    const files = names.length > 1 ? (template ?? null) : null;
    const options = new Map([...settings].filter(([name]) => !FOLLOWED.includes(name)));
    const definition = [injection ? null : blocks, files, options];
    for (const name of configs)
      generated.push({ ...common, path: parentOf(childOf(path, name)), definition, unexpanded: false });
    const isStack = type === 'stack' && names.includes(STACK_NAME);
    if (isStack) expand(expansion, path, [...chain, template ?? path], common);
    else if (configs.length === 0)
      generated.push({
        ...common,
        path,
        definition: [settings, blocks, unfollowed(expansion, folder, source)],
        unexpanded: true,
      });
  }

  if (unknowns.length > 0) {
    generated.push({
      path: childOf(folder, STACK_FOLDER),
      stack,
      definition: unknowns,
      unexpanded: true,
      faults,
      marked,
      lacksValues,
      touched: touchedSoFar,
    });
  }
}

/** An entry that is not expanded may still copy a template of ours. What that reads is not known, so any change counts. */
function unfollowed({ reader, stack, copies }: Expansion, folder: string, source: Value): Value {
  const patterns = spellingsOf(source)
    .flatMap((spelling) => patternFrom(reader, folder, spelling) ?? [])
    .filter((pattern) => filesMatching(reader, `${pattern}/terragrunt.${WILDCARD}`).length > 0);
  for (const pattern of patterns)
    if (!pattern.includes(WILDCARD) && !isWithin(stack, pattern)) copies.push({ template: pattern, stack });
  if (patterns.length === 0) return null;
  return reader.memo('anything', 'stack', () =>
    revisionsOf(
      reader,
      reader.changed.all.filter((file) => !isInertAnywhere(file)),
    ),
  );
}

function templateOf(reader: Reader, folder: string, source: Value): string | undefined {
  const [local] = source instanceof Term ? [] : resolveSource(reader, folder, source, 'terragrunt').local;
  const found = local === undefined ? undefined : reader.locate(local);
  return found?.kind === 'folder' ? found.path : undefined;
}
