import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { makeExample, stateSettings } from '../support/example.ts';
import { startKubernetes } from '../support/kubernetes.ts';
import { startMinio } from '../support/minio.ts';
import { runProgram, terrace } from '../support/programs.ts';
import { temporaryFolder } from '../support/repository.ts';
import { AWKWARD_PASSWORD, TEMPLATE, stageAdditions, staticData } from './stage-additions.ts';
import { yandexStandIn } from './yandex-stand-in.ts';

// One story, in order: live/stage goes through Terrace to a real API server, with its state in minio.

const SECRETS = '/api/v1/namespaces/shop-stage/secrets';
const POSTGRES = 'c9qstagepostgres0000';
const VALKEY = 'c9qstagevalkey000000';

let kubernetes, minio, example, env;
let printed = '';

beforeAll(async () => {
  [kubernetes, minio] = await Promise.all([startKubernetes(), startMinio()]);
  example = await makeExample({ ...yandexStandIn(), ...stageAdditions() });
  env = {
    ...example.env,
    ...stateSettings(minio),
    KUBECONFIG: kubernetes.env.KUBECONFIG,
    KUBE_CONTEXT: kubernetes.env.KUBE_CONTEXT,
    YC_TOKEN: 'yandex-test-token',
    YC_FOLDER_ID: 'prod-folder',
    YC_STAGE_FOLDER_ID: 'stage-folder',
    DOCKER_REGISTRY_USERNAME: 'json_key',
    DOCKER_REGISTRY_PASSWORD: 'registry "password" %{',
  };
});
afterAll(() => Promise.all([kubernetes?.stop(), minio?.stop()]));

async function run(cwd, args, exitCode) {
  const outcome = await terrace([...args, '--json'], { cwd, env });
  printed += outcome.stdout + outcome.stderr;
  expect(outcome.exitCode, outcome.stderr + outcome.stdout).toBe(exitCode);
  return JSON.parse(outcome.stdout).units;
}

/** Plans in one checkout and applies in another. Returns what was planned, by the unit's name. */
async function deploy(...selection) {
  const bundle = path.join(temporaryFolder(), 'bundle');
  const plan = ['plan', ...selection, '--environment', 'stage', '--out', bundle];
  const units = await run(example.repository.root, plan, 2);
  await run(example.repository.clone().root, ['apply', bundle], 0);
  return Object.fromEntries(units.map((unit) => [path.basename(unit.path), unit]));
}

/** The arguments that each Yandex resource of a unit was given, by type and key. */
async function yandexArguments(unit) {
  const { resources } = await (await minio.request(`/stage/${unit}/terraform.tfstate`)).json();
  const standIns = resources.filter(({ type }) => type === 'terraform_data');
  return Object.fromEntries(
    standIns.map(({ name, instances }) => [
      name.replace(/^yandex_|_this$/g, ''),
      Object.fromEntries(
        instances.map(({ index_key, attributes }) => [
          index_key,
          { id: attributes.id, ...attributes.input.value },
        ]),
      ),
    ]),
  );
}

async function secret(name) {
  const { type, data } = await kubernetes.request('GET', `${SECRETS}/${name}`);
  const text = Object.entries(data).map(([key, value]) => [key, Buffer.from(value, 'base64').toString()]);
  return { type, data, text: Object.fromEntries(text) };
}

describe('from nothing', () => {
  let s3, database, valkey;
  beforeAll(async () => {
    await deploy('--all');
    [s3, database, valkey] = await Promise.all(['s3', 'database', 'valkey-users'].map(yandexArguments));
  }, 600_000);

  test('makes the namespace and a simple secret', async () => {
    expect((await kubernetes.request('GET', '/api/v1/namespaces/shop-stage')).metadata).toMatchObject({
      labels: { team: 'shop' },
      annotations: { 'example.com/contact': 'shop-on-call' },
    });
    const simple = await kubernetes.request('GET', '/api/v1/namespaces/default/secrets/simple');
    expect(simple.data).toEqual({ greeting: btoa('hello') });
  });

  test("gives each bucket its own account, bound to it alone, in stage's folder", () => {
    const id = expect.any(String);
    for (const [bucket, role] of [
      ['example-stage-uploads', 'storage.uploader'],
      ['example-stage-reports', 'storage.viewer'],
    ]) {
      const account = s3.iam_service_account[bucket];
      const members = [`serviceAccount:${account.id}`];
      expect(account.folder_id).toBe('stage-folder');
      expect(s3.iam_service_account_static_access_key[bucket]).toEqual({
        id,
        service_account_id: account.id,
      });
      expect(s3.storage_bucket_iam_binding[bucket]).toEqual({ id, bucket, role, members });
      expect(s3.storage_bucket_grant[bucket]).toEqual({ id, bucket, acl: 'private' });
    }
    expect(Object.keys(s3)).toHaveLength(5);
    expect(s3.storage_bucket).toMatchObject({
      'example-stage-reports': { folder_id: 'stage-folder', versioning: { enabled: true }, cors_rule: [] },
      'example-stage-uploads': {
        cors_rule: [{ allowed_methods: ['GET', 'PUT'], allowed_origins: ['https://stage.example.com'] }],
      },
    });
  });

  test('shapes the database and the Valkey user', () => {
    const password = expect.stringMatching(/^[A-Za-z0-9]{32}$/);
    expect(database.mdb_postgresql_user[`${POSTGRES}/shop`]).toMatchObject({
      cluster_id: POSTGRES,
      password,
      conn_limit: 20,
      permission: [{ database_name: 'analytics' }],
    });
    expect(database.mdb_postgresql_database[`${POSTGRES}/shop`]).toMatchObject({
      owner: 'shop',
      extension: [{ name: 'pg_trgm' }, { name: 'uuid-ossp' }],
    });
    expect(valkey.mdb_redis_user[`${VALKEY}/shop`]).toMatchObject({
      passwords: [password],
      permissions: { patterns: '~shop:*', pub_sub_channels: 'resetchannels', commands: '-flushall -flushdb' },
    });
  });

  test('copies static secrets byte for byte', async () => {
    expect((await secret('bytes')).data).toEqual(staticData);
    expect(await secret('payments')).toMatchObject({
      type: 'Opaque',
      text: { api_key: 'example-stage-payments-key' },
    });
    expect(await secret('pull')).toMatchObject({
      type: 'kubernetes.io/dockerconfigjson',
      text: { '.dockerconfigjson': '{"auths":{}}' },
    });
  });

  test('fills every type of dynamic secret from its source', async () => {
    const { password } = database.mdb_postgresql_user[`${POSTGRES}/shop`];
    const [valkeyPassword] = valkey.mdb_redis_user[`${VALKEY}/shop`].passwords;
    const key = s3.iam_service_account_static_access_key['example-stage-uploads'].id;
    const [host, valkeyHost] = [POSTGRES, VALKEY].map((id) => `c-${id}.rw.mdb.yandexcloud.net`);
    const expected = {
      database: {
        host,
        port: '6432',
        database: 'shop',
        username: 'shop',
        password,
        'ca.crt': 'postgres CA\n',
      },
      'database-url': { DATABASE_URL: `postgresql+asyncpg://shop:${password}@${host}:6432/shop` },
      'legacy-url': {
        url: `postgresql+asyncpg://a%40b:${encodeURIComponent(AWKWARD_PASSWORD)}@pg.test:5432/a%20b`,
      },
      valkey: {
        cert: 'valkey CA\n',
        host: valkeyHost,
        login: 'shop',
        password: valkeyPassword,
        port: '6380',
        url: `rediss://shop:${valkeyPassword}@${valkeyHost}:6380`,
      },
      uploads: {
        access_key: `access-${key}`,
        secret_key: `s3cr3t-${key}`,
        bucket: 'example-stage-uploads',
        endpoint: 'https://storage.yandexcloud.net',
        region: 'ru-central1',
      },
      kafka: {
        host: 'kafka.test',
        port: '9091',
        user: 'shop',
        password: 'kafka-password',
        'ca.crt': 'kafka CA\n',
      },
      rabbitmq: { host: 'mq.test', port: '5671', user: 'shop', password: 'rabbit-password' },
      account: {
        access_key: 'id-1',
        secret_key: 'sa-secret',
        service_account_id: 'aje1',
        endpoint: 'e.test',
      },
      session: { signing_key: expect.stringMatching(/^[A-Za-z0-9]{64}$/) },
      analytics: {
        PGDATABASE: 'analytics',
        template: TEMPLATE,
        salt: expect.stringMatching(/^(?=.*\W).{200}$/),
      },
    };
    for (const [name, text] of Object.entries(expected)) {
      expect(await secret(name), name).toEqual({ type: 'Opaque', text, data: expect.anything() });
    }

    const registry = await secret('registry');
    const login = { username: 'json_key', password: 'registry "password" %{' };
    expect(registry.type).toBe('kubernetes.io/dockerconfigjson');
    expect(JSON.parse(registry.text['.dockerconfigjson'])).toEqual({
      auths: { 'cr.yandex': { ...login, auth: btoa(`${login.username}:${login.password}`) } },
    });
  });
});

describe('afterwards', () => {
  const adopted = { 'tls.crt': btoa('adopted certificate'), 'tls.key': btoa('adopted key') };
  const byHand = { key: btoa('changed by hand'), bin: '/v7+', added: btoa('a new key') };
  let before, planned;

  beforeAll(async () => {
    before = await secret('database');
    await kubernetes.request('PATCH', `${SECRETS}/rotated`, { data: byHand });
    await kubernetes.request('PATCH', `${SECRETS}/payments`, {
      data: { api_key: btoa('by hand'), extra: 'eA==' },
    });
    const existing = [
      { name: 'tls', type: 'kubernetes.io/tls', data: adopted },
      { name: 'keystore', data: staticData },
    ];
    for (const [index, { name, ...rest }] of existing.entries()) {
      await kubernetes.request('POST', SECRETS, { metadata: { name }, ...rest });
      example.setSecret(['environments', 'stage', 'secrets', 100 + index], {
        name,
        namespace: 'shop-stage',
        ...rest,
      });
    }
    example.repository.edit(
      'infrastructure.yaml',
      'conn_limit: 20',
      'conn_limit: 30\n          password_length: 64',
    );
    example.repository.edit(
      'infrastructure.yaml',
      '      - name: example-stage-reports',
      '      - name: example-stage-exports\n      - name: example-stage-reports',
    );
    example.setSecret(['environments', 'stage', 'secrets', 102], {
      name: 'exports',
      namespace: 'shop-stage',
      type: 's3',
      depends_on: { bucket: 'example-stage-exports' },
    });
    example.repository.commit({
      'live/stage/secrets/imports.tf': `import {
  for_each = toset(["shop-stage/tls", "shop-stage/keystore"])
  to       = kubernetes_secret_v1.this[each.key]
  id       = each.key
}
`,
    });
    planned = await deploy('--base', 'HEAD~');
  }, 600_000);

  test('plans only what the change reaches', () => {
    expect(Object.keys(planned).sort()).toEqual(['database', 's3', 'secrets']);
  });

  test('makes a bucket and its secret in one change, with the real key and not a mock', async () => {
    const { id } = (await yandexArguments('s3')).iam_service_account_static_access_key[
      'example-stage-exports'
    ];
    expect(planned.secrets.result).toBe('preview');
    expect((await secret('exports')).text).toMatchObject({ secret_key: `s3cr3t-${id}` });
  });

  test('adopts existing secrets unchanged', async () => {
    expect(await secret('tls')).toMatchObject({ type: 'kubernetes.io/tls', data: adopted });
    expect((await secret('keystore')).data).toEqual(staticData);
    const tls = planned.secrets.changes.find(({ address }) => address.includes('shop-stage/tls'));
    expect(tls).toMatchObject({ action: 'import', attributes: [] });
  });

  test('puts back a change made by hand, unless the secret ignores changes', async () => {
    expect((await secret('payments')).text).toEqual({ api_key: 'example-stage-payments-key' });
    expect((await secret('rotated')).data).toEqual(byHand);
  });

  test('keeps a password when its length changes', async () => {
    const user = (await yandexArguments('database')).mdb_postgresql_user[`${POSTGRES}/shop`];
    expect(user).toMatchObject({ conn_limit: 30, password: before.text.password });
    expect(await secret('database')).toEqual(before);
  });

  test('plain Terragrunt plans clean, and its saved plan holds no credential', async () => {
    const file = path.join(temporaryFolder(), 'plan');
    const cwd = path.join(example.repository.root, 'live/stage/secrets');
    const plan = await runProgram('terragrunt', ['plan', '-detailed-exitcode', `-out=${file}`], { cwd, env });
    expect(plan.exitCode, plan.stdout + plan.stderr).toBe(0);

    const contents = Buffer.concat(Object.values(unzipSync(fs.readFileSync(file)))).toString();
    // The backend's settings are there, so this is where its keys would be.
    expect(contents).toContain(minio.endpoint);
    const credentials = [
      env.S3_ACCESS_KEY,
      env.S3_SECRET_KEY,
      env.YC_TOKEN,
      env.SOPS_AGE_KEY,
      kubernetes.token,
    ];
    expect(credentials.filter((one) => contents.includes(one))).toEqual([]);
  });

  test('Terrace has printed no secret', () => {
    const values = [before.text.password, 'example-stage-payments-key', 'kafka-password', 'adopted key'];
    expect(values.flatMap((one) => [one, btoa(one)]).filter((one) => printed.includes(one))).toEqual([]);
  });
});
