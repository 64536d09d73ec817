import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { applyEnvironment } from '../../src/shared/github/apply-job.ts';
import { concludeApply, publishOutcome } from '../../src/shared/github/conclusion.ts';
import { renderGate } from '../../src/shared/github/gate-summary.ts';
import { holdGate } from '../../src/shared/github/gate.ts';
import { publishResult } from '../../src/shared/github/hand-off.ts';
import { makeOrder } from '../../src/shared/github/make-order.ts';
import { planShard } from '../../src/shared/github/plan-job.ts';
import { planVerdict } from '../../src/shared/plan/plan-report.ts';
import { projectRoot } from '../support/repository.ts';
import { modelJob } from './model-job.ts';

const workflow = parse(
  fs.readFileSync(path.join(projectRoot, '.github/workflows/terrace-apply.yml'), 'utf8'),
);

/** The calls at which another job can get in between. */
const RACY = /\/deployments|\/git\/ref\/|\/dispatches|PUT proof/;

/** One run of terrace-apply.yml, with GitHub's rules for `needs`, `concurrency` and `environment`. */
export class ModelRun {
  /** What the jobs gave: the order, the gate's result and summary, each environment's outcome, the conclusion. */
  order;
  gate;
  summary: string;
  outcomes = {};
  conclusion;
  /** The messages of jobs that threw. */
  errors = [];
  warnings = [];
  /** `{run, leg, job, task?}` for each apply job. */
  applies = [];
  private results = new Map();
  readonly world;
  /** As the API shows it. */
  readonly run;

  constructor(world, run) {
    this.world = world;
    this.run = run;
    this.detect();
  }

  get over() {
    return this.run.status === 'completed';
  }

  /** Starts a job, which runs when the world steps it. `then` gets whether it succeeded. */
  private startJob(id: string, body, then, apiJob = this.world.github.runs.addJob(this.run, id, 'queued')) {
    const { world, run } = this;
    const task = world.addTask(this, id, async (pause) => {
      apiJob.status = 'in_progress';
      if (run.status === 'queued') run.status = 'in_progress';
      const job = modelJob(world.github, run, {
        ...{ permissions: workflow.jobs[id].permissions, folder: world.folder, octokit: world.octokit },
        beforeCall: (call) => RACY.test(call) && pause(),
      });
      const succeeded = await body(job, pause).catch((error) => {
        if (error.name !== 'TerraceError') throw error;
        this.errors.push(error.message);
      });
      this.warnings.push(...job.warnings);
      task.end(succeeded);
    });
    task.end = (succeeded) => {
      world.tasks.delete(task);
      this.endJob(id, apiJob, succeeded ? 'success' : 'failure');
      then(succeeded);
    };
    return task;
  }

  private endJob(id: string, apiJob, conclusion: string) {
    Object.assign(apiJob, { status: 'completed', conclusion });
    if ((this.results.get(id) ?? 'success') === 'success') this.results.set(id, conclusion);
  }

  detect() {
    const { world } = this;
    this.results.clear();
    this.applies = [];
    this.run.status = 'queued';
    const body = async (job) => {
      const options = { purpose: 'apply', scope: world.scope, base: '', unitsPerJob: world.unitsPerJob };
      // Through JSON, as between real jobs.
      return (this.order = JSON.parse(
        JSON.stringify(await makeOrder(job, await world.detector(job), options)),
      ));
    };
    this.startJob('detect', body, (succeeded) => (succeeded ? this.plan() : this.finish()));
  }

  private plan() {
    const { world, order } = this;
    let left = order.shards.length;
    if (left === 0) this.holdGate();
    const planner = { recipients: ['age1model'], plan: (request) => world.cloud.plan(request) };
    for (const shard of order.shards) {
      const body = async (job) => {
        const result = await planShard(job, await world.detector(job), order, shard, planner);
        await publishResult(job, 'plan', order, shard.id, result);
        return planVerdict(result.report.units) !== 'failed';
      };
      this.startJob('plan', body, () => --left === 0 && this.holdGate());
    }
  }

  private holdGate() {
    this.gate = undefined;
    const body = async (job) => {
      this.gate = await holdGate(job, this.order, this.world.maxRounds);
      this.summary = renderGate(job.run, this.gate.entries, this.gate.notes);
      return this.gate.failures.length === 0;
    };
    this.startJob('gate', body, () => this.queueApplies(this.gate?.legs ?? []));
  }

  queueApplies(legs) {
    const { github } = this.world;
    this.results.delete('apply');
    this.results.delete('report');
    this.applies = legs.map((leg) => ({
      run: this,
      leg,
      job: github.runs.addJob(this.run, 'apply', 'pending'),
    }));
    if (legs.length === 0) this.conclude();
    for (const apply of this.applies) this.world.enqueue(apply);
  }

  /** The job has its concurrency group. */
  reach(apply) {
    const { runs, deployments } = this.world.github;
    const name = apply.leg['github-environment'];
    if (deployments.environment(name).protection_rules.length === 0) return this.startApply(apply);
    runs.jobs.splice(runs.jobs.indexOf(apply.job), 1);
    runs.wait(this.run, name);
    apply.job = runs.jobs.at(-1);
  }

  waitsFor(environment: string) {
    return this.applies.find(({ leg, job }) => leg.environment === environment && job.status === 'waiting');
  }

  answer(environment: string, state = 'approved') {
    const apply = this.waitsFor(environment);
    if (!apply) throw new Error(`Run ${this.run.id} does not wait for ${environment}`);
    this.world.github.runs.review(this.run, apply.leg['github-environment'], { state });
    if (state === 'approved') this.startApply(Object.assign(apply, { approved: true }));
    else this.dropApply(apply, 'failure');
  }

  private startApply(apply) {
    const { world } = this;
    const { environment, bundles, 'pull-requests': pulls } = apply.leg;
    apply.job.status = 'queued';
    const body = async (job, pause) => {
      const outcome = await applyEnvironment(job, await world.detector(job), {
        ...{ bundles: JSON.parse(bundles), pullRequests: JSON.parse(pulls), maxRounds: world.maxRounds },
        open: (file) => world.cloud.open(file),
        hasExpired: () => apply.outdated,
        apply(opened) {
          apply.task.applying = true;
          world.beforeApply?.(apply, opened);
          return world.cloud.apply(opened, pause);
        },
      });
      this.outcomes[environment] = outcome;
      await publishOutcome(job, environment, outcome.result);
      return outcome.result === 'done' || outcome.result === 'superseded';
    };
    apply.task = this.startJob('apply', body, () => this.afterApply(apply), apply.job);
  }

  dropApply(apply, conclusion: string) {
    this.endJob('apply', apply.job, conclusion);
    this.afterApply(apply);
  }

  private afterApply(apply) {
    this.world.release(apply);
    if (this.applies.every(({ job }) => job.status === 'completed')) this.conclude();
  }

  private conclude() {
    const body = async (job) => {
      this.conclusion = await concludeApply(job, this.order, this.results, this.gate?.legs);
      return this.conclusion.result !== 'failed';
    };
    this.startJob('report', body, () => this.finish());
  }

  private finish() {
    const succeeded = [...this.results.values()].every((result) => result === 'success');
    this.world.github.runs.finish(this.run, succeeded ? 'success' : 'failure');
  }

  /** "Re-run all jobs", or only the apply jobs that did not succeed. */
  rerun({ all }) {
    this.world.github.runs.rerun(this.run, { all });
    if (all) this.detect();
    else
      this.queueApplies(this.applies.filter(({ job }) => job.conclusion !== 'success').map(({ leg }) => leg));
  }
}
