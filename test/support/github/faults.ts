import { refusal, type Reply } from './http.ts';

export interface Fault {
  /** Tested against `METHOD /path?query`. */
  on: RegExp;
  /** An HTTP status; a limit, which GitHub tells apart by headers; or a connection that breaks. */
  reply: number | 'primary-limit' | 'secondary-limit' | 'disconnect';
  /** How many requests fail. 1 unless given; may be Infinity. */
  times?: number;
  /** How many matching requests succeed first. */
  skip?: number;
  /** The request takes effect, and only its reply is lost. */
  afterEffect?: boolean;
  /** Seconds that a limit asks the client to wait. 1 unless given. */
  retryAfter?: number;
}

/** The first fault that is due for this request, which it uses up. */
export function takeFault(faults: Fault[], request: string): Fault | undefined {
  for (const fault of faults) {
    if (fault.times === 0 || !fault.on.test(request)) continue;
    if (fault.skip) {
      fault.skip--;
      continue;
    }
    fault.times = (fault.times ?? 1) - 1;
    return fault;
  }
  return undefined;
}

/** Undefined for a broken connection. */
export function faultReply({ reply, retryAfter = 1 }: Fault): Reply | undefined {
  if (reply === 'disconnect') return undefined;
  if (reply === 'primary-limit') {
    const reset = String(Math.floor(Date.now() / 1000) + retryAfter);
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset };
    return Object.assign(refusal(403, 'API rate limit exceeded for installation.'), { headers });
  }
  if (reply === 'secondary-limit' || reply === 429) {
    const message =
      'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.';
    const headers = { 'retry-after': String(retryAfter) };
    return Object.assign(refusal(reply === 429 ? 429 : 403, message), { headers });
  }
  return refusal(reply, reply === 403 ? 'Resource not accessible by integration' : 'Server Error');
}
