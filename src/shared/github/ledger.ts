import { TerraceError } from '../errors.ts';
import { jsonFile } from './artifacts.ts';
import { defaultBranch } from './commits.ts';
import { unlessMissing } from './github-error.ts';
import { LedgerRecord, withinPayloadLimit } from './ledger-record.ts';
import { remembered, type WorkflowJob } from './workflow-job.ts';
import { isOnBranch } from './workflow-run.ts';

// Anyone who can push a branch can create a deployment that says anything. But only a run's own jobs can
// give it an artifact, so a record is believed when a run on the default branch holds one named for its id.

/** Records have a GitHub environment of their own: naming a real one would create it, or meet its rules. */
const LEDGER_ENVIRONMENT = 'terrace-ledger';
const TASK_PREFIX = 'terrace:';
const proofName = (position: number) => `terrace-ledger-${position}`;

/** Bounds the calls that forged or expired records can cost. Past it, everything is planned. */
const MOST_RUNS_ASKED = 10;

export interface Ledger {
  /** Changes whenever a record is written. 0 when there is none. */
  position: number;
  /** The newest record that is proven, and when it was written. */
  record?: LedgerRecord;
  writtenAt?: string;
  /**
   * Set when a newer record can be neither proven nor shown to be forged, as when its run has expired.
   * Nothing is then known of what is applied. It holds that record, if it can be read.
   */
  doubt?: { record?: LedgerRecord };
  /** An apply is at work now. It may change any of the record's unfinished units. */
  applying: boolean;
}

/** The latest deployments that claim to be records, newest first. */
export async function listRecords(job: WorkflowJob, environment?: string) {
  const { api, repo } = await job.github();
  const task = environment === undefined ? {} : { task: TASK_PREFIX + environment };
  const parameters = { ...repo, ...task, environment: LEDGER_ENVIRONMENT, per_page: 100 };
  return (await api.rest.repos.listDeployments(parameters)).data.sort((a, b) => b.id - a.id);
}

/** The environments of the latest records, which may include one that no longer has a folder. */
export async function recordedEnvironments(job: WorkflowJob): Promise<string[]> {
  const tasks = new Set((await listRecords(job)).map(({ task }) => task));
  return [...tasks].flatMap((task) => (task.startsWith(TASK_PREFIX) ? task.slice(TASK_PREFIX.length) : []));
}

/** Needs `deployments: read` and `actions: read`. */
export async function readLedger(job: WorkflowJob, environment: string): Promise<Ledger> {
  const { api, repo } = await job.github();
  const branch = await defaultBranch(job);
  const runsAsked = new Set<number>();
  const findRun = remembered((id: number) => {
    runsAsked.add(id);
    return unlessMissing(api.rest.actions.getWorkflowRun({ ...repo, run_id: id }));
  });

  async function standing(position: number, commit: string, runId: number) {
    const run = await findRun(runId);
    if (!run) return 'unproven';
    if (!isOnBranch(run, branch) || run.head_sha !== commit) return 'forged';
    const parameters = { ...repo, run_id: runId, name: proofName(position) };
    const { artifacts } = (await api.rest.actions.listWorkflowRunArtifacts(parameters)).data;
    return artifacts.some(({ name }) => name === parameters.name) ? 'proven' : 'unproven';
  }

  const ledger: Ledger = { position: 0, applying: false };
  for (const { id, sha, payload, created_at } of await listRecords(job, environment)) {
    // An apply that began while a `settled` record was on its way outranks it, so look back that far.
    if (ledger.record && (ledger.record.kind !== 'settled' || id <= ledger.record.previous)) break;
    const { run, version } = (payload as { run?: unknown; version?: unknown } | null) ?? {};
    if (typeof run !== 'number' || !Number.isSafeInteger(run) || run < 1) continue;
    if (!runsAsked.has(run) && runsAsked.size === MOST_RUNS_ASKED) break;
    const verdict = await standing(id, sha, run);
    if (verdict === 'forged') continue;
    ledger.position ||= id;
    const record = LedgerRecord.safeParse(payload).data;
    if (verdict === 'unproven') {
      if (!ledger.record) ledger.doubt ??= { record };
    } else if (!record) {
      throw new TerraceError(
        `The ledger of ${environment} (deployment ${id}) has format ${String(version)}, which this release of Terrace cannot read. Use the release that wrote it, or a later one.`,
      );
    } else if (!ledger.record || record.kind !== 'settled') {
      Object.assign(ledger, { record, writtenAt: created_at });
    }
  }

  const { record } = ledger;
  if (record?.kind === 'started') {
    const run = await findRun(record.run);
    if (run?.status !== 'completed' && run?.run_attempt === record.attempt) {
      // A run whose apply job died may live on, waiting for another environment's approval.
      const parameters = { ...repo, run_id: record.run, per_page: 100 };
      const jobs = await api.paginate(api.rest.actions.listJobsForWorkflowRun, parameters);
      ledger.applying = jobs.some(({ status }) => status === 'in_progress');
    }
  }
  return ledger;
}

export type NewRecord = Omit<LedgerRecord, 'version' | 'run' | 'attempt' | 'commit'>;

/** Appends a record for this run's commit, and returns the new position. Needs `deployments: write`. */
export async function appendRecord(
  job: WorkflowJob,
  environment: string,
  fields: NewRecord,
): Promise<number> {
  const { api, repo } = await job.github();
  const { id: run, attempt, commit } = job.run;
  const { data } = await api.rest.repos.createDeployment({
    ...repo,
    ref: commit,
    task: TASK_PREFIX + environment,
    environment: LEDGER_ENVIRONMENT,
    description: `${fields.kind}: ${environment}`.slice(0, 140),
    payload: withinPayloadLimit({ version: 1, run, attempt, commit, ...fields }),
    // By default GitHub merges the default branch into the ref, and refuses while any check is running.
    auto_merge: false,
    required_contexts: [],
  });
  if (!('id' in data)) throw new TerraceError(`GitHub wrote no ledger record: ${String(data.message)}`);
  await job.artifacts.upload(proofName(data.id), jsonFile(job.artifacts, 'ledger', { environment }));
  return data.id;
}
