import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { Knowledge } from './knowledge.ts';
import { sieve, sieveStateText } from './sieve.ts';

const knowledge = new Knowledge([
  () => 'resource "aws_db_instance" "main" { name = "orders-db" } main.tf live/a',
]);
knowledge.addSecret('swordfishtrombone');
const sift = (text) => sieve(text, knowledge.words, knowledge.fragments);

describe('the sieve', () => {
  it.each([
    'Error: creating RDS DB Instance (orders-db): operation error RDS: CreateDBInstance, https response error StatusCode: 403',
    '│   on main.tf line 12, in resource "aws_db_instance" "main":',
    'aws_db_instance.main: Still creating... [1m10s elapsed]',
    "2027-01-02T16:43:16Z api error AccessDenied: the user isn't authorized to perform ec2:RunInstances",
    'Error: Saved plan is stale',
    'Initializing...',
    'The argument "instance_class" is required, but no definition was found.',
    'An argument named "name" is not expected here. Did you mean "identifier"?',
  ])('keeps %s', (line) => expect(sift(line)).toBe(line));

  it.each([
    ['cannot convert "opensesame" to number', 'cannot convert "(hidden)" to number'],
    ["no user 'opensesame' here", "no user '(hidden)' here"],
    ['opensesame', '(hidden)'],
    ['Invalid value for "fishtrom" given', 'Invalid value for "(hidden)" given'],
    ['bad key [111 112 101 110 115 101 115 97] given', 'bad key [(hidden)] given'],
    ['got ["o", "p", "e", "n", "5", "e", "s", "a", "m"]', 'got ["(hidden)"]'],
    ['pin = opensesame', 'pin = (hidden)'],
    ['run with --pin=opensesame now', 'run with (hidden) now'],
    ['got correct-horse-battery.', 'got (hidden).'],
    ['got fishtrom and enobmort', 'got (hidden) and (hidden)'],
    ['got p@5s!w0#rd$ there', 'got (hidden) there'],
    ['in /tmp/Zx81Qk/live/a/main.tf', 'in /tmp/(hidden)/live/a/main.tf'],
  ])('hides a value in %s', (line, sifted) => expect(sift(line)).toBe(sifted));

  it('hides hashes and random tokens that it has never seen', () => {
    const tokens = Array.from({ length: 1000 }, (_, n) =>
      createHash('sha256').update(String(n)).digest(),
    ).flatMap((hash) =>
      ['hex', 'base64', 'base64url'].map((encoding) => hash.subarray(0, 12).toString(encoding)),
    );
    expect(tokens.filter((token) => sift(`bad token ${token} given`) !== 'bad token (hidden) given')).toEqual(
      [],
    );
  });

  it('hides ids and instance keys that the repository does not hold', () => {
    expect(
      sieveStateText(
        'a.b["orders-db"]: done [id=orders-db]\na.b["old\\"one"]: done [id=9f8e7d]',
        knowledge.words,
      ),
    ).toBe('a.b["orders-db"]: done [id=orders-db]\na.b["(hidden)"]: done [id=(hidden)]');
  });
});
