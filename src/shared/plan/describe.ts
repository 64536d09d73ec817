import { createHash } from 'node:crypto';
import { type ChangeJson, changeKey, type PlanJson, type ResourceChangeJson } from '../runner/plan-json.ts';
import { hasMark, type Key } from '../secrets/json-value.ts';
import type { Taints, UnitSecrets } from '../secrets/unit-secrets.ts';
import { type Difference, type Side, sideAt, ValueComparison, withoutMarkers } from './describe-values.ts';
import { holdsMarker } from './placeholder.ts';
import {
  type AttributeChange,
  type ChangeAction,
  hidesNewValues,
  type PlanDescription,
  type ResourceChange,
} from './plan-report.ts';

/** Undefined when nothing happens to the resource. Reading a data source changes nothing. */
export function actionOf({ mode, change, previous_address }: ResourceChangeJson): ChangeAction | undefined {
  const [action, ...more] = change.actions;
  if (mode === 'data') return undefined;
  if (more.length > 0) return 'replace';
  if (action !== 'no-op' && action !== 'read') return action;
  if (change.importing) return 'import';
  return previous_address === undefined ? undefined : 'move';
}

/** As it may be published. */
export function addressOf(resource: ResourceChangeJson, secrets: UnitSecrets): string {
  const from = (resource.change.after ?? null) === null ? 'stored' : 'planned';
  const address = withoutMarkers(secrets.address(resource.address, from));
  return resource.deposed ? `${address} (deposed ${resource.deposed})` : address;
}

function sidesOf(change: ChangeJson, { planned, stored }: Taints): [before: Side, after: Side] {
  return [
    { value: change.before, from: 'stored', taint: stored, sensitive: change.before_sensitive },
    {
      value: change.after,
      from: 'planned',
      taint: planned,
      sensitive: change.after_sensitive,
      unknown: change.after_unknown,
      placeholder: change.after_placeholder,
    },
  ];
}

/** Paths that answer whether another lies above or below one of them. List positions are ignored: sets have none. */
class Paths {
  readonly #whole = new Set<string>();
  readonly #above = new Set<string>();

  constructor(paths: readonly Key[][]) {
    for (const path of paths) {
      const prefixes = Paths.#prefixesOf(path);
      for (const prefix of prefixes) this.#above.add(prefix);
      this.#whole.add(prefixes.at(-1) ?? '');
    }
  }

  touches(path: Key[]): boolean {
    const prefixes = Paths.#prefixesOf(path);
    return this.#above.has(prefixes.at(-1) ?? '') || prefixes.some((prefix) => this.#whole.has(prefix));
  }

  static #prefixesOf(path: Key[]): string[] {
    let prefix = '';
    return path.filter((key) => typeof key === 'string').map((key) => (prefix += `\0${key}`));
  }
}

/** What forces a replacement comes first, and what a reviewer cannot read comes last. */
function inReadingOrder(differences: Difference[]): AttributeChange[] {
  const rank = ({ forcesReplacement, before, after }: AttributeChange) =>
    forcesReplacement ? 0 : { value: 1, hidden: 2, unknown: 3 }[(after ?? before)?.kind ?? 'value'];
  return differences.map(({ shown }) => shown).sort((one, other) => rank(one) - rank(other));
}

function differencesOf(
  resource: ResourceChangeJson,
  action: ChangeAction,
  secrets: UnitSecrets,
): Difference[] {
  if (action === 'forget' || action === 'move' || action === 'import') return [];
  const sides = sidesOf(resource.change, secrets.resource(resource.address));
  const { differences } = new ValueComparison(secrets).compareAttributes(...sides);
  const forcing = new Paths(resource.change.replace_paths ?? []);
  for (const { keys, shown } of differences) {
    if (action === 'replace' && forcing.touches(keys)) shown.forcesReplacement = true;
  }
  return differences;
}

function restsOnPlaceholders({ change, address }: ResourceChangeJson, secrets: UnitSecrets): boolean {
  const [, after] = sidesOf(change, secrets.resource(address));
  const forcing = (change.replace_paths ?? []).map((path) => path.reduce(sideAt, after));
  return (
    forcing.length > 0 &&
    forcing.every(({ value, placeholder }) => hasMark(placeholder) || holdsMarker(value))
  );
}

const CAUSES: Partial<Record<string, ResourceChange['cause']>> = {
  replace_because_tainted: 'tainted',
  replace_by_triggers: 'triggered',
  replace_by_request: 'requested',
};

function describeChange(
  resource: ResourceChangeJson,
  action: ChangeAction,
  differences: Difference[],
  secrets: UnitSecrets,
): ResourceChange {
  const { previous_address: previous, change } = resource;
  const cause = CAUSES[resource.action_reason ?? ''];
  return {
    address: addressOf(resource, secrets),
    action,
    ...(previous !== undefined && { previousAddress: secrets.address(previous) }),
    ...(change.importing && { imported: true }),
    ...(action === 'replace' && restsOnPlaceholders(resource, secrets) && { possible: true }),
    ...(cause && { cause }),
    attributes: inReadingOrder(differences),
  };
}

/** In a change made outside, the new value is reality's. It can derive from whatever the state's value did. */
function driftOf({ address, change }: ResourceChangeJson, secrets: UnitSecrets): Difference[] {
  const { stored } = secrets.resource(address);
  const { differences } = new ValueComparison(secrets).compareAttributes(
    ...sidesOf(change, { planned: stored, stored }),
  );
  for (const { shown } of differences) {
    if (shown.before?.kind === 'hidden' && shown.after) shown.after = shown.before;
  }
  return differences;
}

function publish(differences: Difference[], secrets: UnitSecrets): void {
  const texts = differences.flatMap(({ shown: { after } }) => (after?.kind === 'value' ? after.text : []));
  secrets.addPublic(() => texts.join(' '));
}

function describeResources(plan: PlanJson, secrets: UnitSecrets, refreshOnly: boolean) {
  const drifted = new Map((plan.resource_drift ?? []).map((resource) => [changeKey(resource), resource]));
  const changes: ResourceChange[] = [];
  const drift: ResourceChange[] = [];

  /** Providers keep counters and timestamps up to date by themselves, so only what `undoing` touches is drift. */
  function takeDrift(resource: ResourceChangeJson, undoing?: Paths): void {
    const action = actionOf(resource);
    const all = action === 'update' ? driftOf(resource, secrets) : [];
    const differences = all.filter(({ keys }) => undoing?.touches(keys) ?? true);
    publish(differences, secrets);
    if (action !== 'delete' && differences.length === 0) return;
    const address = action === 'delete' ? secrets.address(resource.address) : addressOf(resource, secrets);
    drift.push({ address, action: action ?? 'update', attributes: inReadingOrder(differences) });
  }

  for (const resource of plan.resource_changes ?? []) {
    const action = actionOf(resource);
    if (!action) continue;
    let differences = differencesOf(resource, action, secrets);
    const outside = drifted.get(changeKey(resource));
    if (outside && !refreshOnly && ['create', 'update', 'replace'].includes(action)) {
      // The state holds what the plan restores, and reality what it overwrites: each vouches for the other's words.
      publish(differences, secrets);
      const undoing = differences.filter(
        ({ shown }) => shown.after?.kind !== 'unknown' || shown.forcesReplacement,
      );
      takeDrift(outside, new Paths(undoing.map(({ keys }) => keys)));
      differences = differencesOf(resource, action, secrets);
    }
    changes.push(describeChange(resource, action, differences, secrets));
  }
  if (refreshOnly) for (const resource of drifted.values()) takeDrift(resource);
  return { changes, drift };
}

function describeOutputs(plan: PlanJson, secrets: UnitSecrets): AttributeChange[] {
  return Object.entries(plan.output_changes ?? {}).flatMap(([name, change]) => {
    if (change.actions.includes('no-op')) return [];
    const sides = sidesOf(change, secrets.output(name));
    const { differences } = new ValueComparison(secrets).compare([name], name, ...sides);
    // An output whose value is empty, or that only becomes sensitive, changes all the same.
    return differences.length > 0 ? differences.map(({ shown }) => shown) : [{ path: name }];
  });
}

/**
 * A hash of a hidden value would let anyone test guesses, so only what is public goes in: the description, and the
 * ciphertext that stands for sops values. Old values stay out, since how many are shown depends on the clone's depth.
 */
function digestOf(
  { changes, outputs, drift }: PlanDescription,
  secrets: UnitSecrets,
  refreshOnly: boolean,
): string {
  const hash = createHash('sha256');
  const listed = refreshOnly ? drift : changes;
  for (const { attributes, ...change } of [...listed, { attributes: outputs }]) {
    const isDelete = 'action' in change && change.action === 'delete';
    const planned = isDelete ? [] : attributes.map(({ path, after }) => JSON.stringify([path, after]));
    hash.update(JSON.stringify([change, planned.sort()]));
  }
  const hidesValues = hidesNewValues({ changes: listed, outputs });
  return hash.update(JSON.stringify(hidesValues ? secrets.ciphertext() : [])).digest('hex');
}

/** What a plan does, with every secret hidden. `secrets` must have learnt this plan. */
export function describePlan(
  plan: PlanJson,
  secrets: UnitSecrets,
  { refreshOnly = false }: { refreshOnly?: boolean } = {},
): PlanDescription & { digest: string } {
  const description = {
    ...describeResources(plan, secrets, refreshOnly),
    outputs: describeOutputs(plan, secrets),
  };
  return { ...description, digest: digestOf(description, secrets, refreshOnly) };
}
