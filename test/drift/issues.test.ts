import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readMarker, writeMarker } from '../../src/shared/github/drift-marker.ts';
import { FakeGitHub } from '../support/github/fake.ts';
import { attribute, change, times } from '../support/reports.ts';
import { found, sweeper } from './sweeps.ts';

const db = 'live/prod/db';
const names = (list) => list.map((each) => each.name ?? each.login);
const openTitles = (github) =>
  github.issues.all.filter(({ state }) => state === 'open').map(({ title }) => title);

describe('one issue for each unit and environment', () => {
  test('is edited only when the findings change, and keeps the time when they were first seen', async () => {
    const { github, sweep } = sweeper();
    await sweep([found('db', 'drifted'), found('db', 'drifted', 2, 'dev'), found('app', 'clean')]);
    expect(openTitles(github)).toEqual(['Drift in db (prod)', 'Drift in db (dev)']);
    await sweep([found('db', 'drifted'), found('db', 'drifted', 2, 'dev')]);
    expect(github.writes).toEqual([]);
    await sweep([found('db', 'drifted', 3), found('db', 'drifted', 2, 'dev')]);
    expect(github.writes).toHaveLength(1);
    expect(github.issues.get(1).body).toMatch(/2026-03-01 05:00 UTC[^]*size = 1 → 3/);
    await sweep([found('db', 'unapplied', 3)]);
    expect(github.issues.get(1)).toMatchObject({
      title: 'Unapplied changes in db (prod)',
      body: expect.stringContaining('2026-03-04 05:00 UTC'),
    });
  });

  test('is never closed or overwritten by a failed check, whose request ids cause no edits', async () => {
    const { github, sweep } = sweeper();
    await sweep([found(db, 'drifted'), found('live/prod/app', 'failed', 1)]);
    await sweep([found(db, 'failed'), found('live/prod/app', 'failed', 2)]);
    expect(github.writes).toEqual([]);
    expect(openTitles(github)).toEqual(['Drift in live/prod/db', 'Drift check failed in live/prod/app']);
    await sweep([found('live/prod/app', 'drifted')]);
    expect(openTitles(github)).toEqual(['Drift in live/prod/db', 'Drift in live/prod/app']);
  });

  test('survives edits by people, and leaves their title and triage alone', async () => {
    const { github, sweep } = sweeper();
    await sweep([found(db, 'drifted')]);
    const issue = github.issues.get(1);
    github.issues.update(issue, {
      title: 'Mine now',
      labels: ['later'],
      assignees: ['author'],
      body: issue.body.replaceAll('\n', '\r\n'),
    });
    await sweep([found(db, 'unapplied')]);
    expect([issue.title, names(issue.labels), names(issue.assignees)]).toEqual([
      'Mine now',
      ['later'],
      ['author'],
    ]);
    github.issues.update(issue, { state: 'closed' });
    await sweep([found(db, 'unapplied')]);
    expect([issue.state, names(issue.labels), names(issue.assignees)]).toEqual([
      'open',
      ['later', 'drift'],
      ['author'],
    ]);
    expect(github.issues.all).toHaveLength(1);
  });

  test('is not mistaken for a copy by someone else, a pull request or a quotation', async () => {
    const first = sweeper();
    await first.sweep([found(db, 'drifted')]);
    const { body } = first.github.issues.get(1);
    const { github, sweep } = sweeper();
    github.issues.create({ title: 'A copy', body }, 'author');
    github.issues.create({ title: 'A pull request', body }).pull_request = {};
    github.issues.create({ title: 'A quotation', body: `Seen elsewhere:\n${body}` });
    await sweep([found(db, 'drifted')]);
    await sweep([found(db, 'clean')]);
    expect(github.issues.all.map(({ state }) => state)).toEqual(['open', 'open', 'open', 'closed']);
  });

  test('is retired with its unit, but only in the environments that the run covers', async () => {
    const { github, sweep } = sweeper();
    await sweep([found('db', 'drifted'), found('db', 'drifted', 2, 'dev')]);
    await sweep([], { isRemoved: () => true, covers: (environment) => environment === 'dev' });
    expect(github.issues.all.map((issue) => issue.state_reason)).toEqual([null, 'not_planned']);
    expect(github.issues.get(2).body).toMatch(/no longer in this environment[^]*size = 1 → 2/);
  });

  test('is not touched by the re-run of an older sweep', async () => {
    const { github, sweep } = sweeper();
    await sweep([found('a', 'drifted'), found('b', 'drifted'), found('c', 'drifted')]);
    await sweep([found('a', 'clean'), found('b', 'unapplied')], {
      time: '2026-02-01T00:00:00Z',
      isRemoved: () => true,
    });
    expect(github.writes).toEqual([]);
  });

  test('stays one when the reply to its creation is lost, or two sweeps made it at once', async () => {
    const { github, sweep } = sweeper();
    github.fail({ on: /^POST/, reply: 502, afterEffect: true });
    const { refusals } = await sweep([found('a', 'drifted'), found('b', 'drifted')]);
    expect(refusals).toEqual([expect.stringContaining('502')]);
    github.issues.create({ title: 'Twin', body: github.issues.get(1).body });
    await sweep([found('a', 'drifted'), found('b', 'drifted')]);
    expect(github.issues.all.map(({ state }) => state)).toEqual(['open', 'open', 'closed']);
  });
});

test('the issue gives the three ways out, and fits however much drifted', async () => {
  const { github, sweep } = sweeper();
  const tag = (index) =>
    change(
      'update',
      `module.web["a.b"].aws_instance.this[${index}]`,
      attribute('tags["cost centre"]', 'a', `b${index}`),
      attribute('ports[3]', undefined, 22),
    );
  await sweep([
    { ...found("live/prod/it's", 'drifted'), drift: times(5000, tag), changes: [change('replace', 'a.b')] },
  ]);
  const { body } = github.issues.get(1);
  const command = `gh workflow run terrace-apply.yml --repo acme/infrastructure \\\n  -f environment=prod -f 'units=live/prod/it'\\''s'`;
  expect(body).toContain(`with **1 to replace**.\n\n\`\`\`sh\n${command}\n`);
  expect(body).toContain(`${command} -f refresh-only=true\n`);
  expect(body).toContain(
    '```hcl\n# In resource "aws_instance" "this" of module.web\nlifecycle {\n  ignore_changes = [\n    tags["cost centre"],\n    ports,\n  ]\n}\n```',
  );
  await sweep([found("live/prod/it's", 'clean')]);
  expect(github.issues.get(1)).toMatchObject({ state: 'closed', body: expect.stringContaining('Ways out') });
});

describe('owners', () => {
  const owners = [
    { paths: ['live/prod'], labels: ['production'], assignees: ['maintainer'], urgent: false },
    { paths: ['**/network'], labels: ['security'], assignees: ['@reviewer', 'departed'], urgent: true },
  ];

  test('get their labels and assignees, urgent ones ahead of the cap, even when one has left', async () => {
    const { github, sweep, warnings } = sweeper();
    await sweep([found(db, 'drifted'), found('live/prod/network', 'unapplied')], {
      settings: { max_new_issues: 1, owners },
    });
    const [network, summary] = github.issues.all;
    expect(network.title).toBe('Unapplied changes in live/prod/network');
    expect(names(network.labels)).toEqual(['drift', 'urgent', 'production', 'security']);
    expect(names(network.assignees)).toEqual(['maintainer', 'reviewer']);
    expect(warnings).toEqual([expect.stringContaining('departed')]);
    expect(names(summary.labels)).toEqual(['drift']);
  });

  test('of urgent units that the cap leaves out get the issue that sums them up', async () => {
    const { github, sweep } = sweeper();
    await sweep([found('live/prod/network', 'drifted')], { settings: { max_new_issues: 0, owners } });
    expect(names(github.issues.get(1).labels)).toContain('urgent');
    expect(names(github.issues.get(1).assignees)).toContain('reviewer');
  });
});

describe('when hundreds drift or fail at once', () => {
  test('new issues are capped, one sums up the rest, and each later issue knows since when', async () => {
    const { github, sweep } = sweeper();
    const units = [
      ...times(20, (index) => found(`f${index}`, 'failed', 1)),
      ...times(30, (index) => found(`d${index}`, 'drifted')),
    ];
    await sweep(units);
    expect(openTitles(github)).toEqual([
      ...times(20, (index) => `Drift in d${index} (prod)`),
      'Drift in prod: units without an issue of their own',
    ]);
    const summary = github.issues.get(21);
    expect(summary.body).toContain('**30 more in `prod`:** 10 drifted, 20 failed.');

    await sweep([], { unchecked: units });
    expect(github.writes).toEqual([]);
    await sweep(units);
    expect(summary.body).toContain('**10 more in `prod`:** 10 failed.');
    expect(github.issues.get(22).body).toContain('2026-03-01 05:00 UTC');
    await sweep(units);
    expect([summary.state, openTitles(github).length]).toEqual(['closed', 50]);
  });

  test('1,000 issues stay within the hourly limits of one token, and no unit goes unmentioned', async () => {
    const { github, sweep } = sweeper();
    const all = (result) => times(1000, (index) => found(`u${index}`, result));
    const settings = { max_new_issues: 1000, owners: [] };
    const counts = [];
    for (const result of [...times(4, () => 'drifted'), ...times(4, () => 'clean')]) {
      await sweep(all(result), { settings });
      expect(github.writes.length).toBeLessThanOrEqual(300);
      expect(github.requests.length).toBeLessThanOrEqual(311);
      counts.push(openTitles(github).length);
      if (counts.length === 1) expect(github.issues.get(300).body).toContain('**701 more');
    }
    expect(counts).toEqual([300, 599, 898, 1000, 700, 400, 100, 0]);
  });

  test('the summing-up issue of 10,000 units fits, and is not edited again', async () => {
    const { github, sweep } = sweeper();
    const units = times(10_000, (index) => found(`live/prod/service-${index}`, 'drifted'));
    const settings = { max_new_issues: 0, owners: [] };
    expect(await sweep(units, { settings })).toMatchObject({ opened: 1, refusals: [] });
    await sweep(units.toReversed(), { settings });
    expect(github.writes).toEqual([]);
  });
});

describe('refusals say what to do', () => {
  test('a token that cannot write', async () => {
    const github = new FakeGitHub();
    await expect(
      sweeper(github, github.token({ issues: 'read' })).sweep([found(db, 'drifted')]),
    ).rejects.toThrow('issues: write');
  });

  test('a repository with no issues', async () => {
    const { github, sweep } = sweeper();
    github.fail({ on: /^POST/, reply: 410 });
    await expect(sweep([found(db, 'drifted')])).rejects.toThrow('has issues switched off');
  });
});

describe('the marker', () => {
  const frozen =
    '<!-- terrace-drift:1 {"environment":"prod","path":"live/prod/db","result":"drifted","digest":"0123456789abcdef","since":"2025-12-24T18:00:00Z","changed":"2025-12-25T18:00:00Z"} -->';
  const frozenSummary =
    '<!-- terrace-drift:1 {"environment":"prod","result":"drifted","digest":"0123456789abcdef","since":"2025-11-01T00:00:00Z","changed":"2025-12-25T18:00:00Z","waiting":{"2025-11-01T00:00:00Z":"00000000 6f8eed13"}} -->';

  test('of format 1 stays readable', async () => {
    const { github, sweep } = sweeper();
    for (const body of [frozen, frozenSummary]) github.issues.create({ title: 'Old', body });
    await sweep([found(db, 'drifted'), found('live/prod/app', 'drifted')]);
    expect(github.issues.all.map(({ body }) => /seen on \*\*(\S+)/.exec(body)?.[1])).toEqual([
      '2025-12-24',
      undefined,
      '2025-11-01',
    ]);
    expect(github.issues.get(2).state).toBe('closed');
  });

  test.each([
    [frozen.replace(':1 ', ':2 '), 'Issue #1 has a drift marker of format 2'],
    [frozen.replace('"since"', ''), 'first line of issue #1 is damaged'],
  ])('that cannot be read is refused before any write', async (body, message) => {
    const { github, sweep } = sweeper();
    github.issues.create({ title: 'Old', body });
    await expect(sweep([found('other', 'drifted')])).rejects.toThrow(message);
    expect(github.writes).toEqual([]);
  });

  test('holds any path, and no path ends it', () => {
    const text = fc
      .array(
        fc.oneof(
          fc.constantFrom('-', '-->', ' -->', '\n', '"', '\\', '\u2028'),
          fc.string({ unit: 'binary' }),
        ),
      )
      .map((parts) => parts.join(''));
    const { state: sample } = readMarker(frozen, 1);
    const property = fc.property(text, text, (path, environment) => {
      const marker = writeMarker({ ...sample, path, environment });
      expect(marker.slice(4, -4)).not.toMatch(/--|[<>\n]/);
      expect(readMarker(`${marker}\nText`, 1)).toEqual({
        state: { ...sample, path, environment },
        text: 'Text',
      });
    });
    fc.assert(property, { seed: 1 });
  });
});
