import type { BlockSchema } from '../hcl/json-syntax.ts';
import { HclSyntaxError, tryParse } from '../hcl/parser.ts';
import { type Block, blocksOf, type Body } from '../hcl/syntax.ts';
import { type Module, moduleCall, type ModuleIndex } from './module-index.ts';
import {
  BUILT_IN_PROVIDER,
  configurationName,
  entriesOf,
  nameIn,
  providerNameOf,
  providersOf,
} from './module-providers.ts';

const testBlocks: BlockSchema = {
  run: { labels: 1, blocks: { module: { labels: 0 } } },
  provider: { labels: 1 },
  mock_provider: { labels: 1 },
};

export interface TestFile {
  file: string;
  /** The local modules that its runs load, the one under test first. */
  folders: string[];
  /** Why it may create something real. Undefined when each run only plans, or applies to mocks alone. */
  applies: string | undefined;
  syntaxError?: HclSyntaxError;
}

/** Decides from the HCL alone. Whatever cannot be shown to be harmless counts as applying. */
export function readTestFile(index: ModuleIndex, folder: string, file: string): TestFile {
  const text = index.tree.text(file);
  if (text === undefined) return { file, folders: [folder], applies: 'it is outside the repository' };
  const body = tryParse(text, file, testBlocks);
  if (body instanceof HclSyntaxError)
    return { file, folders: [folder], applies: 'it does not parse', syntaxError: body };

  const runs = blocksOf(body, 'run').map((run) => {
    const [other] = blocksOf(run.body, 'module');
    return { run, root: other ? moduleCall({ ...other, file }, folder).folder : folder };
  });
  const folders = [...new Set([folder, ...runs.flatMap(({ root }) => root ?? [])])];
  for (const { run, root } of runs) {
    if (nameIn(run.body.attributes.get('command')?.value) === 'plan') continue;
    const reason = root === undefined ? 'loads a remote module' : whyReal(index, root, mocksOf(body, run));
    if (reason) return { file, folders, applies: `run "${run.labels.join()}" applies and ${reason}` };
  }
  return { file, folders, applies: undefined };
}

/** For each provider configuration that the test gives a run: whether it is a mock. */
function mocksOf(test: Body, run: Block): Map<string, boolean> {
  const given = new Map([
    ...blocksOf(test, 'mock_provider').map((block) => [configurationName(block), true] as const),
    ...blocksOf(test, 'provider').map((block) => [configurationName(block), false] as const),
  ]);
  const passed = run.body.attributes.get('providers');
  if (!passed) return given;
  const entries = [...entriesOf(passed.value)];
  return new Map(entries.map(([name, value]) => [name ?? '', given.get(nameIn(value) ?? '') === true]));
}

function whyReal(index: ModuleIndex, folder: string, mocks: Map<string, boolean>): string | undefined {
  const root = index.module(folder);
  const rootProviders = providersOf(root.blocks);
  const sourceOf = (name: string) => rootProviders.get(name)?.source ?? `hashicorp/${name}`;
  const configurations = [
    ...mocks.keys(),
    ...root.blocks.filter(({ type }) => type === 'provider').map(configurationName),
  ];
  /** A provider counts as mocked only if all its configurations are, as any of them may be passed down. */
  const isMocked = (source: string) => {
    const own = configurations.filter((one) => sourceOf(one.split('.')[0] ?? '') === source);
    return own.some((one) => !one.includes('.')) && own.every((one) => mocks.get(one) === true);
  };
  for (const module of index.closure([folder])) {
    const reason = whyModuleIsReal(module, module === root, isMocked);
    if (reason) return reason;
  }
  return undefined;
}

function whyModuleIsReal(
  { folder, blocks, calls, readable }: Module,
  isRoot: boolean,
  isMocked: (source: string) => boolean,
): string | undefined {
  if (!readable) return `${folder} cannot be read`;
  if (calls.some((call) => call.folder === undefined)) return `${folder} calls a remote module`;
  const providers = providersOf(blocks);
  for (const block of blocks) {
    if (block.type === 'provider' && !isRoot) return `${folder} configures a provider of its own`;
    if (block.type === 'action') return `${folder} has an action`;
    if (block.type !== 'resource') continue;
    if (blocksOf(block.body, 'provisioner').length > 0) return `${block.labels.join('.')} has a provisioner`;
    const name = providerNameOf(block);
    if (name !== BUILT_IN_PROVIDER && !isMocked(providers.get(name)?.source ?? ''))
      return `the provider ${name} is not mocked`;
  }
  return undefined;
}
