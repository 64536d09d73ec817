import type { FakeGitHub } from './fake.ts';
import { account, found, paged, refusal, type Call, type Route } from './http.ts';

/** Pull requests and their reviews. With a git repository, pushes and merges really happen in it. */
export class Pulls {
  all = [];
  reviews = [];
  /** The commits that each merged pull request put on its base, by number. */
  private readonly landed = new Map<number, string[]>();
  private readonly github: FakeGitHub;

  constructor(github: FakeGitHub) {
    this.github = github;
  }

  get(number: number | string) {
    return found(this.all.find((pull) => pull.number === Number(number)));
  }

  /** `head` is a branch. Without a git repository, give its `sha`. */
  open({
    head = 'change',
    sha = undefined,
    base = this.github.defaultBranch,
    author = 'author',
    fork = false,
  } = {}) {
    const { issues, repository } = this.github;
    const issue = issues.create({ title: `Merge ${head}` }, author);
    issue.html_url = issue.html_url.replace('/issues/', '/pull/');
    issue.pull_request = { html_url: issue.html_url };
    const repo = repository.json();
    const forked = { ...repo, id: repo.id + 1, fork: true, full_name: `${author}/${repo.name}` };
    const { id, number, title, user, html_url, created_at } = issue;
    this.all.push({
      id,
      number,
      title,
      user,
      html_url,
      created_at,
      state: 'open',
      draft: false,
      merged: false,
      merged_at: null,
      merged_by: null,
      head: { ref: head, repo: fork ? forked : repo },
      base: { ref: base, sha: repository.resolve(base), repo },
    });
    return this.synchronize(this.get(number), sha);
  }

  /** Takes the branch's new tip, and makes the test merge at refs/pull/N/merge, `merge_commit_sha`. */
  synchronize(pull, sha = this.github.repository.resolve(pull.head.ref)) {
    const { git } = this.github;
    pull.head.sha = sha;
    pull.merge_commit_sha = git ? this.mergeCommit(pull, [pull.base.ref, sha]) : sha;
    git?.git('update-ref', `refs/pull/${pull.number}/head`, sha);
    git?.git('update-ref', `refs/pull/${pull.number}/merge`, pull.merge_commit_sha);
    return pull;
  }

  review(pull, { by = 'reviewer', state = 'APPROVED', commit = pull.head.sha } = {}) {
    const { github } = this;
    this.reviews.push({
      id: github.nextId(),
      user: account(by),
      state,
      commit_id: commit,
      author_association: by in github.repository.collaborators ? 'MEMBER' : 'NONE',
      submitted_at: github.now(),
      pull_request_url: pull.html_url,
    });
    return this.reviews.at(-1);
  }

  /** Merges in the git repository, whose work tree is left on the base branch. Returns the new tip. */
  merge(pull, method: 'merge' | 'squash' | 'rebase' = 'merge', by = 'maintainer'): string {
    const { git, repository } = this.github;
    const before = repository.resolve(pull.base.ref);
    git.git('switch', '--quiet', pull.base.ref);
    if (method === 'rebase') {
      // -x changes each message, so the commits get new hashes as they do on GitHub.
      git.git('cherry-pick', '--allow-empty', '-x', ...repository.between(before, pull.head.sha));
    } else {
      const parents = method === 'merge' ? [before, pull.head.sha] : [before];
      git.git('merge', '--quiet', '--ff-only', this.mergeCommit(pull, parents, 'Merge pull request'));
    }
    return this.markMerged(pull, repository.between(before, pull.base.ref), by);
  }

  /** Records a merge that put `commits` on the base, oldest first. Returns the last. */
  markMerged(pull, commits: string[], by = 'maintainer'): string {
    const { issues } = this.github;
    const { closed_at } = issues.update(issues.get(pull.number), { state: 'closed' }, by);
    Object.assign(pull, { state: 'closed', merged: true, merged_at: closed_at, merged_by: account(by) });
    this.landed.set(pull.number, commits);
    return (pull.merge_commit_sha = commits.at(-1));
  }

  forCommit(sha: string) {
    const merged = this.all.filter((pull) => this.landed.get(pull.number)?.includes(sha));
    return merged.length > 0 ? merged : this.all.filter((pull) => !pull.merged && pull.head.sha === sha);
  }

  private mergeCommit(pull, parents: string[], subject = 'Test merge of'): string {
    const { git } = this.github;
    const tree = git.git('merge-tree', '--write-tree', pull.base.ref, pull.head.sha);
    const message = `${subject} #${pull.number}`;
    return git.git('commit-tree', tree, '-m', message, ...parents.flatMap((parent) => ['-p', parent]));
  }
}

/** API version 2026-03-10 dropped `merge_commit_sha`. */
function whole({ headers }: Call, { merge_commit_sha, ...pull }) {
  return headers['x-github-api-version'] >= '2026-03-10' ? pull : { ...pull, merge_commit_sha };
}

/** Lists leave out whether and by whom a pull request was merged; only `merged_at` tells. */
function listed(call: Call, pulls) {
  return paged(
    call,
    pulls.map(({ merged, merged_by, ...pull }) => whole(call, pull)),
  );
}

const read = 'pull-requests:read';

export const pullRoutes: Route[] = [
  [
    'GET ~/pulls',
    read,
    (call) => {
      const { state = 'open', base } = call.query;
      const wanted = (pull) => (state === 'all' || pull.state === state) && (!base || pull.base.ref === base);
      return listed(call, call.github.pulls.all.filter(wanted).reverse());
    },
  ],
  ['GET ~/pulls/{number}', read, (call) => whole(call, call.github.pulls.get(call.params.number))],
  [
    'GET ~/pulls/{number}/reviews',
    read,
    (call) => {
      const { pulls } = call.github;
      const { html_url } = pulls.get(call.params.number);
      return paged(
        call,
        pulls.reviews.filter((review) => review.pull_request_url === html_url),
      );
    },
  ],
  [
    'GET ~/commits/{ref}/pulls',
    read,
    (call) => {
      const sha = call.github.repository.resolve(call.params.ref);
      if (!sha) return refusal(422, `No commit found for SHA: ${call.params.ref}`);
      return listed(call, call.github.pulls.forCommit(sha));
    },
  ],
];
