import { pathMatcher } from '../repo/globs.ts';
import type { Settings } from '../repo/settings.ts';

export interface Routing {
  labels: string[];
  assignees: string[];
  urgent: boolean;
}

export function mergeRouting(all: readonly Routing[]): Routing {
  return {
    labels: [...new Set(all.flatMap(({ labels }) => labels))],
    assignees: [
      ...new Set(all.flatMap(({ assignees }) => assignees.map((login) => login.replace(/^@/, '')))),
    ],
    urgent: all.some(({ urgent }) => urgent),
  };
}

/** Every entry that matches a unit counts, so that a broad one cannot take an issue away from a narrow one. */
export function router(owners: Settings['drift']['owners']): (path: string) => Routing {
  const entries = owners.map((owner) => ({ ...owner, matches: pathMatcher(owner.paths) }));
  return (path) => mergeRouting(entries.filter(({ matches }) => matches(path)));
}
