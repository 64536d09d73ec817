import { describe, expect, it } from 'vitest';
import { makePlaceholder } from '../plan/placeholder.ts';
import { beyondApproval } from './within-approval.ts';

const open = makePlaceholder('upstream.id', {});
const secrets = { address: (address) => address };
const planOf = (change, more = {}) => ({
  format_version: '1.2',
  resource_changes: change ? [{ address: 'a.b', mode: 'managed', change, ...more }] : [],
});
const create = (after, after_unknown = {}) => ({ actions: ['create'], before: null, after, after_unknown });
const update = (before, after) => ({ actions: ['update'], before, after });
const replace = (before, after) => ({ actions: ['delete', 'create'], before, after });
const remove = (before) => ({ actions: ['delete'], before, after: null });
const beyond = (approved, fresh) => beyondApproval(planOf(approved), planOf(fresh), secrets).join();

describe('beyondApproval', () => {
  it.each([
    ['the same values in another key order', create({ a: 1, b: 2 }), create({ b: 2, a: 1 })],
    ['a change that is no longer needed', remove({ id: 1 }), undefined],
    ['a value that was unknown', create({}, { a: true }), create({ a: [1] })],
    ['a value that is still unknown', create({}, { a: true }), create({}, { a: true })],
    ['any text for a placeholder', create({ a: `x-${open}-y` }), create({ a: 'x--y-y' })],
    ['a longer list for a list of placeholders', create({ a: [open] }), create({ a: [1, 2] })],
    ['a set in a new order', create({ a: [open, `${open}-x`, 'm'] }), create({ a: ['a-x', 'm', 'z'] })],
    [
      'an update for a replacement',
      replace({ a: 1, b: 1 }, { a: open, b: 2 }),
      update({ a: 1, b: 1 }, { a: 1, b: 2 }),
    ],
    [
      'a value that a provider keeps',
      update({ a: 1, at: 1 }, { a: 2, at: 1 }),
      update({ a: 2, at: 1 }, { a: 2, at: 1 }),
    ],
  ])('allows %s', (_, approved, fresh) => expect(beyond(approved, fresh)).toBe(''));

  it.each([
    ['a new resource', undefined, create({}), 'a.b: create was not approved.'],
    [
      'a replacement for an update',
      update({ a: 1 }, { a: open }),
      replace({ a: 1 }, { a: 2 }),
      'replace was not',
    ],
    ['a delete for a replacement', replace({}, {}), remove({}), 'delete was not approved'],
    ['a delete for a forget', { actions: ['forget'] }, remove({}), 'delete was not approved'],
    ['a change to what was left alone', { actions: ['no-op'] }, update({ a: 1 }, { a: 2 }), 'update was not'],
    ['deleting another object', remove({ id: 1 }), remove({ id: 2 }), 'approved for another object'],
    [
      'another value',
      create({ a: 1, b: 1 }),
      create({ a: '1', b: 1 }),
      'a.b: a would not change as approved.',
    ],
    ['an added key', create({ tags: { a: open } }), create({ tags: { a: 'x', b: 'y' } }), 'tags would not'],
    ['other text around a placeholder', create({ a: `x-${open}-x` }), create({ a: 'x-x' }), 'a would not'],
    ['an unknown for a known value', create({ a: null }), create({}, { a: true }), 'a would not'],
    ['one more item', create({ a: [open, 'm'] }), create({ a: ['a', 'b', 'm'] }), 'a would not'],
    ['a lost item', create({ a: [open, 'm'] }), create({ a: ['a', 'b'] }), 'a would not'],
    ['a decided list in a new order', create({ a: [1, 2] }), create({ a: [2, 1] }), 'a would not'],
    [
      'undoing a change made by hand since',
      update({ a: 1, size: 1 }, { a: 2, size: 1 }),
      update({ a: 1, size: 9 }, { a: 2, size: 1 }),
      'size would not',
    ],
    ['an import', { actions: ['no-op'] }, { actions: ['no-op'], importing: { id: 'x' } }, 'import was not'],
    [
      'importing another object',
      { actions: ['no-op'], importing: { id: 'x' } },
      { actions: ['no-op'], importing: { id: 'y' } },
      'import was not',
    ],
  ])('refuses %s', (_, approved, fresh, reason) => expect(beyond(approved, fresh)).toContain(reason));

  it('tells a deposed object from the current one, and ignores data sources', () => {
    const approved = planOf(remove({}), { deposed: '00000001' });
    expect(beyondApproval(approved, approved, secrets)).toEqual([]);
    expect(beyondApproval(approved, planOf(remove({})), secrets)).toEqual(['a.b: delete was not approved.']);
    expect(beyondApproval(planOf(), approved, secrets)).toEqual([
      'a.b (deposed 00000001): delete was not approved.',
    ]);
    expect(beyondApproval(planOf(), planOf({ actions: ['read'] }, { mode: 'data' }), secrets)).toEqual([]);
  });

  it('refuses a move, an output and an incomplete plan that were not approved', () => {
    const withOutput = (after) => ({ ...planOf(), output_changes: { url: update('old', after) } });
    const moved = planOf({ actions: ['no-op'] }, { previous_address: 'a.c' });
    expect(beyondApproval(planOf({ actions: ['no-op'] }), moved, secrets)).toEqual([
      'a.b: move was not approved.',
    ]);
    expect(beyondApproval(withOutput(open), withOutput('new'), secrets)).toEqual([]);
    for (const approved of [planOf(), withOutput('other')]) {
      expect(beyondApproval(approved, withOutput('new'), secrets)).toEqual([
        'Output url would not change as approved.',
      ]);
    }
    expect(beyondApproval(planOf(), { ...planOf(), errored: true }, secrets)).toHaveLength(1);
  });
});
