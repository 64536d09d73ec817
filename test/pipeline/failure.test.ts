import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { startMinio } from '../support/minio.ts';
import { projectRoot, temporaryFolder } from '../support/repository.ts';
import { dependency, engines, MODULE, results, Scenario, unit, unitOf } from './scenario.ts';

let minio;
beforeAll(async () => (minio = await startMinio()));
afterAll(() => minio.stop());

const onMinio = (prefix) => `remote_state {
  backend  = "s3"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config = {
    bucket                      = "${minio.bucket}"
    key                         = "${prefix}/\${path_relative_to_include()}/tfstate"
    region                      = "us-east-1"
    endpoints                   = { s3 = "${minio.endpoint}" }
    use_lockfile                = true
    use_path_style              = true
    skip_credentials_validation = true
    skip_region_validation      = true
    skip_requesting_account_id  = true
    skip_metadata_api_check     = true
  }
}`;
const provisioned = (command) => `${MODULE}resource "terraform_data" "step" {
  depends_on = [terraform_data.this]
  provisioner "local-exec" { command = "${command}" }
}`;
const after = (name) => unit(`${dependency(name)}inputs = { name = dependency.${name}.outputs.name }`);

describe.each(engines)('failures with %s', (engine) => {
  test('a failed plan or apply blocks only its dependents, and its error is shown', async () => {
    const scenario = new Scenario(
      {
        'modules/broken/main.tf': `${MODULE}output "wrong" { value = var.missing }`,
        'live/dev/bad/terragrunt.hcl': unit('', 'broken'),
        'live/dev/lost/terragrunt.hcl': unit('', 'absent'),
        'live/dev/below/terragrunt.hcl': after('bad'),
        'live/dev/good/terragrunt.hcl': unit(''),
      },
      { engine },
    );
    const planned = await scenario.plan();
    expect(results(planned)).toEqual({ bad: 'failed', lost: 'failed', below: 'blocked', good: 'changes' });
    expect(unitOf(planned, 'bad').message).toContain('undeclared input variable');
    expect(unitOf(planned, 'lost').message).toContain('absent');
    expect(results(await scenario.apply())).toEqual({
      bad: 'failed',
      lost: 'failed',
      below: 'blocked',
      good: 'applied',
    });

    scenario.repository.commit({ 'modules/broken/main.tf': provisioned('exit 7'), 'live/dev/lost': null });
    await scenario.plan();
    const applied = await scenario.apply();
    expect(results(applied)).toEqual({ bad: 'failed', below: 'blocked', good: 'no-changes' });
    expect(unitOf(applied, 'bad').message).toContain('local-exec provisioner error');
    expect(scenario.events).toContainEqual(
      expect.objectContaining({ line: 'terraform_data.this: Creation complete' }),
    );

    // The failed apply has stored the output, so only the tainted resource shows that the dependent is behind.
    expect(scenario.outputs('dev/bad').name).toBe('unnamed');
    const mended = await scenario.change({ 'modules/broken/main.tf': provisioned('true') });
    expect(results(mended)).toEqual({ bad: 'changes', below: 'changes' });
    expect(unitOf(mended, 'bad').changes).toMatchObject([{ action: 'replace', cause: 'tainted' }]);
  });

  test('a held lock is reported with its id, its holder and the way to free it, and stays', async () => {
    const impatient = 'extra_arguments "wait" {\n commands = ["apply"]\n arguments = ["-lock-timeout=1s"]\n}';
    const scenario = new Scenario(
      {
        'live/root.hcl': onMinio(`lock-${engine}`),
        'live/dev/app/terragrunt.hcl': unit('', 'thing', impatient),
      },
      { engine, env: minio.env },
    );
    const lock = `/lock-${engine}/dev/app/tfstate.tflock`;
    const holder = {
      ID: '11111111-2222-3333-4444-555555555555',
      Who: 'someone@laptop',
      Created: '2026-01-01T00:00:00Z',
    };
    await minio.request(lock, { method: 'PUT', body: JSON.stringify(holder) });
    expect(results(await scenario.plan())).toEqual({ app: 'changes' });

    const { result, message } = unitOf(await scenario.apply(), 'app');
    expect(result).toBe('failed');
    expect(message).toContain(holder.Who);
    expect(message).toContain(`cd live/dev/app && terragrunt force-unlock ${holder.ID}`);
    expect((await minio.request(lock)).status).toBe(200);

    await minio.request(lock, { method: 'DELETE' });
    await scenario.applyAll();
  });

  /** Starts the CLI on a bundle whose first unit waits in the middle of its apply until `release` exists. */
  async function startSlowApply(name: string) {
    const [started, release] = ['started', 'release'].map((file) => path.join(temporaryFolder(), file));
    const scenario = new Scenario(
      {
        'live/root.hcl': onMinio(name),
        'modules/slow/main.tf': provisioned(
          `touch ${started}; for i in $(seq 2000); do [ -e ${release} ] || sleep 0.1; done`,
        ),
        'live/dev/slow/terragrunt.hcl': unit('', 'slow'),
        'live/dev/below/terragrunt.hcl': after('slow'),
      },
      { engine, env: minio.env },
    );
    await scenario.plan();
    const args = [path.join(projectRoot, 'src/cli/main.ts'), 'apply', scenario.bundle, '--json'];
    const cli = spawn(process.execPath, args, { cwd: scenario.repository.root, env: scenario.env });
    const stdout = text(cli.stdout);
    const stderr = text(cli.stderr);
    await vi.waitUntil(() => fs.existsSync(started) || cli.exitCode !== null, { timeout: 200_000 });
    if (cli.exitCode !== null) throw new Error(`The apply ended early: ${await stdout}${await stderr}`);
    const isLocked = async () => (await minio.request(`/${name}/dev/slow/tfstate.tflock`)).ok;
    const state = async () => (await minio.request(`/${name}/dev/slow/tfstate`)).text();
    expect(await isLocked()).toBe(true);
    return { cli, stdout, release, isLocked, state };
  }

  test('INT and then TERM leave the state saved and the lock free, and start nothing more', async () => {
    const { cli, stdout, isLocked, state } = await startSlowApply(`cancel-${engine}`);
    cli.kill('SIGINT');
    cli.kill('SIGTERM');
    expect(results(JSON.parse(await stdout))).toEqual({ slow: 'cancelled', below: 'cancelled' });
    expect(await isLocked()).toBe(false);
    expect(await state()).toMatch(/"name": ?"this"/);
  });

  test('the engine finishes even when Terrace is killed', async () => {
    const { cli, stdout, release, isLocked, state } = await startSlowApply(`kill-${engine}`);
    cli.kill('SIGKILL');
    await stdout;
    fs.writeFileSync(release, '');
    await vi.waitUntil(async () => !(await isLocked()), { timeout: 200_000 });
    expect(await state()).toMatch(/"name": ?"step"/);
    expect(await state()).not.toContain('tainted');
  });
});

test('a plan that succeeds on a retry has succeeded, and an ignored error has not', async () => {
  const flag = path.join(temporaryFolder(), 'flag');
  const needing = (file) => `${MODULE}output "text" { value = file("${file}") }`;
  const scenario = new Scenario({
    'modules/flaky/main.tf': needing(flag),
    'modules/broken/main.tf': needing(`${flag}-never`),
    'live/dev/flaky/terragrunt.hcl': unit(
      'errors {\n retry "all" {\n retryable_errors = [".*"]\n max_attempts = 2\n sleep_interval_sec = 0\n }\n}',
      'flaky',
      `error_hook "mend" {\n commands = ["plan"]\n execute = ["touch", "${flag}"]\n on_errors = [".*"]\n}`,
    ),
    'live/dev/ignored/terragrunt.hcl': unit(
      'errors {\n ignore "all" { ignorable_errors = [".*"] }\n}',
      'broken',
    ),
  });
  expect(results(await scenario.plan())).toEqual({ flaky: 'changes', ignored: 'failed' });
});
