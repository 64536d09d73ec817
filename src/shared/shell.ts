export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/** For a command that a person reads, so it is quoted only where a shell needs that. */
export function shellWord(text: string): string {
  return /^[\w./=:-]+$/.test(text) ? text : shellQuote(text);
}
