import type { UnitId } from '../detect/unit.ts';
import { sha256 } from '../digest.ts';
import type { ChangeJson, PlanJson, ValueType } from '../runner/plan-json.ts';
import { parseAddress } from '../secrets/address.ts';
import { isObject, type Key, leavesOf, memberAt, membersOf } from '../secrets/json-value.ts';
import { CLEAR, partOf, type Taint } from '../secrets/taint.ts';
import type { UnitSecrets } from '../secrets/unit-secrets.ts';

/** Letters and digits only, so that it survives a change of case and passes for a name nearly anywhere. */
export const MARKER = /terraceunknown[\da-f]{8}/gi;

export function holdsMarker(value: unknown): boolean {
  return leavesOf(value).some((leaf) => leaf.search(MARKER) >= 0);
}

/** Nothing of the real value is known, not even the length of a list. */
export function isMarker(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0 && value.every(isMarker);
  return typeof value === 'string' && value !== '' && value.replace(MARKER, '') === '';
}

/** A stand-in for an output that is unknown until apply, shaped like its prior value or its mock. */
export function makePlaceholder(
  name: string,
  { type, value }: { type?: ValueType; value?: unknown },
): unknown {
  const [kind, inner] = Array.isArray(type) ? type : [type];
  const part = (key: Key, member?: unknown) => {
    const partType = kind === 'object' || kind === 'tuple' ? memberAt(inner, key) : inner;
    return makePlaceholder(`${name}.${key}`, { type: partType as ValueType | undefined, value: member });
  };
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  if (Array.isArray(value) && value.length > 0) return value.map((item, index) => part(index, item));
  if (isObject(value))
    return Object.fromEntries(membersOf(value).map(([key, member]) => [key, part(key, member)]));
  if (kind === 'object') return Object.fromEntries(membersOf(inner).map(([key]) => [key, part(key)]));
  if (kind === 'tuple') return membersOf(inner).map(([index]) => part(index));
  if (kind === 'list' || kind === 'set' || Array.isArray(value)) return [part(0)];
  if (kind === 'map') return {};
  if (kind === 'number') return 1;
  if (kind === 'bool') return false;
  return `terraceunknown${sha256(name).slice(0, 8)}`;
}

/** A path without its list positions, so that it names the same argument in every item. */
const below = (path: string, key: Key) => (typeof key === 'number' ? path : `${path}\0${key}`);

/**
 * Marks the values that derive from placeholders and carry no marker to say so: numbers, booleans, hashes and
 * mocks. Where a marker has come through, it is the more exact witness, and the rest stays as it was planned.
 */
export function markPlaceholders(
  plan: PlanJson,
  secrets: UnitSecrets,
  standIns: readonly { unit: UnitId; output: string }[],
): PlanJson {
  const flow = secrets.follow(standIns);
  const witnessed = new Set<string>();

  function witness(value: unknown, path: string): boolean {
    const members = membersOf(value).map(([key, member]) => witness(member, below(path, key)));
    const found = typeof value === 'string' ? holdsMarker(value) : members.includes(true);
    if (found) witnessed.add(path);
    return found;
  }

  function marksOf(value: unknown, taint: Taint, path: string): unknown {
    if (taint.most === 0 || value === null || value === undefined) return false;
    const isLeaf = typeof value !== 'object';
    if (isLeaf || (taint.level > 0 && !witnessed.has(path))) return !witnessed.has(path);
    const marks = membersOf(value).map(([key, member]) => {
      const isBesideMarker = taint.level > 0 && typeof member === 'string';
      return [key, !isBesideMarker && marksOf(member, partOf(taint, key), below(path, key))] as const;
    });
    return Array.isArray(value) ? marks.map(([, mark]) => mark) : Object.fromEntries(marks);
  }

  const marked = (change: ChangeJson, taint: Taint | undefined, path: string): ChangeJson => ({
    ...change,
    after_placeholder: marksOf(change.after, taint ?? CLEAR, path),
  });
  const resources = (plan.resource_changes ?? []).map((resource) => {
    const steps = parseAddress(resource.address) ?? [];
    const path = steps.map(({ name }) => name).join('.');
    witness(resource.change.after, path);
    return { resource, steps, path };
  });
  const outputs = Object.entries(plan.output_changes ?? {}).map(([name, change]) => {
    witness(change.after, name);
    return [name, marked(change, flow.output(name), name)] as const;
  });
  return {
    ...plan,
    resource_changes: resources.map(({ resource, steps, path }) => ({
      ...resource,
      change: marked(resource.change, flow.instance(steps).value, path),
    })),
    output_changes: Object.fromEntries(outputs),
  };
}
