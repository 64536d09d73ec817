import { TerraceError } from '../errors.ts';

export type Limiter = <Result>(work: () => Promise<Result>, isUrgent?: boolean) => Promise<Result>;

/** Runs at most `limit` pieces of work at once, urgent ones first, and otherwise as they came. */
export function limiter(limit: number): Limiter {
  const urgent = new Set<() => void>();
  const others = new Set<() => void>();
  let free = limit;
  return async (work, isUrgent) => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => (isUrgent ? urgent : others).add(resolve));
    try {
      return await work();
    } finally {
      const waiting = urgent.size > 0 ? urgent : others;
      const [next] = waiting;
      if (next && waiting.delete(next)) next();
      else free++;
    }
  };
}

/** Like `Promise.all`, but a failure is thrown only when nothing is running any more. */
export async function settleAll<Result>(work: readonly Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

/** Results are in the order of `items`. */
export function mapInParallel<Item, Result>(
  items: readonly Item[],
  parallelism: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const limited = limiter(parallelism);
  return settleAll(items.map((item) => limited(() => work(item))));
}

/**
 * Starts the work of each item when that of the items it waits for has ended. `items` must be in an order
 * that allows it. The work takes its own turn at a limiter, so that waiting holds no place.
 */
export function mapInOrder<Item, Result>(
  items: readonly Item[],
  waitsFor: (item: Item) => Iterable<Item>,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results = new Map<Item, Promise<Result>>();
  const waits = items.map((item) => [item, [...waitsFor(item)]] as const);
  const seen = new Set<Item>();
  for (const [item, earlier] of waits) {
    if (!earlier.every((other) => seen.has(other))) {
      throw new TerraceError('The units are not in dependency order, so none was started.');
    }
    seen.add(item);
  }
  for (const [item, earlier] of waits) {
    const ready = Promise.all(earlier.map(async (other) => results.get(other)));
    results.set(
      item,
      ready.then(() => work(item)),
    );
  }
  return settleAll([...results.values()]);
}
