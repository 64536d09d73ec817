import fs from 'node:fs';
import { TerraceError } from '../errors.ts';
import { mapInParallel } from '../runner/scheduler.ts';
import { jsonFile } from './artifacts.ts';
import type { WorkflowJob } from './workflow-job.ts';

// The legs of a matrix overwrite each other's outputs, so each hands its result on as an artifact.

const VERSION = 1;

export type ResultKind = 'plan' | 'check' | 'drift' | 'apply';

export function versioned(data: unknown): unknown {
  return { version: VERSION, data };
}

/** Reads what `versioned` wrapped. `what` names it in an error. */
export function unwrap(text: string, what: string): unknown {
  let document: { version?: unknown; data?: unknown } | null;
  try {
    document = JSON.parse(text) as typeof document;
  } catch {
    throw new TerraceError(`${what} is not what Terrace wrote. Pass it on as it is.`);
  }
  if (document?.version === VERSION) return document.data;
  throw new TerraceError(
    `${what} has format ${String(document?.version)}, and this release reads format ${VERSION}. Use one release of Terrace in every job.`,
  );
}

/** `data` is public: anyone who can read the repository can download it. `leg` is the matrix entry's `job`. */
export async function publishResult(
  { artifacts, run }: WorkflowJob,
  kind: ResultKind,
  order: { id: string },
  leg: string,
  data: unknown,
): Promise<void> {
  // A name cannot be used twice in a run, so a re-run needs one of its own.
  const name = `terrace-${kind}-${order.id}-${leg}-${run.attempt}`;
  await artifacts.upload(name, jsonFile(artifacts, kind, versioned(data)));
}

const DOWNLOADS_AT_ONCE = 8;

/** The latest attempt's result of each leg. A leg that is missing has failed or lost its output. */
export async function collectResults<T>(
  { artifacts }: WorkflowJob,
  kind: ResultKind,
  order: { id: string },
): Promise<Map<string, T>> {
  const pattern = new RegExp(`^terrace-${kind}-${order.id}-(.+)-(\\d+)$`);
  const found = (await artifacts.list()).flatMap(({ id, name }) => {
    const [, leg, attempt] = pattern.exec(name) ?? [];
    return leg === undefined ? [] : { id, name, leg, attempt: Number(attempt) };
  });
  const latest = new Map(found.sort((a, b) => a.attempt - b.attempt).map((entry) => [entry.leg, entry]));
  const results = new Map<string, T>();
  await mapInParallel([...latest.values()], DOWNLOADS_AT_ONCE, async ({ id, name, leg }) => {
    const file = await artifacts.download(id);
    if (file) results.set(leg, unwrap(fs.readFileSync(file, 'utf8'), `The artifact ${name}`) as T);
  });
  return results;
}
