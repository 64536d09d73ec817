/** What an editor or a paste did to a text that does not parse at `line`. A parser's own message would not show it. */
export function hiddenFault(text: string, line: number): string | undefined {
  if (/\r./.test(text) && !text.trimEnd().includes('\n'))
    return 'its lines end in CR alone: save it with LF or CRLF';
  if (/^\uFEFF?```/.test(text)) return 'it starts with a Markdown fence: remove the ``` lines';
  const near = text.split('\n').slice(Math.max(line - 2, 0), line);
  return near.some((written) => written.includes('\u00a0'))
    ? 'there is a no-break space here or just above: use a plain one'
    : undefined;
}
