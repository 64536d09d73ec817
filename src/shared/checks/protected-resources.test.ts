import { expect, test } from 'vitest';
import { defaultSettings } from '../repo/settings.ts';
import { addressMatcher, protectedResources } from './protected-resources.ts';

test.each([
  ['aws_db', 'aws_db.main', true],
  ['aws_db', 'module.a["x.y"].module.b[0].aws_db.main["a]\\"."]', true],
  ['aws_db', 'aws_db_user.main', false],
  ['aws_db', 'random_id.aws_db', false],
  ['aws_db', 'module.aws_db.random_id.a', false],
  ['*_db', 'random_id.my_db', false],
  ['aws_*', 'module.a.aws_db.main', true],
  ['*', 'module.a.aws_db.main[0]', true],
  ['aws_db.main', 'module.a.aws_db.main[0]', true],
  ['aws_db.main', 'aws_db.main2', false],
  ['aws_db.main["prod"]', 'aws_db.main["prod"]', true],
  ['aws_db.main["prod"]', 'module.a["x.y"].aws_db.main["prod"]', true],
  ['aws_db.main["prod"]', 'aws_db.main["dev"]', false],
  ['aws_db.main["prod-*"]', 'aws_db.main["prod-eu"]', true],
  ['module.db', 'module.db["a"].random_id.a', true],
  ['module.db.aws_db.main', 'module.db[0].aws_db.main', true],
  ['module.db', 'module.dbx.random_id.a', false],
])('%s against %s is %s', (pattern, address, matches) => {
  expect(addressMatcher(pattern)(address)).toBe(matches);
});

const guarding = { ...defaultSettings, protected: [{ resources: ['db.main'], units: ['live/prod'] }] };
const allowing = (unit: string, address: string) => ({ ...guarding, allow_delete: [{ unit, address }] });

function review(actions: string[], { base = guarding, head = guarding, resource = {}, subject = {} } = {}) {
  const findings = protectedResources(
    base,
    head,
  )({
    unit: { path: 'live/prod/db', environment: 'prod' },
    resourceChanges: [{ address: 'db.main', mode: 'managed', change: { actions }, ...resource }],
    possible: new Set(),
    show: (address) => address,
    ...subject,
  });
  return findings.map(({ severity, message }) => `${severity}: ${message}`).join('\n');
}

test('a delete or a replacement fails, and the message gives the entry that allows it', () => {
  expect(review(['delete'])).toMatch(/^error: .* deleted.*\{ unit: "live\/prod\/db", address: "db.main" \}/);
  expect(review(['create', 'delete'])).toMatch(/^error: .* replaced/);
  expect(review(['forget'])).toMatch(/^warning: .* leaves the state/);
  expect(review(['update'])).toBe('');
  expect(review(['delete'], { resource: { mode: 'data' } })).toBe('');
  expect(review(['delete'], { subject: { unit: { path: 'live/dev/db' } } })).toBe('');
});

test('dropping the pattern, or moving the resource or the unit, is no way round', () => {
  const resource = { address: 'db.other', previous_address: 'db.main' };
  expect(review(['delete'], { head: defaultSettings })).toMatch(/^error/);
  expect(review(['delete'], { base: defaultSettings })).toMatch(/^error/);
  expect(review(['delete', 'create'], { resource })).toMatch(/^error: .* replaced/);
  expect(review(['no-op'], { resource })).toMatch(/^error: .* moved to db.other, where it is not protected/);
  const subject = { unit: { path: 'live/new/db' }, movedFrom: { path: 'live/prod/db' } };
  expect(review(['delete'], { subject })).toMatch(/^error/);

  const head = { ...defaultSettings, protected: [{ resources: ['db.other'], units: [] }] };
  expect(review(['no-op'], { resource, head })).toBe('');
});

test("only the head's entry for that very unit and address allows it, and its use is shown", () => {
  const allowed = allowing('live/prod/db', 'db.main');
  expect(review(['delete'], { head: allowed })).toMatch(/^warning: .* an entry that this change adds/);
  expect(review(['delete'], { base: allowed, head: allowed })).toMatch(/^warning: .* by an entry under/);
  expect(review(['delete'], { base: allowed })).toMatch(/^error/);
  expect(review(['delete'], { head: allowing('live/prod', 'db.main') })).toMatch(/^error/);
  expect(review(['delete'], { head: allowing('live/prod/db', 'db.*') })).toMatch(/^error/);
});

test('a replacement that only a placeholder may cause waits for the real value', () => {
  expect(review(['delete', 'create'], { subject: { possible: new Set(['db.main']) } })).toMatch(/^warning/);
});
