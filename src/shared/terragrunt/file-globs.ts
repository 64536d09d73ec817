// The patterns of `fileset`, which are not quite a shell's: `{a}` is `a`, and `{1..3}` is no range.
import { Minimatch } from 'minimatch';
import { concatenate, WILDCARD } from '../hcl/partial.ts';
import { argsOf, type Value } from '../hcl/values.ts';

const MAX_ALTERNATIVES = 1024;
const INNERMOST_GROUP = /(?<!\\)\{((?:[^\\{}]|\\.)*)\}/;
const OPTIONS = { dot: true, nonegate: true, nocomment: true, noext: true, nobrace: true };

/** Undefined for a pattern with too many alternatives, or one that versions of Terragrunt read differently. */
export function globMatcher(glob: string): ((path: string) => boolean) | undefined {
  if (glob.includes('[!')) return undefined;
  const matchers: Minimatch[] = [];
  const patterns = new Set([glob]);
  for (const pattern of patterns) {
    const group = INNERMOST_GROUP.exec(pattern);
    if (!group) matchers.push(new Minimatch(pattern, OPTIONS));
    for (const option of group?.[1]?.split(/(?<!\\),/) ?? [])
      patterns.add(pattern.replace(INNERMOST_GROUP, () => option));
    if (patterns.size > MAX_ALTERNATIVES) return undefined;
  }
  return (path) => matchers.some((matcher) => matcher.match(path));
}

/** A glob as a spelling, which matches at least as much. */
export function globAsSpelling(glob: Value): Value {
  const parts = argsOf(glob, 'template');
  if (parts) return concatenate(parts.map(globAsSpelling));
  return typeof glob === 'string' ? glob.replace(/\*\*\/|\*+|\?|\{.*\}|\[.*\]/g, WILDCARD) : glob;
}
