import { describe, expect, it } from 'vitest';
import { unitFile } from './model-cloud.ts';
import { a, attempted, b, c, conclusions, reviewed, unattended, units } from './three-units.ts';
import { matching, settingsFile, World } from './world.ts';

describe('no merge is lost', () => {
  it('plans everything on a first run, then only what differs from the ledger', async () => {
    const world = new World(units, ['prod']);
    const first = world.start();
    await world.drain();
    expect(first.summary).toContain('has no ledger yet');
    expect(world.cloud.state).toEqual({});
    await world.settle();
    expect(world.cloud.state).toEqual({ [a]: 'a1', [b]: 'b1(a1)', [c]: 'c1' });
    expect(first.conclusion.result).toBe('done');

    world.push(unitFile(c, 'c2'));
    await world.settle();
    expect(world.cloud.planned.at(-1).paths).toEqual([c]);
    expect(world.github.deployments.all.map(({ payload }) => payload.kind)).toEqual([
      'started',
      'finished',
      'started',
      'finished',
    ]);
  });

  it('applies three quick merges when GitHub drops the middle run from the queue', async () => {
    const world = await World.applied({ ...units, ...unattended() });
    const first = world.push(unitFile(a, 'a2'));
    // The later runs have read the ledger before the first one writes to it.
    await world.drain(first, () => first.applies.length > 0);
    const second = world.push(unitFile(c, 'c2'));
    await world.drain(second);
    const third = world.push(unitFile(b, 'b2', a));
    await world.drain(third);
    await world.settle();

    expect(second.run.conclusion).toBe('cancelled');
    expect(first.outcomes.prod.result).toBe('superseded');
    expect(world.cloud.state).toEqual({ [a]: 'a2', [b]: 'b2(a2)', [c]: 'c2' });
    expect(attempted(world).sort()).toEqual([a, b, c]);
    expect(world.github.runs.dispatches).toEqual([]);
  });

  it('never cancels an apply, and starts a run for what was merged meanwhile', async () => {
    const world = await reviewed();
    const first = world.push(unitFile(a, 'a2'));
    await world.drain();
    first.answer('prod');
    await world.drainUntilApplying(first);
    const second = world.push(unitFile(c, 'c2'));
    await world.drain(second);
    expect(second.conclusion).toMatchObject({
      result: 'continued',
      sentences: matching(/being applied by another run/),
    });

    await world.settle();
    expect(world.interrupted).toEqual([]);
    expect(first.run.conclusion).toBe('success');
    expect(world.cloud.state).toEqual(world.wanted);
  });

  it('applies a commit that started no run', async () => {
    const world = await reviewed();
    world.repository.commit(unitFile(c, 'c2'), '[skip ci]');
    world.push({ 'README.md': 'docs' });
    await world.settle();
    expect(attempted(world)).toEqual([c]);
  });

  it('keeps a rejected change for the next run, and tells its pull request', async () => {
    const world = await reviewed();
    const pull = await world.propose(unitFile(c, 'c2'));
    const rejected = world.merge(pull);
    await world.drain();
    rejected.answer('prod', 'rejected');
    await world.drain();
    expect(rejected.run.conclusion).toBe('failure');
    expect(attempted(world)).toEqual([]);
    expect(world.comments(pull)).toEqual([
      expect.any(String),
      expect.stringMatching(/Not applied[^]*rejected/),
    ]);

    world.push(unitFile(a, 'a2'));
    await world.settle();
    expect(world.cloud.state).toEqual(world.wanted);
    expect(world.comments(pull)).toEqual([expect.any(String), expect.stringContaining('✅ Applied')]);
  });

  it('cancels a run whose approval is ignored, even for a revert that leaves nothing to do', async () => {
    const world = await reviewed();
    const ignored = world.push(unitFile(c, 'c2'));
    await world.drain();
    const revert = world.push(unitFile(c, 'c1'));
    await world.drain();
    expect(conclusions(ignored, revert)).toEqual(['cancelled', 'success']);
    expect(world.waiting).toEqual([]);
    expect(attempted(world)).toEqual([]);
  });

  it('applies nothing old when approvals come out of order', async () => {
    const world = await reviewed();
    world.github.fail({ on: /cancel$/, reply: 403, times: Infinity });
    const older = world.push(unitFile(c, 'c2'));
    await world.drain();
    const newer = world.push(unitFile(c, 'c3'));
    await world.drain();
    expect(newer.warnings).toEqual([expect.stringContaining('Could not cancel older runs')]);

    older.answer('prod');
    await world.drain();
    expect(older.outcomes.prod).toMatchObject({
      result: 'superseded',
      notes: matching(/further changes/, /takes over/),
    });
    expect(attempted(world)).toEqual([]);
    await world.settle();
    expect(world.cloud.attempted).toMatchObject([{ digest: 'c1 > c3' }]);
  });

  it('asks for no approval in a slow old run, which would block the newer one', async () => {
    const world = await reviewed();
    const slow = world.push(unitFile(c, 'c2'));
    await world.drain(slow, () => slow.order);
    const quick = world.push(unitFile(c, 'c3'));
    await world.drain(quick);
    await world.drain(slow);
    expect(world.waiting.map(({ run }) => run)).toEqual([quick]);
    expect(slow.applies).toEqual([]);
  });

  it('still applies an approved plan after a merge that changes nothing for it', async () => {
    const world = await reviewed();
    const run = world.push(unitFile(c, 'c2'));
    await world.drain();
    world.repository.commit({ 'README.md': 'docs' });
    run.answer('prod');
    await world.settle();
    expect(run.outcomes.prod.result).toBe('done');
    expect(attempted(world)).toEqual([c]);
  });

  it('rolls nothing back when an old run is re-run, whole or in part', async () => {
    const world = await reviewed();
    const old = world.push(unitFile(c, 'c2'));
    await world.drain();
    old.answer('prod', 'rejected');
    await world.drain();
    world.push(unitFile(c, 'c3'));
    await world.settle();

    old.rerun({ all: false });
    await world.settle();
    expect(old.outcomes.prod.result).toBe('superseded');
    old.rerun({ all: true });
    await world.settle();
    expect(old.order.superseded).toBe(true);
    expect(world.cloud.attempted).toMatchObject([{ digest: 'c1 > c3' }]);
  });

  it('plans afresh when a half-done apply is re-run, and uses no plan twice', async () => {
    const world = await reviewed();
    world.cloud.failApply.add(a);
    const run = world.push(unitFile(a, 'a2'));
    await world.settle();
    expect(run.run.conclusion).toBe('failure');
    expect(world.github.runs.dispatches).toEqual([]);
    expect((await world.ledger('prod')).record.unfinished).toEqual([
      { commit: run.run.head_sha, since: world.runs[0].run.head_sha, units: [a, b] },
    ]);

    run.rerun({ all: false });
    await world.settle();
    expect(world.cloud.attempted.map(({ digest }) => digest)).toEqual([
      'a1 > a2',
      'half made > a2',
      'b1(a1) > b1(a2)',
    ]);
  });

  it('undoes a half-failed apply after a revert, and destroys a unit that was half made', async () => {
    const world = await reviewed();
    const added = 'live/prod/new';
    world.cloud.failApply.add(added);
    world.push({ ...unitFile(c, 'c2'), ...unitFile(added, 'n1') });
    await world.settle();
    expect(world.cloud.state).toMatchObject({ [c]: 'c2', [added]: 'half made' });

    const revert = world.push({ ...unitFile(c, 'c1'), [added]: null });
    await world.settle();
    expect([revert.run.conclusion, world.cloud.state[c]]).toEqual(['failure', 'c1']);
    world.push(settingsFile({ destroy: [added] }));
    await world.settle();
    expect(world.cloud.state).toEqual({ [a]: 'a1', [b]: 'b1(a1)', [c]: 'c1' });
  });

  it('takes up the work of a runner that died, and of the merge that found it busy', async () => {
    const world = await World.applied({ ...units, ...unattended() });
    const first = world.push(unitFile(a, 'a2'));
    const job = await world.drainUntilApplying(first);
    await world.drain(world.push(unitFile(a, 'a1')));
    job.end(false);
    await world.settle();
    expect(first.conclusion).toMatchObject({ result: 'failed' });
    expect(world.cloud.attempted.map(({ digest }) => digest)).toEqual(['a1 > a2', 'a2 > a1']);
  });

  it.each(['dies', 'cannot close its record'])(
    'starts a run for a merge that found an apply busy, if that job %s while the newer run lives on',
    async (end) => {
      const dev = 'live/dev/a';
      const world = await World.applied({ ...units, ...unitFile(dev, 'd1'), ...unattended() }, ['dev']);
      const first = world.push(unitFile(a, 'a2'));
      const job = await world.drainUntilApplying(first);
      await world.drain(world.push({ ...unitFile(a, 'a3'), ...unitFile(dev, 'd2') }));
      world.github.passTime(60);
      if (end === 'dies') job.end(false);
      else world.github.fail({ on: /^POST .*deployments/, reply: 403, times: 1 });
      await world.drain(first, () => world.github.runs.dispatches.length > 0);
      // The new run may read the ledger before the job that started it has ended.
      world.github.runs.addJob(Object.assign(first.run, { status: 'in_progress' }), 'report');
      expect((await world.ledger('prod')).applying).toBe(false);
      world.github.runs.finish(first.run, 'failure');
      await world.settle();
      expect(world.cloud.state).toEqual(world.wanted);
    },
  );

  it('follows a force push: the waiting plan is refused, and what was applied is undone', async () => {
    const world = await World.applied({ ...units, ...settingsFile({ destroy: ['live/prod/new'] }) }, [
      'prod',
    ]);
    world.push({ ...unitFile(c, 'c2'), ...unitFile('live/prod/new', 'n1') });
    await world.settle();
    const waiting = world.push(unitFile(a, 'a2'));
    await world.drain();
    world.repository.git('reset', '--quiet', '--hard', 'HEAD~2');
    waiting.answer('prod');
    await world.settle();
    expect(waiting.outcomes.prod.notes[0]).toContain('no longer on the default branch');
    expect(world.cloud.state).toEqual({ [a]: 'a1', [b]: 'b1(a1)', [c]: 'c1' });
  });

  it('asks for no approval when the plan has no changes, and does not plan that again', async () => {
    const world = await reviewed();
    const run = world.push({
      [`${c}/main.tf`]: 'variable "value" {}\nvariable "up" {}\nlocals { unused = 1 }\n',
    });
    await world.drain();
    expect(run.conclusion.result).toBe('done');
    await world.drain(world.push({ 'README.md': 'docs' }));
    expect(world.cloud.planned.map(({ paths }) => paths)).toEqual([[c]]);
  });
});
