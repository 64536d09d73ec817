import { describe, expect, it } from 'vitest';
import { applyEnvironment } from '../../src/shared/github/apply-job.ts';
import { unitFile } from './model-cloud.ts';
import { modelJob } from './model-job.ts';
import { matching, settingsFile, World } from './world.ts';

const [a, b] = ['live/prod/a', 'live/prod/b'];
const units = { ...unitFile(a, 'a1'), ...unitFile(b, 'b1') };
const mode = (approval, more = {}) => settingsFile({ environments: { prod: { approval, ...more } } });
const digestIn = (run) => /`digest` `(\w+)`/.exec(run.gate.failures.join())[1];

/** Runs an apply job that no gate or `environment:` stands in front of. */
async function applyByHand(world, run, bundles) {
  const job = modelJob(world.github, run.run);
  return applyEnvironment(job, await world.detector(job), {
    ...{ bundles, pullRequests: undefined, maxRounds: 20 },
    open: (file) => world.cloud.open(file),
    hasExpired: () => false,
    apply: (opened) => world.cloud.apply(opened, async () => {}),
  });
}

describe('approval: environment', () => {
  it('refuses when GitHub would ask nobody, and says how to fix that', async () => {
    const world = new World({ ...units, ...mode('environment', { github_environment: 'prdo' }) }, ['prod']);
    const missing = world.start();
    await world.drain();
    world.github.deployments.environment('prdo').protection_rules.push({ type: 'wait_timer', wait_timer: 5 });
    const bare = world.dispatch();
    await world.drain();
    for (const run of [missing, bare]) {
      expect(run.gate.failures).toEqual(
        matching(/`prdo` requires no reviewers.*Add required reviewers.*`pull-request`/),
      );
    }
    expect(world.cloud.state).toEqual({});
  });

  it('shows the approver how the plan differs from that of the pull request', async () => {
    const world = await World.applied(units, ['prod']);
    const pull = await world.propose({ ...unitFile(a, 'a2'), ...unitFile(b, 'b2') });
    Reflect.deleteProperty(world.cloud.state, b);
    const run = world.merge(pull);
    await world.drain();
    expect(run.summary).toContain(`This plan differs from that of #${pull.number} in 1 unit`);
    expect(run.summary).toContain(`\`${b}\` has other changes than in the pull request`);
  });

  it('refuses a job that no reviewer let in, and any plan but the whole of this run', async () => {
    const world = await World.applied(units, ['prod']);
    world.unitsPerJob = 1;
    const run = world.push({ ...unitFile(a, 'a2'), ...unitFile(b, 'b2') });
    await world.drain();
    const [one, two] = JSON.parse(run.gate.legs[0].bundles);
    expect(await applyByHand(world, run, [one, two])).toMatchObject({
      result: 'refused',
      notes: matching(/No reviewer has approved this run/),
    });

    world.github.runs.review(run.run, 'prod');
    await expect(applyByHand(world, run, [one])).rejects.toThrow("all the environment's jobs");
    await expect(applyByHand(world, run, [one, one])).rejects.toThrow("all the environment's jobs");
    await expect(applyByHand(world, run, [one, { ...two, digest: one.digest }])).rejects.toThrow(
      'digest differs',
    );
    await expect(applyByHand(world, run, [{ ...one, environment: 'dev' }])).rejects.toThrow(
      'it is for `prod`',
    );
    const other = world.dispatch({ digest: 'of-another-plan' });
    const foreign = [one, two].map((bundle) => ({ ...bundle, run: run.run.id }));
    await expect(applyByHand(world, other, foreign)).rejects.toThrow(`made by run ${run.run.id}`);
    expect(world.cloud.attempted).toEqual([]);
  });
});

describe('approval: pull-request', () => {
  async function reviewedByPulls() {
    const world = await World.applied({ ...units, ...mode('none') });
    await world.drain(world.push(mode('pull-request')));
    return world;
  }

  it('applies the approved plan after a merge, a squash and a rebase, and posts the outcome', async () => {
    const world = await reviewedByPulls();
    for (const method of ['merge', 'squash', 'rebase']) {
      const pull = await world.propose(unitFile(a, method));
      world.repository.git('switch', '--quiet', pull.head.ref);
      world.repository.commit({ 'README.md': method });
      await world.review(world.github.pulls.synchronize(pull));
      world.github.pulls.review(pull);
      world.merge(pull, method);
      await world.drain();
      expect(world.cloud.state[a]).toBe(method);
      expect(world.comments(pull)).toEqual(matching(/1 to change/, /✅ Applied in `prod`/));
    }
  });

  it('covers a pull request whose own run was dropped', async () => {
    const world = await reviewedByPulls();
    const pulls = [await world.propose(unitFile(a, 'a2')), await world.propose(unitFile(b, 'b2'))];
    for (const pull of pulls) world.github.pulls.review(pull);
    world.github.pulls.merge(pulls[0], 'squash');
    world.merge(pulls[1]);
    await world.drain();
    expect(world.cloud.state).toEqual(world.wanted);
    expect(pulls.map((pull) => world.comments(pull)[1])).toEqual(matching(/Applied/, /Applied/));
  });

  it('counts only an approval of the last commit, by someone else with write access, before the merge', async () => {
    const world = await reviewedByPulls();
    const { pulls } = world.github;
    const pull = await world.propose(unitFile(a, 'a2'));
    pulls.review(pull, { by: 'author' });
    pulls.review(pull, { by: 'stranger' });
    pulls.review(pull, { by: 'github-actions[bot]' });
    pulls.review(pull, { commit: pull.base.sha });
    const standing = pulls.review(pull, { by: 'maintainer', state: 'CHANGES_REQUESTED' });
    const merged = world.merge(pull);
    world.github.passTime(5);
    pulls.review(pull);
    await world.drain();
    standing.state = 'DISMISSED';
    const again = world.dispatch();
    await world.drain();
    for (const run of [merged, again])
      expect(run.gate.failures).toEqual(matching(/merged without an approval/));
    expect(world.cloud.attempted).toEqual([]);
  });

  it("publishes a plan that differs, which only a maintainer's dispatch of its digest applies", async () => {
    const world = await reviewedByPulls();
    const pull = await world.propose(unitFile(a, 'a2'));
    world.github.pulls.review(pull);
    world.cloud.state[a] = 'by hand';
    const run = world.merge(pull);
    await world.drain();
    const digest = digestIn(run);
    expect(run.run.conclusion).toBe('failure');
    expect(world.comments(pull)[1]).toContain(digest);

    const refused = [world.dispatch({ digest }, 'author'), world.dispatch({ digest }, 'github-actions[bot]')];
    await world.drain();
    world.cloud.state[a] = 'by hand again';
    // A branch's run cannot stand in for the run that published it.
    const published = world.github.artifacts.all.find(({ name }) => name.endsWith(digest));
    published.runId = world.github.runs.start({ branch: 'other', sha: run.run.head_sha }).id;
    refused.push(world.dispatch({ digest }));
    await world.drain();
    expect(refused.flatMap(({ gate }) => gate.failures)).toEqual(
      matching(/neither the maintain/, /neither/, /not that of this plan/),
    );
    expect(world.cloud.attempted).toEqual([]);

    world.github.repository.collaborators.author = 'maintain';
    world.dispatch({ digest: digestIn(refused[2]) }, 'author');
    await world.drain();
    expect(world.cloud.attempted).toMatchObject([{ digest: 'by hand again > a2' }]);
  });

  it('applies the published plan itself when no two plans come out the same, and only once', async () => {
    const world = await reviewedByPulls();
    world.unitsPerJob = 1;
    world.cloud.volatile.add(a);
    const run = world.push({ ...unitFile(a, 'a2'), ...unitFile(b, 'b2') });
    await world.drain();
    const digest = digestIn(run);
    const shown = run.gate.entries[0].units.map((unit) => unit.digest);
    const refused = world.dispatch({ digest }, 'author');
    await world.drain();
    expect(refused.gate.failures).toEqual(matching(/neither the maintain/));

    const named = world.dispatch({ digest });
    await world.drain();
    expect([named.conclusion.result, world.cloud.state]).toEqual(['done', world.wanted]);
    const again = world.dispatch({ digest, units: a });
    world.cloud.state[a] = 'a1';
    await world.drain();
    expect(again.gate.failures).toEqual(matching(/not that of this plan/));
    expect(world.cloud.attempted.map((it) => it.digest)).toEqual(shown);
  });

  it('believes no plan from a direct push, an earlier commit or after the merge', async () => {
    const world = await reviewedByPulls();
    const direct = world.push(unitFile(b, 'b2'));
    await world.drain();
    world.repository.commit(unitFile(b, 'b1'));

    const pull = await world.propose(unitFile(a, 'a2'));
    world.repository.git('switch', '--quiet', pull.head.ref);
    world.repository.commit({ 'README.md': 'never planned' });
    world.github.pulls.review(world.github.pulls.synchronize(pull));
    const testMerge = pull.merge_commit_sha;
    const unplanned = world.merge(pull);
    await world.drain();
    world.github.passTime(5);
    await world.review({ ...pull, merge_commit_sha: testMerge });
    const late = world.dispatch();
    await world.drain();
    for (const run of [direct, unplanned, late])
      expect(run.gate.failures).toEqual(matching(/No merged pull request shows/));
  });
});

describe('a change cannot loosen its own gate', () => {
  it('keeps the old mode for the change that drops it, through all its rounds', async () => {
    const world = await World.applied({ ...units, ...unitFile(b, 'b1', a), ...mode('none') });
    await world.drain(world.push(mode('pull-request')));
    world.cloud.deferring.add(b);
    const run = world.push({ ...unitFile(a, 'a2'), ...mode('none') });
    await world.drain();
    expect(run.gate.failures).toEqual(matching(/the approval mode is still `pull-request`/));
    world.dispatch({ digest: digestIn(run) });
    await world.drain();
    expect(world.cloud.state).toEqual({ [a]: 'a2', [b]: 'b1(a1)' });

    world.dispatch({ digest: digestIn(world.runs.at(-1)) });
    await world.drain();
    await world.drain(world.push(unitFile(b, 'b2', a)));
    expect(world.cloud.state[b]).toBe('b2(a2)');
  });

  it('keeps a mode that came with a change which is still unfinished', async () => {
    const world = await World.applied({ ...units, ...mode('none') }, ['prod']);
    world.cloud.failApply.add(a);
    world.push({ ...unitFile(a, 'a2'), ...mode('environment') });
    await world.settle();
    const run = world.push({ ...unitFile(a, 'a3'), ...mode('none') });
    await world.drain(run);
    expect(run.order.environments[0].release.approval.required).toBe('environment');
  });

  it('asks the old reviewers when the change names another GitHub environment', async () => {
    const world = await World.applied(units, ['prod', 'mine']);
    const run = world.push({ ...unitFile(a, 'a2'), ...mode('environment', { github_environment: 'mine' }) });
    await world.drain();
    expect(run.gate.legs).toMatchObject([{ 'github-environment': 'prod' }]);
  });

  it('keeps the mode of the environment that a unit is moved out of', async () => {
    const world = await World.applied(units, ['prod']);
    const environments = { lax: { approval: 'none', paths: [a] }, prod: { paths: [b] } };
    const run = world.push({ ...unitFile(a, 'a2'), ...settingsFile({ environments }) });
    await world.drain();
    expect(run.gate.failures).toEqual(matching(/`lax` is not applied.*still `environment`/));
    expect(world.cloud.attempted).toEqual([]);
  });

  it('does not apply a waiting plan once the rules have changed', async () => {
    const world = await World.applied(units, ['prod']);
    const run = world.push(unitFile(a, 'a2'));
    await world.drain();
    world.repository.commit(settingsFile({ protected: [{ resources: ['*'] }] }));
    run.answer('prod');
    await world.drain(run);
    expect(run.outcomes.prod.result).toBe('superseded');
  });
});
