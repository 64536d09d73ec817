import { Holes, LEADING_HOLES } from '../hcl/holes.ts';
import { HclSyntaxError, tryParse } from '../hcl/parser.ts';
import { elementOf, entriesOf, optionsOf } from '../hcl/partial.ts';
import { type Mapping, toBoolean, toText, type Value } from '../hcl/values.ts';
import { isModuleCode } from './file-kinds.ts';
import type { CodeFile } from './module.ts';

export interface GeneratedFile {
  /** Relative to the working folder; the block's label when it is not known. */
  path: string;
  ifExists: string;
  contents: Value;
  /** Its `disable` is decided at plan time. */
  isOptional: boolean;
}

/** The files of the `generate` blocks that are not certainly disabled. */
export function generatedFiles(settings: Mapping): GeneratedFile[] {
  const blocks = settings.get('generate');
  if (blocks === undefined) return [];
  return [...(entriesOf(blocks) ?? [['*', blocks] as const])].flatMap(([label, block]) => {
    const disabled = toBoolean(elementOf(block, 'disable') ?? false);
    if (disabled) return [];
    const path = pathOf(block) ?? label;
    const ifExists = toText(elementOf(block, 'if_exists')) ?? 'overwrite';
    return [
      { path, ifExists, contents: elementOf(block, 'contents') ?? '', isOptional: disabled === undefined },
    ];
  });
}

/** `if_exists` of the block that certainly writes a file, the backend's too. Undefined when none does. */
export function ifExistsOf(settings: Mapping, path: string): string | undefined {
  const backend = elementOf(settings.get('remote_state') ?? null, 'generate') ?? null;
  const block = [...(entriesOf(settings.get('generate'))?.values() ?? []), backend].find(
    (candidate) =>
      candidate instanceof Map &&
      toBoolean(candidate.get('disable') ?? false) === false &&
      pathOf(candidate) === path,
  );
  return toText(elementOf(block ?? null, 'if_exists'));
}

function pathOf(block: Value): string | undefined {
  return toText(elementOf(block, 'path'))?.replace(/^\.\//, '');
}

export interface GeneratedCode {
  files: CodeFile[];
  /** Puts the unknown parts back into a value that was read from the files. */
  restore(value: Value): Value;
  /** Whether some code could not be read, so that it may hold anything. */
  incomplete: boolean;
}

/** Parses generated code with a name in place of each unknown part, which is valid in a string and outside one. */
export function parseGenerated(generated: GeneratedFile[]): GeneratedCode {
  const holes = new Holes();
  let incomplete = false;
  const files = generated
    .filter(({ path }) => isModuleCode(path) || !path.includes('.'))
    .flatMap(({ path, contents }) =>
      optionsOf(contents).flatMap((option) => {
        const text = holes.spell(option);
        let body = tryParse(text, path);
        if (body instanceof HclSyntaxError) {
          // An unknown part on a line of its own stands for whole attributes or blocks.
          incomplete = true;
          body = tryParse(text.replace(LEADING_HOLES, ''), path);
        }
        return body instanceof HclSyntaxError ? [] : [{ file: path, body }];
      }),
    );
  return { files, restore: holes.restore, incomplete };
}
