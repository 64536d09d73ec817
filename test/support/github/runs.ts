import { parse } from 'yaml';
import type { FakeGitHub } from './fake.ts';
import { account, byId, found, matchesQuery, paged, refusal, Reply, type Call, type Route } from './http.ts';

export interface RunOptions {
  /** `push` unless given; `pull_request` when `pull` is. */
  event?: string;
  pull?;
  branch?: string;
  /** The branch's tip unless given. */
  sha?: string;
  /** A file name in .github/workflows. */
  workflow?: string;
  actor?: string;
  /** Of a workflow_dispatch. */
  inputs?: Record<string, string>;
  /** Laid over the event's payload. */
  payload?: object;
}

/** Workflow runs, their jobs and approvals. The fake starts nothing itself: a test plays the scheduler. */
export class Runs {
  all = [];
  jobs = [];
  /** `{workflow, ref, inputs, actor}` for each accepted workflow_dispatch. */
  dispatches = [];
  /** What only a run's own jobs see of it, and what has routes of its own. */
  private readonly details = new Map();
  private readonly github: FakeGitHub;

  constructor(github: FakeGitHub) {
    this.github = github;
  }

  start(options: RunOptions = {}) {
    const { github } = this;
    const { pull, workflow = 'terrace.yml', actor = 'author' } = options;
    const { event = pull ? 'pull_request' : 'push', branch = pull?.head.ref ?? github.defaultBranch } =
      options;
    const sha = options.sha ?? pull?.merge_commit_sha ?? github.repository.resolve(branch) ?? 'a'.repeat(40);
    const ref = pull ? `refs/pull/${pull.number}/merge` : `refs/heads/${branch}`;
    const path = `.github/workflows/${workflow}`;
    const siblings = this.all.filter((run) => run.path === path);
    const id = github.nextId();
    const repository = github.repository.json();
    const run = {
      id,
      event,
      path,
      repository,
      name: workflow,
      workflow_id: siblings[0]?.workflow_id ?? github.nextId(),
      run_number: siblings.length + 1,
      run_attempt: 1,
      head_branch: branch,
      head_sha: pull?.head.sha ?? sha,
      head_repository: pull?.head.repo ?? repository,
      pull_requests: pull && !pull.head.repo.fork ? [{ number: pull.number }] : [],
      actor: account(actor),
      triggering_actor: account(actor),
      status: 'in_progress',
      conclusion: null,
      html_url: `${repository.html_url}/actions/runs/${id}`,
      created_at: github.now(),
      run_started_at: github.now(),
      updated_at: github.now(),
    };
    const payload = {
      repository,
      sender: account(actor),
      ...this.eventFields(event, ref, sha, options),
      ...options.payload,
    };
    this.all.push(run);
    this.details.set(run, { sha, ref, payload: structuredClone(payload), approvals: [], waiting: new Set() });
    return run;
  }

  private eventFields(event: string, ref: string, sha: string, { pull, inputs = {} }: RunOptions) {
    const { git, defaultBranch } = this.github;
    const before = () => git?.git('rev-parse', `${sha}^@`).split('\n')[0] || '0'.repeat(40);
    if (pull) return { action: 'synchronize', number: pull.number, pull_request: pull };
    if (event === 'push') return { ref, before: before(), after: sha, forced: false, deleted: false };
    if (event === 'workflow_dispatch') return { ref, inputs };
    if (event === 'merge_group') {
      const base = { base_sha: before(), base_ref: `refs/heads/${defaultBranch}` };
      return { action: 'checks_requested', merge_group: { ...base, head_sha: sha, head_ref: ref } };
    }
    return event === 'schedule' ? { schedule: '17 5 * * *' } : {};
  }

  /** `{sha, ref, payload}` as the run's jobs get them, `approvals`, and the environments `waiting`. */
  detailsOf(run) {
    return this.details.get(run);
  }

  finish(run, conclusion = 'success') {
    this.detailsOf(run).waiting.clear();
    for (const item of [run, ...this.jobsOf(run).filter((job) => job.status !== 'completed')]) {
      Object.assign(item, { status: 'completed', conclusion, updated_at: this.github.now() });
    }
  }

  /** Starts the next attempt. Re-running every job loses the earlier artifacts. */
  rerun(run, { actor = 'maintainer', all = false } = {}) {
    if (all) this.github.artifacts.all = this.github.artifacts.all.filter((it) => it.runId !== run.id);
    const started = { status: 'in_progress', conclusion: null, run_started_at: this.github.now() };
    return Object.assign(run, started, {
      run_attempt: run.run_attempt + 1,
      triggering_actor: account(actor),
    });
  }

  jobsOf(run) {
    return this.jobs.filter((job) => job.run_id === run.id && job.run_attempt === run.run_attempt);
  }

  addJob(run, name: string, status = 'in_progress', conclusion = null) {
    const id = this.github.nextId();
    const html_url = `${run.html_url}/job/${id}`;
    const { run_attempt } = run;
    const started_at = this.github.now();
    this.jobs.push({ id, run_id: run.id, run_attempt, name, status, conclusion, html_url, started_at });
    return this.jobs.at(-1);
  }

  /** A job of the run reaches an environment that has reviewers. */
  wait(run, environment: string, job = `apply (${environment})`) {
    this.detailsOf(run).waiting.add(this.github.deployments.environment(environment));
    this.addJob(run, job, 'waiting').environment = environment;
    this.updateStatus(run);
  }

  review(run, name: string, { by = 'reviewer', state = 'approved', comment = '' } = {}) {
    const environment = this.github.deployments.environment(name);
    const { approvals, waiting } = this.detailsOf(run);
    approvals.unshift({ state, comment, user: account(by), environments: [{ id: environment.id, name }] });
    waiting.delete(environment);
    const next =
      state === 'approved' ? { status: 'in_progress' } : { status: 'completed', conclusion: 'failure' };
    for (const job of this.jobsOf(run)) if (job.environment === name) Object.assign(job, next);
    this.updateStatus(run);
  }

  /** A run reads as waiting while any job of it is, even if others are running. */
  private updateStatus(run) {
    if (run.status !== 'completed')
      run.status = this.detailsOf(run).waiting.size > 0 ? 'waiting' : 'in_progress';
  }
}

const named = ({ github, params }: Call) => byId(github.runs.all, params.id);

function listRuns(call: Call) {
  const { status, branch } = call.query;
  const { workflow } = call.params;
  // A filter sends the request to a search index, which lags.
  const filtered = ['status', 'branch', 'event', 'head_sha'].some((name) => call.query[name]);
  const wanted = (run) =>
    (!filtered || run.status === 'completed') &&
    (!workflow || run.path.endsWith(`/${workflow}`) || String(run.workflow_id) === workflow) &&
    (!status || run.status === status || run.conclusion === status) &&
    (!branch || run.head_branch === branch) &&
    matchesQuery(run, call.query, ['event', 'head_sha']);
  return paged(call, call.github.runs.all.filter(wanted).reverse().slice(0, 1000), 'workflow_runs');
}

/** Where the git repository has workflows, a dispatch has to fit the one it names. */
function checkDispatch({ git }: FakeGitHub, workflow: string, sha: string, inputs: object) {
  const files = git?.git('ls-tree', '--name-only', sha, '.github/workflows/');
  if (!files) return;
  const file = found(files.split('\n').find((name) => name.endsWith(`/${workflow}`)));
  const { on } = parse(git.git('show', `${sha}:${file}`));
  const triggers = typeof on === 'string' || Array.isArray(on) ? [on].flat() : Object.keys(on);
  if (!triggers.includes('workflow_dispatch')) {
    throw refusal(422, "Workflow does not have 'workflow_dispatch' trigger");
  }
  const declared = on.workflow_dispatch?.inputs ?? {};
  const unexpected = Object.keys(inputs).filter((name) => !(name in declared));
  if (unexpected.length > 0) throw refusal(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
  for (const [name, input] of Object.entries(declared)) {
    if (!(name in inputs)) {
      if (input.required && !('default' in input))
        throw refusal(422, `Required input '${name}' not provided`);
    } else if (input.options && !input.options.includes(inputs[name])) {
      throw refusal(
        422,
        `Provided value '${inputs[name]}' for input '${name}' not in the list of allowed values`,
      );
    }
  }
}

function dispatch({ github, params, body: { ref, inputs = {} }, caller }: Call) {
  const sha = /^[0-9a-f]{40}$/.test(ref) ? undefined : github.repository.resolve(ref);
  if (!sha && (github.git || ref !== github.defaultBranch)) return refusal(422, `No ref found for: ${ref}`);
  if (JSON.stringify(inputs).length > 65_535) return refusal(422, 'inputs are too large.');
  const path = github.runs.all.find((run) => String(run.workflow_id) === params.workflow)?.path;
  const workflow = (path ?? params.workflow).split('/').at(-1);
  checkDispatch(github, workflow, sha, inputs);
  github.runs.dispatches.push({ workflow, ref, inputs, actor: caller.login });
  return new Reply(204);
}

function listJobs(call: Call) {
  const run = named(call);
  const attempt = Number(call.params.attempt ?? run.run_attempt);
  const wanted = (job) =>
    job.run_id === run.id && (call.query.filter === 'all' || job.run_attempt === attempt);
  const jobs = call.github.runs.jobs.filter(wanted).map(({ environment, ...job }) => job);
  return paged(call, jobs, 'jobs');
}

export const runRoutes: Route[] = [
  ['GET ~/actions/runs', 'actions:read', listRuns],
  ['GET ~/actions/workflows/{workflow}/runs', 'actions:read', listRuns],
  ['POST ~/actions/workflows/{workflow}/dispatches', 'actions:write', dispatch],
  ['GET ~/actions/runs/{id}', 'actions:read', named],
  ['GET ~/actions/runs/{id}/jobs', 'actions:read', listJobs],
  ['GET ~/actions/runs/{id}/attempts/{attempt}/jobs', 'actions:read', listJobs],
  [
    'GET ~/actions/runs/{id}/approvals',
    'actions:read',
    (call) => call.github.runs.detailsOf(named(call)).approvals,
  ],
  [
    'GET ~/actions/runs/{id}/pending_deployments',
    'actions:read',
    (call) =>
      [...call.github.runs.detailsOf(named(call)).waiting].map(({ id, name, protection_rules }) => ({
        environment: { id, name },
        wait_timer: 0,
        current_user_can_approve: false,
        reviewers: protection_rules.flatMap((rule) => rule.reviewers ?? []),
      })),
  ],
  [
    'POST ~/actions/runs/{id}/cancel',
    'actions:write',
    (call) => {
      const run = named(call);
      if (run.status === 'completed') return refusal(409, 'Cannot cancel a workflow run that is completed.');
      call.github.runs.finish(run, 'cancelled');
      return new Reply(202, {});
    },
  ],
];
