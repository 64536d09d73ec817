import { foldersUpFrom } from '../repo/paths.ts';
import { LedgerRecord } from './ledger-record.ts';
import { listRecords, readLedger } from './ledger.ts';
import type { WorkflowJob } from './workflow-job.ts';

/**
 * Tells which units of an environment an apply is working on, or has worked on since `time`. A plan of such
 * a unit may have seen half an apply, or code newer than its own.
 */
export async function appliedSince(
  job: WorkflowJob,
  environment: string,
  time: string,
): Promise<(path: string) => boolean> {
  const { applying, record, writtenAt = '' } = await readLedger(job, environment);
  if (!record || !(applying || writtenAt > time)) return () => false;

  const records = await listRecords(job, environment);
  const earlier = records.findIndex(({ created_at }) => created_at <= time);
  // The last record before that time is the start of an apply that was under way, if there was one.
  const started = records
    .slice(0, earlier < 0 ? undefined : earlier + 1)
    .flatMap(({ payload }) => LedgerRecord.safeParse(payload).data ?? [])
    .concat(applying ? record : [])
    .filter(({ kind }) => kind === 'started');
  const lists = started.flatMap(({ unfinished }) => unfinished.map(({ units }) => units));
  // A refresh-only apply names no units, and a full page may not reach back far enough.
  const unknown =
    started.some(({ unfinished }) => unfinished.length === 0) || (earlier < 0 && records.length >= 100);
  if (unknown || lists.includes('all')) return () => true;
  const paths = new Set(lists.flat());
  // The ledger names a remote stack, and a plan the units that it generates.
  return (path) =>
    paths.has(path) ||
    (path.includes('.terragrunt-stack/') && foldersUpFrom(path).some((folder) => paths.has(folder)));
}
