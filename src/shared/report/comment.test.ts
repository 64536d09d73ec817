import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attribute, change, commit, times, unitPlan } from '../../../test/support/reports.ts';
import { renderComment } from './comment.ts';
import { COMMENT_LIMIT, SUMMARY_LIMIT } from './fit.ts';

const comment = (input, limit = COMMENT_LIMIT) => renderComment({ commit, units: [], ...input }, limit);
const heading = (input) => comment(input).split('\n')[0];
const update = (index) =>
  change('update', `aws_instance.web[${index}]`, attribute('tags.n', index, index + 1));
const error = { check: 'policy', severity: 'error', path: 'a', message: 'No public buckets' };

describe('the verdict', () => {
  test.each([
    [{}, '✅ No changes'],
    [{ hadChanges: true }, '✅ No changes any more'],
    [{ units: [unitPlan('a', { result: 'skipped' })] }, '✅ No changes'],
    [{ units: [unitPlan('a', { changes: [update(0)] })], environment: 'prod' }, '📋 1 to change in `prod`'],
    [{ units: [unitPlan('a', { outputs: [attribute('id', 1, 2)] })] }, '📋 1 output to change'],
    [
      { units: [unitPlan('a', { drift: [update(0)] })], mode: 'refresh-only' },
      '📋 1 outside change to accept',
    ],
    [
      { units: [unitPlan('a', { changes: [update(0), change('delete', 'a.b')] })] },
      '⚠️ 1 to destroy, 1 to change',
    ],
    [{ units: [unitPlan('a', { result: 'deferred' })] }, '📋 Changes that cannot be shown yet'],
    [
      { unplanned: [unitPlan('a')], notes: ['Forks get no credentials.'] },
      '🔍 1 unit is affected, but not planned',
    ],
    [{ units: [unitPlan('a', { result: 'failed' })], hadChanges: true }, '❌ The plan failed'],
    [{ failures: ['A job lost its report.'], hadChanges: true }, '❌ The plan is incomplete'],
    [{ units: [unitPlan('a', { result: 'no-changes', findings: [error] })] }, '❌ Checks failed'],
    [{ checks: { ran: [], findings: [error] } }, '❌ Checks failed'],
  ])('case %#: $1', (input, expected) => {
    expect(heading(input)).toBe(`## ${expected}`);
  });
});

test('destroys come first, then failures, findings, units, the graph and the diffs', () => {
  const forced = attribute('engine', 'a', 'b', { forcesReplacement: true });
  const text = comment({
    units: [
      unitPlan('db', {
        changes: [change('replace', 'aws_db.main', forced)],
        findings: [error],
        cost: { currency: 'USD', monthlyDifference: 1200.5 },
      }),
      unitPlan('app', {
        result: 'failed',
        message: 'Error: no such host',
        dependsOn: ['db'],
        cost: { currency: 'USD', monthlyDifference: -0.25 },
      }),
    ],
  });
  const places = [
    '+1,200.25 USD a month',
    '- replace aws_db.main, because of engine',
    'Error: no such host',
    'No public buckets',
    '| `app` |',
    '```mermaid',
    'engine = "a" → "b"',
  ].map((part) => text.indexOf(part));
  expect(places).not.toContain(-1);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
});

test('previews, deferred and removed units are explained, even with nothing to change', () => {
  const text = comment({
    units: [
      unitPlan('a', {
        result: 'preview',
        message: 'Planned on placeholders.',
        changes: [{ ...change('replace', 'x.y'), possible: true }],
      }),
      unitPlan('b', { result: 'deferred', message: 'It waits for a:\nError: no output' }),
      unitPlan('c', { status: 'removed', removal: 'destroy' }),
      unitPlan('d', {
        status: 'removed',
        removal: 'forget',
        result: 'no-changes',
        message: 'Its resources stay.',
      }),
    ],
  });
  expect(text).toContain('- replace x.y (possibly');
  expect(text).toMatch(/\*\*Preview\*\*.*`a`.*placeholders/);
  expect(text).toMatch(
    /\*\*Deferred\*\*.*`b`.*waits for a:\n {2}```text\n {2}Error: no output[^]*approval of its own/,
  );
  expect(text).toMatch(/\*\*Removed\*\*.*`c`.*will be destroyed/);
  expect(text).toMatch(/\*\*Removed\*\*.*`d`.*resources stay/);
});

describe('a plan too big for a comment', () => {
  test('of 10,000 resources keeps its one destroy and the diff of a small unit', () => {
    const units = [
      unitPlan('big', { changes: [...times(10_000, update), change('delete', 'aws_db.last')] }),
      unitPlan('small', { changes: [change('update', 'aws_vpc.main', attribute('cidr', 'old', 'new'))] }),
    ];
    const text = comment({ units });
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(COMMENT_LIMIT);
    expect(Buffer.byteLength(text)).toBeGreaterThan(COMMENT_LIMIT * 0.95);
    expect(text).toContain('- destroy aws_db.last');
    expect(text).toContain('cidr = "old" → "new"');
    expect(text).toMatch(/… and [\d,]+ more\./);
    expect(comment({ units }, SUMMARY_LIMIT)).toContain('tags.n = 9999 → 10000');
  });

  test('names 1,500 destroys before it shows any diff', () => {
    const units = times(300, (unit) =>
      unitPlan(`u${unit}`, {
        changes: [...times(9, update), ...times(5, (index) => change('delete', `aws_eip.e${unit}_${index}`))],
      }),
    );
    const list = comment({ units }).split('### Units')[0];
    expect(new Set(list.match(/^- destroy aws_eip\.\w+/gm)).size).toBe(1500);
  });

  test('counts destroys that cannot be named by type, and still names the rare one', () => {
    const units = times(10_000, (index) =>
      unitPlan(`live/prod/u${index}`, {
        environment: 'prod',
        changes: [change('delete', `module.m["a.b"].aws_s3_object.o[${index}]`)],
      }),
    );
    units.push(unitPlan('live/prod/db', { environment: 'prod', changes: [change('delete', 'aws_db.main')] }));
    const text = comment({ units });
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(COMMENT_LIMIT);
    expect(text).toContain(
      '- destroy aws_db.main  # live/prod/db\n- destroy aws_s3_object × 10,000  # 10,000 units in prod',
    );
  });

  test('shows an equal diff or an equal failure once', () => {
    const units = times(300, (index) =>
      unitPlan(
        `u${index}`,
        index % 2 ? { changes: [update(0)] } : { result: 'failed', message: 'Token expired' },
      ),
    );
    const text = comment({ units });
    expect(text.match(/tags\.n|Token expired/g)).toEqual(['Token expired', 'tags.n']);
    expect(text).toContain('and 149 more, each');
  });

  test('fits any limit, and never loses the count of destroys or of failures', () => {
    const count = fc.integer({ min: 1, max: 120 });
    const property = fc.property(
      count,
      count,
      fc.integer({ min: 1000, max: 30_000 }),
      (destroyed, failed, limit) => {
        const units = [
          ...times(destroyed, (index) =>
            unitPlan(`日本/${index}`, {
              changes: [change('delete', `t${index}.名前`)],
              findings: [error],
              dependsOn: ['日本/0'],
            }),
          ),
          ...times(failed, (index) =>
            unitPlan(`f${index}`, { result: 'failed', message: `😀 ${index}\n`.repeat(index) }),
          ),
        ];
        const text = comment({ units, failures: ['A job was cancelled.'] }, limit);
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
        const [, verdict] = text.split('\n\n');
        for (const part of [` ${destroyed} to destroy`, ` ${failed} failed`, '1 did not finish'])
          expect(verdict).toContain(part);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
