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

test('finds the block of an instance whose key is hidden', () => {
  const drift = ['module.m[(hidden)].a.b', 'module.m["x.y"].a.b[(hidden)]'].map((address) =>
    change('update', address, { path: 'tags' }),
  );
  expect(ignorable(drift)).toEqual([{ module: 'module.m', type: 'a', name: 'b', attributes: ['tags'] }]);
});
