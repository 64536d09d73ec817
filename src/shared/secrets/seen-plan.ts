import { parseAddress } from './address.ts';
import { hasMark, markedLeaves, memberAt, membersOf } from './json-value.ts';
import { partOf, type Taint } from './taint.ts';

/** The parts of a plan's JSON that tell of secrets. */
export interface SeenPlan {
  variables?: Record<string, { value?: unknown }>;
  output_changes?: Record<string, { after?: unknown }>;
  resource_changes?: {
    address: string;
    type: string;
    change: { before?: unknown; after?: unknown; before_sensitive?: unknown; after_sensitive?: unknown };
  }[];
}

export type SeenOutputs = Record<string, { sensitive?: boolean; value?: unknown }>;

/** A provider marks whole maps, so a short marked value is as likely to be a harmless word. */
const SHORTEST_MARKED = 8;

export function markedValues(plan: SeenPlan | undefined): string[] {
  return (plan?.resource_changes ?? [])
    .flatMap(({ change }) => [
      ...markedLeaves(change.before, change.before_sensitive),
      ...markedLeaves(change.after, change.after_sensitive),
    ])
    .filter((leaf) => leaf.length >= SHORTEST_MARKED);
}

/** Each `terraform_data` whose input is marked sensitive, without instance keys. */
export function unmarkingResources({ resource_changes: resources = [] }: SeenPlan): Set<string> {
  const marked = resources.filter(
    ({ type, change }) => type === 'terraform_data' && hasMark(memberAt(change.after_sensitive, 'input')),
  );
  return new Set(
    marked.map(({ address }) => (parseAddress(address) ?? []).map(({ name }) => name).join('.')),
  );
}

/** The texts in a plan's variables, by whether they can derive from a secret. */
export function sortVariables(plan: SeenPlan | undefined, taintOf: (name: string) => Taint) {
  const secret: string[] = [];
  const clear: string[] = [];
  function sort(value: unknown, taint: Taint): void {
    if (typeof value === 'string' || typeof value === 'number')
      (taint.most > 0 ? secret : clear).push(String(value));
    for (const [key, member] of membersOf(value)) {
      if (taint.level === 0 && typeof key === 'string') clear.push(key);
      sort(member, partOf(taint, key));
    }
  }
  for (const [name, { value }] of Object.entries(plan?.variables ?? {})) sort(value, taintOf(name));
  return { secret, clear };
}
