import { beforeAll, describe, expect, test } from 'vitest';
import { dependency, results, Scenario, unit, unitOf } from './scenario.ts';

const MOCKS = 'mock_outputs = { name = "MOCK", id = "MOCK" }';
const chain = {
  'live/dev/a/terragrunt.hcl': unit('inputs = { name = "one", note = "first", generation = "1" }'),
  'live/dev/b/terragrunt.hcl': unit(
    `${dependency('a', MOCKS)}inputs = { name = "\${dependency.a.outputs.name}-b", note = dependency.a.outputs.id }`,
  ),
  'live/dev/c/terragrunt.hcl': unit(
    `${dependency('b', MOCKS)}inputs = { name = "\${dependency.b.outputs.name}-c", generation = dependency.b.outputs.id }`,
  ),
};
const A = 'live/dev/a/terragrunt.hcl';

describe.each([
  ['tofu', 'terragrunt'],
  ['terraform', 'terragrunt'],
  ['tofu', 'terragrunt-oldest'],
])('a chain of three with %s and %s', (engine, terragrunt) => {
  const deployed = new Scenario(chain, { engine, terragrunt });
  let first;
  let firstApply;

  beforeAll(async () => {
    first = await deployed.plan();
    firstApply = await deployed.applyAll();
  });

  test('goes up in one approval, and no mock or placeholder reaches a state', () => {
    expect(results(first)).toEqual({ a: 'changes', b: 'preview', c: 'preview' });
    expect(unitOf(first, 'b').message).toContain('id of live/dev/a');
    expect(firstApply.units.map(({ result, replanned }) => [result, replanned])).toEqual([
      ['applied', false],
      ['applied', true],
      ['applied', true],
    ]);
    expect(deployed.outputs('dev/c').name).toBe('one-b-c');
    expect(deployed.state('dev/b') + deployed.state('dev/c')).not.toMatch(/MOCK|terraceunknown/);
    expect(deployed.repository.git('status', '--porcelain', '--', ':!*backend.tf')).toBe('');
  });

  test('shows a changed output in every dependent, and applies the saved plans', async () => {
    const scenario = deployed.fork();
    scenario.repository.edit(A, '"one"', '"two"');
    // Each of these would take the request for outputs past the shim.
    const env = {
      TG_DOWNLOAD_DIR: `${scenario.states}/shared`,
      TG_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'true',
    };
    const report = await scenario.change({}, { env });
    expect(results(report)).toEqual({ a: 'changes', b: 'changes', c: 'changes' });
    expect(JSON.stringify(unitOf(report, 'c').changes)).toContain('two-b-c');

    const applied = await scenario.applyAll();
    expect(applied.units.map(({ replanned }) => replanned)).toEqual([false, false, false]);
    expect(scenario.outputs('dev/c').name).toBe('two-b-c');

    const again = await scenario.apply();
    expect(results(again)).toEqual({ a: 'failed', b: 'blocked', c: 'blocked' });
    expect(unitOf(again, 'a').message).toMatch(/stale.*Plan again.*no new commit/);
  });

  test('skips dependents when no output that they consume changes', async () => {
    const scenario = deployed.fork();
    scenario.repository.edit(A, '"first"', '"second"');
    expect(results(await scenario.change())).toEqual({ a: 'changes', b: 'skipped', c: 'skipped' });
    expect(results(await scenario.applyAll())).toEqual({ a: 'applied', b: 'no-changes', c: 'no-changes' });
    expect(scenario.events.filter(({ kind }) => kind === 'started').map((event) => event.unit.path)).toEqual([
      'live/dev/a',
      'live/dev/a',
    ]);
  });

  if (terragrunt !== 'terragrunt') return;

  test('previews the dependent of a replacement, and leaves alone what that does not reach', async () => {
    const scenario = deployed.fork();
    scenario.repository.edit(A, 'generation = "1"', 'generation = "2"');
    const report = await scenario.change();
    expect(results(report)).toEqual({ a: 'changes', b: 'preview', c: 'skipped' });
    expect(unitOf(report, 'a').changes).toMatchObject([{ action: 'replace' }]);
    expect(results(await scenario.applyAll())).toEqual({ a: 'applied', b: 'applied', c: 'no-changes' });
  });

  test('holds a unit back when an upstream outside the bundle has changed since the plan', async () => {
    const scenario = deployed.fork();
    const other = new Scenario(scenario.repository.clone(), { env: scenario.env });
    scenario.repository.edit('live/dev/b/terragrunt.hcl', '-b"', '-bb"');
    expect(results(await scenario.change())).toEqual({ b: 'changes', c: 'changes' });

    other.repository.edit(A, '"one"', '"elsewhere"');
    await other.change({}, { units: ['dev:live/dev/a'] });
    expect(results(await other.apply())).toEqual({ a: 'applied' });

    const before = scenario.state('dev/b');
    const report = await scenario.apply();
    expect(results(report)).toEqual({ b: 'next-round', c: 'next-round' });
    expect(unitOf(report, 'b').message).toContain('beyond what was approved');
    expect(scenario.state('dev/b')).toBe(before);
  });
});
