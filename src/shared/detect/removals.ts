import { elementOf } from '../hcl/partial.ts';
import { digest } from '../hcl/values.ts';
import { isWithin, nameOf } from '../repo/paths.ts';
import { isModuleCode } from '../terragrunt/file-kinds.ts';
import { sourceOf } from '../terragrunt/source.ts';
import { keyOf, mayBeSame, type StateLocation } from '../terragrunt/state.ts';
import type { SurveyCatalog } from './catalog.ts';
import type { SelectedUnit } from './detection.ts';
import { fingerprintOf } from './fingerprint.ts';
import { stateOf } from './states.ts';
import type { Unit, UnitName } from './unit.ts';

/** What tells where a unit's resources are recorded, and whether another unit is the same one moved. */
interface Identity {
  name: UnitName;
  location: StateLocation | undefined;
  key: string | undefined;
  isBroken: boolean;
  remoteSource: string | undefined;
  /** From the most telling to the least. */
  likenesses: string[];
}

function identityOf({ survey }: SurveyCatalog, { id, path, environment }: Unit): Identity {
  const candidate = survey.candidates.get(id) ?? { id, path, environment };
  const config = survey.evaluate(candidate);
  const location = stateOf(survey, candidate, config)?.location;
  const { reader } = survey;
  const code = reader.list(path, 'in').filter((name) => isModuleCode(name) || name.startsWith('terragrunt.'));
  const texts = code.map((name) => {
    const found = reader.locate(`${path}/${name}`);
    return found.kind === 'file' ? reader.text(found) : '';
  });
  const parts = fingerprintOf(survey, candidate, config);
  const source = parts.get('terraform.source') ?? texts;
  const inputs = new Map([...parts].filter(([name]) => name.startsWith('inputs')));
  const remote = sourceOf(config.settings);
  return {
    name: { path, environment },
    location,
    key: location && keyOf(location),
    isBroken: config.faults.length > 0,
    remoteSource:
      typeof remote === 'string' && !Array.isArray(source) ? remote.replace(/\?.*/, '') : undefined,
    likenesses: candidate.generated?.unexpanded
      ? [digest([nameOf(path), elementOf(candidate.generated.definition, 0) ?? null])]
      : [
          digest([texts, inputs]),
          digest([source, inputs]),
          digest([source, nameOf(path)]),
          ...(candidate.generated ? [] : [digest(texts)]),
        ],
  };
}

/** Whether the head may still hold a unit that it does not list. */
export function mayRemain(head: SurveyCatalog, unit: Unit): boolean {
  if (unit.root) return head.survey.reader.list(unit.path, 'in').some(isModuleCode);
  if (unit.stack === undefined) return false;
  return head
    .unexpanded()
    .some(
      ({ path, stack }) =>
        isWithin(unit.path, path) || (stack === unit.stack && path.endsWith('.terragrunt-stack')),
    );
}

export function sharesState(old: SurveyCatalog, unit: Unit, head: SurveyCatalog, other: Unit): boolean {
  return identityOf(old, unit).key === identityOf(head, other).key;
}

/** Marks each removed unit whose state a live unit may use, and each added unit that is a removed one moved. */
export function relateRemovals(
  head: SurveyCatalog,
  removed: (SelectedUnit & { removedAt: SurveyCatalog })[],
  live: SelectedUnit[],
): void {
  if (removed.length === 0) return;
  const identities = new Map(head.allUnits().map((unit) => [unit.id, identityOf(head, unit)]));
  const all = [...identities.values()];
  const byKey = new Map(all.map((identity) => [identity.key, identity]));
  // A unit that this change leaves broken may have any state, so nothing is destroyed until it is mended.
  const unclear = live
    .map(({ unit, status }) => (status === 'dependent' ? undefined : identities.get(unit.id)))
    .find((identity) => identity?.isBroken && !identity.location);
  const added = new Set(live.filter(({ status }) => status === 'added'));

  const gone = removed.map((selected) => ({
    selected,
    old: identityOf(selected.removedAt, selected.unit),
    isPaired: false,
  }));
  for (const { selected, old } of gone) {
    const { location } = old;
    // A backend that we cannot see may be written in a remote module, and is then the same for all its users.
    const user = location
      ? (byKey.get(old.key) ?? all.find((other) => other.location && mayBeSame(location, other.location)))
      : all.find(
          (other) =>
            !other.location && other.remoteSource !== undefined && other.remoteSource === old.remoteSource,
        );
    const holder = user ?? unclear;
    if (!holder) continue;
    selected.stateUsedBy = holder.name;
    selected.reasons.push(
      `${holder.name.path} ${old.key !== undefined && holder.key === old.key ? 'uses' : 'may use'} the same state`,
    );
  }

  for (let rank = 0; rank < 4; rank++) {
    const byLikeness = new Map<string | undefined, SelectedUnit[]>();
    for (const selected of added) {
      const likeness = identities.get(selected.unit.id)?.likenesses[rank];
      if (likeness !== undefined) byLikeness.set(likeness, [...(byLikeness.get(likeness) ?? []), selected]);
    }
    for (const entry of gone) {
      const { selected, old } = entry;
      const alike = entry.isPaired
        ? []
        : (byLikeness.get(old.likenesses[rank]) ?? []).filter((other) => added.has(other));
      const moved = alike.find(({ unit }) => unit.environment === old.name.environment) ?? alike[0];
      if (!moved) continue;
      entry.isPaired = added.delete(moved);
      selected.reasons.push(`it seems to have moved to ${moved.unit.path}`);
      moved.reasons.push(`it seems to have moved from ${old.name.path}`);
      if (identities.get(moved.unit.id)?.key !== old.key)
        moved.stateMoved = { from: old.name, at: selected.removedAt };
    }
  }
}
