import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Job } from '../support/action.ts';
import { startGitHub } from '../support/github/fake.ts';
import { startKubernetes } from '../support/kubernetes.ts';
import { makeAgeKey } from '../support/keys.ts';

import { times } from '../support/reports.ts';
import { temporaryFolder, TestRepository } from '../support/repository.ts';

const outside = temporaryFolder();
const file = path.join(outside, 'motd');
const configMap = '/api/v1/namespaces/default/configmaps/settings';
const unit = (name) => `
remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "${outside}/${name}.tfstate" }
}
`;
const repository = TestRepository.create({
  '.terrace.yml': 'environments:\n  prod:\n    approval: none\n',
  '.gitignore': '.terragrunt-cache/\n.terraform*\nbackend.tf\n',
  'live/prod/file/terragrunt.hcl': unit('file'),
  'live/prod/file/main.tf': `resource "local_file" "motd" {\n  filename = "${file}"\n  content = "welcome"\n}\n`,
  'live/prod/cluster/terragrunt.hcl': unit('cluster'),
  'live/prod/cluster/main.tf': `
resource "kubernetes_config_map" "settings" {
  metadata {
    name   = "settings"
    labels = { "app.kubernetes.io/tier" = "web" }
  }
  data = { replicas = "2" }
  # lifecycle
}
`,
});

let kubernetes;
beforeAll(async () => (kubernetes = await startKubernetes()));
afterAll(() => kubernetes.stop());

const github = await startGitHub({ git: repository });
const { identity, recipient } = await makeAgeKey();

/** A run of the apply workflow, with its saved plan and its ledger records. */
async function apply(options = {}) {
  const run = github.runs.start(options);
  const job = new Job({ github, run, env: kubernetes.env });
  job.checkout();
  const planned = await job.step('plan', { recipient });
  const applied = await job.step('apply', { identity, bundles: planned.outputs.bundles });
  expect(applied.outputs.result, planned.log + applied.log).toBe('done');
  github.runs.finish(run);
}

/** Follows the first or the second way out, with the fields of the command that the issue shows. */
function dispatch(issue, way) {
  const command = [...issue.body.matchAll(/```sh\n([^]*?)```/g)][way - 1][1];
  const inputs = Object.fromEntries(
    [...command.matchAll(/-f (\S+?)=(\S+)/g)].map(([, name, value]) => [name, value]),
  );
  return apply({ event: 'workflow_dispatch', inputs });
}

async function sweep() {
  github.passTime(86_400);
  github.requests = [];
  const permissions = { contents: 'read', actions: 'read', deployments: 'read', issues: 'write' };
  const job = new Job({
    github,
    run: github.runs.start({ event: 'schedule' }),
    permissions,
    env: kubernetes.env,
  });
  job.checkout();
  const result = await job.step('drift');
  expect(result.exitCode, result.log).toBe(0);
  return result;
}

const states = () =>
  ['file', 'cluster'].map((name) => fs.readFileSync(path.join(outside, `${name}.tfstate`), 'utf8'));
const scale = (replicas) => kubernetes.request('PATCH', configMap, { data: { replicas } });

// Each test goes on from the one before.
describe('a file and a Kubernetes object changed by hand', () => {
  let cluster, motd;
  beforeAll(async () => {
    await apply();
    times(250, (index) => github.issues.create({ title: `Other ${index}`, body: 'Text' }));
  });

  test('each get an issue, which a second sweep leaves alone', async () => {
    fs.writeFileSync(file, 'edited by hand');
    await scale('5');
    const before = states();
    expect((await sweep()).outputs).toEqual({ result: 'found', drifted: '2', unapplied: '0', failed: '0' });
    expect(states()).toEqual(before);
    [cluster, motd] = github.issues.all.slice(250);
    expect([cluster.title, motd.title]).toEqual(['Drift in live/prod/cluster', 'Drift in live/prod/file']);
    expect(cluster.body).toContain('data.replicas = "2" → "5"');
    expect(cluster.body).not.toContain('resource_version');
    expect(motd.body).toContain('local_file.motd was deleted');

    expect((await sweep()).summary).toContain(`[#${cluster.number}]`);
    expect(github.writes).toEqual([]);
  });

  test('are clean once reverted, though a new resource_version remains, and reopen when changed again', async () => {
    await Promise.all([dispatch(motd, 1), scale('2')]);
    expect(fs.readFileSync(file, 'utf8')).toBe('welcome');
    expect((await sweep()).outputs.result).toBe('clean');
    expect([cluster.state, motd.state]).toEqual(['closed', 'closed']);

    fs.rmSync(file);
    await kubernetes.request('PATCH', configMap, {
      metadata: { labels: { 'app.kubernetes.io/tier': 'batch' } },
    });
    await sweep();
    expect([cluster.state_reason, motd.state_reason]).toEqual(['reopened', 'reopened']);
    expect(github.issues.all).toHaveLength(252);
  });

  test('can be accepted by a refresh-only apply, ignored with the lines of the issue, or removed', async () => {
    const [, ignoreChanges] = /```hcl\n([^]*?)```/.exec(cluster.body);
    await dispatch(cluster, 2);
    expect((await kubernetes.request('GET', configMap)).metadata.labels).toEqual({
      'app.kubernetes.io/tier': 'batch',
    });
    repository.commit({ 'live/prod/file': null });
    await sweep();
    expect([cluster.title, motd.state_reason]).toEqual([
      'Unapplied changes in live/prod/cluster',
      'not_planned',
    ]);

    repository.edit('live/prod/cluster/main.tf', '# lifecycle', ignoreChanges);
    repository.commit();
    await sweep();
    expect(cluster.state_reason).toBe('completed');
  });
});
