import { expect, it } from 'vitest';
import { findComments } from '../../src/shared/github/comments.ts';
import { commentOnReview } from '../../src/shared/github/review-report.ts';
import { FakeGitHub } from '../support/github/fake.ts';
import { modelJob } from './model-job.ts';

function plans(count: number, action = 'update') {
  return Array.from({ length: count }, (_, index) => {
    const attributes = [{ path: 'policy', after: { kind: 'value', text: JSON.stringify('é'.repeat(500)) } }];
    const name = {
      path: `live/prod/unit-${index}`,
      environment: 'prod',
      status: 'changed',
      reasons: [],
      dependsOn: [],
    };
    const changes = [{ address: 'thing.this', action, attributes }];
    return { ...name, result: 'changes', changes, outputs: [], drift: [], findings: [] };
  });
}

function openPull(options = {}) {
  const github = new FakeGitHub();
  const pull = github.pulls.open({ sha: '1'.repeat(40), ...options });
  const job = (runOptions = {}, permissions = { 'pull-requests': 'write' }) =>
    modelJob(github, github.runs.start({ pull, ...runOptions }), { permissions });
  const bodies = () => github.issues.commentsOn(pull.number).map(({ body }) => body);
  return { github, pull, job, bodies };
}

const report = (job, units, scope = []) => commentOnReview(job, scope, { commit: job.run.commit, units });

it('keeps one comment within the size limit, and says when the changes have gone', async () => {
  const { job, bodies } = openPull();
  await report(job(), []);
  expect(bodies()).toEqual([]);
  await report(job(), plans(300, 'delete'));
  expect(bodies()).toEqual([expect.stringContaining('300 to destroy')]);
  await report(job(), []);
  await report(job(), []);
  expect(bodies()).toEqual([expect.stringContaining('No changes any more')]);
  await report(job(), plans(1), ['prod']);
  expect(bodies()).toHaveLength(2);
});

it("finds its comment on any page, and never takes over another author's", async () => {
  const { github, pull, job, bodies } = openPull();
  const pasted = '<!-- terrace:1 key=plan-all run=99999999.1 state=quiet -->\nNo changes';
  github.issues.comment(pull.number, pasted, 'author');
  github.issues.comment(pull.number, `Another action quotes:\n${pasted}`);
  for (let index = 0; index < 150; index++) github.issues.comment(pull.number, 'talk', 'reviewer');
  await report(job(), plans(1));
  await report(job(), plans(2));
  expect(bodies()).toHaveLength(153);
  expect([bodies()[0], bodies()[152]]).toEqual([pasted, expect.stringContaining('2 to change')]);
});

it('is not overwritten by an older run, or by a new run of an older commit', async () => {
  const { github, pull, job, bodies } = openPull();
  const [older, newer, outdated] = [job(), job(), job()];
  await report(newer, plans(2));
  await report(older, plans(1));
  github.pulls.synchronize(pull, '2'.repeat(40));
  await report(outdated, plans(3));
  expect(bodies()).toEqual([expect.stringContaining('2 to change')]);
});

it('reads a marker of format 1, and leaves a later format alone', async () => {
  const { github, pull, job, bodies } = openPull();
  const comment = github.issues.comment(
    pull.number,
    '<!-- terrace:1 key=plan-all run=12.3 state=had-changes -->\r\nText',
  );
  const run = job();
  expect(await findComments(run, pull.number)).toMatchObject([
    { key: 'plan-all', run: 12, attempt: 3, state: 'had-changes' },
  ]);
  comment.body = '<!-- terrace:2 key=plan-all run=12.3 more=1 -->\nText';
  await report(run, plans(1));
  expect([bodies(), run.warnings]).toEqual([[comment.body], [expect.stringContaining('a later release')]]);
});

it('names the permission that it lacks, but only warns for Dependabot', async () => {
  const { job } = openPull();
  const readOnly = { 'pull-requests': 'read' };
  await expect(report(job({}, readOnly), plans(1))).rejects.toThrow('Add `pull-requests: write`');
  const dependabot = job({ actor: 'dependabot[bot]' }, readOnly);
  await report(dependabot, plans(1));
  expect(dependabot.warnings).toEqual([expect.stringContaining('Could not comment')]);
});
