import { hasError } from '../checks/finding.ts';
import { jsonDigest } from '../digest.ts';
import type { UnitPlan } from '../plan/plan-report.ts';
import { SETTINGS_FILE } from '../repo/settings.ts';
import { isSamePlan } from '../report/plan-difference.ts';
import { counted } from '../report/text.ts';
import { dispatchOf } from './dispatch.ts';
import { unlessMissing } from './github-error.ts';
import { attributePlans, type MergedPull } from './merged-pulls.ts';
import type { Release } from './order.ts';
import type { WorkflowJob } from './workflow-job.ts';

/** One environment's saved plan. */
export interface Proposal {
  environment: string;
  release: Release;
  units: readonly UnitPlan[];
}

/**
 * `reviewers`: GitHub holds the apply job until someone approves it. `reason` is a sentence or two.
 * `digest` is set when a dispatch that names it would let the plan through.
 */
export type Admission =
  | { kind: 'reviewers' | 'granted'; githubEnvironment: string; reason: string }
  | { kind: 'withheld'; reason: string; digest?: string };

export function mayApply({ result }: UnitPlan): boolean {
  return result === 'changes' || result === 'preview';
}

/** A unit that fails to plan holds up only its dependents, but a broken rule stops the whole environment. */
export function breaksRules(units: readonly UnitPlan[]): boolean {
  return units.some(({ findings }) => hasError(findings));
}

/** Names one plan, for one commit and one state of the ledger, so a dispatch that quotes it works once. */
export function planDigest(
  { run }: Pick<WorkflowJob, 'run'>,
  { environment, release, units }: Proposal,
): string {
  const plans = units
    .filter(mayApply)
    .map(({ path, result, digest }) => JSON.stringify([path, result, digest]));
  const content = [run.repository, run.commit, environment, release.mode, release.position, plans.sort()];
  return jsonDigest(content).slice(0, 32);
}

/** Decides whether a plan may go to its apply job. `findPulls` is called only when the answer depends on it. */
export async function admit(
  job: WorkflowJob,
  proposal: Proposal,
  findPulls: () => Promise<MergedPull[]>,
): Promise<Admission> {
  const { environment, release } = proposal;
  const { required, stated, githubEnvironment, formerEnvironment } = release.approval;
  const granted = (reason: string): Admission => ({ kind: 'granted', githubEnvironment, reason });
  if (required === 'none') return granted(`\`${environment}\` needs no approval.`);

  let obstacle: string | undefined;
  if (required === 'pull-request') {
    obstacle = await whyUnreviewed(job, proposal, await findPulls());
    if (!obstacle) return granted('This is the plan that was approved in the pull request.');
  } else {
    for (const name of [formerEnvironment, githubEnvironment]) {
      if (name === undefined || !(await hasReviewers(job, name))) continue;
      const reason = `This plan was put to the reviewers of the GitHub environment \`${name}\`, who answer on the run's page.`;
      return { kind: 'reviewers', githubEnvironment: name, reason };
    }
    obstacle = `The GitHub environment \`${githubEnvironment}\` requires no reviewers, so nobody would be asked.`;
    if (stated === 'environment') {
      const fix = `Add required reviewers to it under Settings, Environments. If GitHub does not offer them for this repository, set \`environments.${environment}.approval\` to \`pull-request\` or \`none\` in ${SETTINGS_FILE}.`;
      return { kind: 'withheld', reason: `${obstacle} ${fix}` };
    }
  }

  const digest = planDigest(job, proposal);
  const { digests, units } = dispatchOf(job.run);
  const { actor, workflow } = job.run;
  const sentences = [
    required !== stated && `Until this change is applied, the approval mode is still \`${required}\`.`,
    obstacle,
  ];
  if (digests.includes(digest)) {
    if (await hasRole(job, actor, 'maintain'))
      return granted(`\`${actor}\` approved this plan by its digest.`);
    sentences.push(`\`${actor}\` named its digest, but has neither the maintain nor the admin role.`);
  } else if (digests.length > 0) {
    sentences.push('The digest that was given is not that of this plan.');
  }
  const same = units.length > 0 ? ' and the same other inputs' : '';
  sentences.push(
    `To apply this plan, a maintainer runs \`${workflow}\` with the \`digest\` \`${digest}\`${same}.`,
  );
  return { kind: 'withheld', reason: sentences.filter(Boolean).join(' '), digest };
}

/** GitHub makes a mistyped environment with no rules, and ignores the rules of most private repositories. */
async function hasReviewers(job: WorkflowJob, name: string): Promise<boolean> {
  const { api, repo } = await job.github();
  const environment = await unlessMissing(api.rest.repos.getEnvironment({ ...repo, environment_name: name }));
  return (environment?.protection_rules ?? []).some(
    (rule) => rule.type === 'required_reviewers' && 'reviewers' in rule && Boolean(rule.reviewers?.length),
  );
}

/** Whether a reviewer let this run into the environment, which a job that does not name it never waits for. */
export async function wasApproved(job: WorkflowJob, githubEnvironment: string): Promise<boolean> {
  const { api, repo } = await job.github();
  const { data: reviews } = await api.rest.actions.getReviewsForRun({ ...repo, run_id: job.run.id });
  return reviews.some(
    ({ state, environments }) =>
      state === 'approved' &&
      environments.some(({ name }) => name?.toLowerCase() === githubEnvironment.toLowerCase()),
  );
}

async function hasRole(job: WorkflowJob, username: string, least: 'write' | 'maintain'): Promise<boolean> {
  if (username.endsWith('[bot]')) return false;
  const { api, repo } = await job.github();
  const access = await unlessMissing(api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
  // `permission` reads `write` for a maintainer.
  if (least === 'write') return access?.permission === 'write' || access?.permission === 'admin';
  return access?.permission === 'admin' || access?.role_name === 'maintain';
}

/** Undefined when every change was shown on a pull request that was approved and then merged. */
async function whyUnreviewed(job: WorkflowJob, { release, units }: Proposal, pulls: MergedPull[]) {
  if (release.mode === 'refresh-only') return 'No pull request shows a refresh-only plan.';
  const { shown, unshown } = attributePlans(pulls, units.filter(mayApply));
  if (unshown.length > 0) {
    return `No merged pull request shows the changes of ${counted(unshown.length, 'unit')} in this plan.`;
  }
  for (const { pull, pairs } of shown) {
    const differing = pairs.filter(({ merged, reviewed }) => !isSamePlan(reviewed, merged));
    if (differing.length > 0) {
      return `This plan differs from that of pull request ${pull.number} in ${counted(differing.length, 'unit')}.`;
    }
    if (!(await isApproved(job, pull))) {
      return `Pull request ${pull.number} was merged without an approval of its last commit by someone else with write access, or with changes requested.`;
    }
  }
  return undefined;
}

async function isApproved(job: WorkflowJob, pull: MergedPull): Promise<boolean> {
  const { api, repo } = await job.github();
  const reviews = await api.paginate(api.rest.pulls.listReviews, {
    ...repo,
    pull_number: pull.number,
    per_page: 100,
  });
  const standing = new Map<string, (typeof reviews)[number]>();
  for (const review of reviews) {
    const { user, state, submitted_at: time } = review;
    const counts = state !== 'COMMENTED' && time !== undefined && time <= pull.mergedAt;
    if (counts && user && user.login !== pull.author) standing.set(user.login, review);
  }
  let approved = false;
  for (const [login, { state, commit_id }] of standing) {
    const approves = state === 'APPROVED' && commit_id === pull.head;
    if ((!approves && state !== 'CHANGES_REQUESTED') || !(await hasRole(job, login, 'write'))) continue;
    if (!approves) return false;
    approved = true;
  }
  return approved;
}
