import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { currentPlatform, defaultVersions, releases } from '../../src/shared/runner/releases.ts';
import { Job } from '../../test/support/action.ts';
import { startGitHub } from '../../test/support/github/fake.ts';
import { runProgram } from '../../test/support/programs.ts';
import { startReleaseMirror } from '../../test/support/release-mirror.ts';
import { projectRoot, temporaryFolder, TestRepository, writeFiles } from '../../test/support/repository.ts';

let github, mirror;
beforeAll(async () => ([github, mirror] = await Promise.all([startGitHub(), startReleaseMirror()])));
afterAll(() => Promise.all([github.stop(), mirror.stop()]));

function publish(tool, version) {
  const release = releases[tool](version, currentPlatform());
  mirror.publish(release, tool, `#!/bin/sh\necho ${tool} ${version}\n`);
  return release;
}

const jobIn = (files) => new Job({ github, workspace: TestRepository.create(files).root, env: mirror.env });

describe('actions/setup', () => {
  it('installs what the inputs, version files and settings name, once', async () => {
    const versions = {
      terragrunt: '0.99.1',
      terraform: '1.9.8',
      tflint: '0.50.0',
      conftest: '0.60.0',
      infracost: defaultVersions.infracost,
    };
    for (const [tool, version] of Object.entries(versions)) publish(tool, version);
    const job = jobIn({
      '.terragrunt-version': '0.1.0\n',
      '.terraform-version': '\uFEFFv1.9.8\r\n',
      '.tool-versions': 'tflint\t0.50.0 # pinned\r\n',
      'mise.toml': '[tools]\nconftest = { version = "0.60.0" }\n',
      '.terrace.yml': 'policies: [policies]\nchecks: { tflint: true, infracost: true }\n',
    });
    const inputs = { 'terragrunt-version': '0.99.1', checks: true };
    expect(await job.step('setup', inputs)).toMatchObject({ exitCode: 0, outputs: { engine: 'terraform' } });
    const script = Object.keys(versions).join('; ');
    const { stdout } = await runProgram('sh', ['-c', script], { cwd: job.workspace, env: job.env });
    expect(stdout).toBe(
      Object.entries(versions)
        .map((pair) => `${pair.join(' ')}\n`)
        .join(''),
    );
    expect(job.env.TG_TF_PATH).toBe('terraform');

    mirror.requests.length = 0;
    expect((await job.step('setup', inputs)).exitCode).toBe(0);
    expect(mirror.requests).toEqual([]);
  });

  it('takes unpinned tools from the PATH', async () => {
    const result = await jobIn({}).step('setup');
    expect(result).toMatchObject({ exitCode: 0, addedPaths: [], outputs: { engine: 'tofu' } });
  });

  it('installs nothing that fails its checksum', async () => {
    const { folder, asset } = publish('terragrunt', '0.99.2');
    mirror.files.set(`${folder}/${asset}`, 'something else');
    const job = jobIn({ '.terragrunt-version': '0.99.2' });
    const { exitCode, errors } = await job.step('setup');
    expect([exitCode, errors]).toEqual([1, [expect.stringContaining('does not match its checksum')]]);
    expect(fs.readdirSync(job.env.RUNNER_TOOL_CACHE)).toEqual([]);
  });

  it.each([
    [{ '.opentofu-version': 'latest:^1.9' }, {}, '.opentofu-version asks for tofu "latest:^1.9"'],
    [{}, { 'engine-version': '9.9.9' }, 'Cannot download'],
    [{}, { engine: 'pulumi' }, 'It must be tofu or terraform'],
    [{}, { tools: 'checkov' }, 'names "checkov"'],
  ])('refuses %j with %j', async (files, inputs, message) => {
    const { exitCode, errors } = await jobIn(files).step('setup', inputs);
    expect([exitCode, errors]).toEqual([1, [expect.stringContaining(message)]]);
  });

  it('caches providers by the lock files, and saves again only when a job adds one', async () => {
    const cache = temporaryFolder();
    const runJob = async (lock, providers) => {
      fs.rmSync(cache, { recursive: true });
      const job = jobIn({ 'live/a/.terraform.lock.hcl': lock });
      job.env.TF_PLUGIN_CACHE_DIR = cache;
      await job.step('setup');
      const restored = fs.readdirSync(cache);
      writeFiles(cache, providers);
      await job.finish();
      return [restored, github.caches.length];
    };
    expect(await runJob('one', { random: 'x' })).toEqual([[], 1]);
    expect(await runJob('one', {})).toEqual([['random'], 1]);
    expect(await runJob('one', { local: 'y' })).toEqual([['random'], 2]);
    expect(await runJob('two', {})).toEqual([[], 2]);
  });
});

describe('the toolchain without conda', () => {
  it("lays out a provider's release as a mirror expects it", async () => {
    const { os, arch } = currentPlatform();
    const program = 'terraform-provider-random_v3.0.0_x5';
    const release = {
      folder: 'https://releases.hashicorp.com/terraform-provider-random/3.0.0',
      asset: `terraform-provider-random_3.0.0_${os}_${arch}.zip`,
      checksums: 'terraform-provider-random_3.0.0_SHA256SUMS',
    };
    mirror.publish(release, program, 'provider');
    const prefix = temporaryFolder();
    const args = ['scripts/toolchain/install-release.ts', 'provider-random', '3.0.0', prefix];
    expect((await runProgram('node', args, { cwd: projectRoot, env: mirror.env })).exitCode).toBe(0);
    const installed = `plugins/registry.terraform.io/hashicorp/random/3.0.0/${os}_${arch}/${program}`;
    expect(fs.readFileSync(path.join(prefix, installed), 'utf8')).toBe('provider');
  });
});
