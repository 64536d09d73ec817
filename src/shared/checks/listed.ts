/** Names a few and counts the rest, so that one sentence can stand for a thousand units. */
export function listed(names: Iterable<string>): string {
  const all = [...new Set(names)];
  const shown = all.length > 4 ? all.slice(0, 3) : all;
  return shown.join(', ') + (shown.length < all.length ? ` and ${all.length - shown.length} more` : '');
}
