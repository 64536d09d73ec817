import { type Dependency, pathOf, type Unit, type UnitId } from '../detect/unit.ts';
import { firstFew } from '../first-few.ts';
import { outputsDigest } from '../runner/outputs.ts';
import type { OutputsJson } from '../runner/plan-json.ts';
import { hasUnknownOrigin } from '../runner/terragrunt-queue.ts';
import type { UnitIndex } from '../runner/unit-index.ts';
import { isObject, memberAt, membersOf } from '../secrets/json-value.ts';
import type { SavedUnit } from './manifest.ts';

/** One output of one upstream. */
export interface UpstreamOutput {
  unit: UnitId;
  output: string;
}

/** What a plan took from its upstreams. */
export interface Reliance {
  relied: SavedUnit['relied'];
  /** Outputs for which Terragrunt has taken `mock_outputs`. */
  mocked: UpstreamOutput[];
  /** Upstreams whose outputs it consumes without asking Terragrunt. */
  unserved: Dependency[];
}

export function consumes({ outputs }: Pick<Dependency, 'outputs'>): boolean {
  return outputs === 'all' || outputs.length > 0;
}

export function listOutputs(outputs: readonly UpstreamOutput[]): string {
  const names = outputs.map(({ unit, output }) => `${output} of ${pathOf(unit)}`);
  return firstFew(names, 5);
}

/** Whether a deep merge takes anything from the mock. A part of it that is not known is null. */
function fillsIn(real: unknown, mock: unknown): boolean {
  if ((real ?? null) === null) return true;
  if (!isObject(real)) return false;
  return (
    mock === null ||
    (isObject(mock) && membersOf(mock).some(([key, part]) => fillsIn(memberAt(real, key), part)))
  );
}

/** Terragrunt does not say when it merges mocks in, so this follows its rules. */
function mockedOutputs(
  unit: Unit,
  { id, outputs }: Pick<Dependency, 'id' | 'outputs'>,
  given: OutputsJson,
): string[] {
  const { mockOutputs, mockMerges } = unit.facts();
  const merge = mockMerges.get(id);
  const isEmpty = Object.keys(given).length === 0;
  if (!isEmpty && !merge) return [];
  const mocks = mockOutputs.get(id);
  const names = outputs === 'all' ? (mocks ? Object.keys(mocks) : ['any output']) : outputs;
  return names.filter((name) => {
    if (mocks && !Object.hasOwn(mocks, name)) return false;
    return (
      !Object.hasOwn(given, name) || (merge === 'deep' && fillsIn(given[name]?.value, mocks?.[name] ?? null))
    );
  });
}

/** `reads` is what Terragrunt was given. It asks for no outputs of a dependency whose mocks are meant as constants. */
export function relianceOf(unit: Unit, reads: ReadonlyMap<UnitId, OutputsJson>, index: UnitIndex): Reliance {
  const direct = new Map(unit.dependencies.map((dependency) => [dependency.id, dependency]));
  const reliance: Reliance = {
    relied: [],
    mocked: [],
    unserved: unit.dependencies.filter((dependency) => consumes(dependency) && !reads.has(dependency.id)),
  };
  for (const [id, given] of reads) {
    // Terragrunt also fetches the upstreams of upstreams, only to parse their configuration.
    const isIndirect = !direct.has(id) && index.reaches(unit, id);
    if (isIndirect && !hasUnknownOrigin(unit)) continue;
    const { outputs } = direct.get(id) ?? { outputs: 'all' as const };
    if (!consumes({ outputs })) continue;
    reliance.relied.push({ id, outputs, digest: outputsDigest(given, outputs) });
    if (isIndirect) continue;
    reliance.mocked.push(
      ...mockedOutputs(unit, { id, outputs }, given).map((output) => ({ unit: id, output })),
    );
  }
  return reliance;
}
