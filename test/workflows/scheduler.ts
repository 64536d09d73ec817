// The part of GitHub that act leaves out: permissions, environment rules and the refusal of an empty matrix.
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import type { FakeGitHub } from '../support/github/fake.ts';
import { permits, refusal } from '../support/github/http.ts';
import { jobCredentials } from '../support/github/job.ts';

/** What act takes for GITHUB_TOKEN. It opens nothing; each job's steps get their own in its place. */
export const sharedToken = 'token-that-each-job-replaces';

/** The jobs of a workflow by id, with those of a reusable workflow in `library` in place of its caller. */
export function readJobs(file: string, library: string | undefined) {
  const workflow = parse(fs.readFileSync(file, 'utf8'));
  const jobs = {};
  for (const [id, job] of Object.entries(workflow.jobs)) {
    const permissions = job.permissions ?? workflow.permissions ?? { contents: 'read' };
    if (!job.uses) {
      jobs[id] = { ...job, permissions };
      continue;
    }
    const called = readJobs(path.join(library, /\.github\/[^@]+/.exec(job.uses)[0]), library);
    for (const [name, inner] of Object.entries(called)) {
      const asked = Object.entries(inner.permissions).map((pair) => pair.join(':'));
      const excess = asked.filter((need) => !permits({ login: '', permissions }, need));
      if (excess.length > 0)
        throw new Error(`The job ${name} asks for ${excess}, which ${id} does not grant.`);
    }
    Object.assign(jobs, called);
  }
  return jobs;
}

/** Gets the name of an environment that has reviewers, while a job waits for it, and answers for them. */
export type Reviewer = (environment: string) => 'approved' | 'rejected' | Promise<'approved' | 'rejected'>;

/** Answers start-step.js for the jobs of one run. */
export function scheduleJobs(github: FakeGitHub, run, jobs, review: Reviewer) {
  const started = new Map();

  async function start(id: string, matrix) {
    const job = jobs[id];
    const fill = (text = '') => text.replace(/\$\{\{ matrix\.(\S+) \}\}/g, (_, key) => matrix[key] ?? '');
    if (job.strategy?.matrix && Object.keys(matrix).length === 0) {
      return refusal(422, `The matrix of ${id} is empty.`);
    }
    const name = fill(job.name ?? id);
    const environment = fill(job.environment) || undefined;
    if (environment && github.deployments.environment(environment).protection_rules.length > 0) {
      github.runs.wait(run, environment, name);
      const state = await review(environment);
      github.runs.review(run, environment, { state });
      if (state === 'rejected') return refusal(403, `The deployment to ${environment} was rejected.`);
    } else {
      github.runs.addJob(run, name);
    }
    // GitHub records a deployment of its own for such a job, which the ledger must not take for one of its records.
    if (environment) github.deployments.create({ ref: run.head_sha, environment }, run.actor.login);
    const { token, env } = jobCredentials(github, run, {
      name: id,
      permissions: job.permissions,
      environment,
    });
    return { sharedToken, token, env };
  }

  github.addRoutes([
    [
      `POST /runner/${run.id}/steps`,
      'nothing',
      ({ body: { job, workspace, matrix } }) => {
        if (!started.has(workspace)) started.set(workspace, start(job, JSON.parse(matrix) ?? {}));
        return started.get(workspace);
      },
    ],
  ]);
}
