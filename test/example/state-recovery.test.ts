import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { makeExample, stateSettings } from '../support/example.ts';
import { startMinio } from '../support/minio.ts';
import { runProgram } from '../support/programs.ts';

// The steps of docs/state-recovery.md. Each request is the one that its `aws s3api` command sends.
test('state comes back from a bucket version after it is overwritten or deleted', async () => {
  const minio = await startMinio();
  onTestFinished(minio.stop);
  const { repository, env } = await makeExample();
  const terragrunt = (...args) =>
    runProgram('terragrunt', ['run', '--no-color', '--tf-forward-stdout', '--', ...args], {
      cwd: path.join(repository.root, 'live/sandbox/namespace'),
      env: { ...env, ...stateSettings(minio) },
    });
  const key = 'sandbox/namespace/terraform.tfstate';
  const s3 = async (target, init?) => {
    const response = await minio.request(target, init);
    expect(response.ok, target).toBe(true);
    return response.text();
  };

  const versioning = '<VersioningConfiguration><Status>Enabled</Status></VersioningConfiguration>';
  await s3('?versioning', { method: 'PUT', body: versioning });
  expect(await terragrunt('apply', '-auto-approve')).toMatchObject({ exitCode: 0 });

  await s3(`/${key}`, { method: 'PUT', body: '{"version": 4, "resour' });
  expect(await terragrunt('plan')).toMatchObject({ exitCode: 1 });
  await s3(`/${key}`, { method: 'DELETE' });
  expect((await terragrunt('plan')).stdout).toContain('2 to add');

  const listing = await s3(`?versions&prefix=${key}`);
  const versions = [...listing.matchAll(/<Version>.*?<Key>(.*?)<.*?<VersionId>(.*?)</g)];
  const good = versions.filter(([, name]) => name === key)[1][2];
  expect(JSON.parse(await s3(`/${key}?versionId=${good}`)).resources).toHaveLength(2);
  const headers = { 'x-amz-copy-source': `${minio.bucket}/${key}?versionId=${good}` };
  await s3(`/${key}`, { method: 'PUT', headers });

  // What a killed apply leaves behind.
  await s3(`/${key}.tflock`, { method: 'PUT', body: JSON.stringify({ ID: 'left-behind' }) });
  expect((await terragrunt('plan')).stderr).toMatch(/Error acquiring the state lock[^]*ID: +left-behind/);
  expect(await terragrunt('force-unlock', '-force', 'left-behind')).toMatchObject({ exitCode: 0 });

  expect(await terragrunt('plan', '-detailed-exitcode')).toMatchObject({ exitCode: 0 });
});
