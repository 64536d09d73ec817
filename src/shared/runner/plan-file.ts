import fs from 'node:fs';
import { parseExact } from './outputs.ts';
import type { OutputsJson } from './plan-json.ts';

export interface StoredState {
  lineage?: string;
  serial?: number;
  outputs?: OutputsJson;
  resources?: { mode: string; instances?: unknown[] }[];
}

export function holdsResources({ resources = [] }: StoredState): boolean {
  return resources.some(({ mode, instances = [] }) => mode === 'managed' && instances.length > 0);
}

/**
 * The state that a saved plan was made from, which costs no process to read. `tfstate-prev` is the state as it
 * was stored, and `tfstate` has its serial. Undefined when the plan is encrypted or in a format that we do not know.
 */
export async function stateInPlan(
  file: string,
  entry: 'tfstate' | 'tfstate-prev',
): Promise<StoredState | undefined> {
  const zip = fs.readFileSync(file);
  if (zip.toString('latin1', 0, 2) !== 'PK') return undefined;
  const { unzipSync } = await import('fflate');
  const bytes = unzipSync(zip, { filter: ({ name }) => name === entry })[entry];
  if (!bytes) return undefined;
  const state = parseExact(Buffer.from(bytes).toString()) as StoredState & { version?: number };
  return state.version === 4 ? state : undefined;
}
