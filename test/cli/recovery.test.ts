import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { dependency, MODULE, results, Scenario, unit } from '../pipeline/scenario.ts';
import { terrace } from '../support/programs.ts';
import { temporaryFolder } from '../support/repository.ts';

test('a dependent is not skipped after a failed apply has stored its upstream’s new output', async () => {
  const folder = temporaryFolder();
  const scenario = new Scenario({
    'modules/file/main.tf': `${MODULE}resource "local_file" "this" {\n filename = "${folder}/\${var.name}/file"\n content = ""\n}`,
    'live/dev/up/terragrunt.hcl': unit('inputs = { name = "one" }'),
    'live/dev/down/terragrunt.hcl': unit(`${dependency('up')}inputs = { name = dependency.up.outputs.name }`),
  });
  await scenario.deploy();
  scenario.repository.commit({ 'live/dev/up/terragrunt.hcl': unit('inputs = { name = "two" }', 'file') });
  const bundle = path.join(folder, 'bundle');
  const run = (...args) => terrace([...args, '--json'], { cwd: scenario.repository.root, env: scenario.env });

  fs.writeFileSync(path.join(folder, 'two'), 'in the way');
  await scenario.plan('HEAD~1');
  const failed = await run('apply', scenario.bundle);
  expect(results(JSON.parse(failed.stdout))).toEqual({ up: 'failed', down: 'blocked' });
  expect(failed.stderr).toContain('add --unit');
  expect(scenario.outputs('dev/up').name).toBe('two');

  fs.rmSync(path.join(folder, 'two'));
  await run('plan', '--base', 'HEAD~1', '--out', bundle);
  expect(results(JSON.parse((await run('apply', bundle)).stdout))).toEqual({
    up: 'applied',
    down: 'applied',
  });
  await scenario.expectSettled();
  expect(fs.existsSync(path.join(scenario.repository.root, '.git/terrace-undone'))).toBe(false);
});
