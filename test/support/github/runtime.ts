// The services that a job reaches with ACTIONS_RUNTIME_TOKEN share these: tokens, Twirp and blob storage.
import { randomUUID } from 'node:crypto';
import type { FakeGitHub } from './fake.ts';
import { byId, found, Reply, type Call, type Route } from './http.ts';

/** An unsigned JWT. Its readers here only decode it. */
export function encodeToken(claims: object): string {
  const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');
  return `${encode({ typ: 'JWT', alg: 'none' })}.${encode(claims)}.${encode({ id: randomUUID() })}`;
}

export function decodeToken(token: string) {
  return JSON.parse(Buffer.from(token.split('.')[1], 'base64url').toString());
}

export function twirpError(status: number, code: string, msg: string): Reply {
  return new Reply(status, { code, msg });
}

/** The claims of the request's runtime token, and the run that it belongs to. */
export function runtimeCaller({ github, headers }: Call) {
  const token = headers.authorization?.replace(/^bearer /i, '');
  if (!github.runtimeTokens.has(token)) throw twirpError(401, 'unauthenticated', 'invalid token');
  const claims = decodeToken(token);
  return { ...claims, run: byId(github.runs.all, claims.runId) };
}

export function twirpRoute(method: string, answer: (call: Call, run) => unknown): Route {
  const name = `POST /twirp/github.actions.results.api.v1.${method}`;
  return [name, 'nothing', (call) => answer(call, runtimeCaller(call).run)];
}

/** An Azure block blob behind a signed address. */
export function createBlob(github: FakeGitHub, headers: Record<string, string> = {}) {
  const id = randomUUID();
  const signature = randomUUID();
  const url = `${github.url}/storage/results/${id}?sig=${signature}`;
  const blob = { url, signature, headers, blocks: new Map<string, Buffer>(), bytes: Buffer.alloc(0) };
  github.blobs.set(id, blob);
  return blob;
}

function signedBlob({ github, params, query }: Call) {
  const blob = found(github.blobs.get(params.id));
  if (query.sig !== blob.signature) throw new Reply(403, Buffer.from('AuthenticationFailed'));
  return blob;
}

function putBlob(call: Call) {
  const blob = signedBlob(call);
  const { query, bytes } = call;
  if (query.comp === 'block') {
    blob.blocks.set(query.blockid, bytes);
  } else if (query.comp === 'blocklist') {
    const ids = [...bytes.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)].map((match) => match[1]);
    blob.bytes = Buffer.concat(ids.map((id) => blob.blocks.get(id)));
    blob.blocks.clear();
  } else {
    blob.bytes = bytes;
  }
  return new Reply(201);
}

export const blobRoutes: Route[] = [
  ['PUT /storage/results/{id}', 'nothing', putBlob],
  [
    'GET /storage/results/{id}',
    'nothing',
    (call) => {
      const { bytes, headers } = signedBlob(call);
      return new Reply(200, bytes, headers);
    },
  ],
];
