// This repository's own workflows, on the sandbox environment. Each test goes on from the one before.
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeExample, SANDBOX_TOKEN, stateSettings } from '../support/example.ts';
import { startGitHub } from '../support/github/fake.ts';
import { makeAgeKey } from '../support/keys.ts';
import { startMinio } from '../support/minio.ts';
import { Pipeline, succeeded, unpack } from './pipeline.ts';
import { shippedFiles } from './project.ts';

const canary = 'canary-7f3a9c41e2-never-published';
const applyJobs = succeeded('detect', 'plan', 'gate', 'apply', 'report');
const driftJobs = succeeded('detect', 'plan', 'issues');
let example, minio, github, pipeline, planKey, pull;

const state = async (unit: string) => (await minio.request(`/sandbox/${unit}/terraform.tfstate`)).text();
const bucketFile = () => path.join(example.directory, 'buckets/sandbox-uploads.json');

beforeAll(async () => {
  [example, minio, planKey] = await Promise.all([makeExample(shippedFiles()), startMinio(), makeAgeKey()]);
  github = await startGitHub({ git: example.repository, fullName: 'terrace-actions/terrace' });
  github.deployments.requireReviewers('sandbox');
  const { S3_ACCESS_KEY, S3_SECRET_KEY, ...bucket } = stateSettings(minio);
  const credentials = `S3_ACCESS_KEY=${S3_ACCESS_KEY}\nS3_SECRET_KEY=${S3_SECRET_KEY}`;
  pipeline = new Pipeline(github, {
    vars: { ...bucket, SANDBOX_DIR: example.directory, TERRACE_PLAN_RECIPIENT: planKey.recipient },
    secrets: {
      SOPS_AGE_KEY: example.key.identity,
      TERRACE_PLAN_IDENTITY: planKey.identity,
      TERRACE_PLAN_VARIABLES: credentials,
      TERRACE_APPLY_VARIABLES: credentials,
    },
  });
});

afterAll(() => minio?.stop());

test('with no ledger, a push applies the whole sandbox, after its approval, and nothing else', async () => {
  const asked = [];
  const review = async (environment: string) => {
    asked.push([environment, await state('namespace')]);
    return 'approved';
  };
  await pipeline.run({ workflow: 'apply.yml' }, applyJobs, { review });

  expect(asked).toEqual([['sandbox', expect.stringContaining('NoSuchKey')]]);
  const keys = (await (await minio.request('?list-type=2')).text()).match(/(?<=<Key>)[^<]+/g);
  expect(keys).toEqual(['namespace', 's3', 'secrets'].map((unit) => `sandbox/${unit}/terraform.tfstate`));
  expect(github.runs.dispatches).toEqual([]);
});

test('a pull request gets one comment with the units that it affects, and changes nothing', async () => {
  const { repository, setSecret } = example;
  repository.git('switch', '--quiet', '--create', 'change');
  repository.edit('infrastructure.yaml', 'role: storage.uploader', 'role: storage.viewer');
  setSecret(['environments', 'sandbox', 'secrets', 0, 'data', 'token'], btoa(canary));
  repository.commit();
  pull = github.pulls.open();
  await pipeline.run({ workflow: 'plan.yml', pull }, succeeded('detect', 'check', 'plan', 'report'));

  const comments = github.issues.commentsOn(pull.number);
  expect(comments).toHaveLength(1);
  for (const text of ['live/sandbox/s3', 'live/sandbox/secrets', 'storage.viewer']) {
    expect(comments[0].body).toContain(text);
  }
  expect(comments[0].body).not.toMatch(/live\/(stage|prod|sandbox\/namespace)/);
  expect(await state('s3')).not.toContain('storage.viewer');
});

test('its merge is planned in one job and applied in another, from an encrypted artifact', async () => {
  const sha = github.pulls.merge(pull, 'squash');
  const { run, summaries } = await pipeline.run({ workflow: 'apply.yml' }, applyJobs);

  expect(await state('s3')).toContain('storage.viewer');
  expect(await state('secrets')).toContain(canary);
  expect(summaries.find(({ job }) => job === 'gate').content).toContain('storage.viewer');
  const artifacts = github.artifacts.all.filter(({ runId }) => runId === run.id);
  const contents = artifacts.map(({ blob }) => unpack(blob.bytes, 'unzip', '-p'));
  expect(contents.filter((text) => !text.startsWith('{'))).toEqual([
    expect.stringMatching(/^age-encryption/),
  ]);
  expect(github.issues.commentsOn(pull.number).at(-1).body).toContain(sha.slice(0, 7));
});

test('a change by hand opens an issue, a dispatch reverts it, and the next sweep closes the issue', async () => {
  const applied = fs.readFileSync(bucketFile(), 'utf8');
  fs.writeFileSync(bucketFile(), 'changed by hand');
  await pipeline.run({ workflow: 'drift.yml', event: 'schedule' }, driftJobs);
  expect(github.issues.plain).toMatchObject([
    { state: 'open', title: expect.stringContaining('live/sandbox/s3') },
  ]);

  const inputs = { units: 'live/sandbox/s3', 'refresh-only': 'false' };
  await pipeline.run({ workflow: 'apply.yml', event: 'workflow_dispatch', inputs }, applyJobs);
  expect(fs.readFileSync(bucketFile(), 'utf8')).toBe(applied);

  await pipeline.run({ workflow: 'drift.yml', event: 'schedule' }, driftJobs);
  expect(github.issues.plain).toMatchObject([{ state: 'closed' }]);
});

test('the scheduled module tests really apply, and only those of the sandbox', async () => {
  example.repository.edit('modules/sandbox-s3/tests/apply.tftest.hcl', '== "private"', '== "public"');
  example.repository.commit();
  const { log } = await pipeline.run(
    { workflow: 'module-tests.yml', event: 'schedule' },
    { test: 'failure' },
  );
  expect(log).toContain("The bucket's file does not say that it is private.");
  expect(log).toContain('Checks failed: 1 error');
  expect(log).not.toContain('modules/yc-');
});

test('no secret is in anything that those runs published', () => {
  expect(pipeline.leaks(['storage.viewer']).join()).toMatch(/summary.*POST.*artifact/);
  const { identity } = example.key;
  expect(
    pipeline.leaks([canary, SANDBOX_TOKEN, identity, planKey.identity, minio.env.AWS_SECRET_ACCESS_KEY]),
  ).toEqual([]);
});
