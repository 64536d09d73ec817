const MAX_STEPS = 5_000_000;
const MAX_TEXT = 64 * 1024 * 1024;

/** Steps count only inside `withBudget`. */
let steps = -Infinity;

/**
 * Runs one unit's worth of evaluation. Past a limit it throws a RangeError, as the runtime does
 * when its stack or a string overflows, so one `catch` covers them all.
 */
export function withBudget<Result>(work: () => Result): Result {
  const outer = steps;
  steps = 0;
  try {
    return work();
  } finally {
    steps = outer;
  }
}

export function spend(count: number): void {
  steps += count;
  if (steps > MAX_STEPS) throw new RangeError(`it takes more than ${MAX_STEPS} steps to evaluate`);
}

export function limitText(text: string): string {
  if (text.length > MAX_TEXT) throw new RangeError(`it builds a string of more than ${MAX_TEXT} characters`);
  return text;
}
