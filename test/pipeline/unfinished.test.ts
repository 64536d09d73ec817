import { beforeAll, expect, test } from 'vitest';
import { readCatalog } from '../../src/shared/detect/catalog.ts';
import { openBundle } from '../../src/shared/plan/bundle.ts';
import { dependency, results, ROOT, Scenario, unit, unitOf } from './scenario.ts';

// What a plan on GitHub is given: shards, older rules, and units that an earlier run left unfinished.

const [app, db, fixed] = ['app', 'db', 'fixed'].map((name) => `live/dev/${name}`);
const source = 'terraform { source = "${get_repo_root()}/modules//thing" }\n';
const keyed = (key, body = source) => ({
  [`${fixed}/terragrunt.hcl`]: ROOT.replace('${path_relative_to_include()}', key) + body,
});
const deployed = new Scenario({
  [`${db}/terragrunt.hcl`]: unit(''),
  [`${app}/terragrunt.hcl`]: unit(`${dependency('db')}inputs = { name = dependency.db.outputs.name }`),
  ...keyed('fixed'),
});
beforeAll(() => deployed.deploy());

/** Commits `files`, and returns the request that has `path` as unfinished by that commit. */
function leave({ repository }, path, files) {
  const since = repository.git('rev-parse', 'HEAD').trim();
  return { unfinished: [{ path, environment: 'dev', since, commit: repository.commit(files) }] };
}

test('a removal follows the unfinished unit that used it, from another shard too', async () => {
  const scenario = deployed.fork();
  const select = leave(scenario, app, { [`${app}/terragrunt.hcl`]: unit('') });
  await scenario.change({ [db]: null, '.terrace.yml': `destroy: [${db}]` }, { select, units: [`dev:${db}`] });
  const bundle = await openBundle(scenario.bundle, []);
  bundle.close();
  expect(bundle.manifest.units).toMatchObject([{ id: `dev:${db}`, after: [`dev:${app}`] }]);
});

test('a unit that is removed after its move was refused is destroyed in its old state', async () => {
  const scenario = deployed.fork();
  const select = leave(scenario, fixed, keyed('elsewhere'));
  await scenario.change({ [fixed]: null, '.terrace.yml': `destroy: [${fixed}]` }, { select });
  expect(results(await scenario.apply())).toEqual({ fixed: 'applied' });
  expect(JSON.parse(scenario.state('fixed')).resources).toEqual([]);
});

test('a unit that has lost its module fails, though the engine would empty its state', async () => {
  const report = await deployed.fork().change(keyed('fixed', ''));
  expect(report.units).toMatchObject([{ result: 'failed', message: expect.stringContaining('no module') }]);
});

test('the edit behind a hidden value is all that the unit still lacks', async () => {
  const scenario = deployed.fork();
  const select = leave(scenario, fixed, keyed('fixed', `${source}inputs = { note = get_env("STATE_DIR") }`));
  const [first] = (await scenario.plan('HEAD~1')).units;
  const [later] = (await scenario.plan('HEAD', { select })).units;
  expect([first.edit, later.edit]).toEqual([expect.any(String), first.edit]);
});

test('a resource is protected by the base and by the older rules alike', async () => {
  const scenario = deployed.fork();
  const protect = (path) => ({
    '.terrace.yml': `protected: [{ resources: [terraform_data], units: [${path}] }]`,
  });
  const older = scenario.repository.commit(protect(app));
  scenario.repository.commit(protect(fixed));
  const rules = await readCatalog((await scenario.context()).git, older);
  const removal = { [app]: null, [fixed]: null, '.terrace.yml': `destroy: [${app}, ${fixed}]` };
  const report = await scenario.change(removal, { rules });
  for (const name of ['app', 'fixed'])
    expect(unitOf(report, name).findings).toMatchObject([{ check: 'protected', severity: 'error' }]);
});
