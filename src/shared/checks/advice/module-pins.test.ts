import { expect, test } from 'vitest';
import { pinFault } from './module-pins.ts';

test.each([
  ['git::https://example.invalid/m.git//vpc', 'has no ref'],
  ['git@example.invalid:team/m.git?depth=1', 'has no ref'],
  ['github.com/team/m', 'has no ref'],
  ['git::https://*@example.invalid/m.git?ref=main', 'follows the branch main'],
  ['git::https://example.invalid/m.git?ref=feature/ticket-12', 'follows the branch feature/ticket-12'],
  ['team/vpc/aws', 'has no version'],
  ['registry.example.invalid/team/vpc/aws//modules/a', 'has no version'],
  ['tfr:///team/vpc/aws', 'has no version'],
])('%s %s', (source, fault) => {
  expect(pinFault(source, false)).toContain(fault);
});

test.each([
  'git::https://example.invalid/m.git?ref=v1.2.3',
  'git::https://example.invalid/m.git?depth=1&ref=vpc/v2',
  'git::https://example.invalid/m.git?ref=deadbeef',
  'git::https://example.invalid/m.git?ref=refs/tags/stable',
  'git::https://example.invalid/m.git?ref=*',
  'git::https://example.invalid/*',
  'tfr:///team/vpc/aws?version=5.0.0',
  's3::https://example.invalid/modules/vpc.zip',
  'https://example.invalid/vpc.zip',
])('%s is pinned, or may be', (source) => {
  expect(pinFault(source, false)).toBeUndefined();
});
