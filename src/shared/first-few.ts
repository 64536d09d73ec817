/** Such as `a, b and 5 more`, so that one sentence can stand for a thousand names. */
export function firstFew(names: readonly string[], most: number): string {
  const rest = names.length > most ? ` and ${names.length - most} more` : '';
  return names.slice(0, most).join(', ') + rest;
}
