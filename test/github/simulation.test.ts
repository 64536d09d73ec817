import { expect, it } from 'vitest';
import { unitFile } from './model-cloud.ts';
import { settingsFile, World } from './world.ts';

// Merges, answers, failures and re-runs fall at random between the API calls of runs that overlap.

const SEEDS = Number(process.env.TERRACE_SIMULATION_SEEDS ?? 5);
const FIRST_SEED = Number(process.env.TERRACE_SIMULATION_FIRST_SEED ?? 1);
const EVENTS = 11;

const upstreams = {
  'live/dev/net': [],
  'live/dev/app': ['live/dev/net'],
  'live/dev/extra': [],
  'live/prod/db': [],
  'live/prod/app': ['live/prod/db', 'live/dev/net'],
  'live/tools/bot': [],
};
const paths = Object.keys(upstreams);
const environments = {
  dev: { approval: 'none' },
  prod: { after: ['dev'] },
  tools: { approval: 'pull-request' },
};
const edit = (path, value) => unitFile(path, value, ...upstreams[path]);

function seeded(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1);
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

async function simulate(seed: number, log: string[]) {
  const { below, pick } = seeded(seed);
  const files = Object.assign({}, ...paths.map((path) => edit(path, 'v0')));
  const world = new World({ ...files, ...settingsFile({ environments, destroy: ['live/dev/extra'] }) }, [
    'prod',
  ]);
  const { github, cloud, repository } = world;
  const approvedDigests = new Set();
  const violations = [];
  let uncovered = false;

  // Each plan is stamped, through a field that nothing decides by, with the moment at which it was made.
  let clock = 0;
  const lastApply = {};
  const plan = cloud.plan.bind(cloud);
  cloud.plan = ({ detection, ...request }) => {
    const selected = detection.selected.map((unit) => ({ ...unit, reasons: [String(++clock)] }));
    return plan({ ...request, detection: { ...detection, selected } });
  };
  const stepUntil = async (until) => {
    while (world.tasks.size > 0 && !until()) await world.step(pick([...world.tasks]));
  };
  const wander = (steps = below(2) ? below(8) : below(70)) => stepUntil(() => steps-- === 0);
  const nextApply = async () => {
    const applying = () => [...world.tasks].find((task) => task.applying);
    await stepUntil(applying);
    return applying();
  };

  world.beforeApply = ({ leg: { environment }, run, approved, task }, bundles) => {
    const check = (holds, what) => holds || violations.push(`run ${run.run.id}, ${environment}: ${what}`);
    const others = [...world.tasks].filter((it) => it !== task && it.applying);
    const overlaps = others.some((it) =>
      it.run.applies.some((of) => of.task === it && of.leg.environment === environment),
    );
    check(!overlaps, 'two applies overlap');
    check(
      (lastApply[environment] ?? -1) < Number(bundles[0].manifest.report.units[0].reasons[0]),
      'another apply came after the plan',
    );
    lastApply[environment] = ++clock;
    if (environment === 'prod') check(approved, 'no reviewer approved');
    const digests = bundles.flatMap(({ manifest }) =>
      manifest.report.units.flatMap(({ digest }) => digest ?? []),
    );
    const byMaintainer =
      run.run.actor.login === 'maintainer' && github.runs.detailsOf(run.run).payload.inputs?.digest;
    if (environment === 'tools')
      check(byMaintainer || digests.every((it) => approvedDigests.has(it)), 'not reviewed');
  };

  const change = (path = pick(paths)) => {
    const removes = path === 'live/dev/extra' && world.wanted[path] && below(2);
    return removes ? { [path]: null } : edit(path, `v${below(3)}`);
  };
  const pushed = (run) => {
    uncovered = false;
    return run;
  };
  const finished = () => world.runs.filter(({ over, order }) => over && order);
  const withheld = () =>
    world.runs
      .findLast(({ gate }) => gate)
      ?.gate.failures.join()
      .match(/`digest` `(\w+)`/)?.[1];
  const events = {
    merge: () => pushed(world.push({ ...change(), ...change() })),
    'merge with no run': () => (uncovered = Boolean(repository.commit(change()))),
    async 'pull request'() {
      const pull = await world.propose(change('live/tools/bot'));
      if (below(4) > 0) {
        github.pulls.review(pull);
        approvedDigests.add(
          `${cloud.state['live/tools/bot']} > ${/"(v\d)"/.exec(repository.git('show', `${pull.head.sha}:live/tools/bot/terragrunt.hcl`))[1]}`,
        );
      }
      pushed(world.merge(pull, pick(['merge', 'squash', 'rebase'])));
    },
    'force push'() {
      if (repository.git('rev-list', '--count', 'HEAD') === '1') return;
      repository.git('reset', '--quiet', '--hard', 'HEAD~1');
      pushed(world.start());
    },
    approve: () => world.waiting[0]?.run.answer('prod'),
    reject: () => world.waiting[0]?.run.answer('prod', 'rejected'),
    'name the digest': () => withheld() && world.dispatch({ digest: withheld() }),
    'half-failed apply': () => cloud.failApply.add(pick(paths)),
    'deferred unit': () => cloud.deferring.add(pick(paths)),
    'runner dies': () => pick([...world.tasks])?.end(false),
    async 'runner dies while applying, and the change is reverted'() {
      pushed(world.push(edit('live/dev/app', `v${++clock}`)));
      (await nextApply())?.end(false);
      repository.git('revert', '--no-edit', 'HEAD');
      pushed(world.start());
    },
    'two runs for one commit': () => world.dispatch(),
    'broken unit': () => cloud.failPlan.add(pick(paths)),
    're-run all': () => pick(finished())?.rerun({ all: true }),
    're-run failed': () =>
      pick(
        finished().filter(({ applies }) => applies.some(({ job }) => job.conclusion !== 'success')),
      )?.rerun({ all: false }),
    'plans expire': () => github.artifacts.all.forEach((it) => (it.expired ||= it.name.includes('bundle'))),
    'GitHub fails': () =>
      github.fail({ on: /./, reply: pick([403, 429, 502]), skip: below(40), afterEffect: below(2) }),
  };
  const choices = [...Object.keys(events), 'merge', 'merge', 'merge', 'merge', 'approve', 'approve'];

  world.start();
  for (let count = 0; count < EVENTS; count++) {
    await wander();
    const name = pick(choices);
    log.push(name);
    // A pull request's plan is made outside the steps, where a fault would only stop the test.
    if (name === 'pull request') github.faults = [];
    await events[name]();
  }

  github.faults = [];
  cloud.failApply.clear();
  cloud.failPlan.clear();
  await world.settle();
  const { wanted } = world;
  const isApplied = () =>
    JSON.stringify(Object.entries(cloud.state).sort()) === JSON.stringify(Object.entries(wanted).sort());
  if (!isApplied()) {
    // Work may be left only where someone can see that it is.
    const tip = repository.git('rev-parse', 'main');
    const red = world.runs.some(({ run }) => run.conclusion === 'failure' && run.head_sha === tip);
    if (!uncovered && !red) violations.push('work is left, but no run on the tip is red');
    world.dispatch();
    await world.settle();
    const digest = world.runs
      .flatMap(({ gate }) => gate?.failures.join().match(/`digest` `(\w+)`/)?.[1] ?? [])
      .at(-1);
    if (!isApplied() && digest) world.dispatch({ digest });
    await world.settle();
  }
  if (!isApplied()) violations.push('a dispatch did not finish the work');

  // With nothing going wrong, merges that land during applies need no one but the reviewers.
  log.push('calm');
  for (let count = 0; count < 3; count++) {
    world.push({ ...edit('live/dev/net', `w${count}`), ...change(pick(paths.slice(1, 5))) });
    world.waiting[0]?.run.answer('prod');
    await (below(2) ? nextApply() : wander());
  }
  await wander(-1);
  await world.settle();
  return { violations, state: cloud.state, wanted: world.wanted, interrupted: world.interrupted.length };
}

it.each(Array.from({ length: SEEDS }, (_, index) => FIRST_SEED + index))(
  'ends with the default branch applied, and nothing unapproved (seed %i)',
  async (seed) => {
    const log = [];
    const { wanted, ...outcome } = await simulate(seed, log);
    expect(outcome, log.join(', ')).toEqual({ violations: [], state: wanted, interrupted: 0 });
  },
);
