import { AwsClient } from 'aws4fetch';
import { temporaryFolder } from './repository.ts';
import { freePort, startServer } from './servers.ts';

/** A real S3 server on loopback, with one empty bucket. */
export async function startMinio(bucket = 'state') {
  const address = `127.0.0.1:${await freePort()}`;
  const endpoint = `http://${address}`;
  const credentials = { accessKeyId: 'minio-test-user', secretAccessKey: 'minio-test-password' };
  const client = new AwsClient({ ...credentials, service: 's3', region: 'us-east-1', retries: 0 });
  /** A signed request; `target` is what follows the bucket, such as `/a/tfstate` or `?versions`. */
  const request = (target: string, init?: RequestInit) =>
    client.fetch(`${endpoint}/${bucket}${target}`, init);
  const stop = await startServer(
    ['minio', 'server', '--quiet', '--address', address, temporaryFolder()],
    async () => (await request('', { method: 'PUT' })).ok,
    {
      MINIO_ROOT_USER: credentials.accessKeyId,
      MINIO_ROOT_PASSWORD: credentials.secretAccessKey,
      MINIO_BROWSER: 'off',
    },
  );
  const env = {
    AWS_ACCESS_KEY_ID: credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
  };
  return { endpoint, bucket, env, request, stop };
}
