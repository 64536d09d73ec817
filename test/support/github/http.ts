import type { FakeGitHub } from './fake.ts';

type Permissions = Record<string, 'read' | 'write' | 'none'>;

/** Who a token belongs to. A scope that `permissions` leaves out is `none`, as in a workflow. */
export interface Caller {
  login: string;
  permissions: Permissions | 'write-all' | 'read-all';
}

export interface Call {
  github: FakeGitHub;
  url: URL;
  headers: Record<string, string>;
  /** The `{names}` of the route, decoded. */
  params: Record<string, string>;
  query: Record<string, string>;
  /** The JSON that was sent, or `{}`. */
  body;
  bytes: Buffer;
  caller: Caller;
}

export class Reply {
  status: number;
  body: unknown;
  headers: Record<string, string>;

  constructor(status: number, body?: unknown, headers: Record<string, string> = {}) {
    this.status = status;
    this.body = body;
    this.headers = headers;
  }
}

/**
 * `name` is a method and a path as GitHub's reference writes them, with `~` for `/repos/{owner}/{repo}`
 * and `{name*}` for a part that may hold slashes. `needs` is `scope:level`, with `|` between alternatives,
 * `token` for any token, or `nothing`. `answer` returns a Reply or the JSON of a 200, and may throw a Reply.
 */
export type Route = [name: string, needs: string, answer: (call: Call) => unknown];

export function refusal(status: number, message: string, more: object = {}): Reply {
  const documentation_url = 'https://docs.github.com/rest';
  return new Reply(status, { message, ...more, documentation_url, status: String(status) });
}

export function invalid(resource: string, field: string, code: string, message?: string): Reply {
  return refusal(422, 'Validation Failed', { errors: [{ resource, field, code, message }] });
}

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw refusal(404, 'Not Found');
  return value;
}

export function byId<T extends { id: number }>(items: T[], id: string | number): T {
  return found(items.find((item) => item.id === Number(id)));
}

/** GitHub counts code points. */
export function limitLength(resource: string, field: string, text: string | undefined, limit: number) {
  if (text && text.length > limit && [...text].length > limit) {
    throw invalid(resource, field, 'custom', `${field} is too long (maximum is ${limit} characters)`);
  }
}

/** One page and its Link header. With `key`, the list is wrapped in an object that has `total_count`. */
export function paged({ url, query }: Call, items: unknown[], key?: string): Reply {
  const size = Math.min(Number(query.per_page) || 30, 100);
  const page = Number(query.page) || 1;
  const last = Math.ceil(items.length / size);
  const targets = {
    ...(page > 1 && { prev: page - 1, first: 1 }),
    ...(page < last && { next: page + 1, last }),
  };
  const link = Object.entries(targets).map(([relation, number]) => {
    const target = new URL(url);
    target.searchParams.set('page', String(number));
    return `<${target.href}>; rel="${relation}"`;
  });
  const shown = items.slice((page - 1) * size, page * size);
  const body = key ? { total_count: items.length, [key]: shown } : shown;
  return new Reply(200, body, link.length > 0 ? { link: link.join(', ') } : {});
}

/** Whether `item` has each of `fields` that the query names. */
export function matchesQuery(item: object, query: Record<string, string>, fields: string[]): boolean {
  return fields.every((field) => query[field] === undefined || String(item[field]) === query[field]);
}

export function permits({ permissions }: Caller, needs: string): boolean {
  return needs.split('|').some((need) => {
    if (need === 'token') return true;
    const [scope, level] = need.split(':');
    const held = typeof permissions === 'string' ? permissions.replace('-all', '') : permissions[scope];
    return held === 'write' || held === level;
  });
}

export const actionsBot = 'github-actions[bot]';

export function account(login: string) {
  const id = login === actionsBot ? 41898282 : [...login].reduce((sum, c) => sum * 3 + c.charCodeAt(0), 0);
  return { login, id, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
}

/** The fields that say who wrote a record, under GitHub's name for the author. */
export function authorship(field: 'user' | 'creator', login: string) {
  const app = login.endsWith('[bot]') ? { slug: login.slice(0, -'[bot]'.length) } : null;
  return { [field]: account(login), performed_via_github_app: app };
}
