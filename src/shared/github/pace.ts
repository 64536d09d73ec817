/** With a second between the rest, a minute holds fewer than the 80 creations that GitHub allows. */
const BURST = 10;

/** A group for Octokit's throttling plugin, whose own would pause between even a job's first two writes. */
export function paced(milliseconds: number) {
  let busyUntil = 0;
  function schedule(): Promise<void> {
    busyUntil = Math.max(busyUntil, Date.now()) + milliseconds;
    const pause = Math.max(0, busyUntil - Date.now() - BURST * milliseconds);
    return new Promise((resolve) => setTimeout(resolve, pause));
  }
  return { key: () => ({ schedule }) };
}
