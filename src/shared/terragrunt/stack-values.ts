import { Failure, Term, type Value } from '../hcl/values.ts';
import { childOf } from '../repo/paths.ts';
import { readConstants } from './file-functions.ts';
import type { Reader } from './reader.ts';
import { unreadable } from './unknown-paths.ts';

export const VALUES_NAME = 'terragrunt.values.hcl';

/** What a stack has given the folder, or what its own values file holds. */
export function valuesIn(reader: Reader, folder: string): Value | undefined {
  const given = reader.mountAt(folder)?.values;
  if (given !== undefined) return given;
  const found = reader.locate(childOf(folder, VALUES_NAME));
  if (found.kind !== 'file') return found.kind === 'unreadable' ? unreadable(found.identity) : undefined;
  const values = readConstants(reader, found);
  return values instanceof Failure ? new Term('failure', [found.entry.id]) : values;
}
