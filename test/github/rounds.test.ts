import { describe, expect, it } from 'vitest';
import { unitFile } from './model-cloud.ts';
import { a, attempted, b, c, conclusions, reviewed, unattended, units } from './three-units.ts';
import { matching, World } from './world.ts';

describe('a unit that fails to plan', () => {
  it('holds up only its dependents, stays unfinished and starts no run', async () => {
    const world = new World({ ...units, ...unattended() });
    world.cloud.failPlan.add(a);
    const first = world.start();
    await world.settle();
    const second = world.push({ 'README.md': 'docs' });
    await world.settle();
    expect(conclusions(first, second)).toEqual(['failure', 'failure']);
    expect([world.cloud.state, world.github.runs.dispatches]).toEqual([{ [c]: 'c1' }, []]);

    world.cloud.failPlan.clear();
    await world.drain(world.dispatch());
    expect(world.cloud.planned.map(({ paths }) => paths)).toEqual([
      [a, b, c],
      [a, b],
      [a, b],
    ]);
    expect(world.cloud.state).toEqual(world.wanted);
  });

  it('does not stop the next round of the others, or pin the old rules for good', async () => {
    const world = await World.applied({ ...units, ...unattended() });
    world.cloud.failPlan.add(c);
    world.cloud.deferring.add(b);
    world.push({ ...unitFile(a, 'a2'), ...unitFile(c, 'c2'), ...unattended({ show_values: false }) });
    await world.settle();
    expect([attempted(world), world.github.runs.dispatches.length]).toEqual([[a, b], 1]);
    const closing = world.github.deployments.all
      .slice(-3)
      .filter(({ payload }) => payload.kind === 'finished');
    expect(closing.map(({ payload }) => payload.rules !== undefined)).toEqual([true, false]);
  });

  it('still fails as a move in later runs, by an edited backend or a moved folder, until its state is copied', async () => {
    const backend = (key) => `remote_state {\n backend = "s3"\n config = { key = "${key}" }\n}\n`;
    const keyed = (path, value, key) => {
      const files = unitFile(path, value);
      return { ...files, [`${path}/terragrunt.hcl`]: backend(key) + files[`${path}/terragrunt.hcl`] };
    };
    const byFolder = '${basename(get_terragrunt_dir())}';
    const world = await World.applied({
      ...keyed(a, 'a1', 'one'),
      ...keyed(b, 'b1', byFolder),
      ...unattended(),
    });
    const changes = [
      keyed(a, 'a2', 'two'),
      { [b]: null, ...keyed(c, 'b1', byFolder) },
      { 'README.md': 'docs' },
      { 'README.md': 'more docs' },
    ];
    for (const files of changes) await world.drain(world.push(files));
    expect([world.cloud.planned.at(-1).paths, attempted(world)]).toEqual([[a, c, b], []]);

    world.cloud.copied.add(a).add(c);
    await world.drain(world.dispatch());
    expect(attempted(world)).toEqual([a, c]);
    expect((await world.ledger('prod')).record.unfinished).toMatchObject([{ units: [b] }]);
  });

  it('is unlike one that breaks a rule, which stops the whole environment', async () => {
    const world = await reviewed();
    world.cloud.denied.add(c);
    const run = world.push({ ...unitFile(a, 'a2'), ...unitFile(c, 'c2') });
    await world.settle();
    expect([run.gate.failures, attempted(world)]).toEqual([matching(/breaks a rule/), []]);
  });
});

describe('rounds', () => {
  it('starts the next round, which is approved anew, and does not read as done', async () => {
    const world = await reviewed();
    world.cloud.deferring.add(b);
    const run = world.push(unitFile(a, 'a2'));
    await world.drain();
    run.answer('prod');
    await world.drain();
    expect([run.outcomes.prod.result, run.run.conclusion]).toEqual(['next-round', 'failure']);
    expect(world.github.runs.dispatches).toMatchObject([{ ref: 'main', inputs: { round: '2' } }]);
    expect(attempted(world)).toEqual([a]);
    await world.settle();
    expect(world.cloud.state).toEqual(world.wanted);
  });

  it('stops after a bounded number of rounds', async () => {
    const world = await World.applied({ ...units, ...unattended() });
    world.maxRounds = 3;
    world.beforeApply = () => (world.cloud.state[c] += ' changed by hand');
    world.push(unitFile(c, 'c2'));
    await world.settle();
    expect(world.github.runs.dispatches.map(({ inputs }) => inputs.round)).toEqual(['2', '3']);
    expect(world.runs.at(-1).outcomes.prod).toMatchObject({
      result: 'failed',
      notes: matching(/after 3 rounds/),
    });
  });

  it('plans afresh when the saved plan is gone or too old', async () => {
    const world = await reviewed();
    const run = world.push(unitFile(c, 'c2'));
    await world.drain();
    for (const artifact of world.github.artifacts.all) artifact.expired = artifact.name.includes('bundle');
    run.answer('prod');
    await world.drain();
    expect([run.outcomes.prod.result, attempted(world)]).toEqual(['expired', []]);
    const [second] = world.waiting;
    second.outdated = true;
    await world.settle();
    expect(second.run.outcomes.prod.result).toBe('expired');
    expect(attempted(world)).toEqual([c]);
  });

  it('says what the calling workflow lacks when it cannot be dispatched', async () => {
    const world = await World.applied({
      ...units,
      ...unattended(),
      '.github/workflows/terrace.yml': 'on: push\n',
    });
    world.cloud.deferring.add(b);
    const run = world.push(unitFile(a, 'a2'));
    await world.settle();
    expect(run.outcomes.prod).toMatchObject({
      result: 'failed',
      notes: matching(/Give terrace.yml a `workflow_dispatch`/),
    });
  });
});

describe('a dispatch for named units', () => {
  it('reverts drift through the same approval, with the dependents', async () => {
    const world = await reviewed();
    Object.assign(world.cloud.state, { [a]: 'by hand', [c]: 'by hand' });
    world.dispatch({ units: `./${a}/`, environment: 'prod' });
    await world.drain();
    expect(attempted(world)).toEqual([]);
    await world.settle();
    expect(world.cloud.planned).toMatchObject([{ paths: [a, b] }]);
    expect(world.cloud.state).toEqual({ [a]: 'a1', [b]: 'b1(a1)', [c]: 'by hand' });
  });

  it('accepts drift with a refresh-only plan, which never comes back as a revert', async () => {
    const world = await reviewed();
    world.cloud.state[a] = 'by hand';
    world.cloud.failApply.add(a);
    const run = world.dispatch({ units: a, 'refresh-only': true });
    await world.settle();
    expect(run.summary).toContain('refresh-only');
    expect(run.outcomes.prod.result).toBe('failed');
    await world.drain(world.dispatch());
    expect(world.cloud.planned).toMatchObject([{ paths: [a] }]);
  });

  it('is carried over to the run that takes its place', async () => {
    const world = await reviewed();
    world.cloud.state[c] = 'by hand';
    world.dispatch({ units: c });
    await world.drain();
    world.repository.commit(unitFile(a, 'a2'));
    await world.settle();
    expect(world.github.runs.dispatches).toMatchObject([{ inputs: { units: c } }]);
    expect(world.cloud.state).toEqual(world.wanted);
  });

  it('refuses what it cannot do', async () => {
    const world = await reviewed();
    world.repository.commit(unitFile(c, 'c2'));
    world.repository.git('branch', 'feature');
    const runs = [
      world.dispatch({ units: 'live/prod/typo' }),
      world.dispatch({ units: a, environment: 'dev' }),
      world.dispatch({ units: a, 'refresh-only': 'true' }),
      world.dispatch({ 'refresh-only': 'true' }),
      world.start({ event: 'workflow_dispatch', branch: 'feature' }),
    ];
    await world.drain();
    expect(runs.flatMap(({ errors }) => errors)).toEqual(
      matching(
        /has the path `live\/prod\/typo`/,
        /in the environment `dev`/,
        /has merged changes/,
        /go with `units`/,
        /only on a push to main/,
      ),
    );
  });
});
