import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dependency, MODULE, results, ROOT, Scenario, unit, unitOf } from '../pipeline/scenario.ts';
import { temporaryFolder } from '../support/repository.ts';
import { lines } from './planned-unit.ts';

// Credentials that Terragrunt fetches by itself are in no variable of the job.

const careless = `${MODULE}resource "terraform_data" "loud" {
  provisioner "local-exec" { command = "echo $AWS_SECRET_ACCESS_KEY is refused; exit 1" }
}`;

/** An STS on loopback that grants every role. */
async function startSts(): Promise<string> {
  const credentials =
    '<AccessKeyId>ROLEKEY</AccessKeyId><SecretAccessKey>Canary7f3a91</SecretAccessKey><SessionToken>token</SessionToken><Expiration>2099-01-01T00:00:00Z</Expiration>';
  const server = http.createServer((_, response) =>
    response.end(
      `<AssumeRoleResponse><AssumeRoleResult><Credentials>${credentials}</Credentials></AssumeRoleResult></AssumeRoleResponse>`,
    ),
  );
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test('the credentials of iam_role are hidden', async () => {
  const scenario = new Scenario(
    {
      'live/root.hcl': `${ROOT}iam_role = "arn:aws:iam::111111111111:role/deploy"`,
      'modules/thing/main.tf': careless,
      'live/dev/app/terragrunt.hcl': unit(''),
    },
    {
      env: {
        AWS_ENDPOINT_URL: await startSts(),
        AWS_REGION: 'us-east-1',
        AWS_ACCESS_KEY_ID: 'JOBKEY',
        AWS_SECRET_ACCESS_KEY: 'job-secret',
      },
    },
  );
  await scenario.plan();
  expect(unitOf(await scenario.apply(), 'app').message).toMatch(/\(hidden\)\s+is\s+refused/);
});

test('whatever an auth provider gives is hidden, and the rest is shown', async () => {
  const provider = path.join(temporaryFolder(), 'provider');
  const answer = {
    awsCredentials: { ACCESS_KEY_ID: 'ROLEKEY', SECRET_ACCESS_KEY: 'Canary7f3a91' },
    envs: { LOGIN: 'Canary52c8e0', TF_VAR_generation: 'Canary90b1d4' },
  };
  fs.writeFileSync(provider, `#!/bin/sh\necho '${JSON.stringify(answer)}'`, { mode: 0o755 });
  const scenario = new Scenario(
    {
      'modules/careless/main.tf': careless,
      'live/dev/up/terragrunt.hcl': unit(
        'inputs = { name = "orders", note = upper(get_env("LOGIN", "")), generation = "overridden" }',
      ),
      'live/dev/down/terragrunt.hcl': unit(
        `${dependency('up')}inputs = { name = dependency.up.outputs.name, note = dependency.up.outputs.id }`,
        'careless',
      ),
    },
    { env: { TG_AUTH_PROVIDER_CMD: provider } },
  );
  const planned = await scenario.plan();
  const shown = (name) => lines(unitOf(planned, name).changes.at(-1).attributes);
  expect(shown('up')).toEqual(
    expect.arrayContaining(['input.name: "orders"', 'input.note: hidden', 'triggers_replace: hidden']),
  );
  expect(shown('down')).toEqual(expect.arrayContaining(['input.name: "orders"', 'input.note: unknown']));

  const applied = await scenario.apply();
  expect(results(applied)).toEqual({ up: 'applied', down: 'failed' });
  expect(JSON.stringify([planned, applied, scenario.events])).not.toMatch(/canary/i);
});
