import type { BlockSchema } from '../hcl/json-syntax.ts';
import { HclSyntaxError, parseHcl } from '../hcl/parser.ts';
import type { Body } from '../hcl/syntax.ts';
import type { Found, Reader } from './reader.ts';

const hook = { labels: 1 };

export const terragruntBlocks: BlockSchema = {
  terraform: {
    labels: 0,
    blocks: { before_hook: hook, after_hook: hook, error_hook: hook, extra_arguments: hook },
  },
  remote_state: { labels: 0 },
  include: { labels: 0 },
  locals: { labels: 0 },
  dependency: { labels: 1 },
  dependencies: { labels: 0 },
  generate: { labels: 1 },
  feature: { labels: 1 },
  exclude: { labels: 0 },
  errors: { labels: 0, blocks: { retry: hook, ignore: hook } },
  engine: { labels: 0 },
  catalog: { labels: 0 },
  unit: { labels: 1 },
  stack: { labels: 1 },
};

const GENERATION = 256;

// Keeping the syntax of every unit would cost more in garbage collection than parsing does. Two
// generations keep each file that is shared, and drop one that only a single unit needed.
let recent = new Map<string, Body | HclSyntaxError>();
let older = recent;

export function tryParse(text: string, file: string, schema?: BlockSchema): Body | HclSyntaxError {
  try {
    return parseHcl(text, file, schema);
  } catch (error) {
    if (error instanceof HclSyntaxError) return error;
    throw error;
  }
}

/** The error's `file` may be another with the same content. */
export function parseFile(
  reader: Reader,
  file: Found & { kind: 'file' },
  schema?: BlockSchema,
): Body | HclSyntaxError {
  if (file.entry.onDisk !== undefined || file.path.endsWith('.json')) {
    return reader.memo(`parse ${file.path}`, () => tryParse(reader.text(file), file.path, schema));
  }
  const { id } = file.entry;
  let parsed = recent.get(id);
  if (parsed) return parsed;
  parsed = older.get(id) ?? tryParse(reader.text(file), file.path);
  if (recent.size >= GENERATION) [older, recent] = [recent, new Map<string, Body | HclSyntaxError>()];
  recent.set(id, parsed);
  return parsed;
}

/** Equal for two bodies that differ only in comments, spacing and the order of attributes. */
export function syntaxOf(body: Body): string {
  return JSON.stringify(body, (key, value: unknown) => {
    if (value instanceof Map) return [...value.keys()].sort().map((name): unknown => value.get(name));
    return key === 'line' ? undefined : typeof value === 'bigint' ? String(value) : value;
  });
}
