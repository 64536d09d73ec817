import type { FakeGitHub } from './fake.ts';
import { account, actionsBot, authorship, byId, found, invalid, limitLength, paged } from './http.ts';
import { permits, refusal, Reply, type Call, type Route } from './http.ts';

/** Issues, labels and comments, in the shape that the API returns. A pull request is an issue too. */
export class Issues {
  all = [];
  labels = [];
  comments = [];
  private readonly github: FakeGitHub;

  constructor(github: FakeGitHub) {
    this.github = github;
  }

  /** Those that are not pull requests. */
  get plain() {
    return this.all.filter((issue) => !issue.pull_request);
  }

  get(number: number | string) {
    return found(this.all[Number(number) - 1]);
  }

  commentsOn(number: number | string) {
    const { url } = this.get(number);
    return this.comments.filter((comment) => comment.issue_url === url);
  }

  create(fields, author = actionsBot) {
    if (!fields.title) throw invalid('Issue', 'title', 'missing_field');
    const { github } = this;
    const number = this.all.length + 1;
    const issue = {
      id: github.nextId(),
      number,
      url: `${github.url}/repos/${github.fullName}/issues/${number}`,
      html_url: `${github.serverUrl}/${github.fullName}/issues/${number}`,
      ...authorship('user', author),
      body: null,
      labels: [],
      assignees: [],
      state: 'open',
      state_reason: null,
      locked: false,
      created_at: github.now(),
      closed_at: null,
      closed_by: null,
    };
    this.all.push(this.update(issue, fields, author));
    return this.get(number);
  }

  /** `labels` and `assignees` replace the whole list, as they do on GitHub. */
  update(issue, { title, body, labels, assignees, state, state_reason }, author = actionsBot) {
    limitLength('Issue', 'title', title, 256);
    limitLength('Issue', 'body', body, 65_536);
    if (assignees?.length > 10 || assignees?.some((login) => !this.assignable(login))) {
      throw invalid('Issue', 'assignees', 'invalid');
    }
    if (labels) issue.labels = [...new Set(labels.map((label) => this.label(label.name ?? label)))];
    if (assignees) issue.assignees = assignees.map(account);
    if (title !== undefined) issue.title = title;
    if (body !== undefined) issue.body = body;
    issue.updated_at = this.github.now();
    if (state && state !== issue.state) {
      const closed = state === 'closed';
      issue.state = state;
      issue.state_reason = closed ? (state_reason ?? 'completed') : 'reopened';
      issue.closed_at = closed ? issue.updated_at : null;
      issue.closed_by = closed ? account(author) : null;
    }
    return issue;
  }

  assignable(login: string): boolean {
    return login in this.github.repository.collaborators;
  }

  findLabel(name: string) {
    return this.labels.find((label) => label.name.toLowerCase() === name.toLowerCase());
  }

  /** Naming a label makes it. */
  label(name: string, { color = 'ededed', description = null } = {}) {
    limitLength('Label', 'name', name, 50);
    limitLength('Label', 'description', description, 100);
    if (!this.findLabel(name)) this.labels.push({ id: this.github.nextId(), name, color, description });
    return this.findLabel(name);
  }

  comment(number: number | string, body: string, author = actionsBot) {
    const issue = this.get(number);
    checkComment(body);
    const id = this.github.nextId();
    const now = this.github.now();
    this.comments.push({
      id,
      body,
      ...authorship('user', author),
      issue_url: issue.url,
      html_url: `${issue.html_url}#issuecomment-${id}`,
      created_at: now,
      updated_at: now,
    });
    issue.updated_at = now;
    return this.comments.at(-1);
  }
}

function checkComment(body: string | undefined) {
  if (!body?.trim()) throw invalid('IssueComment', 'body', 'missing_field');
  limitLength('IssueComment', 'body', body, 65_536);
}

/** These routes serve issues and pull requests alike, and the token needs the scope of the one it touches. */
function writable({ github, params, caller }: Call, issue = github.issues.get(params.number)) {
  if (!permits(caller, issue.pull_request ? 'pull-requests:write' : 'issues:write')) {
    throw refusal(403, 'Resource not accessible by integration');
  }
  return issue;
}

function writableComment(call: Call) {
  const { issues } = call.github;
  const comment = byId(issues.comments, call.params.id);
  writable(call, issues.get(comment.issue_url.split('/').at(-1)));
  return comment;
}

function listIssues(call: Call) {
  const { state = 'open', labels, creator, since = '', sort = 'created', direction } = call.query;
  const wanted = labels?.toLowerCase().split(',') ?? [];
  const chosen = call.github.issues.all.filter(
    (issue) =>
      (state === 'all' || issue.state === state) &&
      (!creator || issue.user.login === creator) &&
      issue.updated_at >= since &&
      wanted.every((name) => issue.labels.some((label) => label.name.toLowerCase() === name)),
  );
  if (sort === 'updated') chosen.sort((a, b) => Date.parse(a.updated_at) - Date.parse(b.updated_at));
  return paged(call, direction === 'asc' ? chosen : chosen.reverse());
}

const read = 'issues:read|pull-requests:read';
const write = 'issues:write|pull-requests:write';

export const issueRoutes: Route[] = [
  ['GET ~/issues', 'issues:read', listIssues],
  [
    'POST ~/issues',
    'issues:write',
    ({ github, body, caller }) =>
      new Reply(201, github.issues.create({ ...body, state: 'open' }, caller.login)),
  ],
  ['GET ~/issues/{number}', read, ({ github, params }) => github.issues.get(params.number)],
  [
    'PATCH ~/issues/{number}',
    write,
    (call) => call.github.issues.update(writable(call), call.body, call.caller.login),
  ],
  [
    'GET ~/issues/{number}/comments',
    read,
    (call) => paged(call, call.github.issues.commentsOn(call.params.number)),
  ],
  [
    'POST ~/issues/{number}/comments',
    write,
    (call) =>
      new Reply(201, call.github.issues.comment(writable(call).number, call.body.body, call.caller.login)),
  ],
  ['GET ~/issues/comments/{id}', read, ({ github, params }) => byId(github.issues.comments, params.id)],
  [
    'PATCH ~/issues/comments/{id}',
    write,
    (call) => {
      const comment = writableComment(call);
      checkComment(call.body.body);
      return Object.assign(comment, { body: call.body.body, updated_at: call.github.now() });
    },
  ],
  [
    'DELETE ~/issues/comments/{id}',
    write,
    (call) => {
      const { comments } = call.github.issues;
      comments.splice(comments.indexOf(writableComment(call)), 1);
      return new Reply(204);
    },
  ],
  [
    'POST ~/issues/{number}/labels',
    write,
    (call) => {
      const issue = writable(call);
      const labels = [...issue.labels, ...(call.body.labels ?? call.body)];
      return call.github.issues.update(issue, { labels }).labels;
    },
  ],
  [
    'DELETE ~/issues/{number}/labels/{name}',
    write,
    (call) => {
      const issue = writable(call);
      const label = call.github.issues.findLabel(call.params.name);
      if (!issue.labels.includes(label)) return refusal(404, 'Label does not exist');
      return call.github.issues.update(issue, { labels: issue.labels.filter((it) => it !== label) }).labels;
    },
  ],
  [
    // Unlike creating and editing, this route passes over people who cannot be assigned.
    'POST ~/issues/{number}/assignees',
    write,
    (call) => {
      const { issues } = call.github;
      const issue = writable(call);
      const logins = new Set([...issue.assignees.map(({ login }) => login), ...call.body.assignees]);
      const assignees = [...logins].filter((login) => issues.assignable(login)).slice(0, 10);
      return new Reply(201, issues.update(issue, { assignees }));
    },
  ],
  [
    'GET ~/assignees/{login}',
    read,
    ({ github, params }) =>
      github.issues.assignable(params.login) ? new Reply(204) : refusal(404, 'Not Found'),
  ],
  ['GET ~/labels', read, (call) => paged(call, call.github.issues.labels)],
  ['GET ~/labels/{name}', read, ({ github, params }) => found(github.issues.findLabel(params.name))],
  [
    'POST ~/labels',
    write,
    ({ github: { issues }, body }) =>
      issues.findLabel(body.name)
        ? invalid('Label', 'name', 'already_exists')
        : new Reply(201, issues.label(body.name, body)),
  ],
];
