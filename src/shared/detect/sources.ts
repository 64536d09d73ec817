import { spend } from '../hcl/limits.ts';
import {
  argsOf,
  isComposite,
  isKnown,
  partsOf,
  remembering,
  Term,
  toText,
  type Value,
} from '../hcl/values.ts';
import type { SecretSource } from './unit.ts';

/** Where a part of a value comes from, when that is not the clear text of the repository. */
export type Source =
  | Exclude<SecretSource, { kind: 'output' }>
  /** `folder` may hold a wildcard. */
  | { kind: 'output'; folder: string; output: string | undefined };

const NONE: readonly Source[] = [];

function outputsOf(args: Value[], output: string | undefined): Source[] {
  const [folders, ...rest] = args;
  const named = (Array.isArray(folders) ? folders : []).map((folder): Source => ({
    kind: 'output',
    folder: toText(folder) ?? '',
    output,
  }));
  return [...(named.length > 0 ? named : [{ kind: 'unknown' } as const]), ...sourcesOf(rest)];
}

function sourcesOfTerm({ op, args }: Term): readonly Source[] {
  const [first = null, second] = args;
  const outputs = op === 'index' ? argsOf(first, 'outputs') : undefined;
  if (outputs && typeof second === 'string') return outputsOf(outputs, second);
  switch (op) {
    case 'outputs':
      return outputsOf(args, undefined);
    case 'secret':
      return [{ kind: 'sops', file: toText(first) }];
    case 'get_env':
      return [{ kind: 'env', name: toText(first) }, ...sourcesOf(args)];
    case 'run_cmd':
      return [
        { kind: 'command', program: toText(Array.isArray(first) ? first[0] : null) },
        ...sourcesOf(args),
      ];
    case 'failure':
    case 'unreadable':
    case 'unknown-function':
      return [{ kind: 'unknown' }, ...sourcesOf(args)];
    default:
      return sourcesOf(args);
  }
}

const sourcesOfComposite = remembering((value): readonly Source[] => {
  if (value instanceof Term) return sourcesOfTerm(value);
  const sources: Source[] = [];
  for (const part of partsOf(value)) for (const source of sourcesOf(part)) sources.push(source);
  return sources.length > 4
    ? [...new Map(sources.map((source) => [JSON.stringify(source), source])).values()]
    : sources;
});

export function sourcesOf(value: Value): readonly Source[] {
  return isComposite(value) ? sourcesOfComposite(value) : NONE;
}

export interface PlacedSource {
  at: (string | number)[];
  source: Source;
}

/** Each source, placed as deep in the value as its shape is known. */
export function placedSources(value: Value, at: PlacedSource['at'] = []): PlacedSource[] {
  if (isKnown(value)) return [];
  spend(1);
  if (value instanceof Map) return [...value].flatMap(([key, entry]) => placedSources(entry, [...at, key]));
  if (Array.isArray(value)) return value.flatMap((item, index) => placedSources(item, [...at, index]));
  const [selector = null, ...options] = argsOf(value, 'choice') ?? [];
  const parts = options.length > 0 ? options : (argsOf(value, 'merge') ?? []);
  const own = sourcesOf(parts.length > 0 ? selector : value).map((source) => ({ at, source }));
  const all = [...own, ...parts.flatMap((part) => placedSources(part, at))];
  return [...new Map(all.map((placed) => [JSON.stringify(placed), placed])).values()];
}
