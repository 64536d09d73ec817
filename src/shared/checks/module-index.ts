import path from 'node:path';
import { HclSyntaxError, tryParse } from '../hcl/parser.ts';
import { type Block, literalText } from '../hcl/syntax.ts';
import { nameOf, parentOf, PathList } from '../repo/paths.ts';
import type { Tree } from '../repo/tree.ts';
import { isInWorkingFolder } from '../repo/working-folders.ts';
import { isLoadedCode, isTerragruntFile } from '../terragrunt/file-kinds.ts';

export const TEST_FILE = /\.(tf|tofu)test\.(hcl|json)$/;

export interface PlacedBlock extends Block {
  file: string;
}

export interface ModuleCall {
  /** Undefined when it is not a plain string. */
  source: string | undefined;
  /** Set when the source is a local path. */
  folder: string | undefined;
  block: PlacedBlock;
}

export interface Module {
  folder: string;
  /** The top-level blocks of all its files. */
  blocks: PlacedBlock[];
  calls: ModuleCall[];
  /** False when it has no file in the repository, or one that does not parse or links to the outside. */
  readable: boolean;
}

export function moduleCall(block: PlacedBlock, from: string): ModuleCall {
  const source = literalText(block.body.attributes.get('source')?.value);
  const isLocal = source !== undefined && /^\.\.?\//.test(source);
  return { source, block, folder: isLocal ? path.posix.join(from, source, '.') : undefined };
}

/** The folders of a tree, read as modules. Each is parsed once, when first asked for. */
export class ModuleIndex {
  readonly tree: Tree;
  /** The tree's paths, less the tools' working folders, which not every repository ignores. */
  readonly paths: ReadonlySet<string>;
  readonly #list: PathList;
  readonly #modules = new Map<string, Module>();

  constructor(tree: Tree) {
    this.tree = tree;
    this.paths = new Set([...tree.paths()].filter((file) => !isInWorkingFolder(file)));
    this.#list = new PathList(this.paths);
  }

  filesIn(folder: string): string[] {
    return this.#list.in(folder);
  }

  /** The files in a folder and in those below it, but for the folders that `enters` refuses. */
  filesUnder(folder: string, enters: (subfolder: string) => boolean = () => true): string[] {
    const entered = new Map([[folder, true]]);
    const isEntered = (one: string): boolean => {
      const answer = entered.get(one) ?? (isEntered(parentOf(one)) && enters(one));
      entered.set(one, answer);
      return answer;
    };
    return this.#list.below(folder).filter((file) => isEntered(parentOf(file)));
  }

  isModule(folder: string): boolean {
    return this.filesIn(folder).some(isLoadedCode);
  }

  isTerragruntUnit(folder: string): boolean {
    return this.filesIn(folder).some(isTerragruntFile);
  }

  /** Where the engines look for them: in the module's folder and in its `tests`. */
  testFiles(folder: string): string[] {
    const files = [...this.filesIn(folder), ...this.filesIn(path.posix.join(folder, 'tests'))];
    return files.filter((file) => TEST_FILE.test(file));
  }

  foldersWithTests(): string[] {
    const folders = this.#list.all.filter((file) => TEST_FILE.test(file)).map(parentOf);
    const owners = folders.map((folder) => (nameOf(folder) === 'tests' ? parentOf(folder) : folder));
    return [...new Set(owners)].filter((folder) => this.isModule(folder));
  }

  module(folder: string): Module {
    const known = this.#modules.get(folder);
    if (known) return known;
    const files = this.filesIn(folder).filter(isLoadedCode);
    let readable = files.length > 0;
    const blocks = files.flatMap((file) => {
      const text = this.tree.text(file);
      const body = text === undefined ? undefined : tryParse(text, file);
      if (body && !(body instanceof HclSyntaxError)) return body.blocks.map((block) => ({ ...block, file }));
      readable = false;
      return [];
    });
    const calls = blocks.filter(({ type }) => type === 'module').map((block) => moduleCall(block, folder));
    const module = { folder, blocks, calls, readable };
    this.#modules.set(folder, module);
    return module;
  }

  /** The modules that call one of `folders`, which need not exist any more. */
  callersOf(folders: ReadonlySet<string>): string[] {
    if (folders.size === 0) return [];
    const mayCall = (file: string) => isLoadedCode(file) && /"\.\.?\//.test(this.tree.text(file) ?? '');
    return [...new Set(this.#list.all.filter(mayCall).map(parentOf))].filter((caller) =>
      this.module(caller).calls.some(({ folder }) => folder !== undefined && folders.has(folder)),
    );
  }

  /** The modules in `folders`, then the local modules that they call, to any depth. */
  closure(folders: Iterable<string>): Module[] {
    const all = new Set(folders);
    for (const one of all) for (const { folder } of this.module(one).calls) if (folder) all.add(folder);
    return [...all].map((folder) => this.module(folder));
  }
}
