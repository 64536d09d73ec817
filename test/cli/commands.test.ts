import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeMonorepo } from '../../bench/monorepo.ts';
import { makeAgeKey } from '../support/keys.ts';
import { runProgram, terrace } from '../support/programs.ts';
import { temporaryFolder, TestRepository } from '../support/repository.ts';

const resultsOf = ({ exitCode, stdout }) => [
  exitCode,
  Object.fromEntries(
    JSON.parse(stdout).units.map((unit) => [unit.path.replace('live/env0/', ''), unit.result]),
  ),
];

describe('terrace', () => {
  it('takes one YAML key from detection to an apply in another clone', async () => {
    const repository = makeMonorepo({ environments: 1, services: 1 });
    const key = await makeAgeKey();
    const env = { STATE_DIR: temporaryFolder() };
    const bundle = path.join(temporaryFolder(), 'plan');
    // From a folder inside the repository, to show that paths are relative to its root.
    const here = { cwd: path.join(repository.root, 'modules'), env };

    expect((await terrace(['plan', '--all', '--out', bundle], here)).exitCode).toBe(2);
    expect(fs.statSync(bundle).mode & 0o777).toBe(0o600);
    expect((await terrace(['apply', bundle], here)).exitCode).toBe(0);

    repository.git('switch', '--quiet', 'one-key');
    const detected = await terrace(['detect', '--base', 'main', '--json'], here);
    expect(JSON.parse(detected.stdout)).toMatchObject({
      units: [
        {
          path: 'live/env0/svc0/app',
          environment: 'env0',
          status: 'changed',
          dependsOn: ['live/env0/cluster', 'live/env0/svc0/db'],
          reasons: ['inputs.settings changed (infrastructure.yaml)'],
        },
      ],
      problems: [],
    });
    const graph = await terrace(['graph', '--base', 'main'], here);
    expect(graph.stdout.match(/"live[^"]*"\]:::\w+/g)).toHaveLength(4);
    expect(graph.stdout).toContain('live/env0/svc0/app<br>changed');

    const clean = { network: 'clean', cluster: 'clean', 'svc0/db': 'clean' };
    expect(resultsOf(await terrace(['drift', '--json'], here))).toEqual([
      2,
      { ...clean, 'svc0/app': 'unapplied' },
    ]);

    const encrypting = { ...here, env: { ...env, TERRACE_PLAN_RECIPIENT: key.recipient } };
    const planned = await terrace(['plan', '--base', 'main', '--out', bundle, '--json'], encrypting);
    expect(resultsOf(planned)).toEqual([2, { 'svc0/app': 'changes' }]);
    expect(planned.stderr).toContain('[1/1] live/env0/svc0/app: changes');

    const elsewhere = { cwd: repository.clone().root, env };
    const keyless = await terrace(['apply', bundle], elsewhere);
    expect([keyless.exitCode, keyless.stderr]).toEqual([1, expect.stringContaining('TERRACE_PLAN_IDENTITY')]);
    const withKey = { ...elsewhere, env: { ...env, TERRACE_PLAN_IDENTITY: key.identity } };
    expect((await terrace(['show', bundle], withKey)).stdout).toMatch(/replicas += "2" -> "4"/);
    expect(resultsOf(await terrace(['apply', bundle, '--json'], withKey))).toEqual([
      0,
      { 'svc0/app': 'applied' },
    ]);

    const plain = await runProgram(
      'terragrunt',
      ['run', '--all', '--', 'plan', '-detailed-exitcode'],
      elsewhere,
    );
    expect(plain.exitCode).toBe(0);
    const named = await terrace(['plan', '--unit', './live/env0/svc0/app/', '--json'], here);
    expect(resultsOf(named)).toEqual([0, { 'svc0/app': 'no-changes' }]);
  });

  const unit = { 'live/dev/a/terragrunt.hcl': '', 'live/dev/a/main.tf': '' };

  it('compares a branch that is behind with its merge base', async () => {
    const repository = TestRepository.create({
      ...unit,
      'live/dev/b/terragrunt.hcl': '',
      'live/dev/b/main.tf': '',
    });
    repository.git('branch', 'behind');
    repository.commit({ 'live/dev/b/terragrunt.hcl': 'inputs = { on = "main" }' });
    repository.git('switch', '--quiet', 'behind');
    repository.commit({ 'live/dev/a/terragrunt.hcl': 'inputs = { on = "behind" }' });
    const { stdout } = await terrace(['detect', '--base', 'main', '--json'], { cwd: repository.root });
    expect(JSON.parse(stdout).units).toMatchObject([{ path: 'live/dev/a', status: 'changed' }]);
  });

  const onlyGit = () => {
    const git = process.env.PATH.split(':')
      .map((folder) => path.join(folder, 'git'))
      .find(fs.existsSync);
    const folder = temporaryFolder();
    fs.symlinkSync(git, path.join(folder, 'git'));
    return { PATH: folder };
  };

  it.each([
    ['no repository', undefined, 'detect --base main', 'is not inside a git work tree'],
    ['an unknown ref', unit, 'detect --base mian', '"mian" is not a commit'],
    ['an unknown head', unit, 'detect --base main --head mian', '"mian" is not a commit'],
    ['nothing to compare with', unit, 'plan', '--base <ref>'],
    ['an unknown environment', unit, 'drift --environment prod', 'prod'],
    [
      'an invalid .terrace.yml',
      { ...unit, '.terrace.yml': 'ignored: []' },
      'detect --all',
      'line 1: ignored',
    ],
    ['a missing tool', unit, 'plan --all', 'Cannot find tofu or terraform', onlyGit()],
    [
      'a malformed key',
      unit,
      'plan --all --out b',
      'not an age public key',
      { TERRACE_PLAN_RECIPIENT: 'age1' },
    ],
    ['a folder to write to', unit, 'plan --all --out live', 'live is a folder'],
    ['a missing bundle', unit, 'apply nowhere', 'There is no bundle at nowhere'],
  ])('says in one line what is wrong with %s', async (_, files, command, message, env = {}) => {
    const cwd = files ? TestRepository.create(files).root : temporaryFolder();
    const { exitCode, stdout, stderr } = await terrace(command.split(' '), { cwd, env });
    expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: '' });
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
  });

  it('gives the exit codes in its help', async () => {
    const { exitCode, stdout } = await terrace(['plan', '--help'], { cwd: temporaryFolder() });
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining('0 no changes, 2 changes, 1 failure')]);
  });
});
