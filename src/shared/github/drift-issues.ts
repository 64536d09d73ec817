import { type UnitId, unitId } from '../detect/unit.ts';
import {
  type Decision,
  type KnownIssue,
  MOST_WRITES,
  type Sweep,
  decideIssues,
} from '../drift/issue-decisions.ts';
import { GRAVITY, type IssueState } from '../drift/issue-state.ts';
import type { Routing } from '../drift/owners.ts';
import { TerraceError } from '../errors.ts';
import {
  type IssueDetails,
  closingNotice,
  issueTitle,
  renderDriftIssue,
  renderSummaryIssue,
} from '../report/drift-issue.ts';
import { COMMENT_LIMIT, sizeOf } from '../report/fit.ts';
import { isOwn } from './comments.ts';
import { readMarker, writeMarker } from './drift-marker.ts';
import { GitHubError } from './github-error.ts';
import type { WorkflowJob } from './workflow-job.ts';

interface Issue extends KnownIssue {
  title: string;
  /** The body below the marker. */
  text: string;
  labels: string[];
  assignees: string[];
}

export interface IssuesOutcome {
  /** The issue of each unit that has one. */
  numbers: Map<UnitId, number>;
  opened: number;
  edited: number;
  closed: number;
  /** Writes that wait for the next sweep, to stay within GitHub's rate limits. */
  postponed: number;
  /** Why GitHub refused single writes. */
  refusals: string[];
}

/** Leaves room for the notice that closing adds. */
const BODY_LIMIT = COMMENT_LIMIT - 500;

/** By author and not by label, since people edit labels. Oldest first, so that a new issue shifts no page. */
async function listIssues(job: WorkflowJob): Promise<Issue[]> {
  const { api, repo } = await job.github();
  const parameters = {
    ...repo,
    creator: job.author,
    state: 'all',
    sort: 'created',
    direction: 'asc',
    per_page: 100,
  } as const;
  return api.paginate(api.rest.issues.listForRepo, parameters, ({ data }) =>
    data.flatMap(({ number, state, title, body, user, labels, assignees, pull_request }) => {
      const marked = !pull_request && isOwn(job, user) ? readMarker(body ?? '', number) : undefined;
      if (!marked) return [];
      return {
        ...marked,
        number,
        title,
        open: state === 'open',
        labels: labels.flatMap((label) => (typeof label === 'string' ? label : (label.name ?? []))),
        assignees: (assignees ?? []).map(({ login }) => login),
      };
    }),
  );
}

function labelsOf({ labels, urgent }: Routing): string[] {
  return ['drift', ...(urgent ? ['urgent'] : []), ...labels];
}

/** A title that a person has changed is theirs. */
function nextTitle(issue: Issue | undefined, state: IssueState): string {
  const ours = !issue || GRAVITY.some((result) => issueTitle({ ...state, result }) === issue.title);
  return ours ? issueTitle(state) : issue.title;
}

async function close(
  job: WorkflowJob,
  { issue, state, reason }: Extract<Decision<Issue>, { kind: 'close' }>,
) {
  const { api, repo } = await job.github();
  const notice = `${writeMarker(state)}\n${closingNotice(reason, state.changed)}\n\n`;
  await api.rest.issues.update({
    ...repo,
    issue_number: issue.number,
    body: sizeOf(notice + issue.text) <= COMMENT_LIMIT ? notice + issue.text : notice,
    state: 'closed',
    state_reason: reason === 'clean' || reason === 'emptied' ? 'completed' : 'not_planned',
  });
}

/** Opens, reopens or edits an issue, and returns its number. */
async function publish(
  job: WorkflowJob,
  decision: Exclude<Decision<Issue>, { kind: 'close' }>,
  details: IssueDetails,
) {
  const { api, repo } = await job.github();
  const { issue, state, routing } = decision;
  const marker = `${writeMarker(state)}\n`;
  const room = BODY_LIMIT - sizeOf(marker);
  const text =
    decision.kind === 'report'
      ? renderDriftIssue(decision.unit, state, details, room)
      : renderSummaryIssue(decision.units, state, details, room);
  const content = { ...repo, title: nextTitle(issue, state), body: marker + text };
  if (issue?.open) {
    // Its labels and assignees are now the result of someone's triage.
    await api.rest.issues.update({ ...content, issue_number: issue.number });
    return issue.number;
  }

  const labels = [...new Set([...(issue?.labels ?? []), ...labelsOf(routing)])];
  const assignees = [...new Set([...routing.assignees, ...(issue?.assignees ?? [])])].slice(0, 10);
  const send = async (people: { assignees?: string[] }) => {
    const fields = { ...content, labels, ...people };
    // A request that failed may have taken effect, so a new issue is left to the next sweep and not sent again.
    const call = issue
      ? api.rest.issues.update({ ...fields, issue_number: issue.number, state: 'open' })
      : api.rest.issues.create({ ...fields, request: { retries: 0 } });
    return (await call).data.number;
  };
  try {
    return await send({ assignees });
  } catch (error) {
    if (!(error instanceof GitHubError) || error.status !== 422 || assignees.length === 0) throw error;
    // One owner who has left must not cost the issue. This call passes over those who cannot be assigned.
    const number = await send({});
    await api.rest.issues.addAssignees({ ...repo, issue_number: number, assignees });
    job.warn(
      `Not all of ${assignees.join(', ')} can be assigned to #${number}. Check \`drift.owners\` in .terrace.yml.`,
    );
    return number;
  }
}

/** So many refusals have one cause, and more tries would only use up the rate limit. */
const MOST_REFUSALS = 5;

/** Brings the issues in line with a sweep, one write at a time. Needs `issues: write`. */
export async function keepDriftIssues(
  job: WorkflowJob,
  sweep: Sweep,
  details: IssueDetails,
): Promise<IssuesOutcome> {
  const issues = await listIssues(job);
  const decisions = decideIssues(sweep, issues);
  const outcome: IssuesOutcome = {
    numbers: new Map(),
    opened: 0,
    edited: 0,
    closed: 0,
    postponed: decisions.length,
    refusals: [],
  };
  const remember = ({ environment, path }: IssueState, number: number) => {
    if (path !== undefined) outcome.numbers.set(unitId({ environment, path }), number);
  };
  for (const { open, state, number } of issues.toReversed()) if (open) remember(state, number);

  for (const decision of decisions.slice(0, MOST_WRITES)) {
    if (outcome.refusals.length === MOST_REFUSALS) break;
    outcome.postponed--;
    try {
      if (decision.kind === 'close') await close(job, decision);
      else remember(decision.state, await publish(job, decision, details));
      outcome[decision.kind === 'close' ? 'closed' : decision.issue?.open ? 'edited' : 'opened']++;
    } catch (error) {
      if (!(error instanceof GitHubError) || error.status === 403) throw error;
      if (error.status === 410 && !decision.issue) {
        throw new TerraceError(
          `${details.repository} has issues switched off. Switch them on in its settings. ${error.message}`,
        );
      }
      outcome.refusals.push(error.message);
    }
  }
  return outcome;
}
