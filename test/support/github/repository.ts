import type { FakeGitHub } from './fake.ts';
import { account, found, paged, refusal, type Route } from './http.ts';

/** The repository's settings, people and commits. */
export class Repository {
  private = true;
  /** Roles by login: admin, maintain, write, triage or read. */
  collaborators: Record<string, string> = { maintainer: 'admin', author: 'write', reviewer: 'write' };
  /** Tips by branch name. Only used when the fake has no git repository. */
  branches: Record<string, string> = {};
  protectedBranches: string[] = [];
  private readonly github: FakeGitHub;

  constructor(github: FakeGitHub) {
    this.github = github;
  }

  json() {
    const { owner, name, fullName, defaultBranch, serverUrl } = this.github;
    return {
      id: 4242,
      name,
      full_name: fullName,
      owner: { ...account(owner), type: 'Organization' },
      private: this.private,
      visibility: this.private ? 'private' : 'public',
      fork: false,
      has_issues: true,
      default_branch: defaultBranch,
      html_url: `${serverUrl}/${fullName}`,
    };
  }

  /** The commit that a branch, tag or hash names. */
  resolve(ref: string): string | undefined {
    const { git } = this.github;
    if (!git) return this.branches[ref.replace(/^(refs\/)?heads\//, '')] ?? /^[0-9a-f]{40}$/.exec(ref)?.[0];
    try {
      return git.git('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
    } catch {
      return undefined;
    }
  }

  /** GitHub answers 404 for two commits with no history in common. */
  mergeBase(one: string, other: string): string {
    try {
      return this.github.git.git('merge-base', one, other);
    } catch {
      throw refusal(404, `No common ancestor between ${one} and ${other}.`);
    }
  }

  /** The commits that `head` has and `base` lacks, oldest first. */
  between(base: string, head: string): string[] {
    if (!this.github.git) throw new Error('Comparing commits needs startGitHub({ git }).');
    return this.github.git.git('rev-list', '--reverse', `${base}..${head}`).split('\n').filter(Boolean);
  }
}

const legacyRoles = { maintain: 'write', triage: 'read' };

export const repositoryRoutes: Route[] = [
  ['GET ~', 'token', ({ github }) => github.repository.json()],
  [
    'GET /user',
    'token',
    ({ caller }) =>
      caller.login.endsWith('[bot]')
        ? refusal(403, 'Resource not accessible by integration')
        : account(caller.login),
  ],
  [
    'GET ~/collaborators/{login}/permission',
    'token',
    ({ github: { repository }, params: { login } }) => {
      const role = repository.collaborators[login] ?? (repository.private ? 'none' : 'read');
      return { permission: legacyRoles[role] ?? role, role_name: role, user: account(login) };
    },
  ],
  [
    'GET ~/branches/{name*}',
    'contents:read',
    ({ github: { repository }, params: { name } }) => {
      const sha = repository.resolve(`refs/heads/${name}`);
      if (!sha) return refusal(404, 'Branch not found');
      return { name, commit: { sha }, protected: repository.protectedBranches.includes(name) };
    },
  ],
  [
    'GET ~/git/ref/{ref*}',
    'contents:read',
    ({ github, params: { ref } }) => ({
      ref: `refs/${ref}`,
      object: { type: 'commit', sha: found(github.repository.resolve(`refs/${ref}`)) },
    }),
  ],
  [
    'GET ~/commits',
    'contents:read',
    (call) => {
      const { git, defaultBranch } = call.github;
      const lines = git.git('rev-list', '--parents', call.query.sha ?? defaultBranch).split('\n');
      const commits = lines.map((line) => line.split(' ').map((sha) => ({ sha })));
      return paged(
        call,
        commits.map(([commit, ...parents]) => ({ ...commit, parents })),
      );
    },
  ],
  [
    'GET ~/commits/{ref}',
    'contents:read',
    ({ github, params: { ref } }) => {
      const sha = github.repository.resolve(ref);
      if (!sha) return refusal(422, `No commit found for SHA: ${ref}`);
      const parents = github.git?.git('rev-parse', `${sha}^@`).split('\n').filter(Boolean) ?? [];
      return { sha, parents: parents.map((parent) => ({ sha: parent })) };
    },
  ],
  [
    'GET ~/compare/{range*}',
    'contents:read',
    ({ github: { repository }, params }) => {
      const [base, head] = params.range.split('...').map((ref) => found(repository.resolve(ref)));
      const ahead = repository.between(base, head);
      const behind = repository.between(head, base);
      const whenAhead = behind.length > 0 ? 'diverged' : 'ahead';
      const otherwise = behind.length > 0 ? 'behind' : 'identical';
      return {
        status: ahead.length > 0 ? whenAhead : otherwise,
        ahead_by: ahead.length,
        behind_by: behind.length,
        total_commits: ahead.length,
        commits: ahead.slice(-250).map((sha) => ({ sha })),
        merge_base_commit: { sha: behind.length > 0 ? repository.mergeBase(base, head) : base },
      };
    },
  ],
];
