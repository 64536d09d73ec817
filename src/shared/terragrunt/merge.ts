import { spend } from '../hcl/limits.ts';
import { choice, entriesOf, mergeMaps, orAbsent } from '../hcl/partial.ts';
import { type Mapping, standsForText, Term, type Value } from '../hcl/values.ts';

/** The later value wins, except that maps are merged and lists joined. */
export function deepMerge(earlier: Value, later: Value): Value {
  if (earlier instanceof Map && later instanceof Map) return mergeEntries(earlier, later, deepMerge);
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...later];
  const mayMerge = (value: Value) => (value instanceof Term ? !standsForText(value) : isCollection(value));
  const isUnknown = earlier instanceof Term || later instanceof Term;
  return isUnknown && mayMerge(earlier) && mayMerge(later) ? new Term('deep-merge', [earlier, later]) : later;
}

function isCollection(value: Value): boolean {
  return value instanceof Map || Array.isArray(value);
}

function mergeEntries(
  earlier: Mapping,
  later: Mapping,
  resolve: (earlier: Value, later: Value, key: string) => Value,
): Mapping {
  spend(earlier.size + later.size);
  const merged = new Map(earlier);
  for (const [key, value] of later) {
    const before = earlier.get(key);
    merged.set(key, before === undefined ? value : resolve(before, value, key));
  }
  return merged;
}

function mergeBlocks(earlier: Value, later: Value, resolve: Parameters<typeof mergeEntries>[2]): Value {
  const areKnown = earlier instanceof Map && later instanceof Map;
  return areKnown ? mergeEntries(earlier, later, resolve) : mergeMaps([earlier, later]);
}

/** Hooks and arguments replace those of the same name, and the patterns of files to copy add up. */
function mergeTerraformSetting(earlier: Value, later: Value, key: string): Value {
  if (later === null) return earlier;
  if (key.endsWith('_hook') || key === 'extra_arguments') return mergeMaps([earlier, later]);
  return key === 'source' ? later : deepMerge(earlier, later);
}

function deepMergeInputs(earlier: Value, later: Value): Value {
  const [before, after] = [entriesOf(earlier), entriesOf(later)];
  if (!before || !after) return deepMerge(earlier, later);
  // An input that may be absent leaves the earlier one in play.
  return mergeEntries(
    before,
    after,
    later instanceof Map ? deepMerge : (a, b) => new Term('deep-merge', [a, b]),
  );
}

/** One configuration over a file that it includes. */
export function mergeSettings(included: Mapping, own: Mapping, deep: boolean): Mapping {
  return mergeEntries(included, own, (earlier, later, key) => {
    if (later === null || later === '') return earlier;
    if (earlier === null) return later;
    switch (key) {
      case 'inputs':
        return deep ? deepMergeInputs(earlier, later) : mergeMaps([earlier, later]);
      case 'terraform':
        return mergeBlocks(earlier, later, mergeTerraformSetting);
      case 'dependencies':
        return deepMerge(earlier, later);
      case 'dependency':
        return deep ? deepMerge(earlier, later) : mergeMaps([earlier, later]);
      case 'generate':
      case 'feature':
        return mergeMaps([earlier, later]);
      case 'engine':
      case 'errors':
        return deep ? deepMerge(earlier, later) : later;
      default:
        return later;
    }
  });
}

/** Settings that are one of several, when an include's path is not known. Blocks stay blocks. */
export function eitherSettings(selector: Value, options: Mapping[]): Mapping {
  const keys = new Set(options.flatMap((option) => [...option.keys()]));
  return new Map(
    [...keys].map((key) => {
      const values = options.map((option) => orAbsent(option.get(key)));
      const maps = values.map((value) =>
        value instanceof Map || !(value instanceof Term) ? entriesOf(value) : undefined,
      );
      const areBlocks = options.every((option, index) => maps[index] ?? !option.has(key));
      const blocks = maps.map((map) => map ?? new Map<string, Value>());
      return [
        key,
        areBlocks && blocks.some((map) => map.size > 0)
          ? eitherSettings(selector, blocks)
          : choice(selector, values),
      ];
    }),
  );
}
