import { TestRepository } from './repository.ts';

/** Fetches `sha` from `origin` into an empty folder as actions/checkout does. Depth 0 is every branch, whole. */
export function checkOut(folder: string, origin: string, sha: string, ref: string, depth: number) {
  const repository = new TestRepository(folder);
  const tracking = ref.replace(/^refs\/(heads\/)?/, (_, branch) => `refs/remotes/${branch ? 'origin/' : ''}`);
  const wanted =
    depth > 0 ? [`--depth=${depth}`, 'origin'] : ['origin', '+refs/heads/*:refs/remotes/origin/*'];
  repository.git('init', '--quiet');
  repository.git('remote', 'add', 'origin', `file://${origin}`);
  repository.git('fetch', '--quiet', '--no-tags', ...wanted, sha);
  // On a re-run the branch has moved on, and the action puts its tracking ref back on the run's commit.
  repository.git('update-ref', tracking, sha);
  const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
  repository.git('checkout', '--quiet', ...(branch ? ['-B', branch] : ['--detach']), sha);
  return repository;
}
