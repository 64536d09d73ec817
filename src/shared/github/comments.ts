import { jsonDigest } from '../digest.ts';
import { COMMENT_LIMIT } from '../report/fit.ts';
import { GitHubError } from './github-error.ts';
import type { WorkflowJob } from './workflow-job.ts';

/** The room for a comment's text, beside its marker. */
export const BODY_LIMIT = COMMENT_LIMIT - 200;

const VERSION = 1;
/** Only the first line counts, since the text below it quotes plans. Later formats keep these fields. */
const MARKER = /^<!-- terrace:(\d+) key=(\S+) run=(\d+)\.(\d+)(?: state=(\S+))?.* -->/;

export interface StickyComment {
  pullRequest: number;
  /** Tells Terrace's comments on one pull request apart. At most 100 characters, with no space. */
  key: string;
  /**
   * `state` is a word that the next writer gets as `earlier`. Undefined leaves things as they are.
   * `earlier` is undefined when there is no comment yet.
   */
  write(earlier: string | undefined): { body: string; state: string } | undefined;
}

/** Anyone can paste a marker, so what Terrace wrote is known by its author as well. */
export function isOwn(job: Pick<WorkflowJob, 'author'>, user: { login: string } | null | undefined): boolean {
  return user?.login.toLowerCase() === job.author.toLowerCase();
}

/** Terrace's own comments on a pull request, oldest first, with what their markers say. */
export async function findComments(job: WorkflowJob, pullRequest: number) {
  const { api, repo } = await job.github();
  const parameters = { ...repo, issue_number: pullRequest, per_page: 100 };
  return (await api.paginate(api.rest.issues.listComments, parameters)).flatMap(({ id, user, body = '' }) => {
    const [, version, key, run, attempt, state = ''] = (isOwn(job, user) && MARKER.exec(body)) || [];
    if (key === undefined) return [];
    return { id, body, key, state, version: Number(version), run: Number(run), attempt: Number(attempt) };
  });
}

/** A key for a comment about some environments, whose names may hold anything. */
export function commentKey(prefix: string, environments: readonly string[]): string {
  const hash = jsonDigest(environments.toSorted());
  return `${prefix}-${environments.length === 0 ? 'all' : hash.slice(0, 12)}`;
}

/** Creates or updates a comment, unless a newer run has written it. Needs `pull-requests: write`. */
export async function keepComment(job: WorkflowJob, comment: StickyComment, triesLeft = 3): Promise<void> {
  const { api, repo } = await job.github();
  const { id, attempt } = job.run;
  const own = await findComments(job, comment.pullRequest);
  const [current, ...duplicates] = own.filter(({ key }) => key === comment.key);
  if (current && (current.run - id || current.attempt - attempt) > 0) return;
  if (current && current.version > VERSION) {
    job.warn(
      `The comment on #${comment.pullRequest} is from a later release of Terrace, and is left as it is.`,
    );
    return;
  }
  const written = comment.write(current?.state);
  if (!written) return;
  const body = `<!-- terrace:${VERSION} key=${comment.key} run=${id}.${attempt} state=${written.state} -->\n${written.body}`;

  if (current) {
    if (body !== current.body) await api.rest.issues.updateComment({ ...repo, comment_id: current.id, body });
    for (const { id } of duplicates) await api.rest.issues.deleteComment({ ...repo, comment_id: id });
    return;
  }
  try {
    // A request that failed may have taken effect, so look again rather than send it again.
    await api.rest.issues.createComment({
      ...repo,
      issue_number: comment.pullRequest,
      body,
      request: { retries: 0 },
    });
  } catch (error) {
    if (!(error instanceof GitHubError) || error.status < 500 || triesLeft === 1) throw error;
    await keepComment(job, comment, triesLeft - 1);
  }
}
