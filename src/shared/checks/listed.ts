import { firstFew } from '../first-few.ts';

/** The distinct names, in short. A fourth takes no more room than its count would. */
export function listed(names: Iterable<string>): string {
  const all = [...new Set(names)];
  return firstFew(all, all.length > 4 ? 3 : 4);
}
