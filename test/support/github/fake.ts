import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { TestRepository } from '../repository.ts';
import { artifactRoutes, Artifacts } from './artifacts.ts';
import { cacheRoutes } from './caches.ts';
import { deploymentRoutes, Deployments } from './deployments.ts';
import type { Fault } from './faults.ts';
import { actionsBot, type Caller, type Route } from './http.ts';
import { issueRoutes, Issues } from './issues.ts';
import { oidcRoutes } from './oidc.ts';
import { pullRoutes, Pulls } from './pulls.ts';
import { Repository, repositoryRoutes } from './repository.ts';
import { encodeReply, Router } from './router.ts';
import { runRoutes, Runs } from './runs.ts';
import { blobRoutes } from './runtime.ts';

export interface GitHubOptions {
  /** The repository as GitHub holds it. Branches, commits and merges come from it. */
  git?: TestRepository;
  fullName?: string;
  defaultBranch?: string;
}

/** GitHub, with one repository. Its state is plain data that a test may read and change. */
export class FakeGitHub {
  /** GITHUB_API_URL. */
  url = 'http://127.0.0.1';
  readonly git: TestRepository | undefined;
  readonly fullName: string;
  readonly owner: string;
  readonly name: string;
  readonly defaultBranch: string;

  readonly repository = new Repository(this);
  readonly issues = new Issues(this);
  readonly pulls = new Pulls(this);
  readonly deployments = new Deployments(this);
  readonly runs = new Runs(this);
  readonly artifacts = new Artifacts(this);
  readonly caches = [];
  readonly blobs = new Map();

  /** `{method, path, route, headers, body, status}` for every request, in order. */
  requests = [];
  faults: Fault[] = [];
  readonly callers = new Map<string, Caller>();
  readonly runtimeTokens = new Set<string>();

  private readonly router = new Router(this);
  private readonly server = http.createServer((request, response) => void this.serve(request, response));
  private lastId = 1000;
  private clock = Date.now();

  constructor({ git, fullName = 'acme/infrastructure', defaultBranch = 'main' }: GitHubOptions = {}) {
    this.git = git;
    this.fullName = fullName;
    [this.owner, this.name] = fullName.split('/');
    this.defaultBranch = defaultBranch;
    this.addRoutes([
      ...[repositoryRoutes, issueRoutes, pullRoutes, deploymentRoutes, runRoutes].flat(),
      ...[blobRoutes, artifactRoutes, cacheRoutes, oidcRoutes].flat(),
    ]);
  }

  /** GITHUB_SERVER_URL. The toolkit takes any other loopback name for an Enterprise Server. */
  get serverUrl(): string {
    return this.url.replace('127.0.0.1', 'github.localhost');
  }

  /** The REST requests that ask for a change. */
  get writes() {
    return this.requests.filter(({ method, path }) => method !== 'GET' && path.startsWith('/repos/'));
  }

  token(permissions: Caller['permissions'] = 'write-all', login = actionsBot): string {
    const token = `ghs_${randomBytes(18).toString('hex')}`;
    this.callers.set(token, { login, permissions });
    return token;
  }

  fail(fault: Fault): void {
    this.faults.push({ ...fault });
  }

  addRoutes(routes: Route[]): void {
    this.router.add(routes);
  }

  nextId(): number {
    return ++this.lastId;
  }

  /** The time, in GitHub's whole seconds. Records made in one second tie, as they do there. */
  now(): string {
    this.clock += 100;
    return new Date(this.clock).toISOString().replace(/\.\d+Z$/, 'Z');
  }

  passTime(seconds: number): void {
    this.clock += seconds * 1000;
  }

  /** The same API with no socket, for Octokit's `request.fetch`. It follows no redirect. */
  readonly fetch = async (target: string | URL, init: RequestInit = {}): Promise<Response> => {
    const reply = await this.router.handle({
      method: init.method ?? 'GET',
      url: new URL(target),
      headers: Object.fromEntries(new Headers(init.headers)),
      bytes: Buffer.from((init.body as string) ?? ''),
    });
    if (!reply) throw new TypeError('fetch failed', { cause: new Error('other side closed') });
    const { status, headers, bytes } = encodeReply(reply);
    return Object.defineProperty(new Response(bytes, { status, headers }), 'url', { value: String(target) });
  };

  async listen(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.server.unref();
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  async stop(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  private async serve(request: http.IncomingMessage, response: http.ServerResponse) {
    const body = await buffer(request).catch(() => undefined);
    const { method, url, headers } = request;
    const reply =
      body && (await this.router.handle({ method, url: new URL(url, this.url), headers, bytes: body }));
    if (!reply) return void response.destroy();
    const { status, headers: sent, bytes } = encodeReply(reply);
    response.writeHead(status, { ...sent, 'content-length': bytes?.length ?? 0 }).end(bytes);
  }
}

/** A fake GitHub on loopback. It does not keep the process alive, so `stop` is optional. */
export function startGitHub(options?: GitHubOptions): Promise<FakeGitHub> {
  return new FakeGitHub(options).listen();
}
