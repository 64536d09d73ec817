import { expect, onTestFinished, test, vi } from 'vitest';
import { paced } from './pace.ts';

test("a few writes go at once, and many stay under GitHub's 80 a minute", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const writes = paced(1000).key();
  let sent = 0;
  void (async () => {
    for (; sent < 200; sent++) await writes.schedule();
  })();

  await vi.advanceTimersByTimeAsync(100);
  expect(sent).toBe(10);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sent).toBe(70);
});
