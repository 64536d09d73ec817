import { expect, test } from 'vitest';
import { applyOrder } from './apply-order.ts';

const unit = (id, ...upstreams) => ({ id, dependencies: upstreams.map((upstream) => ({ id: upstream })) });

test('a removed unit follows the live unit that used it, and then holds no upstream back', () => {
  const entries = [
    { status: 'changed', unit: unit('net') },
    { status: 'changed', unit: unit('app', 'net') },
    { status: 'removed', unit: unit('cache', 'disk') },
    { status: 'removed', unit: unit('disk', 'net') },
    { status: 'removed', unit: unit('spare', 'net') },
  ];
  const base = { unit: (id) => (id === 'app' ? unit('app', 'net', 'cache') : unit(id)) };
  expect(Object.fromEntries(applyOrder(entries, base))).toEqual({
    net: { after: [], behind: ['spare'] },
    app: { after: ['net'], behind: [] },
    cache: { after: ['app'], behind: [] },
    disk: { after: ['cache'], behind: [] },
    spare: { after: [], behind: [] },
  });
});
