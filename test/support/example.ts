import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { makeAgeKey } from './keys.ts';
import type { startMinio } from './minio.ts';
import { type Files, projectRoot, temporaryFolder, TestRepository } from './repository.ts';

const parts = [
  '.gitignore',
  '.sops.yaml',
  '.terrace.yml',
  '.tflint.hcl',
  'infrastructure.yaml',
  'infrastructure-secrets.example.yaml',
  'live',
  'modules',
  'policies',
  'schemas',
];

export const SECRETS_FILE = 'infrastructure-secrets.yaml';

/** The sandbox's one sops value, decoded. The secrets file holds it in base64. */
export const SANDBOX_TOKEN = 'example-sandbox-token';

/** The example as a fresh clone has it, without what running it leaves behind. */
export function exampleFiles(): Files {
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...parts];
  const names = execFileSync('git', list, { cwd: projectRoot, encoding: 'utf8' }).split('\0').slice(0, -1);
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(projectRoot, name))]));
}

/**
 * The example in a new repository, with its secrets encrypted to a throwaway key, and `files` on top, in one commit.
 * `env` is all that the sandbox needs; its files and local state go to `directory`.
 */
export async function makeExample(files: Files = {}) {
  const key = await makeAgeKey();
  const directory = temporaryFolder();
  const repository = new TestRepository(temporaryFolder());
  repository.write({ ...exampleFiles(), ...files });
  repository.write({
    '.sops.yaml': repository.read('.sops.yaml').replace(/age: .*/, `age: ${key.recipient}`),
    [SECRETS_FILE]: repository.read('infrastructure-secrets.example.yaml'),
  });
  execFileSync('sops', ['encrypt', '--in-place', SECRETS_FILE], { cwd: repository.root });
  repository.git('init', '--quiet', '--initial-branch=main');
  repository.commit();

  const env = {
    SOPS_AGE_KEY: key.identity,
    SANDBOX_DIR: directory,
    // Keeps a developer's own settings from sending a test to their state.
    STATE_BUCKET: '',
    // In the shared cache, another test's init would replace a provider while this one starts it.
    TG_PROVIDER_CACHE_DIR: path.join(directory, 'providers'),
  };

  /** Sets one value as `sops edit` would, leaving the other ciphertexts as they are. */
  const setSecret = (keys: (string | number)[], value: unknown) => {
    const index = keys.map((step) => `[${JSON.stringify(step)}]`).join('');
    execFileSync('sops', ['set', SECRETS_FILE, index, JSON.stringify(value)], {
      cwd: repository.root,
      env: { ...process.env, ...env },
    });
  };
  return { repository, key, directory, env, setSecret };
}

/** The variables with which the example keeps its state in this server. */
export function stateSettings(minio: Awaited<ReturnType<typeof startMinio>>) {
  return {
    STATE_BUCKET: minio.bucket,
    STATE_ENDPOINT: minio.endpoint,
    S3_ACCESS_KEY: minio.env.AWS_ACCESS_KEY_ID,
    S3_SECRET_KEY: minio.env.AWS_SECRET_ACCESS_KEY,
  };
}
