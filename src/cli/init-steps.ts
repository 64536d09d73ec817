import { firstFew } from '../shared/first-few.ts';
import { ownVersionFile } from '../shared/runner/version-files.ts';
import { shellWord } from '../shared/shell.ts';
import type { Approval } from './init-files.ts';
import type { Survey } from './init-survey.ts';

export interface SetUpEnvironment {
  name: string;
  githubEnvironment: string;
  approval: Approval;
}

const keyFile = '~/terrace-plan.key';

/** What only a person with access to the repository's settings can do, in order. `rivals` are workflows that apply. */
export function remainingSteps(
  found: Survey,
  environments: SetUpEnvironment[],
  defaultBranch: string,
  rivals: string[],
): string[] {
  const having = (mode: Approval) => environments.filter(({ approval }) => approval === mode);
  const onGitHub = (some: SetUpEnvironment[]) => [...new Set(some.map((it) => it.githubEnvironment))];
  const reviewed = onGitHub(having('environment'));
  const applySecret = (name: string, file: string) =>
    onGitHub(environments).map((scope) => `  gh secret set ${name} --env ${shellWord(scope)} < ${file}`);
  const unpinned = ['terragrunt', found.engine].filter((tool) => !found.pinned.includes(tool));
  const { withoutRemoteState: local } = found;

  const steps = [
    local.length > 0 && [
      `Give every unit a remote backend: a runner's disk is gone after each job. Terrace sees none for`,
      `${firstFew(local, 3)}.`,
    ],
    [
      `Under Settings > Environments, create ${onGitHub(environments).join(', ')}, with deployments from ${defaultBranch} only.`,
      'A private repository on GitHub Free has no environments. There, leave out --env below, and know that',
      'whoever can push a branch can then read those secrets.',
    ],
    reviewed.length > 0 && [
      `Add required reviewers to ${reviewed.join(', ')}. Until then nothing is applied there. A private repository`,
      'can have them only on GitHub Enterprise; elsewhere, set `approval: pull-request` in .terrace.yml.',
    ],
    [
      'Make the key that encrypts saved plans, outside the repository. Only apply jobs get its private half.',
      `  age-keygen -o ${keyFile}`,
      `  gh variable set TERRACE_PLAN_RECIPIENT --body "$(age-keygen -y ${keyFile})"`,
      ...applySecret('TERRACE_PLAN_IDENTITY', keyFile),
    ],
    [
      "Give plans read-only credentials and applies their own. Name OIDC roles under each environment's `cloud`",
      'in .terrace.yml, or store files of NAME=value lines:',
      '  gh secret set TERRACE_PLAN_VARIABLES < ~/plan.env',
      ...applySecret('TERRACE_APPLY_VARIABLES', '~/apply.env'),
      'Modules in private repositories need the secret TERRACE_GIT_TOKEN or TERRACE_SSH_KEY.',
    ],
    found.usesSops && [
      'Units read sops files. Unless a cloud key opens them, store an age key that is made for the jobs:',
      '  gh secret set SOPS_AGE_KEY < ~/sops.key',
    ],
    unpinned.length > 0 && [
      `Write the exact versions that you use into ${unpinned.map(ownVersionFile).join(' and ')}.`,
      "Without them, jobs use Terrace's defaults, and a newer engine may rewrite your state for itself.",
    ],
    rivals.length > 0 && [
      'Take the applies out of your other workflows, or `ignore` their units in .terrace.yml. They would pass no',
      `approval and make Terrace's saved plans stale: ${firstFew(rivals, 5)}.`,
    ],
    [
      'Commit these files and open a pull request. Its merge plans every unit, since nothing is on record yet.',
      `Make "terrace / Result" a required check of ${defaultBranch}${having('pull-request').length > 0 ? ', and require an approving review' : ''}.`,
    ],
  ];
  return steps.filter((lines) => lines !== false).map((lines) => lines.join('\n'));
}
