import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findProgram } from '../../src/shared/runner/engine.ts';
import { currentPlatform, defaultVersions, releases } from '../../src/shared/runner/releases.ts';
import { Job } from '../../test/support/action.ts';
import { startGitHub } from '../../test/support/github/fake.ts';
import { makeAgeKey, sopsEncrypt } from '../../test/support/keys.ts';
import { runProgram } from '../../test/support/programs.ts';
import { startReleaseMirror } from '../../test/support/release-mirror.ts';
import { temporaryFolder, TestRepository } from '../../test/support/repository.ts';

const [dev, prod] = [await makeAgeKey(), await makeAgeKey()];
const clear = `password: swordfish
port: 5432
stage: production
note_unencrypted: in-the-clear
account: |
  {
    "key": "line-of-a-key"
  }
`;
const yaml = sopsEncrypt('a.yaml', clear, dev.recipient);
const { root } = TestRepository.create({
  'live/production/a b.sops.yaml': yaml,
  'live/production/app.env': sopsEncrypt('a.env', 'TOKEN=dotenv-secret\n', dev.recipient),
  'other/b.sops.json': sopsEncrypt('b.json', '{"list": ["json-secret"]}', prod.recipient),
  'other/key.pem': sopsEncrypt('key.pem', 'binary-secret\n', prod.recipient),
  'broken/edited.yaml': yaml.replace('in-the-clear', 'edited-by-hand'),
  'broken/plain.yaml': 'password: not-encrypted\n',
});

let github;
beforeAll(async () => (github = await startGitHub()));
afterAll(() => github.stop());
const newJob = (env = {}) => new Job({ github, workspace: root, env });

describe('actions/sops-setup', () => {
  it('provides several keys, masks secrets but no harmless text, and removes the keys', async () => {
    const job = newJob();
    const { exitCode, outputs, log } = await job.step('sops-setup', {
      'age-key': `# created: today\r\n${dev.identity}\r\n\r\n${prod.identity}`,
      files: './live/**\n\nother/*',
    });
    const file = outputs['key-file'];
    expect([exitCode, job.env.SOPS_AGE_KEY_FILE, fs.statSync(file).mode & 0o777]).toEqual([0, file, 0o600]);
    expect(file.startsWith(job.env.RUNNER_TEMP)).toBe(true);
    expect(log).toContain('Decrypted 4 sops files.');
    const secrets = [
      dev.identity,
      'swordfish',
      '"key": "line-of-a-key"',
      'dotenv-secret',
      'json-secret',
      'binary-secret',
    ];
    expect(secrets.map((secret) => job.masks.apply(secret))).toEqual(secrets.map(() => '***'));
    const harmless = '{"environment": "production", "run": 54321, "note": "in-the-clear"}';
    expect(job.masks.apply(harmless)).toBe(harmless);
    const later = await runProgram('sops', ['-d', 'other/key.pem'], { cwd: root, env: job.env });
    expect(later.stdout).toBe('binary-secret\n');
    await job.finish();
    expect(fs.existsSync(path.dirname(file))).toBe(false);
  });

  it('with no files, masks what its key opens and keeps an earlier key', async () => {
    const job = newJob();
    expect((await job.step('sops-setup', { 'age-key': dev.identity })).exitCode).toBe(0);
    expect(job.masks.apply('swordfish json-secret')).toBe('*** json-secret');
    const second = await job.step('sops-setup', { 'age-key': prod.identity, files: 'live\nother' });
    expect(second.errors).toEqual([]);
  });

  it("takes the credentials of the job's environment", async () => {
    const job = newJob({ SOPS_AGE_KEY: prod.identity });
    expect(await job.step('sops-setup', { files: 'other' })).toMatchObject({ exitCode: 0, exported: {} });
    expect(job.masks.apply('json-secret')).toBe('***');
  });

  it.each([
    [{ files: 'other/b.sops.json' }, 'Cannot decrypt other/b.sops.json: no key of this job opens it'],
    [{ files: 'broken/edited.yaml' }, 'its MAC does not match'],
    [{ files: 'broken/plain.yaml' }, 'matches only files that sops has not encrypted'],
    [{ files: 'live\n*.typo' }, '"*.typo" matches no file'],
    [{ 'age-key': dev.identity.slice(0, -2) }, 'Key 1 is not an age private key'],
  ])('fails loudly: $1', async (inputs, message) => {
    const job = newJob();
    const { exitCode, errors } = await job.step('sops-setup', { 'age-key': dev.identity, ...inputs });
    expect([exitCode, errors.length]).toEqual([1, 1]);
    expect(errors[0]).toContain(message);
    await job.finish({ failed: true });
    expect(fs.readdirSync(job.env.RUNNER_TEMP).filter((name) => name.startsWith('terrace'))).toEqual([]);
  });

  it('installs the pinned sops when there is none, and only with the right checksum', async () => {
    const mirror = await startReleaseMirror();
    const release = releases.sops(defaultVersions.sops, currentPlatform());
    mirror.publish(release, 'sops', `#!/bin/sh\nexec "${findProgram('sops', process.env, root)}" "$@"\n`);
    const bin = temporaryFolder();
    fs.symlinkSync(findProgram('git', process.env, root), path.join(bin, 'git'));
    const step = () =>
      newJob({ ...mirror.env, PATH: bin }).step('sops-setup', { 'age-key': prod.identity, files: 'other' });

    const installed = await step();
    expect(installed.errors).toEqual([]);
    expect(fs.readdirSync(installed.addedPaths[0])).toEqual(['sops']);
    mirror.files.set(`${release.folder}/${release.asset}`, 'something else');
    expect((await step()).errors[0]).toMatch(/checksum/i);
    await mirror.stop();
  });
});
