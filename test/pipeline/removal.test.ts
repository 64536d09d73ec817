import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { dependency, engines, results, ROOT, Scenario, unit, unitOf } from './scenario.ts';

const consumer = (name) => unit(`${dependency(name)}inputs = { name = dependency.${name}.outputs.name }`);
const keyed = (key) =>
  `${ROOT.replace('${path_relative_to_include()}', key)}terraform { source = "\${get_repo_root()}/modules//thing" }\n`;
const files = {
  'live/dev/net/terragrunt.hcl': unit('inputs = { name = "net" }'),
  'live/dev/db/terragrunt.hcl': consumer('net'),
  'live/dev/app/terragrunt.hcl': consumer('db'),
  'live/dev/fixed/terragrunt.hcl': keyed('fixed'),
};

describe.each(engines)('removed and moved units with %s', (engine) => {
  const deployed = new Scenario(files, { engine });
  beforeAll(() => deployed.deploy());

  test('fail until they are listed, and are then destroyed in reverse order, ahead of their upstream', async () => {
    const scenario = deployed.fork();
    scenario.repository.edit('live/dev/net/terragrunt.hcl', '"net"', '"renamed"');
    const unlisted = await scenario.change({ 'live/dev/db': null, 'live/dev/app': null });
    expect(results(unlisted)).toEqual({ net: 'changes', db: 'failed', app: 'failed' });
    expect(unitOf(unlisted, 'db')).toMatchObject({
      changes: [{ action: 'delete' }],
      message: expect.stringContaining('destroy:'),
    });

    scenario.repository.commit({ '.terrace.yml': 'destroy: [live/dev/db, live/dev/app]\n' });
    expect(unitOf(await scenario.plan('HEAD~2'), 'db')).toMatchObject({
      result: 'changes',
      removal: 'destroy',
    });
    scenario.events.length = 0;
    await scenario.applyAll();
    const order = scenario.events
      .filter(({ kind }) => kind === 'started')
      .map((event) => path.basename(event.unit.path));
    expect(order).toEqual(['app', 'db', 'net']);
    expect(JSON.parse(scenario.state('dev/db')).resources).toEqual([]);
    expect(scenario.repository.git('worktree', 'list').split('\n')).toHaveLength(1);
  });

  test('are left alone when forgotten, or when a live unit has taken over the state', async () => {
    const scenario = deployed.fork();
    const before = scenario.state('dev/app') + scenario.state('fixed');
    scenario.repository.git('mv', 'live/dev/fixed', 'live/dev/renamed');
    const report = await scenario.change({
      'live/dev/app': null,
      '.terrace.yml': 'forget: [live/dev/app]\n',
    });
    expect(results(report)).toEqual({ renamed: 'no-changes', fixed: 'no-changes', app: 'no-changes' });
    expect(unitOf(report, 'app').removal).toBe('forget');
    await scenario.apply();

    scenario.repository.commit({ '.terrace.yml': 'forget: [live/dev/app]\ndestroy: [live/dev/fixed]\n' });
    expect(unitOf(await scenario.plan('HEAD~2'), 'fixed')).toMatchObject({
      result: 'failed',
      message: expect.stringContaining('still used by live/dev/renamed'),
    });
    expect(results(await scenario.apply()).fixed).toBe('failed');
    expect(scenario.state('dev/app') + scenario.state('fixed')).toBe(before);
  });

  test('fail as a move when the state key changes, until the state has followed', async () => {
    const scenario = deployed.fork();
    scenario.repository.git('mv', 'live/dev/app', 'live/dev/web');
    const report = await scenario.change({
      'live/dev/fixed/terragrunt.hcl': keyed('elsewhere'),
      '.terrace.yml': 'forget: [live/dev/app, live/dev/fixed]\n',
    });
    expect(results(report)).toMatchObject({ web: 'failed', fixed: 'failed' });
    expect(unitOf(report, 'web').message).toMatch(/moved from live\/dev\/app.*state push/s);
    expect(unitOf(report, 'fixed').message).toContain('this is a move');

    for (const [from, to] of [
      ['dev/app', 'dev/web'],
      ['fixed', 'elsewhere'],
    ]) {
      fs.cpSync(path.join(scenario.states, from), path.join(scenario.states, to), { recursive: true });
    }
    expect(results(await scenario.plan('HEAD~1'))).toEqual({
      web: 'no-changes',
      fixed: 'no-changes',
      app: 'no-changes',
    });
  });
});

test('a unit that was excluded and then removed is not orphaned', async () => {
  const file = 'live/dev/frozen/terragrunt.hcl';
  const scenario = new Scenario({ [file]: unit('') });
  await scenario.plan();
  await scenario.apply();
  scenario.repository.commit({ [file]: unit('exclude {\n if = true\n actions = ["all"]\n}') });
  expect(results(await scenario.change({ [file]: null }))).toEqual({ frozen: 'failed' });

  scenario.repository.commit({ '.terrace.yml': 'destroy: [live/dev/frozen]\n' });
  await scenario.plan('HEAD~2');
  expect(results(await scenario.apply())).toEqual({ frozen: 'applied' });
  expect(scenario.state('dev/frozen')).not.toContain('terraform_data');
});

describe('an entry under destroy or forget', () => {
  test('gives up one old state, and covers no later move or removal', async () => {
    const file = 'live/dev/fixed/terragrunt.hcl';
    const scenario = new Scenario({ [file]: keyed('first') });
    const { message } = unitOf(await scenario.change({ [file]: keyed('second') }), 'fixed');
    const [entry] = /live\/dev\/fixed@\w{8}/.exec(message);
    scenario.repository.commit({ '.terrace.yml': `forget: [${entry}]\n` });
    expect(results(await scenario.plan('HEAD~2'))).toEqual({ fixed: 'changes' });
    await scenario.applyAll();

    expect(results(await scenario.change({ [file]: keyed('third') }))).toEqual({ fixed: 'failed' });
    scenario.repository.commit({ 'live/dev/fixed': null });
    expect(results(await scenario.plan('HEAD~2'))).toEqual({ fixed: 'failed' });

    const back = await scenario.change({ [file]: unit(''), '.terrace.yml': 'destroy: [live/dev/fixed]\n' });
    expect(unitOf(back, 'fixed')).toMatchObject({
      result: 'failed',
      message: expect.stringContaining('approve its removal in advance'),
    });
  });

  test('names the environment while others still deploy the folder', async () => {
    const settings = (names, entry = '') => ({
      '.terrace.yml': `destroy: [${entry}]\nenvironments:\n${names.map((name) => `  ${name}: { paths: [live/app], variables: { COLOUR: ${name} } }\n`).join('')}`,
    });
    const scenario = new Scenario({
      ...settings(['blue', 'green']),
      'live/app/terragrunt.hcl': keyed('${get_env("COLOUR")}'),
    });
    await scenario.plan();
    await scenario.apply();
    expect(unitOf(await scenario.change(settings(['green'], 'live/app')), 'app')).toMatchObject({
      result: 'failed',
      message: expect.stringContaining('List blue:live/app in'),
    });
    scenario.repository.commit(settings(['green'], 'blue:live/app'));
    await scenario.plan('HEAD~2');
    expect(results(await scenario.apply())).toEqual({ app: 'applied' });
    expect(scenario.state('blue')).not.toContain('terraform_data');
    await scenario.expectSettled({ COLOUR: 'green' });

    const last = await scenario.change({ 'live/app': null });
    expect(unitOf(last, 'app')).toMatchObject({ environment: 'green', result: 'failed' });
  });

  test.each(['terragrunt', 'terragrunt-oldest'])(
    'does not lift prevent_destroy on %s',
    async (terragrunt) => {
      const scenario = new Scenario(
        { 'live/dev/kept/terragrunt.hcl': unit('prevent_destroy = true') },
        { terragrunt },
      );
      const report = await scenario.change({
        'live/dev/kept': null,
        '.terrace.yml': 'destroy: [live/dev/kept]\n',
      });
      expect(unitOf(report, 'kept')).toMatchObject({
        result: 'failed',
        message: expect.stringMatching(/lift the protection.* flag in live\/dev\/kept\/terragrunt.hcl/s),
      });
    },
  );
});
