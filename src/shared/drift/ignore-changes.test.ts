import { expect, test } from 'vitest';
import { change } from '../../../test/support/reports.ts';
import { ignorable } from './ignore-changes.ts';

test('names only what ignore_changes accepts', () => {
  const attributes = [
    { path: 'policy.Statement[0].Action', within: 'policy' },
    { path: 'data[(hidden)].a' },
    { path: 'tags["${a}"]' },
  ];
  expect(
    ignorable([change('update', 'a.b["x"]', ...attributes), change('delete', 'a.c', ...attributes)]),
  ).toEqual([{ module: '', type: 'a', name: 'b', attributes: ['policy', 'data', 'tags["$${a}"]'] }]);
});
