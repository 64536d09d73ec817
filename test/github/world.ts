import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { stringify } from 'yaml';
import { openDetector } from '../../src/shared/github/detector.ts';
import { readLedger } from '../../src/shared/github/ledger.ts';
import { makeOrder } from '../../src/shared/github/make-order.ts';
import { planShard } from '../../src/shared/github/plan-job.ts';
import { commentOnReview, reviewOf } from '../../src/shared/github/review-report.ts';
import { remembered } from '../../src/shared/remembered.ts';
import { Git } from '../../src/shared/repo/git.ts';
import { FakeGitHub } from '../support/github/fake.ts';
import { temporaryFolder, TestRepository, writeFiles } from '../support/repository.ts';
import { ModelCloud, resourcesIn } from './model-cloud.ts';
import { modelJob } from './model-job.ts';
import { ModelRun } from './model-run.ts';

export const settingsFile = (settings) => ({ '.terrace.yml': stringify(settings) });

/** Equal to a list of strings that match these, one each. */
export const matching = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

/**
 * A repository on the fake GitHub, with the pipeline's own logic, real git and real detection.
 * Nothing runs by itself: a job goes on to its next racy call each time that it is stepped.
 */
export class World {
  readonly repository: TestRepository;
  readonly github: FakeGitHub;
  readonly cloud = new ModelCloud();
  readonly folder = temporaryFolder();
  readonly runs: ModelRun[] = [];
  readonly tasks = new Set();
  scope = [];
  unitsPerJob = 50;
  maxRounds = 20;
  octokit;
  /** Called as an apply job begins to change things. */
  beforeApply;
  /** The jobs that were changing things when their run was cancelled. */
  interrupted = [];
  private readonly groups = new Map();
  private readonly detectors = new Map();
  private dispatchesSeen = 0;

  /** `reviewed` are the GitHub environments that require reviewers. */
  constructor(files, reviewed: string[] = []) {
    this.repository = TestRepository.create(files);
    this.github = new FakeGitHub({ git: this.repository });
    // Starting git is most of a test's time, and the fake asks it the same things again and again.
    const { repository } = this.github;
    const resolve = repository.resolve.bind(repository);
    const tipFile = path.join(this.repository.root, '.git/refs/heads/main');
    repository.resolve = (ref) => {
      if (/^[0-9a-f]{40}$/.test(ref)) return ref;
      return /(^|\/)main$/.test(ref) ? fs.readFileSync(tipFile, 'utf8').trim() : resolve(ref);
    };
    const between = repository.between.bind(repository);
    const ranges = remembered((range: string) => between(...range.split(' ')));
    repository.between = (base, head) => ranges(`${repository.resolve(base)} ${repository.resolve(head)}`);
    for (const name of reviewed) this.github.deployments.requireReviewers(name);
  }

  /** A world whose first commit is applied. */
  static async applied(files, reviewed?: string[]) {
    const world = new World(files, reviewed);
    world.start();
    await world.settle();
    world.cloud.planned = [];
    world.cloud.attempted = [];
    return world;
  }

  get wanted() {
    return resourcesIn(this.repository);
  }

  start(options = {}) {
    this.runs.push(new ModelRun(this, this.github.runs.start(options)));
    return this.runs.at(-1);
  }

  push(files) {
    return this.start({ sha: this.repository.commit(files) });
  }

  dispatch(inputs = {}, actor = 'maintainer') {
    return this.start({ event: 'workflow_dispatch', inputs, actor });
  }

  /** Opens a pull request, and plans it as terrace-pull-request.yml does. */
  async propose(files) {
    const head = `change-${this.github.nextId()}`;
    this.repository.git('switch', '--quiet', '--create', head);
    this.repository.commit(files, head);
    this.repository.git('switch', '--quiet', 'main');
    const pull = this.github.pulls.open({ head });
    await this.review(pull);
    return pull;
  }

  async review(pull) {
    const run = this.github.runs.start({ pull, workflow: 'review.yml' });
    const job = modelJob(this.github, run, { folder: this.folder });
    const detector = await this.detector(job);
    const order = await makeOrder(job, detector, { scope: [], base: '', unitsPerJob: 50 });
    const planner = { recipients: [], plan: (request) => this.cloud.plan(request) };
    const units = [];
    for (const shard of order.shards)
      units.push(...(await planShard(job, detector, order, shard, planner)).report.units);
    await commentOnReview(job, [], reviewOf(job, order, units));
    this.github.runs.finish(run);
  }

  merge(pull, method?) {
    return this.start({ sha: this.github.pulls.merge(pull, method) });
  }

  comments(pull): string[] {
    return this.github.issues.commentsOn(pull.number).map(({ body }) => body);
  }

  ledger(environment: string) {
    return readLedger(modelJob(this.github, this.runs[0].run, { folder: this.folder }), environment);
  }

  /** On a checkout that shares the repository's objects, and so costs no clone. */
  async detector(job) {
    const { commit } = job.run;
    if (!this.detectors.has(commit)) {
      const root = path.join(this.folder, commit);
      writeFiles(root, {
        '.git/HEAD': `${commit}\n`,
        '.git/commondir': path.join(this.repository.root, '.git'),
      });
      this.detectors.set(commit, openDetector(job, await Git.open(root, process.env)));
    }
    return this.detectors.get(commit);
  }

  addTask(run: ModelRun, name: string, body) {
    let paused = Promise.withResolvers();
    let resume = () =>
      void body(pause).then(
        () => paused.resolve(),
        (error) => paused.reject(error),
      );
    const pause = () =>
      new Promise((resolve) => {
        resume = resolve;
        paused.resolve();
      });
    const step = () => {
      paused = Promise.withResolvers();
      resume();
      return paused.promise;
    };
    const task = { run, name, step };
    this.tasks.add(task);
    return task;
  }

  async step(task) {
    await task.step();
    for (const { inputs, actor } of this.github.runs.dispatches.slice(this.dispatchesSeen))
      this.dispatch(inputs, actor);
    this.dispatchesSeen = this.github.runs.dispatches.length;
    this.clearCancelled();
  }

  /** Steps the jobs of one run, or of all, until none is left or `until` holds. */
  async drain(run?: ModelRun, until = () => false) {
    for (let steps = 0; !until(); steps++) {
      const task = [...this.tasks].find((it) => !run || it.run === run);
      if (!task) return;
      if (steps > 5000) throw new Error('The runs never end');
      await this.step(task);
    }
  }

  /** Steps a run until its apply job has changed something, and returns that job. */
  async drainUntilApplying(run: ModelRun) {
    const applying = () => [...this.tasks].find((task) => task.run === run && task.applying);
    await this.drain(run, applying);
    return applying();
  }

  /** The apply jobs that wait for a reviewer. */
  get waiting() {
    return this.runs.flatMap(({ applies }) => applies).filter(({ job }) => job.status === 'waiting');
  }

  /** Runs everything, and approves whatever asks. */
  async settle() {
    await this.drain();
    for (let [apply] = this.waiting; apply; [apply] = this.waiting) {
      apply.run.answer(apply.leg.environment);
      await this.drain();
    }
  }

  cancel(run: ModelRun) {
    this.github.runs.finish(run.run, 'cancelled');
    this.clearCancelled();
  }

  private clearCancelled() {
    for (const task of this.tasks) {
      if (task.run.over && this.tasks.delete(task) && task.applying) this.interrupted.push(task);
    }
    for (const { holder, pending } of this.groups.values()) {
      for (const apply of [pending, holder]) if (apply?.run.over) this.release(apply);
    }
  }

  /** A concurrency group has one holder, even while that waits for approval, and one pending job. */
  enqueue(apply) {
    const { environment } = apply.leg;
    const group = this.groups.get(environment) ?? this.groups.set(environment, {}).get(environment);
    const evicted = group.pending;
    group.pending = apply;
    if (!group.holder) this.release({ leg: apply.leg });
    evicted?.run.dropApply(evicted, 'cancelled');
  }

  release(apply) {
    const group = this.groups.get(apply.leg.environment);
    if (group.pending === apply) group.pending = undefined;
    if (group.holder && group.holder !== apply) return;
    group.holder = group.pending;
    group.pending = undefined;
    group.holder?.run.reach(group.holder);
  }
}
