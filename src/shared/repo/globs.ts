import { Minimatch } from 'minimatch';

/** Matches paths against globs from .terrace.yml. A glob that matches a folder matches all that is in it. */
export function pathMatcher(globs: readonly string[]): (path: string) => boolean {
  const options = { dot: true, nonegate: true, nocomment: true };
  const patterns = globs.map((glob) => new Minimatch(glob === '.' ? '**' : `${glob}/**`, options));
  // The trailing slash lets `a/**` match the folder `a` itself.
  return (path) => patterns.some((pattern) => pattern.match(path === '.' ? '/' : `${path}/`));
}
