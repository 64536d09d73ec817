// The fake is only useful while the real client libraries accept it and it keeps GitHub's traps.
import fs from 'node:fs';
import path from 'node:path';
import { getOctokit } from '@actions/github';
import { expect, test } from 'vitest';
import { Job } from '../action.ts';
import { projectRoot, temporaryFolder, TestRepository, writeFiles } from '../repository.ts';
import { startGitHub } from './fake.ts';
import { decodeToken } from './runtime.ts';

async function connect(options?, permissions?) {
  const github = await startGitHub(options);
  const octokit = getOctokit(github.token(permissions), { baseUrl: github.url });
  return { github, octokit, repo: { owner: github.owner, repo: github.name } };
}

/** An action whose entries are `main` and `post`, with the toolkit in scope. */
function actionOf(main: string, post = '') {
  const folder = temporaryFolder();
  fs.symlinkSync(path.join(projectRoot, 'node_modules'), path.join(folder, 'node_modules'));
  const imports = "import fs from 'node:fs';\nimport * as core from '@actions/core';\n";
  writeFiles(folder, {
    'action.yml': `inputs: {token: {default: '\${{ github.token }}'}}\noutputs: {result: {}}\nruns: {post: '${post && 'post'}'}`,
    'package.json': '{"type": "module"}',
    'main.ts': imports + main,
    'post.ts': imports + post,
  });
  return folder;
}

test('pages by the Link header, and keeps size limits and token permissions', async () => {
  const { github, octokit, repo } = await connect({}, { issues: 'write' });
  for (let n = 0; n < 250; n++) github.issues.create({ title: `issue ${n}`, labels: ['Drift'] });
  const pull = github.pulls.open({ sha: 'b'.repeat(40) });

  const query = { ...repo, labels: 'drift', per_page: 500 };
  expect(await octokit.paginate(octokit.rest.issues.listForRepo, query)).toHaveLength(250);
  expect(github.requests).toHaveLength(3);

  const comment = (issue_number, body) => octokit.rest.issues.createComment({ ...repo, issue_number, body });
  await expect(comment(1, '😀'.repeat(65_536))).resolves.toMatchObject({ status: 201 });
  await expect(comment(1, 'x'.repeat(65_537))).rejects.toMatchObject({ status: 422 });
  await expect(comment(pull.number, 'hello')).rejects.toMatchObject({ status: 403 });
});

test('loses a reply before or after the write', async () => {
  const { github, octokit, repo } = await connect();
  github.fail({ on: /^POST .*issues$/, reply: 429 });
  github.fail({ on: /^POST .*issues$/, reply: 'disconnect', afterEffect: true });
  const create = (title) => octokit.rest.issues.create({ ...repo, title });

  await expect(create('refused')).rejects.toMatchObject({ response: { headers: { 'retry-after': '1' } } });
  await expect(create('unanswered')).rejects.toThrow();
  await create('answered');
  expect(github.issues.all.map(({ title }) => title)).toEqual(['unanswered', 'answered']);
});

test.each(['merge', 'squash', 'rebase'])('a %s leads back to its pull request', async (method) => {
  const git = TestRepository.create();
  const old = git.git('rev-parse', 'HEAD');
  git.git('switch', '--quiet', '--create', 'change');
  git.commit({ a: '1' });
  const { github, octokit, repo } = await connect({ git });
  const pull = github.pulls.open();
  const checkout = new Job({ github, run: github.runs.start({ pull }) }).checkout();
  expect(checkout.git('cat-file', '-p', 'HEAD')).toContain(`parent ${old}\nparent ${pull.head.sha}`);

  const commit_sha = github.pulls.merge(pull, method);
  const { data } = await octokit.rest.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha });
  expect(data).toMatchObject([{ number: pull.number, merged_at: expect.any(String) }]);
  expect(git.git('show', 'main:a')).toBe('1');

  const deploy = (fields) => octokit.rest.repos.createDeployment({ ...repo, ref: old, ...fields });
  await expect(deploy({ required_contexts: [] })).resolves.toMatchObject({ status: 202 });
  await expect(deploy({ auto_merge: false })).rejects.toMatchObject({ status: 409 });
  await expect(deploy({ auto_merge: false, required_contexts: [] })).resolves.toMatchObject({ status: 201 });
});

test("serves the toolkit's artifacts, caches and OIDC tokens", async () => {
  const github = await startGitHub();
  const job = new Job({ github, environment: 'prod' });
  const step = await job.step(
    actionOf(`
      import artifacts from '@actions/artifact';
      import * as cache from '@actions/cache';
      fs.writeFileSync('file', 'content');
      const zipped = await artifacts.uploadArtifact('zipped', ['file'], '.');
      const raw = await artifacts.uploadArtifact('', ['file'], '.', { skipArchive: true });
      const again = await artifacts.uploadArtifact('zipped', ['file'], '.').catch((error) => error.message);
      const findBy = { token: core.getInput('token'), workflowRunId: ${job.run.id}, repositoryOwner: 'acme', repositoryName: 'infrastructure' };
      await artifacts.downloadArtifact(zipped.id, { path: 'own' });
      const { digestMismatch } = await artifacts.downloadArtifact(raw.id, { path: 'other', findBy, expectedHash: 'sha256:' + raw.digest });
      await cache.saveCache(['own'], 'key-1');
      fs.rmSync('own', { recursive: true });
      const key = await cache.restoreCache(['own'], 'key-2', ['key-']);
      const files = ['own/file', 'other/file'].map((file) => fs.readFileSync(file, 'utf8'));
      core.setOutput('result', { again, digestMismatch, key, files, idToken: await core.getIDToken('cloud') });
    `),
  );
  expect(step.exitCode, step.log).toBe(0);
  const { idToken, ...result } = JSON.parse(step.outputs.result);
  expect(result).toEqual({
    again: expect.stringContaining('409'),
    digestMismatch: false,
    key: 'key-1',
    files: ['content', 'content'],
  });
  expect(decodeToken(idToken)).toMatchObject({
    aud: 'cloud',
    sub: 'repo:acme/infrastructure:environment:prod',
  });
  expect(step.jobOutputs).toEqual({});
});

test('a job reads commands, masks, state and outputs as the runner does', async () => {
  const job = new Job({ github: await startGitHub() });
  const main = `
    console.log('early hunter2');
    core.setSecret('hunter2');
    console.log('tool: ##[warning]late hunter2');
    console.log('::stop-commands::token\\n::error::ignored\\n::token::');
    core.saveState('note', 'two\\nlines');
    core.exportVariable('SHARED', 'yes');`;
  const step = await job.step(actionOf(main, "core.notice(core.getState('note') + process.env.SHARED);"));
  expect(step.log).toBe('early hunter2\n##[warning]late ***\n::error::ignored\n');
  expect(await job.finish()).toMatchObject([{ notices: ['two\nlinesyes'] }]);
  await expect(job.step(actionOf("core.setOutput('other', 1);"))).rejects.toThrow(
    'undeclared outputs: other',
  );
});
