import type { Catalog, Detection, SelectedUnit } from '../detect/detection.ts';
import { unitId } from '../detect/unit.ts';
import { type EnvironmentSettings, environmentSettings } from '../repo/settings.ts';
import { settingsOf } from './environment-order.ts';

type ApprovalMode = EnvironmentSettings['approval'];

const STRICTEST_FIRST: readonly ApprovalMode[] = ['environment', 'pull-request', 'none'];

export interface ApprovalRule {
  /** The strictest mode of the base and the head. */
  required: ApprovalMode;
  /** What the head alone says. */
  stated: ApprovalMode;
  githubEnvironment: string;
  /** The GitHub environment whose reviewers the base asked for, when the head names another. */
  formerEnvironment?: string;
}

/** A change cannot loosen its own gate, by editing the mode or by moving a unit to a laxer environment. */
export function approvalRule(
  name: string,
  selected: readonly SelectedUnit[],
  sides: Pick<Detection, 'base' | 'head'>,
  /** The ledger's commit, which is later than the base while older rules still bind. */
  recorded: Catalog | undefined,
  others: readonly { name: string; rules: Catalog | undefined }[],
): ApprovalRule {
  const { base, head } = sides;
  const now = settingsOf(name, sides);
  const before = [base, recorded].flatMap((it) => (it ? environmentSettings(it.settings, name) : []));
  const modes = new Set([now, ...before].map(({ approval }) => approval));
  const newcomers = selected.filter(({ unit }) => !base?.unit(unit.id));
  for (const other of others) {
    for (const catalog of new Set([base, other.rules])) {
      const cameFrom = ({ unit: { path } }: SelectedUnit) => {
        const id = unitId({ path, environment: other.name });
        return catalog?.unit(id) !== undefined && head.unit(id) === undefined;
      };
      if (catalog && newcomers.some(cameFrom))
        modes.add(environmentSettings(catalog.settings, other.name).approval);
    }
  }
  const githubEnvironment = now.github_environment ?? name;
  const reviewing = before.flatMap((it) =>
    it.approval === 'environment' ? (it.github_environment ?? name) : [],
  );
  return {
    required: STRICTEST_FIRST.find((mode) => modes.has(mode)) ?? 'environment',
    stated: now.approval,
    githubEnvironment,
    formerEnvironment: reviewing.find((former) => former !== githubEnvironment),
  };
}
