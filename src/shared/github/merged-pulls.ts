import { type UnitName, unitId } from '../detect/unit.ts';
import type { UnitPlan } from '../plan/plan-report.ts';
import { remembered } from '../remembered.ts';
import type { ComparedPlan } from '../report/plan-difference.ts';
import { defaultBranch } from './commits.ts';
import { readReviewedPlan } from './reviewed-plan.ts';
import type { WorkflowJob } from './workflow-job.ts';

export interface MergedPull {
  number: number;
  author: string | undefined;
  /** Its last commit. */
  head: string;
  mergedAt: string;
  /** Undefined when it had no changes, was not planned, or its plan has expired. */
  plan: ComparedPlan[] | undefined;
}

/** Bounds the calls for an environment whose ledger is far behind. */
const MOST_COMMITS = 30;

interface ListedPull {
  number: number;
  user: { login: string } | null;
  head: { sha: string };
  base: { ref: string };
  merged_at: string | null;
}

/** Finds pull requests by their commits, which works alike after a merge, a squash and a rebase. */
export function pullFinder(job: WorkflowJob) {
  const known = new Map<number, MergedPull>();

  async function mergedPull({ number, user, head, base, merged_at }: ListedPull) {
    if (merged_at === null || base.ref !== (await defaultBranch(job))) return [];
    const facts = { number, author: user?.login, head: head.sha, mergedAt: merged_at };
    const pull = known.get(number) ?? { ...facts, plan: await readReviewedPlan(job, facts) };
    known.set(number, pull);
    return [pull];
  }

  const pullsOf = remembered(async (commit_sha: string) => {
    const { api, repo } = await job.github();
    const { data } = await api.rest.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha });
    return (await Promise.all(data.map(mergedPull))).flat();
  });

  const firstParents = remembered(async (sha: string) => {
    const { api, repo } = await job.github();
    const { data } = await api.rest.repos.listCommits({ ...repo, sha, per_page: 100 });
    return new Map(data.map((commit) => [commit.sha, commit.parents[0]?.sha]));
  });

  return {
    async byNumber(numbers: readonly number[]): Promise<MergedPull[]> {
      const { api, repo } = await job.github();
      const pulls: MergedPull[] = [];
      for (const pull_number of numbers) {
        pulls.push(...(await mergedPull((await api.rest.pulls.get({ ...repo, pull_number })).data)));
      }
      return pulls;
    },

    /** The pull requests since `base` that brought changes to these units, newest first. */
    async behind(base: string | undefined, units: readonly UnitName[]): Promise<MergedPull[]> {
      const head = job.run.commit;
      const ids = new Set(units.map(unitId));
      const unseen = new Set(ids);
      const found = new Set<MergedPull>();
      let commit: string | undefined = head;
      // The head is looked at even when it is the base, as it is in a later round.
      for (let count = 0; commit && count < MOST_COMMITS && (count === 0 || commit !== base); count++) {
        const pulls = (await pullsOf(commit)).filter(({ plan }) =>
          plan?.some((unit) => ids.has(unitId(unit))),
        );
        if (pulls.length === 0 && unseen.size === 0) break;
        for (const pull of pulls) {
          found.add(pull);
          for (const unit of pull.plan ?? []) unseen.delete(unitId(unit));
        }
        commit = commit === base ? undefined : (await firstParents(head)).get(commit);
      }
      return found.size > 0 ? [...found] : (await pullsOf(head)).filter(({ plan }) => plan === undefined);
    },
  };
}

/** Pairs each unit with its plan in the newest pull request that lists it. `pulls` are newest first. */
export function attributePlans(pulls: readonly MergedPull[], units: readonly UnitPlan[]) {
  const unshown = new Map(units.map((unit) => [unitId(unit), unit]));
  const shown = pulls.flatMap((pull) => {
    const pairs = (pull.plan ?? []).flatMap((reviewed) => {
      const merged = unshown.get(unitId(reviewed));
      unshown.delete(unitId(reviewed));
      return merged ? { merged, reviewed } : [];
    });
    return pairs.length > 0 ? { pull, pairs } : [];
  });
  return { shown, unshown: [...unshown.values()] };
}
