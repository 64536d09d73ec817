import type { FakeGitHub } from './fake.ts';
import { faultReply, takeFault } from './faults.ts';
import { permits, refusal, Reply, type Route } from './http.ts';

export interface RawRequest {
  method: string;
  url: URL;
  headers: Record<string, string>;
  bytes: Buffer;
}

const apiVersions = [undefined, '2022-11-28', '2026-03-10'];

/** Sends each request to its route, after the checks that GitHub makes of every request. */
export class Router {
  private readonly routes: { pattern: RegExp; route: Route }[] = [];
  private readonly github: FakeGitHub;

  constructor(github: FakeGitHub) {
    this.github = github;
  }

  /** A later route wins over an earlier one. */
  add(routes: Route[]): void {
    for (const route of routes) {
      const source = route[0]
        .replace('~', `/repos/${this.github.fullName}`)
        .replaceAll('.', '\\.')
        .replace(/\{(\w+)(\*?)\}/g, (_, name, slashes) => `(?<${name}>${slashes ? '.+' : '[^/]+'})`);
      this.routes.unshift({ pattern: new RegExp(`^${source}$`), route });
    }
  }

  /** Undefined when the connection is to break. */
  async handle(request: RawRequest): Promise<Reply | undefined> {
    const { method, url, headers, bytes } = request;
    const target = `${method} ${url.pathname}`;
    const route = this.routes.find(({ pattern }) => pattern.test(target));
    const entry = {
      method,
      path: url.pathname + url.search,
      route: route?.route[0],
      headers,
      body: {},
      status: 0,
    };
    this.github.requests.push(entry);
    const fault = takeFault(this.github.faults, target + url.search);
    let reply: Reply | undefined;
    try {
      if (headers['content-type']?.includes('json') && method !== 'PUT' && bytes.length > 0) {
        entry.body = JSON.parse(bytes.toString());
      }
      if (!route) throw refusal(404, `Not Found (the fake GitHub has no route for ${target})`);
      if (!fault || fault.afterEffect) reply = await this.answer(route, request, entry.body);
    } catch (error) {
      // A client would retry a 5xx, and so hide a mistake in the fake or the test.
      reply = error instanceof Reply ? error : refusal(400, `The fake GitHub failed: ${error.stack}`);
    }
    if (fault) reply = faultReply(fault);
    entry.status = reply?.status ?? 0;
    return reply;
  }

  private async answer({ pattern, route: [, needs, answer] }, request: RawRequest, body): Promise<Reply> {
    const { method, url, headers } = request;
    const caller = this.github.callers.get(headers.authorization?.replace(/^(bearer|token) /i, ''));
    if (needs !== 'nothing') {
      if (!caller) return refusal(401, 'Bad credentials');
      if (!apiVersions.includes(headers['x-github-api-version']))
        return refusal(400, 'Unsupported API version');
      if (!permits(caller, needs)) {
        const accepted = needs.replaceAll(':', '=').replaceAll('-', '_').replaceAll('|', '; ');
        const reply = refusal(403, 'Resource not accessible by integration');
        return Object.assign(reply, { headers: { 'x-accepted-github-permissions': accepted } });
      }
    }
    const parts = Object.entries<string>(pattern.exec(`${method} ${url.pathname}`).groups ?? {});
    const params = Object.fromEntries(parts.map(([name, value]) => [name, decodeURIComponent(value)]));
    const query = Object.fromEntries(url.searchParams);
    const result = await answer({ ...request, github: this.github, params, query, body, caller });
    return result instanceof Reply ? result : new Reply(200, result);
  }
}

/** The bytes and headers that a reply is sent as. */
export function encodeReply({ status, body, headers }: Reply) {
  if (body === undefined || Buffer.isBuffer(body)) return { status, headers, bytes: body };
  const json = { 'content-type': 'application/json; charset=utf-8' };
  return { status, headers: { ...json, ...headers }, bytes: Buffer.from(JSON.stringify(body)) };
}
