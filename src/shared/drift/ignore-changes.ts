import { groupBy } from '../group-by.ts';
import type { AttributeChange, ResourceChange } from '../plan/plan-report.ts';
import { blockOf, withoutKeys } from '../secrets/address.ts';
import { HIDDEN } from '../secrets/redactor.ts';

export interface IgnorableResource {
  /** The module's address, with no instance keys. Empty for the root module. */
  module: string;
  type: string;
  name: string;
  /** As `ignore_changes` takes them. */
  attributes: string[];
}

/** A hidden key cannot be named, and neither can a part of a string. Items that come and go keep no place. */
function reference({ path, within = path }: AttributeChange): string {
  const [named = within] = within.split(`[${HIDDEN}]`);
  return named.replace(/(?:\[\d+\])+$/, '').replace(/([$%])\{/g, '$1$1{');
}

/** One entry for each `resource` block, since its instances share a lifecycle. A deletion cannot be ignored. */
export function ignorable(drift: readonly ResourceChange[]): IgnorableResource[] {
  const changed = drift.filter(({ action, attributes }) => action !== 'delete' && attributes.length > 0);
  return [...groupBy(changed, ({ address }) => withoutKeys(address))].map(([block, instances]) => ({
    ...blockOf(block),
    attributes: [...new Set(instances.flatMap(({ attributes }) => attributes.map(reference)))],
  }));
}
