import { parse, stringify } from 'yaml';
import { exampleFiles } from '../support/example.ts';
import type { Files } from '../support/repository.ts';

export const AWKWARD_PASSWORD = 'p@ss word/+:%#?&é';
export const TEMPLATE = '${HOST} $${HOST} %{x} %%{x}';

/** Values that do not survive as text, beside some that do. */
export const staticData = {
  'every-byte.bin': Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)).toString('base64'),
  decomposed: Buffer.from('cafe\u0301 in NFD').toString('base64'),
  lines: btoa('line one\r\n${not.a.template} %{nor this}\n'),
  empty: '',
};

const secrets = [
  // As `base64` prints a long value.
  {
    name: 'bytes',
    data: { ...staticData, 'every-byte.bin': staticData['every-byte.bin'].replace(/.{76}/g, '$&\n') },
  },
  { name: 'pull', type: 'dockerconfigjson', data: { '.dockerconfigjson': btoa('{"auths":{}}') } },
  { name: 'rotated', lifecycle: { ignore_changes: true }, data: { key: btoa('first value'), bin: '/wD+' } },
  {
    name: 'kafka',
    type: 'kafka',
    depends_on: { kafka_ref: 'events', kafka_user: 'shop' },
    constant_keys: { 'ca.crt': 'kafka_ca' },
  },
  {
    name: 'rabbitmq',
    type: 'rabbitmq',
    depends_on: { rabbitmq_ref: 'jobs', rabbitmq_vhost: '/', rabbitmq_user: 'shop' },
  },
  { name: 'account', type: 'yc_sa', depends_on: { service_account: 'backup' } },
  { name: 'legacy-url', type: 'database_url', depends_on: { cluster: 'legacy', db: 'a b', user: 'a@b' } },
  {
    name: 'analytics',
    depends_on: { cluster: 'c9qstagepostgres0000', db: 'analytics', user: 'shop' },
    credential_keys: { PGDATABASE: 'database' },
    custom_keys: { template: TEMPLATE },
    random_keys: { salt: { length: 200, special: true } },
  },
];

const includeRoot = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n';

/** What stage needs for every type of secret: the sources that the example lacks, wired as the docs show. */
export function stageAdditions(): Files {
  const files = exampleFiles();
  const document = parse(String(files['infrastructure-secrets.example.yaml']));
  document.constants = { postgres_ca: 'postgres CA\n', valkey_ca: 'valkey CA\n', kafka_ca: 'kafka CA\n' };
  document.environments.stage.secrets.push(...secrets.map((one) => ({ namespace: 'shop-stage', ...one })));

  const outputs = {
    kafka: { 'events/shop': { host: 'kafka.test', port: 9091, user: 'shop', password: 'kafka-password' } },
    rabbitmq: { 'jobs///shop': { host: 'mq.test', port: 5671, user: 'shop', password: 'rabbit-password' } },
    accounts: {
      backup: { access_key: 'id-1', secret_key: 'sa-secret', service_account_id: 'aje1', endpoint: 'e.test' },
    },
    databases: {
      'legacy/a b/a@b': {
        host: 'pg.test',
        port: 5432,
        database: 'a b',
        username: 'a@b',
        password: AWKWARD_PASSWORD,
      },
    },
  };

  return {
    'infrastructure-secrets.example.yaml': stringify(document),
    'infrastructure.yaml': String(files['infrastructure.yaml']).replace(
      'conn_limit: 20',
      'conn_limit: 20\n          permissions: [analytics]',
    ),
    'live/stage/others/sources.tf.json': JSON.stringify({
      output: Object.fromEntries(
        Object.entries(outputs).map(([name, value]) => [name, { value, sensitive: true }]),
      ),
    }),
    'live/stage/secrets/terragrunt.hcl': `${String(files['live/stage/secrets/terragrunt.hcl'])}
dependency "others" {
  config_path = "../others"
}

inputs = {
  kafka_users      = dependency.others.outputs.kafka
  rabbitmq_users   = dependency.others.outputs.rabbitmq
  service_accounts = dependency.others.outputs.accounts
  databases        = merge(dependency.database.outputs.databases, dependency.others.outputs.databases)
}
`,
    // The same unit tries modules/k8s-secrets.
    'live/stage/others/terragrunt.hcl': `${includeRoot}
terraform {
  source = "../../../modules/k8s-secrets"
}

inputs = {
  secrets = [{ name = "simple", namespace = "default", data = { greeting = "hello" } }]
}
`,
  };
}
