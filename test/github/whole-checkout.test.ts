import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { gitConfigVariables } from '../../src/shared/repo/git-config.ts';
import { Job } from '../support/action.ts';
import { startGitHub } from '../support/github/fake.ts';
import { temporaryFolder, TestRepository } from '../support/repository.ts';

test('a plan reads submodules and Git LFS files as they are, or fails and names the fix', async () => {
  // As actions/checkout does, for a machine whose git has the LFS filter set up.
  vi.stubEnv('GIT_LFS_SKIP_SMUDGE', '1');
  const shared = TestRepository.create({ 'rules/first.txt': 'allow' });
  const repository = TestRepository.create({ '.gitattributes': '*.bin filter=lfs -text\n' });
  repository.git('lfs', 'install', '--local', '--skip-repo');
  repository.git('-c', 'protocol.file.allow=always', 'submodule', 'add', `file://${shared.root}`, 'shared');
  repository.commit({ 'function.bin': 'the real bytes' });
  expect(repository.git('show', 'HEAD:function.bin')).toContain('oid sha256:');
  const github = await startGitHub({ git: repository });
  repository.git('switch', '--quiet', '--create', 'change');
  repository.commit({
    'live/prod/app/main.tf': `terraform {
        backend "local" { path = "${temporaryFolder()}/state" }
      }
      variable "root" {}
      output "rules" { value = fileset("\${var.root}/shared", "rules/*") }
      output "code" { value = file("\${var.root}/function.bin") }`,
    'live/prod/app/terragrunt.hcl': 'inputs = { root = get_repo_root() }',
  });
  const pull = github.pulls.open({ head: 'change' });
  const plan = () => {
    const env = Object.fromEntries(gitConfigVariables(process.env, [['protocol.file.allow', 'always']]));
    const job = new Job({ github, run: github.runs.start({ pull }), env });
    job.checkout();
    return job.step('plan', { comment: false });
  };

  const { errors, summary } = await plan();
  expect(errors).toEqual([]);
  expect(summary).toContain('rules/first.txt');
  expect(summary).toContain('the real bytes');

  fs.rmSync(`${repository.root}/.git/lfs/objects`, { recursive: true });
  expect((await plan()).errors).toEqual([expect.stringContaining('Cannot fetch the files that are kept')]);
  fs.rmSync(shared.root, { recursive: true });
  expect((await plan()).errors).toEqual([expect.stringContaining('Give the job TERRACE_GIT_TOKEN')]);
});
