import type { Detection, DetectRequest, UnitSummary } from '../detect/detection.ts';
import { type EnvironmentSettings, environmentSettings } from '../repo/settings.ts';
import { cloudFor } from './cloud.ts';
import type { EnvironmentOrder } from './order.ts';

/** A change that deletes an environment still needs its roles and its approval, to destroy what it holds. */
export function settingsOf(
  name: string,
  { base, head }: Pick<Detection, 'base' | 'head'>,
): EnvironmentSettings {
  const dropped =
    base &&
    !Object.hasOwn(head.settings.environments, name) &&
    !head.units().some(({ environment }) => environment === name);
  return environmentSettings((dropped ? base : head).settings, name);
}

/** What any plan job needs to know of its environment. */
export function environmentOrder(
  name: string,
  request: DetectRequest,
  units: UnitSummary[],
  { base, head }: Pick<Detection, 'base' | 'head'>,
): EnvironmentOrder {
  const settings = settingsOf(name, { base, head });
  return {
    name,
    units,
    request,
    planEnvironment: settings.plan_environment,
    planCloud: cloudFor(settings, 'plan'),
    tools: base?.settings.policies.length ? 'conftest' : '',
  };
}
