const SHORTEST = 6;

/**
 * The strings of a secret that are safe to give GitHub's `add-mask`. The runner masks each line of a value by
 * itself, however short, and drops every job output that holds a masked string. So a `{`, `prod` or a port would
 * wreck the log and the workflow, and is left to Terrace's own redaction.
 */
export function masksFor(secret: string): string[] {
  return secret
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line.length >= SHORTEST && /[\p{L}\p{N}]/u.test(line));
}
