import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ProgressDisplay } from './progress.ts';

const unit = { path: 'live/dev/a', environment: 'dev' };

function watch({ isTTY = false, verbose = false }) {
  const writes = [];
  const display = new ProgressDisplay({ isTTY, columns: 80, write: (text) => writes.push(text) }, verbose);
  display.handle({ kind: 'queued', total: 2 });
  display.handle({ kind: 'started', unit });
  display.handle({ kind: 'output', unit, line: 'Creating\x1b[2J' });
  vi.advanceTimersByTime(200);
  display.handle({ kind: 'finished', unit, result: 'applied' });
  display.close();
  return writes;
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('progress', () => {
  const ending = '[1/2] live/dev/a: applied (0.2 s)\n';

  it('writes one plain line for each unit to a pipe', () => {
    expect(watch({})).toEqual([ending]);
  });

  it("adds a tool's lines on request, with their escapes made harmless", () => {
    expect(watch({ verbose: true })).toEqual(['[live/dev/a] Creating\\u001b[2J\n', ending]);
  });

  it('shows a running unit on a terminal, and wipes it when it ends', () => {
    expect(watch({ isTTY: true })).toEqual([
      expect.stringContaining('  live/dev/a 0 s  Creating'),
      `\x1b[2K\x1b[F\x1b[2K${ending}`,
    ]);
  });
});
