import { HclSyntaxError, tryParse } from '../hcl/parser.ts';
import { concatenate, elementOf, entriesOf, optionsOf, templateParts } from '../hcl/partial.ts';
import { type Mapping, Term, toBoolean, toText, type Value } from '../hcl/values.ts';
import { isModuleCode } from './file-kinds.ts';
import type { CodeFile } from './module.ts';

export interface GeneratedFile {
  /** Relative to the working folder; the block's label when it is not known. */
  path: string;
  ifExists: string;
  contents: Value;
}

/** The files of the `generate` blocks that are not certainly disabled. */
export function generatedFiles(settings: Mapping): GeneratedFile[] {
  const blocks = settings.get('generate');
  if (blocks === undefined) return [];
  return [...(entriesOf(blocks) ?? [['*', blocks] as const])].flatMap(([label, block]) => {
    if (toBoolean(elementOf(block, 'disable')) === true) return [];
    const path = toText(elementOf(block, 'path'))?.replace(/^\.\//, '') ?? label;
    const ifExists = toText(elementOf(block, 'if_exists')) ?? 'overwrite';
    return [{ path, ifExists, contents: elementOf(block, 'contents') ?? '' }];
  });
}

export function spellOut(contents: Value, hole: (unknown: Value) => string): string {
  return templateParts(contents)
    .map((part) => toText(part) ?? hole(part))
    .join('');
}

const HOLE = /terrace_hole_(\d+)_/;

export interface GeneratedCode {
  files: CodeFile[];
  /** Puts the unknown parts back into a value that was read from the files. */
  restore(value: Value): Value;
  /** Whether some code could not be read, so that it may hold anything. */
  incomplete: boolean;
}

/** Parses generated code with a name in place of each unknown part, which is valid in a string and outside one. */
export function parseGenerated(generated: GeneratedFile[]): GeneratedCode {
  const holes: Value[] = [];
  const hole = (unknown: Value) => `terrace_hole_${holes.push(unknown) - 1}_`;
  let incomplete = false;
  const files = generated
    .filter(({ path }) => isModuleCode(path) || !path.includes('.'))
    .flatMap(({ path, contents }) =>
      optionsOf(contents).flatMap((option) => {
        const text = spellOut(option, hole);
        let body = tryParse(text, path);
        if (body instanceof HclSyntaxError) {
          // An unknown part on a line of its own stands for whole attributes or blocks.
          incomplete = true;
          body = tryParse(text.replace(/^([ \t]*terrace_hole_\d+_)+/gm, ''), path);
        }
        return body instanceof HclSyntaxError ? [] : [{ file: path, body }];
      }),
    );
  const restore = (value: Value): Value => {
    if (value instanceof Map) return new Map([...value].map(([key, entry]) => [key, restore(entry)]));
    if (Array.isArray(value)) return value.map(restore);
    if (value instanceof Term) return new Term(value.op, value.args.map(restore));
    if (typeof value !== 'string') return value;
    return concatenate(
      value.split(HOLE).map((piece, index) => (index % 2 ? (holes[Number(piece)] ?? null) : piece)),
    );
  };
  return { files, restore, incomplete };
}
