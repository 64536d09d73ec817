import type { UnitName } from '../detect/unit.ts';
import { pathMatcher } from '../repo/globs.ts';
import { SETTINGS_FILE, type Settings } from '../repo/settings.ts';
import type { ResourceChangeJson } from '../runner/plan-json.ts';
import { INSTANCE_KEY, withoutKeys } from '../secrets/address.ts';
import type { Finding } from './finding.ts';

export interface ProtectedSubject {
  unit: UnitName;
  /** Where the unit was, when its folder has moved. */
  movedFrom?: UnitName | undefined;
  resourceChanges: readonly ResourceChangeJson[];
  /** Shown addresses of the replacements that only a placeholder may be causing. */
  possible: ReadonlySet<string>;
  /** Hides secret instance keys. */
  show: (address: string) => string;
}

type AddressTest = (address: string) => boolean;

const MODULES = String.raw`(?:module\.[^.[]+(?:${INSTANCE_KEY})?\.)*`;

/**
 * A pattern with no dot is a resource type. Any other is an address, which covers its instances and, for a
 * module, all that is inside. It may start at any depth of modules.
 */
export function addressMatcher(pattern: string): AddressTest {
  const isType = !pattern.includes('.');
  const body = pattern.replace(/[\\^$.+?()[\]{}|]/g, '\\$&').replace(/\*+/g, isType ? '[^.]*' : '.*');
  const rest = isType ? String.raw`\.[^.]+$` : String.raw`(?:$|[.[])`;
  const expression = new RegExp(`^${MODULES}${body}${rest}`, 's');
  return (address) => expression.test(address) || expression.test(withoutKeys(address));
}

function protection(entries: Settings['protected']): (unitPaths: string[]) => AddressTest {
  const compiled = entries.map(({ units, resources }) => ({
    coversUnit: pathMatcher(units.length > 0 ? units : ['.']),
    tests: resources.map(addressMatcher),
  }));
  return (unitPaths) => {
    const tests = compiled.flatMap(({ coversUnit, tests }) => (unitPaths.some(coversUnit) ? tests : []));
    return (address) => tests.some((test) => test(address));
  };
}

/**
 * The patterns of both trees hold. `allow_delete` is the head's: it names one resource, its use is always
 * shown, and an entry that had to be applied first could never unblock a default branch that it holds up.
 */
export function protectedResources(
  base: Settings | undefined,
  head: Settings,
): (subject: ProtectedSubject) => Finding[] {
  const protectedIn = protection([...(base?.protected ?? []), ...head.protected]);
  return ({ unit, movedFrom, resourceChanges, possible, show }) => {
    const unitPaths = movedFrom ? [unit.path, movedFrom.path] : [unit.path];
    const isProtected = protectedIn(unitPaths);
    const allowedBy = (settings: Settings | undefined) =>
      new Set(settings?.allow_delete.filter((one) => one.unit === unit.path).map(({ address }) => address));
    const [allowed, allowedBefore] = [allowedBy(head), allowedBy(base)];

    const judge = ({ address, previous_address, change }: ResourceChangeJson) => {
      const names = previous_address === undefined ? [address] : [previous_address, address];
      const guarded = names.find(isProtected);
      if (guarded === undefined) return undefined;
      const name = `The protected resource ${show(guarded)}`;
      if (change.actions.includes('forget'))
        return warning(`${name} leaves the state. It is not deleted, and no longer protected.`);

      let fate;
      if (change.actions.includes('delete'))
        fate = change.actions.includes('create') ? 'replaced' : 'deleted';
      else if (!isProtected(address)) fate = `moved to ${show(address)}, where it is not protected`;
      else return undefined;

      const entry = names.find((one) => allowed.has(one));
      if (entry !== undefined) {
        const when = !base || allowedBefore.has(entry) ? 'an entry' : 'an entry that this change adds';
        return warning(`${name} will be ${fate}. It is allowed by ${when} under allow_delete.`);
      }
      if (fate === 'replaced' && possible.has(show(address)))
        return warning(`${name} may be replaced. If the real upstream values cause that, the apply stops.`);
      const permit = `{ unit: ${JSON.stringify(unit.path)}, address: ${JSON.stringify(show(guarded))} }`;
      const message = `${name} would be ${fate}. If that is meant, add ${permit} to allow_delete in ${SETTINGS_FILE}.`;
      return { severity: 'error' as const, message };
    };
    return resourceChanges.flatMap((resource) => {
      const verdict = resource.mode === 'managed' ? judge(resource) : undefined;
      return verdict ? [{ check: 'protected', path: unit.path, ...verdict }] : [];
    });
  };
}

function warning(message: string) {
  return { severity: 'warning' as const, message };
}
