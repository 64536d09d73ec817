import { TerraceError } from '../errors.ts';

/** A call that GitHub refused, or that still failed after its retries. */
export class GitHubError extends TerraceError {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

/** The reply's data, or undefined when GitHub says that there is no such thing. Any other failure is thrown. */
export async function unlessMissing<T>(
  call: Promise<{ data: T }>,
  statuses: readonly number[] = [404],
): Promise<T | undefined> {
  try {
    return (await call).data;
  } catch (error) {
    if (error instanceof GitHubError && statuses.includes(error.status)) return undefined;
    throw error;
  }
}
