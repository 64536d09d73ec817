import type { Detection, DetectRequest, UnitSummary } from '../detect/detection.ts';
import { environmentSettings } from '../repo/settings.ts';
import { cloudFor } from './cloud.ts';
import type { EnvironmentOrder } from './order.ts';

/** What any plan job needs to know of its environment. */
export function environmentOrder(
  name: string,
  request: DetectRequest,
  units: UnitSummary[],
  { base, head }: Pick<Detection, 'base' | 'head'>,
): EnvironmentOrder {
  // A change that deletes an environment still needs its roles, to destroy what it holds.
  const dropped = base && !Object.hasOwn(head.settings.environments, name);
  const settings = environmentSettings((dropped ? base : head).settings, name);
  return {
    name,
    units,
    request,
    planEnvironment: settings.plan_environment,
    planCloud: cloudFor(settings, 'plan'),
    tools: base?.settings.policies.length ? 'conftest' : '',
  };
}
