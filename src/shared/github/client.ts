import { GitHub as Octokit } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { messageOf } from '../errors.ts';
import { GitHubError } from './github-error.ts';

/** The next version drops fields from pull requests. This one is supported until 2028. */
const API_VERSION = '2022-11-28';
const RATE_LIMIT_RETRIES = 3;

export interface GitHub {
  api: InstanceType<typeof Octokit>;
  /** To spread into a call's parameters. */
  repo: { owner: string; repo: string };
}

export interface ClientOptions {
  token: string;
  apiUrl: string;
  /** `owner/name`. */
  repository: string;
  warn: (text: string) => void;
  /** Laid over the options of Octokit's transport and plugins. */
  octokit?: { request?: object; retry?: object; throttle?: object };
}

interface RequestFailure extends Error {
  status: number;
  response?: { headers: Record<string, string | number | undefined> };
}

function isRequestFailure(error: unknown): error is RequestFailure {
  return error instanceof Error && 'status' in error && typeof error.status === 'number';
}

/** The throttling plugin knows a secondary limit only by its wording, which not every such reply has. */
function nameRateLimits(api: Pick<GitHub['api'], 'hook'>) {
  api.hook.error('request', (error) => {
    const headers = isRequestFailure(error) ? (error.response?.headers ?? {}) : {};
    const primary = headers['x-ratelimit-remaining'] === '0' && !headers['retry-after'];
    const limited = isRequestFailure(error) && (error.status === 429 || headers['retry-after']);
    if (limited && !primary && !/secondary rate/i.test(error.message)) {
      error.message += ' (secondary rate limit)';
    }
    throw error;
  });
  return {};
}

/**
 * A client that retries server errors, spaces its writes, waits out rate limits and explains a refusal.
 * A call opts out with `request: { retries: 0, waitsForLimits: false }`.
 */
export function createClient({ token, apiUrl, repository, warn, octokit }: ClientOptions): GitHub {
  const wait = (seconds: number, call: { request?: object }, _client: unknown, retries: number) => {
    const { waitsForLimits = true } = (call.request ?? {}) as { waitsForLimits?: boolean };
    if (!waitsForLimits || retries >= RATE_LIMIT_RETRIES) return false;
    warn(`GitHub's rate limit is reached. Waiting ${seconds} s.`);
    return true;
  };
  const api = new (Octokit.plugin(nameRateLimits, retry, throttling))({
    auth: token,
    baseUrl: apiUrl,
    userAgent: 'terrace',
    // A 429 is left to the throttling plugin, which waits as long as it is told to.
    retry: { doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451], ...octokit?.retry },
    throttle: { onRateLimit: wait, onSecondaryRateLimit: wait, ...octokit?.throttle },
    ...(octokit?.request && { request: octokit.request }),
  });
  api.hook.before('request', (request) => {
    request.headers['x-github-api-version'] = API_VERSION;
  });
  api.hook.error('request', (error, request) => {
    if (!isRequestFailure(error)) throw error;
    const call = `${request.method} ${new URL(api.request.endpoint(request).url).pathname}`;
    const accepted = error.response?.headers['x-accepted-github-permissions'];
    const fix =
      error.status === 403 && accepted && !/rate limit/i.test(error.message)
        ? ` Add \`${permissionLine(String(accepted))}\` to the job's permissions, and to its caller's.`
        : '';
    throw new GitHubError(
      `GitHub answered ${call} with ${error.status}: ${messageOf(error)}.${fix}`,
      error.status,
    );
  });
  const [owner = '', repo = ''] = repository.split('/');
  return { api, repo: { owner, repo } };
}

/** `pull_requests=write; issues=write` lists alternatives, and the last is the narrowest. */
function permissionLine(accepted: string): string {
  return (accepted.split(';').at(-1) ?? '').trim().replaceAll('_', '-').replaceAll('=', ': ');
}
