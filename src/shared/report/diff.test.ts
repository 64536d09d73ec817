import { expect, test } from 'vitest';
import { attribute, change, times } from '../../../test/support/reports.ts';
import { diffLines } from './diff.ts';

const linesFor = (...attributes) => diffLines({ changes: [change('update', 'a.b', ...attributes)] }).slice(1);

test('added, removed, unknown and hidden values', () => {
  expect(
    linesFor(attribute('a', undefined, 1), attribute('b', 'x', undefined), {
      path: 'c',
      before: { kind: 'hidden' },
      after: { kind: 'unknown' },
    }),
  ).toEqual(['+     a = 1', '-     b = "x"', '~     c = (hidden) → (known after apply)']);
});

test('what the provider fills in takes one line, unless it forces a replacement or changes in place', () => {
  const unknowns = times(5, (index) => ({
    path: `a${index}`,
    after: { kind: 'unknown' },
    forcesReplacement: index === 0,
  }));
  expect(diffLines({ changes: [change('replace', 'a.b', ...unknowns)] }).slice(1)).toEqual([
    '+     a0 = (known after apply)  # forces replacement',
    '+     a1 and 3 more = (known after apply)',
  ]);
  expect(linesFor(...unknowns)).toHaveLength(5);
});

test('a long value is cut around its change, not before it', () => {
  const around = (middle) => `${'a'.repeat(5000)}${middle}${'z'.repeat(5000)}`;
  const [, before, after] = linesFor(attribute('policy', around('Deny'), around('Allow')));
  expect(before).toMatch(/^- +…a{30}Denyz{30}…$/);
  expect(after).toMatch(/^\+ +…a{30}Allowz{30}…$/);
});

test('a document shows the lines that differ, however far apart they are', () => {
  const document = (first, last) => [first, ...times(200, (index) => `line ${index}`), ...last].join('\n');
  expect(
    linesFor(
      attribute('values', document('replicas: 1', ['a']), document('replicas: 2', ['a', 'public: true'])),
    ),
  ).toEqual(['~     values:', '-       replicas: 1', '+       replicas: 2', '+       public: true']);
  expect(linesFor(attribute('new', undefined, 'a\n"b"\nc'))).toEqual([
    '+     new:',
    '+       a',
    '+       "b"',
    '+       c',
  ]);
  const minified = (first, last) => [first, ...times(200, String), last].join();
  expect(
    linesFor(attribute('policy', minified('a', 'y'), minified('b', 'z')))
      .join('')
      .replaceAll(' ', ''),
  ).toBe('~policy:-a,+b,-y+z');
  const [, ...reordered] = linesFor(attribute('rules', document('x', ['a', 'b']), document('x', ['b', 'a'])));
  expect(reordered).toEqual(['-       a', '+       a']);
});

test('moves, imports and forgets are told apart from destroys', () => {
  const changes = [
    { ...change('move', 'a.new'), previousAddress: 'a.old' },
    { ...change('update', 'a.b'), imported: true },
    change('forget', 'a.c'),
    { ...change('replace', 'a.d'), cause: 'tainted' },
  ];
  expect(diffLines({ changes })).toEqual([
    '! move a.new (from a.old)',
    '! change a.b (imported)',
    '! forget a.c (it leaves the state and is not destroyed)',
    '- replace a.d (it is tainted)',
  ]);
});
