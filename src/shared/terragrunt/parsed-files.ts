import type { BlockSchema } from '../hcl/json-syntax.ts';
import { HclSyntaxError, tryParse } from '../hcl/parser.ts';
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

// Keeping the syntax of every unit would cost more in garbage collection than parsing does. So a blob is
// kept from the second time that it is needed, and until then only while it is the latest.
const kept = new Map<string, Body | HclSyntaxError | undefined>();
let latest: { id: string; parsed: Body | HclSyntaxError } | undefined;

/** The error's `file` may be another with the same content. */
export function parseFile(
  reader: Reader,
  file: Found & { kind: 'file' },
  schema?: BlockSchema,
): Body | HclSyntaxError {
  if (file.entry.onDisk !== undefined || file.path.endsWith('.json')) {
    return reader.memo('parse', file.path, () => tryParse(reader.text(file), file.path, schema));
  }
  const { id } = file.entry;
  const known = kept.get(id) ?? (latest?.id === id ? latest.parsed : undefined);
  if (known) return known;
  const parsed = tryParse(reader.text(file), file.path);
  kept.set(id, kept.has(id) ? parsed : undefined);
  latest = { id, parsed };
  return parsed;
}
