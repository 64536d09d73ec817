import path from 'node:path';
import type { Unit } from '../detect/unit.ts';
import { HclSyntaxError, tryParse } from '../hcl/parser.ts';
import { type Block, blocksOf, literalText } from '../hcl/syntax.ts';
import { isLoadedCode, isVariablesFile } from '../terragrunt/file-kinds.ts';
import type { ModuleIndex, PlacedBlock } from './module-index.ts';

/** A file that Terragrunt puts into the module's folder before the engine runs. */
interface AddedFile {
  /** Relative to the module's folder. */
  name: string;
  text: string;
  /** Its path in the repository, unless it is generated. */
  source?: string;
  /** False when a part that we cannot know was written as `null`. */
  exact: boolean;
  blocks: Block[];
}

export interface UnitFiles {
  files: AddedFile[];
  /** False when generated code is left out, because it is not known. */
  complete: boolean;
}

/** The unit's own module files and its generated ones, as far as they bear on whether `root` is valid. */
export function filesAddedBy(unit: Unit, root: string, index: ModuleIndex): UnitFiles {
  const files = new Map<string, AddedFile>();
  let complete = true;
  const own = unit.path === root ? [] : index.filesIn(unit.path).filter(isLoadedCode);
  for (const source of own) {
    const text = index.tree.text(source) ?? '';
    const blocks = index.module(unit.path).blocks.filter(({ file }) => file === source);
    const name = path.posix.basename(source);
    files.set(name, { name, text, source, exact: true, blocks });
  }
  for (const { path: written, ifExists, isOptional, text: spelled, exact } of unit.facts().generatedFiles) {
    const name = path.posix.normalize(written);
    if (ifExists === 'skip' && (files.has(name) || index.paths.has(path.posix.join(root, name)))) continue;
    // Values play no part in validation, and a guessed one could only get in the way.
    if (isVariablesFile(name)) continue;
    // It may be the alternative to another, which declares the same.
    if (isOptional && isLoadedCode(name)) {
      complete = false;
      continue;
    }
    // An unknown part at the start of a line stands for whole blocks or attributes.
    const text = exact ? spelled : spelled.replace(/^(?:[ \t]*null)+(?![\w-]*[ \t]*=)/gm, '');
    if (text !== spelled && isLoadedCode(name)) complete = false;
    const body = isLoadedCode(name) ? tryParse(text, name) : undefined;
    if (!body || body instanceof HclSyntaxError) {
      if (body && !exact) complete = false;
      else files.set(name, { name, text, exact, blocks: [] });
    } else {
      // An override file can declare nothing new.
      const hidesGuesses = !exact && !/(^|_)override\.\w+$/.test(name);
      const kept = name.endsWith('.json') ? text : withoutSettings(text, body.blocks, hidesGuesses);
      if (!exact && body.blocks.some((one) => aliasOf(one)?.includes('null'))) complete = false;
      files.set(name, { name, text: kept, exact, blocks: body.blocks });
    }
  }
  return { files: [...files.values()], complete };
}

/** The blocks that the engine sees in the root module of a unit. */
export function rootBlocks(root: string, { files }: UnitFiles, index: ModuleIndex): PlacedBlock[] {
  const replaced = new Set(files.map(({ name }) => path.posix.join(root, name)));
  return [
    ...index.module(root).blocks.filter(({ file }) => !replaced.has(file)),
    ...files.flatMap(({ name, source, blocks }) => blocks.map((one) => ({ ...one, file: source ?? name }))),
  ];
}

export function emptyProvider(name: string, alias: string | undefined): string {
  const body = alias === undefined ? '' : ` alias = ${JSON.stringify(alias)} `;
  return `provider ${JSON.stringify(name)} {${body}}`;
}

function aliasOf({ type, body }: Block): string | undefined {
  return type === 'provider' ? literalText(body.attributes.get('alias')?.value) : undefined;
}

/** Sets each local with a guess in it aside for a variable, which to `validate` may have any type and value. */
function withUnknownLocals(lines: string[], { body, line: first }: Block): string[] {
  const locals = [...body.attributes.values()];
  const result = [...lines];
  for (const [at, { name, line }] of locals.entries()) {
    const own = lines.slice(line - first, (locals[at + 1]?.line ?? Infinity) - first);
    if (!own.join().includes('null')) continue;
    result[line - first] = own[0]?.replace(/[^\s{]+(?=\s*=)/, 'terrace_guessed_$&') ?? '';
    result.push(`variable "terrace_${name}" {}`, `locals { ${name} = var.terrace_${name} }`);
  }
  return result;
}

/** Whether the module names a generated data file whose text is partly guessed. */
export function readsGuessedData(root: string, { files }: UnitFiles, index: ModuleIndex): boolean {
  const guessed = files.filter(({ name, exact }) => !exact && !isLoadedCode(name));
  const code = () => index.filesIn(root).filter(isLoadedCode);
  return guessed.some(({ name }) => code().some((file) => index.tree.text(file)?.includes(name)));
}

/** Provider and backend settings differ for each unit and hold most of what we cannot know. The plan checks them. */
function withoutSettings(text: string, blocks: Block[], hidesGuesses: boolean): string {
  const lines = text.split('\n');
  const parts = blocks.map((block, at) => {
    const { type, labels, body, line } = block;
    if (type === 'provider' && !body.attributes.has('for_each'))
      return emptyProvider(labels[0] ?? '', aliasOf(block));
    if (type === 'terraform' && blocksOf(body, 'required_providers').length === 0) return '';
    const own = lines.slice(line - 1, (blocks[at + 1]?.line ?? Infinity) - 1);
    return (type === 'locals' && hidesGuesses ? withUnknownLocals(own, block) : own).join('\n');
  });
  return `${parts.join('\n')}\n`;
}

/** Equal for two units that declare the same things, whatever values they give them. */
export function shapeOf({ files, complete }: UnitFiles): string {
  const declared = (block: Block) => {
    const { type, labels, body } = block;
    if (type === 'locals') return [...body.attributes.keys()];
    if (type === 'provider') return [labels, aliasOf(block)];
    if (type !== 'terraform') return [type, labels];
    return blocksOf(body, 'required_providers').map((one) => [...one.body.attributes.values()]);
  };
  const shapes = files.map(({ name, text, source, blocks }) => [
    name,
    // A unit's own file is code that nothing else validates, and so is one that does not parse.
    source !== undefined || (isLoadedCode(name) && blocks.length === 0) ? text : blocks.map(declared),
  ]);
  return JSON.stringify([complete, shapes], (_, value: unknown) =>
    typeof value === 'bigint' ? String(value) : value,
  );
}
