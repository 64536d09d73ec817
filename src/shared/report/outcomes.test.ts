import { describe, expect, test } from 'vitest';
import { attribute, change, commit, times, unitPlan } from '../../../test/support/reports.ts';
import { renderApply } from './apply.ts';
import { renderDetection } from './detection.ts';
import { COMMENT_LIMIT } from './fit.ts';
import { planDifferences, renderPlanDifference } from './plan-difference.ts';
import { applyText, driftText, planText } from './terminal.ts';

const applied = (path, result, ...changes) => ({
  path,
  environment: 'default',
  result,
  changes,
  replanned: false,
});

test('the apply outcome says what was and was not applied', () => {
  const units = [
    applied('a', 'applied', change('delete', 'x.gone')),
    { ...applied('b', 'failed', change('delete', 'x.unsure')), message: 'Error: quota' },
    applied('c', 'blocked'),
    applied('d', 'next-round'),
  ];
  const text = renderApply({ commit, units }, COMMENT_LIMIT);
  expect(text).toMatch(/^## ❌ The apply failed part of the way/);
  expect(text).toContain('**Resources:** 1 destroyed.');
  expect(text).toContain('| `b` | failed | may be partly applied (1 to destroy) |');
  expect(text).toContain('| `d` | next round | needs a new plan and a new approval |');
  expect(text).not.toContain('x.unsure');
  expect(renderApply({ commit, units: [units[0], units[3]] }, COMMENT_LIMIT)).toMatch(
    /^## ⏳ Partly applied/,
  );
  expect(renderApply({ commit, units: [], failures: ['The plan expired.'] }, COMMENT_LIMIT)).toMatch(
    /^## ❌/,
  );
  expect(renderApply({ commit, units: [], verdict: 'next-round' }, COMMENT_LIMIT)).toMatch(
    /^## ⏳ Not applied yet/,
  );
  expect(applyText({ units }, { color: false })).toContain(
    '4 units: 1 failed, 1 blocked, 1 left for the next round, 1 applied.',
  );
});

test('the detection summary of 10,000 units fits, with the removed one first', () => {
  const units = [...times(10_000, (index) => unitPlan(`u${index}`)), unitPlan('old', { status: 'removed' })];
  const text = renderDetection(
    { commit, units, problems: [{ path: 'x.hcl', message: 'does not parse' }] },
    COMMENT_LIMIT,
  );
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(COMMENT_LIMIT);
  expect(text).toContain('1 removed, 10,000 changed.');
  expect(text).toContain('- `x.hcl`: does not parse');
  expect(text).toContain(':-- |\n| `old` | **removed** |');
});

describe('a merged plan against the reviewed one', () => {
  const size = (to) => change('update', 'x.y', attribute('size', 1, to));
  const reviewed = [
    unitPlan('same', { digest: '1' }),
    unitPlan('other', { digest: '2', changes: [size(2), change('create', 'x.z')] }),
    unitPlan('gone', { digest: '3' }),
    unitPlan('late', { result: 'deferred' }),
  ];
  const merged = [
    unitPlan('same', { digest: '1' }),
    unitPlan('other', { digest: '4', changes: [size(3), change('delete', 'x.db')] }),
    unitPlan('gone', { result: 'no-changes' }),
    unitPlan('late', { result: 'deferred' }),
    unitPlan('quiet', { result: 'skipped' }),
    unitPlan('same', { digest: '1', environment: 'prod' }),
  ];

  test('equal only by digest, for the same unit in the same environment', () => {
    const kinds = planDifferences(reviewed, merged).map(({ path, kind }) => `${path} ${kind}`);
    expect(kinds).toEqual(['other different', 'gone gone', 'late unknown', 'same new']);
    expect(
      renderPlanDifference(
        { pullRequest: 7, reviewed: reviewed.slice(0, 1), merged: merged.slice(0, 1) },
        1000,
      ),
    ).toContain('✅');
  });

  test('names the resources that the reviewers did not see', () => {
    expect(renderPlanDifference({ pullRequest: 7, reviewed, merged }, COMMENT_LIMIT)).toContain(
      '- destroy x.db  # not in the pull request\n! change x.y  # with other values\n# no longer: add x.z',
    );
  });
});

test('terminal text ends with the destroys and the verdict, and has colour only when asked', () => {
  const units = [
    unitPlan('db', { changes: [change('delete', 'x.y')] }),
    unitPlan('app', { result: 'failed', message: 'Error: a\r\nb' }),
  ];
  expect(planText({ units }, { color: false })).toMatch(
    /│ b\n\nDestroys and replacements\n {4}- destroy x\.y {2}# db\n\n2 units: 1 failed, 1 with changes\. Plan: 1 to destroy\.\n$/,
  );
  expect(planText({ units }, { color: true })).toContain('\u001b[31m    - destroy x.y\u001b[39m');
  expect(driftText({ units: [unitPlan('a', { result: 'clean' })] }, { color: false })).toBe(
    '1 unit: 1 clean.\n',
  );
});
