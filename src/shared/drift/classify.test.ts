import { expect, test } from 'vitest';
import { attribute, change, unitPlan } from '../../../test/support/reports.ts';
import { classify } from './classify.ts';

test('a unit that could not be planned is never clean, and is unapplied only behind an unapplied upstream', () => {
  const changes = [change('create', 'a.b')];
  const units = classify([
    unitPlan('quiet', { result: 'no-changes' }),
    unitPlan('new', { changes, outputs: [attribute('id', undefined, 1)] }),
    unitPlan('edited', { changes, drift: [change('delete', 'a.b')] }),
    unitPlan('behind new', { result: 'deferred', dependsOn: ['new'] }),
    unitPlan('further behind', { result: 'deferred', dependsOn: ['behind new'] }),
    unitPlan('behind quiet', { result: 'deferred', dependsOn: ['quiet'] }),
    unitPlan('mocked', { result: 'preview' }),
    unitPlan('skipped', { result: 'skipped' }),
  ]);
  expect(Object.fromEntries(units.map(({ path, result }) => [path, result]))).toEqual({
    quiet: 'clean',
    new: 'unapplied',
    edited: 'drifted',
    'behind new': 'unapplied',
    'further behind': 'unapplied',
    'behind quiet': 'failed',
    mocked: 'clean',
    skipped: 'failed',
  });
});
