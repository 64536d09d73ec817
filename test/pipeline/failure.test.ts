import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { startMinio } from '../support/minio.ts';
import { temporaryFolder } from '../support/repository.ts';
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

  test('a cancelled apply saves its state, frees its lock and starts nothing more', async () => {
    const started = path.join(temporaryFolder(), 'started');
    const scenario = new Scenario(
      {
        'live/root.hcl': onMinio(`cancel-${engine}`),
        'modules/slow/main.tf': provisioned(`touch ${started}; exec sleep 600`),
        'live/dev/slow/terragrunt.hcl': unit('', 'slow'),
        'live/dev/below/terragrunt.hcl': after('slow'),
      },
      { engine, env: minio.env },
    );
    await scenario.plan();
    const controller = new AbortController();
    const applying = scenario.apply({ signal: controller.signal });
    await vi.waitUntil(() => fs.existsSync(started), { timeout: 200_000 });
    const state = `/cancel-${engine}/dev/slow/tfstate`;
    expect((await minio.request(`${state}.tflock`)).status).toBe(200);
    controller.abort();

    expect(results(await applying)).toEqual({ slow: 'cancelled', below: 'cancelled' });
    expect((await minio.request(`${state}.tflock`)).status).toBe(404);
    expect(await (await minio.request(state)).text()).toMatch(/"name": ?"this"/);
  });
});
