/** Tests for a text that is made of `pieces`, with any text between each two. It never backtracks. */
export function wildcardMatcher([first = '', ...rest]: readonly string[]): (text: string) => boolean {
  const last = rest.pop();
  if (last === undefined) return (text) => text === first;
  return (text) => {
    if (!text.startsWith(first) || !text.endsWith(last)) return false;
    let at = first.length;
    for (const middle of rest) {
      at = text.indexOf(middle, at);
      if (at < 0) return false;
      at += middle.length;
    }
    return at <= text.length - last.length;
  };
}
