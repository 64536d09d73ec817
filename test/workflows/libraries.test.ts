// The build decides what shares a chunk, so only the built actions show what a start loads.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { Job } from '../support/action.ts';
import { startGitHub } from '../support/github/fake.ts';
import { projectRoot, temporaryFolder, TestRepository, writeFiles } from '../support/repository.ts';
import { dist } from './project.ts';

/** Each large library, by text that only its own code holds. */
const libraries = {
  age: 'class Encrypter',
  artifact: 'class DefaultArtifactClient',
  azure: 'class BlobClient',
  cache: 'class ReserveCacheError',
  octokit: 'octokit-core.js',
  tar: 'TAR_ENTRY_INVALID',
  'tool-cache': 'function downloadToolAttempt',
  yaml: 'class YAMLParseError',
  zod: '"$ZodType"',
};

function librariesIn(files: string[]): string[] {
  const code = files.map((file) => fs.readFileSync(path.join(dist, file), 'utf8')).join('');
  return Object.keys(libraries).filter((name) => code.includes(libraries[name]));
}

/** Runs a built action, and returns its outputs and the libraries in the chunks that it loaded. */
async function runBuilt(job: Job, action: string, inputs = {}) {
  const folder = temporaryFolder();
  const entry = pathToFileURL(path.join(dist, `actions/${action}.js`));
  writeFiles(folder, {
    'action.yml': fs.readFileSync(path.join(projectRoot, 'actions', action, 'action.yml')),
    'main.ts': `import { registerHooks } from 'node:module';
      registerHooks({ load: (url, context, next) => (console.error(url), next(url, context)) });
      await import('${entry.href}');`,
  });
  const { errors, outputs, stderr } = await job.step(folder, inputs);
  expect(errors).toEqual([]);
  return { outputs, loaded: librariesIn(stderr.match(/(?<=\/)(\d+\.)?index\.js$/gm)) };
}

let github, pull;

beforeAll(async () => {
  const repository = TestRepository.create({
    'live/prod/app/terragrunt.hcl': '',
    'live/prod/app/main.tf': '',
  });
  github = await startGitHub({ git: repository });
  repository.git('switch', '--quiet', '--create', 'words');
  repository.commit({ 'README.md': 'Our infrastructure.\n' });
  pull = github.pulls.open({ head: 'words' });
});

test('each library can be recognised in the build', () => {
  expect(librariesIn(fs.globSync('*.js', { cwd: dist }))).toEqual(Object.keys(libraries));
});

test('with nothing to do, an action loads no library but the client that it calls GitHub with', async () => {
  const job = new Job({ github, run: github.runs.start({ pull }) });
  job.checkout();
  const detected = await runBuilt(job, 'detect-units');
  const { order } = detected.outputs;
  const loaded = { 'detect-units': detected.loaded };
  for (const action of ['setup', 'credentials', 'sops-setup', 'check', 'plan'])
    loaded[action] = (await runBuilt(job, action)).loaded;
  loaded.report = (await runBuilt(job, 'report', { order, results: 'detect=success plan=skipped' })).loaded;

  const merged = new Job({ github });
  const idle = JSON.parse(order);
  idle.data.purpose = 'apply';
  loaded.gate = (await runBuilt(merged, 'gate', { order: JSON.stringify(idle) })).loaded;
  const concluded = await runBuilt(merged, 'report', {
    order: JSON.stringify(idle),
    applies: '{"include":[]}',
    results: 'detect=success plan=skipped gate=success apply=skipped',
  });

  expect(concluded.loaded).toEqual([]);
  expect(loaded).toEqual({
    ...{ 'detect-units': [], setup: [], credentials: [], 'sops-setup': [], check: [] },
    // These look for a comment to bring up to date, or for a waiting run to cancel.
    ...{ plan: ['octokit'], report: ['octokit'], gate: ['octokit'] },
  });
});
