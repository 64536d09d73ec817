import { TerraceError } from '../errors.ts';
import { remembered } from '../remembered.ts';
import { jsonFile } from './artifacts.ts';
import { defaultBranch } from './commits.ts';
import { unlessMissing } from './github-error.ts';
import type { LedgerRecord } from './ledger-record.ts';
import { jobsOf } from './runs.ts';
import type { WorkflowJob } from './workflow-job.ts';
import { isOnBranch } from './workflow-run.ts';

// Anyone who can push a branch can create a deployment that says anything. But only a run's own jobs can
// give it an artifact, so a record is believed when a run on the default branch holds one named for its id.

/** Records have a GitHub environment of their own: naming a real one would create it, or meet its rules. */
const LEDGER_ENVIRONMENT = 'terrace-ledger';
const TASK_PREFIX = 'terrace:';
const proofName = (position: number) => `terrace-ledger-${position}`;

/** Bounds the calls that forged or expired records can cost. Past it, everything is planned. */
const MOST_RUNS_ASKED = 10;
const PAGE = 100;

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
  const parameters = { ...repo, ...task, environment: LEDGER_ENVIRONMENT, per_page: PAGE };
  return (await api.rest.repos.listDeployments(parameters)).data.sort((a, b) => b.id - a.id);
}

/** Needs `deployments: read` and `actions: read`. */
export function readLedger(job: WorkflowJob, environment: string): Promise<Ledger> {
  return readRecords(runWitness(job), environment, recordsOf(job, environment));
}

/** Reads many ledgers as they are at one moment, with the calls that they have in common made once. */
export async function openLedgers(job: WorkflowJob) {
  const latest = await listRecords(job);
  const witness = runWitness(job);
  const tasks = [...new Set(latest.map(({ task }) => task))].filter((task) => task.startsWith(TASK_PREFIX));
  return {
    /** Those of the latest records, which may include one that no longer has a folder. */
    environments: tasks.map((task) => task.slice(TASK_PREFIX.length)),
    read: remembered((environment: string) =>
      readRecords(witness, environment, recordsOf(job, environment, latest)),
    ),
  };
}

export type Ledgers = Awaited<ReturnType<typeof openLedgers>>;
type Deployment = Awaited<ReturnType<typeof listRecords>>[number];

async function* recordsOf(job: WorkflowJob, environment: string, latest?: readonly Deployment[]) {
  yield* latest?.filter(({ task }) => task === TASK_PREFIX + environment) ?? [];
  if (latest && latest.length < PAGE) return;
  const oldestSeen = latest?.at(-1)?.id ?? Infinity;
  yield* (await listRecords(job, environment)).filter(({ id }) => id < oldestSeen);
}

/** What the runs that records name have to say about them. */
function runWitness(job: WorkflowJob) {
  const branchOf = remembered(defaultBranch);
  const findRun = remembered(async (run_id: number) => {
    const { api, repo } = await job.github();
    return unlessMissing(api.rest.actions.getWorkflowRun({ ...repo, run_id }));
  });
  const listArtifacts = async (run_id: number, name?: string) => {
    const { api, repo } = await job.github();
    return (await api.rest.actions.listWorkflowRunArtifacts({ ...repo, run_id, name, per_page: PAGE })).data;
  };
  const firstArtifacts = remembered((runId: number) => listArtifacts(runId));

  return {
    async standing({ id, sha }: Deployment, runId: number) {
      const run = await findRun(runId);
      if (!run) return 'unproven';
      if (!isOnBranch(run, await branchOf(job)) || run.head_sha !== sha) return 'forged';
      const isProof = ({ name }: { name: string }) => name === proofName(id);
      const { artifacts, total_count } = await firstArtifacts(runId);
      if (artifacts.some(isProof)) return 'proven';
      const more =
        total_count > artifacts.length ? (await listArtifacts(runId, proofName(id))).artifacts : [];
      return more.some(isProof) ? 'proven' : 'unproven';
    },

    /** A run whose apply job died may live on. A job that began after the record is not the one that wrote it. */
    async isAtWork({ run: run_id, attempt }: LedgerRecord, writtenAt: string) {
      const run = await findRun(run_id);
      if (run?.status === 'completed' || run?.run_attempt !== attempt) return false;
      return (await jobsOf(job, run_id)).some(
        ({ status, started_at }) => status === 'in_progress' && started_at <= writtenAt,
      );
    },
  };
}

async function readRecords(
  witness: ReturnType<typeof runWitness>,
  environment: string,
  deployments: AsyncIterable<Deployment>,
): Promise<Ledger> {
  const ledger: Ledger = { position: 0, applying: false };
  const runsAsked = new Set<number>();
  for await (const deployment of deployments) {
    const { id, payload, created_at } = deployment;
    // An apply that began while a `settled` record was on its way outranks it, so look back that far.
    if (ledger.record && id <= ledger.record.previous) break;
    const { run, version } = (payload as { run?: unknown; version?: unknown } | null) ?? {};
    if (typeof run !== 'number' || !Number.isSafeInteger(run) || run < 1) continue;
    if (runsAsked.add(run).size > MOST_RUNS_ASKED) break;
    const standing = await witness.standing(deployment, run);
    if (standing === 'forged') continue;
    ledger.position ||= id;
    const record = (await import('./ledger-record.ts')).LedgerRecord.safeParse(payload).data;
    if (standing === 'unproven') {
      if (!ledger.record) ledger.doubt ??= { record };
    } else if (!record) {
      throw new TerraceError(
        `The ledger of ${environment} (deployment ${id}) has format ${String(version)}, which this release of Terrace cannot read. Use the release that wrote it, or a later one.`,
      );
    } else if (record.kind !== 'settled') {
      const applying = record.kind === 'started' && (await witness.isAtWork(record, created_at));
      return { ...ledger, record, writtenAt: created_at, applying };
    } else if (!ledger.record) {
      Object.assign(ledger, { record, writtenAt: created_at });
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
  const { withinPayloadLimit } = await import('./ledger-record.ts');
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
