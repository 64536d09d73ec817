import { elementOf, spellingsOf, WILDCARD } from '../hcl/partial.ts';
import { argsOf, type Mapping, type Value } from '../hcl/values.ts';
import { parentOf } from '../repo/paths.ts';
import { isModuleCode } from './file-kinds.ts';
import type { Reader } from './reader.ts';
import { filesMatching, matcherOf, patternFrom } from './unknown-paths.ts';

export interface Sources {
  /** The folders of the repository that it may be. */
  local: string[];
  /** Whatever else it may be, with `*` for each unknown part. */
  remote: string[];
}

const REMOTE =
  /^[\w+-]+::|^[\w+-]+:\/\/|^[\w.-]+@[\w.-]+[:/]|^(github\.com|gitlab\.com|bitbucket\.org)\/|\.amazonaws\.com\/|\?/;

export function sourceOf(settings: Mapping): Value | undefined {
  const source = elementOf(settings.get('terraform') ?? null, 'source');
  return source === null || source === '' ? undefined : source;
}

/**
 * Where a source leads. The engine takes only `./` and `../` paths as local; Terragrunt takes any
 * that is not an address. A `git::` source on a local path names a commit, so it counts as remote.
 */
export function resolveSource(
  reader: Reader,
  folder: string,
  source: Value,
  dialect: 'terragrunt' | 'engine',
): Sources {
  // Many units name one module, from the repository's root.
  if (typeof source !== 'string' || !source.startsWith('/')) return resolve(reader, folder, source, dialect);
  return reader.memo('source', source, () => resolve(reader, folder, source, dialect));
}

function resolve(reader: Reader, folder: string, source: Value, dialect: 'terragrunt' | 'engine'): Sources {
  const sources: Sources = { local: [], remote: [] };
  if (argsOf(source, 'failure')) return { local: [], remote: ['*'] };
  for (const spelling of spellingsOf(source)) {
    // A folder is copied as it is, whatever `?ref=` follows it.
    const written = spelling.replace(/^file:\/\//, '').replace(/^([./\0][^?]*)\?.*/s, '$1');
    const isLocal =
      !REMOTE.test(written) && (dialect === 'terragrunt' || /^(\.\.?(\/|$)|\/|\0)/.test(written));
    const path = isLocal ? patternFrom(reader, folder, written) : undefined;
    if (path?.includes(WILDCARD)) {
      const code = filesMatching(reader, `${path}/${WILDCARD}`).filter(isModuleCode);
      sources.local.push(...new Set(code.map(parentOf).filter(matcherOf(path))));
    } else if (path !== undefined) {
      sources.local.push(path);
    }
    if (path === undefined || path.startsWith(WILDCARD))
      sources.remote.push(spelling.replaceAll(WILDCARD, '*'));
  }
  return sources;
}
