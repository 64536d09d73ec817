import { describe, expect, it } from 'vitest';
import { unitFile } from './model-cloud.ts';
import { attempted } from './three-units.ts';
import { matching, settingsFile, World } from './world.ts';

const none = { approval: 'none' };
const [dev, stage, prod] = ['dev', 'stage', 'prod'].map((name) => `live/${name}/app`);
const net = 'live/dev/net';
const all = (value) => ({ ...unitFile(dev, value), ...unitFile(stage, value), ...unitFile(prod, value) });
const chain = settingsFile({
  environments: { dev: none, stage: { ...none, after: ['dev'] }, prod: { ...none, after: ['stage'] } },
});
const unordered = (more = {}) => settingsFile({ environments: { dev: none, prod: none }, ...more });

describe('after', () => {
  it('applies in order, stops at a failure, and waits through an environment with nothing to do', async () => {
    const world = await World.applied({ ...all('1'), ...chain });
    world.push(all('2'));
    await world.settle();
    expect(attempted(world)).toEqual([dev, stage, prod]);

    world.cloud.failApply.add(dev);
    world.push({ ...unitFile(dev, '3'), ...unitFile(prod, '3') });
    await world.settle();
    expect(world.cloud.state[prod]).toBe('2');
    world.dispatch();
    await world.settle();
    expect(world.cloud.state).toEqual(world.wanted);
  });

  it('goes on when the earlier environment turns out to have no changes', async () => {
    const world = await World.applied({ ...all('1'), ...chain });
    world.cloud.state[dev] = '2';
    world.push({ ...unitFile(dev, '2'), ...unitFile(stage, '2') });
    await world.settle();
    expect(attempted(world)).toEqual([stage]);
  });

  it('fails on a circle, a typo, and a wait for what this workflow does not apply', async () => {
    const circle = { dev: { after: ['prod'] }, prod: { after: ['dev'] }, stage: none };
    const world = new World({ ...all('1'), ...settingsFile({ environments: circle }) });
    const first = world.start();
    await world.drain();
    expect(first.gate.failures).toEqual(
      matching(/`dev` has changes that wait.*circle/, /`prod` has changes/),
    );
    expect(attempted(world)).toEqual([stage]);

    const typo = world.push(settingsFile({ environments: { prod: { after: ['stag'] } } }));
    await world.drain();
    expect(typo.errors).toEqual(matching(/the `after` of `prod` names `stag`, which is no environment/));

    world.scope = ['prod'];
    const scoped = world.push(chain);
    await world.drain();
    expect(scoped.gate.failures).toEqual(
      matching(/`prod` has changes that wait for `dev`.*its own workflow/),
    );
  });
});

describe('a dependency across environments', () => {
  const files = { ...unitFile(net, 'n1'), ...unitFile(dev, 'd1'), ...unitFile(prod, 'p1', net) };

  it("waits for the upstream's approval, and is started by its apply", async () => {
    const world = await World.applied({ ...files, ...settingsFile({ environments: { prod: none } }) }, [
      'dev',
    ]);
    expect(world.cloud.state[prod]).toBe('p1(n1)');
    const run = world.push(unitFile(net, 'n2'));
    await world.drain();
    expect(run.summary).toContain('`prod` has changes that wait for `dev`');
    expect(world.cloud.planned).toMatchObject([{ paths: [net] }]);
    await world.settle();
    expect(world.cloud.state[prod]).toBe('p1(n2)');
  });

  it('does not wait for, or plan after, an unrelated unit upstream', async () => {
    const world = await World.applied({ ...files, ...unordered() });
    const run = world.push({ ...unitFile(dev, 'd2'), ...unitFile(prod, 'p2', net) });
    await world.settle();
    expect(Object.keys(run.outcomes)).toEqual(['dev', 'prod']);
    expect(world.cloud.planned).toMatchObject([{ paths: [dev] }, { paths: [prod] }]);
  });

  it('follows an upstream that was applied with no change to the code', async () => {
    const world = await World.applied({ ...files, ...unordered() });
    Object.assign(world.cloud.state, { [net]: 'by hand', [prod]: 'p1(by hand)' });
    world.dispatch({ units: net });
    await world.settle();
    expect(attempted(world)).toEqual([net, prod]);
  });

  it('holds only the dependents of an upstream that stays broken', async () => {
    const world = new World({ ...files, ...unitFile('live/prod/db', 'db1'), ...unordered() });
    world.cloud.failPlan.add(net);
    world.start();
    await world.settle();
    expect([attempted(world), world.runs.length]).toEqual([[dev, 'live/prod/db'], 3]);
  });

  it('takes turns when two environments depend on each other', async () => {
    const world = await World.applied({ ...files, ...unitFile(dev, 'd1', prod), ...unordered() });
    world.push(unitFile(net, 'n2'));
    await world.settle();
    expect(attempted(world)).toEqual([net, prod, dev]);
    expect(world.cloud.state[dev]).toBe('d1(p1(n2))');
  });

  it('destroys the dependent first, even when its whole environment is deleted', async () => {
    const world = await World.applied({ ...files, ...unordered() });
    const settings = settingsFile({ environments: { dev: none }, destroy: [net, prod] });
    world.push({ [net]: null, 'live/prod': null, ...settings });
    await world.settle();
    expect(attempted(world)).toEqual([prod, net]);
    expect(world.cloud.state).toEqual({ [dev]: 'd1' });
  });
});

it('remembers a deleted environment until it is destroyed, however old its last record is', async () => {
  const settings = (more) => settingsFile({ environments: { dev: none }, ...more });
  const world = await World.applied({ ...unitFile(dev, '1'), ...unitFile(prod, '1'), ...settings() }, [
    'prod',
  ]);
  for (let count = 0; count < 100; count++)
    world.github.deployments.create({ ref: 'main', task: 'other', environment: 'terrace-ledger' });
  await world.drain(world.push({ 'live/prod': null, ...settings({ destroy: [prod] }) }));
  await world.drain(world.push(unitFile(dev, '2')));
  world.push(unitFile(dev, '3'));
  await world.settle();
  expect(world.cloud.state).toEqual({ [dev]: '3' });

  await world.drain(world.push(unitFile(dev, '4')));
  expect((await world.ledger('dev')).record.emptied).toBeUndefined();
});

describe('environments side by side', () => {
  it("lets no environment's failed plan or ignored approval hold up another", async () => {
    const world = await World.applied({ ...all('1'), ...settingsFile({ environments: { dev: none } }) }, [
      'stage',
      'prod',
    ]);
    world.cloud.failPlan.add(stage);
    const run = world.push(all('2'));
    await world.drain();
    expect(run.gate.failures).toEqual(matching(/Some units of `stage` cannot be planned/));
    expect([attempted(world), world.waiting.length]).toEqual([[dev], 1]);
  });

  it('cancels a run that was applying one environment once it is only waiting for another', async () => {
    const files = {
      ...unitFile(dev, '1'),
      ...unitFile(prod, '1'),
      ...settingsFile({ environments: { dev: none } }),
    };
    const world = await World.applied(files, ['prod']);
    const first = world.push({ ...unitFile(dev, '2'), ...unitFile(prod, '2') });
    await world.drainUntilApplying(first);
    await world.drain(world.push(unitFile(prod, '3')));
    expect(first.over).toBe(false);

    await world.drain();
    expect([first.run.conclusion, world.interrupted]).toEqual(['cancelled', []]);
    await world.settle();
    expect(world.cloud.attempted.map(({ digest }) => digest)).toEqual(['1 > 2', '1 > 3']);
  });

  it('applies the shards of an environment together, or not at all', async () => {
    const files = (value) => ({
      ...unitFile(net, value),
      ...unitFile(dev, value, net),
      ...unitFile('live/dev/db', value),
    });
    const world = await World.applied({ ...files('1'), ...unordered() });
    world.unitsPerJob = 1;
    const lost = world.push(files('2'));
    await world.drain(lost, () => lost.order);
    expect(lost.order.shards.map(({ name, units }) => [name, units.length])).toEqual([
      ['dev 1/2', 2],
      ['dev 2/2', 1],
    ]);
    [...world.tasks][1].end(false);
    await world.drain();
    expect(lost.gate.failures).toEqual(matching(/`dev 2\/2` failed, was cancelled or lost its output/));
    expect(attempted(world)).toEqual([]);

    world.dispatch();
    await world.settle();
    expect(world.cloud.state).toEqual(world.wanted);
  });
});
