import type { FakeGitHub } from './fake.ts';
import { account, actionsBot, authorship, byId, found, invalid, limitLength, matchesQuery } from './http.ts';
import { paged, refusal, Reply, type Call, type Route } from './http.ts';

const states = ['error', 'failure', 'inactive', 'in_progress', 'queued', 'pending', 'success'];

/** Environments, deployments and their statuses, oldest first. The API lists them newest first. */
export class Deployments {
  environments = [];
  all = [];
  statuses = [];
  private readonly github: FakeGitHub;

  constructor(github: FakeGitHub) {
    this.github = github;
  }

  findEnvironment(name: string) {
    return this.environments.find((environment) => environment.name.toLowerCase() === name.toLowerCase());
  }

  /** Naming an environment makes it, with no rules. */
  environment(name: string) {
    if (!this.findEnvironment(name)) {
      const rules = { protection_rules: [], deployment_branch_policy: null, can_admins_bypass: true };
      this.environments.push({ id: this.github.nextId(), name, ...rules });
    }
    return this.findEnvironment(name);
  }

  requireReviewers(name: string, logins = ['reviewer'], { preventSelfReview = false } = {}) {
    const environment = this.environment(name);
    environment.protection_rules.push({
      id: this.github.nextId(),
      type: 'required_reviewers',
      prevent_self_review: preventSelfReview,
      reviewers: logins.map((login) => ({ type: 'User', reviewer: account(login) })),
    });
    return environment;
  }

  create({ ref, task = 'deploy', environment = 'production', payload = {}, ...more }, creator = actionsBot) {
    const { github } = this;
    const sha = ref && github.repository.resolve(ref);
    if (!sha) throw refusal(422, `No ref found for: ${ref}`);
    const id = github.nextId();
    const now = github.now();
    this.all.push({
      id,
      sha,
      ref,
      task,
      payload,
      url: `${github.url}/repos/${github.fullName}/deployments/${id}`,
      environment: this.environment(environment).name,
      description: more.description ?? null,
      transient_environment: more.transient_environment ?? false,
      production_environment: more.production_environment ?? environment === 'production',
      ...authorship('creator', creator),
      created_at: now,
      updated_at: now,
    });
    return this.all.at(-1);
  }

  statusesOf(deployment) {
    return this.statuses.filter((status) => status.deployment_url === deployment.url);
  }

  addStatus(
    deployment,
    { state, description = '', log_url = '', auto_inactive = true },
    creator = actionsBot,
  ) {
    if (!states.includes(state)) throw invalid('DeploymentStatus', 'state', 'invalid');
    limitLength('DeploymentStatus', 'description', description, 140);
    if (state === 'success' && auto_inactive) {
      for (const earlier of this.all.slice(0, this.all.indexOf(deployment))) {
        const kept = earlier.production_environment || earlier.transient_environment;
        const active = this.statusesOf(earlier).at(-1)?.state === 'success';
        if (earlier.environment === deployment.environment && active && !kept) {
          this.addStatus(earlier, { state: 'inactive' }, creator);
        }
      }
    }
    deployment.updated_at = this.github.now();
    this.statuses.push({
      id: this.github.nextId(),
      state,
      description,
      log_url,
      target_url: log_url,
      environment: deployment.environment,
      deployment_url: deployment.url,
      ...authorship('creator', creator),
      created_at: deployment.updated_at,
    });
    return this.statuses.at(-1);
  }
}

function createDeployment({ github, body, caller }: Call) {
  const { repository, defaultBranch, git } = github;
  const sha = body.ref && repository.resolve(body.ref);
  if (sha && git && body.auto_merge !== false && repository.between(sha, defaultBranch).length > 0) {
    return new Reply(202, { message: `Auto-merged ${defaultBranch} into ${body.ref} on deployment.` });
  }
  // Left out, it means every check of the commit, and the run that is asking is one that has not passed yet.
  if (sha && body.required_contexts?.length !== 0) {
    return refusal(409, `Conflict: Commit status checks failed for ${body.ref}.`);
  }
  return new Reply(201, github.deployments.create(body, caller.login));
}

const named = ({ github, params }: Call) => byId(github.deployments.all, params.id);

export const deploymentRoutes: Route[] = [
  [
    'GET ~/environments',
    'actions:read',
    (call) => paged(call, call.github.deployments.environments, 'environments'),
  ],
  [
    'GET ~/environments/{name}',
    'actions:read',
    ({ github, params }) => found(github.deployments.findEnvironment(params.name)),
  ],
  [
    'GET ~/deployments',
    'deployments:read',
    (call) => {
      const wanted = (deployment) =>
        matchesQuery(deployment, call.query, ['sha', 'ref', 'task', 'environment']);
      return paged(call, call.github.deployments.all.filter(wanted).reverse());
    },
  ],
  ['POST ~/deployments', 'deployments:write', createDeployment],
  ['GET ~/deployments/{id}', 'deployments:read', named],
  [
    'GET ~/deployments/{id}/statuses',
    'deployments:read',
    (call) => paged(call, call.github.deployments.statusesOf(named(call)).reverse()),
  ],
  [
    'POST ~/deployments/{id}/statuses',
    'deployments:write',
    (call) => new Reply(201, call.github.deployments.addStatus(named(call), call.body, call.caller.login)),
  ],
];
