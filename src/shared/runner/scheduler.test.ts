import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { mapInOrder, mapInParallel } from './scheduler.ts';

test('a chain of 5,000 runs in order', async () => {
  const items = [...Array(5000).keys()];
  const ended = [];
  await mapInOrder(
    items,
    (item) => (item > 0 ? [item - 1] : []),
    async (item) => ended.push(await tick(item)),
  );
  expect(ended).toEqual(items);
});

test('work is bounded, and a failure waits for the rest', async () => {
  let running = 0;
  let most = 0;
  const all = mapInParallel([...Array(20).keys()], 3, async (item) => {
    if (item === 0) throw new Error('first');
    most = Math.max(most, ++running);
    await tick();
    running--;
  });
  await expect(all).rejects.toThrow('first');
  expect([most, running]).toEqual([3, 0]);
});
