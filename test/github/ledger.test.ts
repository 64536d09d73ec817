import { describe, expect, it } from 'vitest';
import { appendRecord, openLedgers, readLedger } from '../../src/shared/github/ledger.ts';
import { FakeGitHub } from '../support/github/fake.ts';
import { unitFile } from './model-cloud.ts';
import { impatient, modelJob } from './model-job.ts';
import { matching, settingsFile, World } from './world.ts';

const [a, b] = ['live/prod/a', 'live/prod/b'];
const files = {
  ...unitFile(a, 'a1'),
  ...unitFile(b, 'b1'),
  ...settingsFile({ environments: { prod: { approval: 'none' } }, destroy: [b] }),
};
const fields = { kind: 'finished', previous: 0, unfinished: [], exports: [], imports: [] };

/** A deployment as any token with `deployments: write` can make one. */
function deploy(github, run, payload = {}, proof = false) {
  const commit = run.head_sha;
  const record = { version: 1, run: run.id, attempt: 1, commit, ...fields, ...payload };
  const { id } = github.deployments.create({
    ref: commit,
    task: 'terrace:prod',
    environment: 'terrace-ledger',
    payload: record,
  });
  if (proof) github.artifacts.add(run, `terrace-ledger-${id}`, Buffer.from('{}'));
  return id;
}

describe('the ledger', () => {
  it('opens a record of format 1 whole, and refuses a later format', async () => {
    const github = new FakeGitHub();
    const run = github.runs.start();
    const frozen = JSON.parse(`{"version":1,"run":${run.id},"attempt":1,"kind":"finished","previous":7,
      "commit":"${'a'.repeat(40)}","rules":"${'b'.repeat(40)}","emptied":["old"],
      "ignored":[{"commit":"${'c'.repeat(40)}","units":["live/prod/b"]}],
      "unfinished":[{"commit":"${'c'.repeat(40)}","since":"${'d'.repeat(40)}","units":["live/prod/a"]},{"commit":"${'a'.repeat(40)}","units":"all"}],
      "exports":[{"position":7,"units":["live/prod/net"]}],"imports":[{"environment":"shared","position":3}]}`);
    const position = deploy(github, run, frozen, true);
    const job = modelJob(github, run);
    expect(await readLedger(job, 'prod')).toEqual({
      position,
      record: frozen,
      writtenAt: expect.any(String),
      applying: false,
    });
    deploy(github, run, { version: 2 }, true);
    await expect(readLedger(job, 'prod')).rejects.toThrow(
      'has format 2, which this release of Terrace cannot read',
    );
  });

  it('ignores what a branch, a pull request or a fork wrote', async () => {
    const github = new FakeGitHub();
    const run = github.runs.start();
    const position = deploy(github, run, {}, true);
    const fork = github.pulls.open({ head: 'main', sha: 'f'.repeat(40), fork: true });
    for (const options of [
      { branch: 'feature' },
      { event: 'pull_request_target' },
      { pull: fork, event: 'push' },
    ]) {
      deploy(github, github.runs.start(options), { version: 2 }, true);
    }
    deploy(github, { ...run, head_sha: 'e'.repeat(40) });
    deploy(github, run, { run: 'not a number' });
    expect(await readLedger(modelJob(github, run), 'prod')).toMatchObject({
      position,
      record: { run: run.id },
    });
  });

  it('lets an apply outrank a record of no changes that was written without seeing it', async () => {
    const github = new FakeGitHub();
    const run = github.runs.start();
    const previous = deploy(github, run, {}, true);
    deploy(
      github,
      run,
      { kind: 'started', previous, unfinished: [{ commit: run.head_sha, units: [a] }] },
      true,
    );
    deploy(github, run, { kind: 'settled', previous }, true);
    expect((await readLedger(modelJob(github, run), 'prod')).record).toMatchObject({ kind: 'started' });
  });

  it('fits 10,000 unfinished units in a record by naming them all', async () => {
    const github = new FakeGitHub();
    const job = modelJob(github, github.runs.start());
    const many = Array.from({ length: 10_000 }, (_, index) => `live/prod/service-${index}`);
    const unfinished = [
      { commit: job.run.commit, units: many },
      { commit: 'b'.repeat(40), units: [b] },
    ];
    await appendRecord(job, 'prod', { ...fields, unfinished });
    expect((await readLedger(job, 'prod')).record.unfinished.map(({ units }) => units)).toEqual(['all', [b]]);
  });

  it('loses no change or removal to a forged record that names a real run', async () => {
    const world = await World.applied(files);
    const run = world.push({ ...unitFile(a, 'a2'), [b]: null });
    deploy(world.github, run.run);
    await world.settle();
    expect(run.summary).toContain('cannot be proven');
    expect(world.cloud.state).toEqual({ [a]: 'a2' });
  });

  it('does not settle on a plan that was made in the moment before a record had its proof', async () => {
    const world = await World.applied(files);
    const first = world.push(unitFile(a, 'a2'));
    await world.drain(first, () => world.github.deployments.all.at(-1).payload.kind === 'started');
    const revert = world.push(unitFile(a, 'a1'));
    await world.drain(revert, () => world.cloud.planned.length === 2);
    (await world.drainUntilApplying(first)).end(false);
    await world.drain(revert);
    await world.settle();
    expect(world.cloud.attempted.map(({ digest }) => digest)).toEqual(['a1 > a2', 'a2 > a1']);
  });

  it('reads many environments in few calls, and finds one whose records are far back', async () => {
    const github = new FakeGitHub();
    const [old, recent] = [github.runs.start(), github.runs.start()].map((run) => modelJob(github, run));
    const names = Array.from({ length: 110 }, (_, index) => `tenant-${index}`);
    await appendRecord(old, 'idle', fields);
    for (const name of names) await appendRecord(recent, name, fields);
    github.requests = [];
    const ledgers = await openLedgers(recent);
    for (const name of names) expect((await ledgers.read(name)).record.run).toBe(recent.run.id);
    expect((await ledgers.read('idle')).record.run).toBe(old.run.id);
    expect(github.requests.length).toBeLessThan(30);
  });

  it('plans everything once after its runs have expired, and still finds a removed unit', async () => {
    const world = await World.applied({ ...files, ...unitFile('live/prod/c', 'c1') });
    world.github.runs.all = [];
    world.push({ [b]: null });
    await world.settle();
    world.push(unitFile(a, 'a2'));
    await world.settle();
    expect(world.cloud.planned.map(({ paths }) => paths)).toEqual([[a, 'live/prod/c', b], [a]]);
    expect(world.cloud.state).toEqual(world.wanted);
  });
});

describe('when GitHub fails', () => {
  async function flaky(...faults) {
    const world = await World.applied(files);
    const pull = await world.propose(unitFile(a, 'a2'));
    world.octokit = impatient;
    for (const fault of faults) world.github.fail(fault);
    const run = world.merge(pull);
    await world.settle();
    return { world, run, pull };
  }

  it('rides out 429, rate limits, 5xx and lost replies', async () => {
    const { world, run, pull } = await flaky(
      { on: /^GET .*deployments/, reply: 429, times: 2 },
      { on: /^GET .*git\/ref/, reply: 'primary-limit' },
      { on: /^GET .*runs\/\d+$/, reply: 'secondary-limit' },
      { on: /^GET .*artifacts/, reply: 'disconnect' },
      { on: /^POST .*deployments/, reply: 502, afterEffect: true, times: 2 },
      { on: /^POST .*comments/, reply: 504, afterEffect: true },
    );
    expect(world.github.faults.map(({ times }) => times)).toEqual([0, 0, 0, 0, 0, 0]);
    expect(run.run.conclusion).toBe('success');
    expect(run.warnings).toEqual(Array(4).fill(expect.stringContaining('rate limit')));
    expect(world.comments(pull)).toHaveLength(2);
    expect(await world.ledger('prod')).toEqual(expect.not.objectContaining({ doubt: expect.anything() }));
    expect(new Set(world.github.requests.map(({ headers }) => headers['x-github-api-version']))).toEqual(
      new Set(['2022-11-28']),
    );
  });

  it('never takes a ledger that it cannot read for an empty one', async () => {
    const { world, run } = await flaky({ on: /^GET .*runs\/\d+$/, reply: 500, times: Infinity });
    expect(run.errors).toEqual(matching(/GitHub answered GET .* with 500/));
    const job = modelJob(world.github, run.run, { permissions: { contents: 'read' } });
    await expect(readLedger(job, 'prod')).rejects.toThrow("Add `deployments: read` to the job's permissions");
    expect(world.cloud.attempted).toEqual([]);
  });

  it('applies nothing that it could not record first', async () => {
    const { world, run } = await flaky({ on: /^POST .*deployments/, reply: 403, times: Infinity });
    expect([run.run.conclusion, world.cloud.attempted]).toEqual(['failure', []]);
  });

  it('fails when the closing record is lost, and the next run makes up for it', async () => {
    const { world, run } = await flaky({ on: /^POST .*deployments/, reply: 503, skip: 1, times: 4 });
    expect([run.outcomes.prod.result, world.cloud.state[a]]).toEqual(['failed', 'a2']);
    world.push(unitFile(a, 'a1'));
    await world.settle();
    expect(world.cloud.state[a]).toBe('a1');
  });

  it('does not wait out a rate limit to cancel a run, which may be applying by then', async () => {
    const world = await World.applied(unitFile(a, 'a1'), ['prod']);
    world.octokit = impatient;
    const older = world.push(unitFile(a, 'a2'));
    await world.drain();
    world.github.fail({ on: /cancel$/, reply: 429 });
    await world.drain(world.push(unitFile(a, 'a3')));
    expect([older.over, world.github.faults[0].times]).toEqual([false, 0]);
  });

  it('applies although it cannot comment', async () => {
    const { world, run } = await flaky({ on: /^POST .*comments/, reply: 403, times: Infinity });
    expect([run.run.conclusion, world.cloud.state[a]]).toEqual(['success', 'a2']);
    expect(run.warnings).toEqual(matching(/Could not comment on #1/));
  });
});
