import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import https from 'node:https';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { temporaryFolder, writeFiles } from './repository.ts';
import { freePort, startServer } from './servers.ts';

/**
 * A real kube-apiserver and its etcd on loopback. There is no controller, so a namespace never finishes deleting.
 * `env` points the Kubernetes provider at it, both directly and through the example's live/root.hcl.
 */
export async function startKubernetes() {
  const folder = temporaryFolder();
  const at = (name: string) => path.join(folder, name);
  const token = 'kubernetes-test-token';
  const etcd = `http://127.0.0.1:${await freePort()}`;
  const peer = `http://127.0.0.1:${await freePort()}`;
  const port = await freePort();
  const server = `https://127.0.0.1:${port}`;
  const certificate = at('certificates/apiserver.crt');
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  writeFiles(folder, {
    'tokens.csv': `${token},test,test,system:masters\n`,
    'signing.key': privateKey.export({ type: 'sec1', format: 'pem' }),
    kubeconfig: JSON.stringify({
      clusters: [{ name: 'test', cluster: { server, 'certificate-authority': certificate } }],
      users: [{ name: 'test', user: { token } }],
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
    }),
  });

  /** `target` is a path such as `/api/v1/namespaces`. A PATCH is a JSON merge patch. */
  async function request(method: string, target: string, body?: unknown) {
    const type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json';
    const headers = { authorization: `Bearer ${token}`, 'content-type': type };
    const sent = https.request(server + target, { method, headers, ca: fs.readFileSync(certificate) });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    const reply = await json(response);
    if (response.statusCode >= 300) throw new Error(`${method} ${target}: ${JSON.stringify(reply)}`);
    return reply as KubernetesObject;
  }

  const stopEtcd = await startServer(
    [
      'etcd',
      `--data-dir=${at('etcd')}`,
      `--listen-client-urls=${etcd}`,
      `--advertise-client-urls=${etcd}`,
      `--listen-peer-urls=${peer}`,
      `--initial-advertise-peer-urls=${peer}`,
      `--initial-cluster=default=${peer}`,
    ],
    async () => (await fetch(`${etcd}/health`)).ok,
  );
  const stopServer = await startServer(
    [
      'kube-apiserver',
      `--etcd-servers=${etcd}`,
      '--bind-address=127.0.0.1',
      '--advertise-address=127.0.0.1',
      `--secure-port=${port}`,
      `--cert-dir=${at('certificates')}`,
      `--token-auth-file=${at('tokens.csv')}`,
      '--anonymous-auth=false',
      '--service-account-issuer=https://kubernetes.default.svc',
      `--service-account-key-file=${at('signing.key')}`,
      `--service-account-signing-key-file=${at('signing.key')}`,
      '--service-cluster-ip-range=10.0.0.0/24',
      '--endpoint-reconciler-type=none',
      '--enable-priority-and-fairness=false',
    ],
    async () => Boolean(await request('GET', '/api/v1/namespaces/default')),
  ).catch(async (error: unknown) => {
    await stopEtcd();
    throw error;
  });

  const kubeconfig = at('kubeconfig');
  const env = {
    KUBECONFIG: kubeconfig,
    KUBE_CONTEXT: 'test',
    KUBE_CONFIG_PATH: kubeconfig,
    KUBE_CTX: 'test',
  };
  const stop = async () => {
    await stopServer();
    await stopEtcd();
  };
  return { env, token, request, stop };
}

/** The fields of an object, or of a list of them, that tests read. */
interface KubernetesObject {
  metadata: { name: string; uid: string; labels?: object; annotations?: object };
  type?: string;
  data?: Record<string, string>;
  items?: KubernetesObject[];
}
