import { describe, expect, it } from 'vitest';
import { unitFile } from './model-cloud.ts';
import { a, attempted, b, c, unattended, units } from './three-units.ts';
import { settingsFile, World } from './world.ts';

const none = { approval: 'none' };
const statuses = (run) =>
  run.order.environments.flatMap(({ units }) =>
    units.map((it) => `${it.environment}:${it.path} ${it.status}`),
  );

async function pushEach(world, ...changes) {
  for (const files of changes) await world.drain(world.push(files));
  return world.runs.at(-1);
}

describe('once the ledger has passed the commit', () => {
  it('a new unit is still new', async () => {
    const world = await World.applied({ ...unitFile(a, 'a1'), ...unattended() });
    world.cloud.failPlan.add(c);
    const run = await pushEach(world, unitFile(c, 'c1'), { 'README.md': '1' }, { 'README.md': '2' });
    expect(statuses(run)).toEqual([`prod:${c} added`]);
  });

  it('a folder that another environment still deploys is still removed from this one', async () => {
    const deployed = (paths, more = {}) =>
      settingsFile({
        environments: {
          blue: { ...none, paths, variables: { COLOR: 'blue' } },
          green: { ...none, paths: [a], variables: { COLOR: 'green' } },
        },
        ...more,
      });
    const files = { ...unitFile(a, 'a1'), ...unitFile(c, 'c1') };
    files[`${a}/terragrunt.hcl`] +=
      'remote_state {\n backend = "s3"\n config = { key = get_env("COLOR") }\n}\n';
    const world = await World.applied({ ...files, ...deployed([a, c]) });
    const run = await pushEach(world, deployed([c]), deployed([c], { destroy: [`blue:${a}`] }));
    expect([statuses(run), attempted(world)]).toEqual([[`blue:${a} removed`], [a]]);
  });

  it('a removal still waits for the unit that used it in another environment', async () => {
    const old = 'live/dev/old';
    const settings = (more = {}) => settingsFile({ environments: { dev: none, prod: none }, ...more });
    const world = await World.applied({ ...unitFile(old, 'o1'), ...unitFile(a, 'a1', old), ...settings() });
    world.cloud.failPlan.add(a);
    await pushEach(world, unitFile(a, 'a2'), { [old]: null, ...settings({ destroy: [old] }) });
    expect(attempted(world)).toEqual([]);
    world.cloud.failPlan.clear();
    world.dispatch();
    await world.settle();
    expect(attempted(world)).toEqual([a, old]);
  });

  it('a unit that has lost its module is still planned, and found when it is removed', async () => {
    const world = await World.applied({ ...units, ...unattended() });
    world.cloud.failPlan.add(c);
    await pushEach(world, { [`${c}/main.tf`]: null }, { 'README.md': '1' });
    expect(world.cloud.planned.map(({ paths }) => paths)).toEqual([[c], [c]]);
    expect(statuses(await pushEach(world, { [c]: null }))).toEqual([`prod:${c} removed`]);
  });

  it('a removal that was ignored comes back when it no longer is', async () => {
    const world = await World.applied({ ...units, ...unattended() });
    const ignoring = await pushEach(
      world,
      { [b]: null },
      { [c]: null, ...unattended({ ignore: [b, c] }) },
      unitFile(a, 'a2'),
    );
    expect(ignoring.run.conclusion).toBe('success');
    await pushEach(world, unattended({ destroy: [b, c] }));
    expect(world.cloud.state).toEqual({ [a]: 'a2' });
    expect((await world.ledger('prod')).record).not.toHaveProperty('ignored');
  });
});

it('refuses a move to an environment whose ledger never saw the unit, in later runs too', async () => {
  const keyed = (path) => {
    const files = unitFile(path, 'v1');
    files[`${path}/terragrunt.hcl`] +=
      'remote_state {\n backend = "s3"\n config = { key = get_terragrunt_dir() }\n}\n';
    return files;
  };
  const moved = 'live/dev/a';
  const settings = settingsFile({ environments: { dev: none, prod: none } });
  const world = await World.applied({ ...keyed(a), ...settings });
  await pushEach(world, { [a]: null, ...keyed(moved) }, { 'README.md': '1' });
  expect(attempted(world)).toEqual([]);
  world.cloud.copied.add(moved);
  await world.drain(world.dispatch());
  expect(attempted(world)).toEqual([moved]);
});
