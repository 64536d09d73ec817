import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { jobCredentials } from './job-credentials.ts';
import { KnownValues } from './known-values.ts';

function knowing(...secrets) {
  const values = new KnownValues();
  for (const secret of secrets) values.add(secret);
  return values;
}

const base64 = (text) => Buffer.from(text).toString('base64');

describe('KnownValues', () => {
  const secret = 'p@ss "wörd" <9>/x!';
  it.each([
    ['plain', secret],
    ['upper case', secret.toUpperCase()],
    ['JSON', JSON.stringify(secret).slice(1, -1)],
    ["Go's JSON", String.raw`p@ss \"wörd\" \u003c9\u003e/x!`],
    ['a URL', encodeURIComponent(secret)],
    ['a form', new URLSearchParams({ a: secret }).toString().slice(2)],
    ['hex', Buffer.from(secret).toString('hex')],
  ])('finds a secret as %s', (_, form) => {
    expect(knowing(secret).redact(`İ before ${form} after`)).toBe('İ before (hidden) after');
  });

  it('finds a secret inside base64, whatever stands around it', () => {
    const text = (minLength) => fc.string({ unit: 'grapheme', minLength, maxLength: 30 });
    const property = fc.property(text(0), text(8), text(0), (before, value, after) => {
      fc.pre(value.trim().length >= 8);
      expect(knowing(value).redact(`Basic ${base64(before + value + after)}`)).toContain('(hidden)');
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('finds each line of a secret, but not its punctuation', () => {
    const values = knowing('{\r\n  "id": "first-line",\r\n  "key": "second-line"\r\n}\r\n');
    expect(values.redact('+ "key": "second-line"\n{ } "id"')).toBe('+ (hidden)\n{ } "id"');
  });

  it('leaves nothing of secrets that overlap or share a start', () => {
    const values = knowing('alpha-beta-1', 'beta-1-gamma', 'alpha-beta-1-and-more');
    expect(values.redact('x alpha-beta-1-gamma alpha-beta-1-and-more y')).toBe('x (hidden) (hidden) y');
  });

  it('finds a short secret only as a whole word, and a trivial one not at all', () => {
    expect(knowing('prod', 'true', '42', '').redact('prod product true 42')).toBe('(hidden) product true 42');
  });
});

it("takes credentials from a job's environment, but not paths, flags or public variables", () => {
  const env = {
    AWS_SECRET_ACCESS_KEY: '/wJalrXUtnFEMI/K7MDENG',
    PGPASSWORD: 'database-password',
    TF_VAR_pin: '12345678',
    HTTPS_PROXY: 'http://me:proxy-password@proxy.invalid',
    SOPS_AGE_KEY_FILE: '/runner/keys',
    GOOGLE_APPLICATION_CREDENTIALS: '/runner/account.json',
    GIT_AUTHOR_NAME: 'An Author',
    USE_TOKEN: 'true',
    PUBLIC_KEY: 'declared-public',
  };
  expect(jobCredentials(env, (name) => name === 'PUBLIC_KEY')).toEqual([
    '/wJalrXUtnFEMI/K7MDENG',
    'database-password',
    '12345678',
    'proxy-password',
  ]);
});
