import { expect, test } from 'vitest';
import { outputsDigest, parseExact, parsePlan, stringifyExact } from './outputs.ts';

const TEXT =
  '{"id":1234567890123456789,"parts":[0.1234567890123456789012,7],"text":"a \\":1234567890123456789"}';

test('long numbers keep their digits, and text that looks like one stays text', () => {
  expect(stringifyExact(parseExact(TEXT))).toBe(TEXT);
  expect(parsePlan(TEXT)).toMatchObject({ id: '1234567890123456789', text: 'a ":1234567890123456789' });
});

test('a digest covers the consumed outputs only, to the last digit', () => {
  const digest = (id, other) =>
    outputsDigest(parseExact(`{"id":{"value":${id}},"other":{"value":${other}}}`), ['id']);
  expect(digest('1234567890123456789', 1)).toBe(digest('1234567890123456789', 2));
  expect(digest('1234567890123456789', 1)).not.toBe(digest('1234567890123456788', 1));
});
