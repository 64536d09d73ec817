import fs from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Catalog } from '../detect/detection.ts';
import type { UnitName } from '../detect/unit.ts';
import { messageOf } from '../errors.ts';
import { SETTINGS_FILE } from '../repo/settings.ts';
import { requireProgram } from '../runner/engine.ts';
import { temporaryFolder } from '../runner/folders.ts';
import { runInfracost } from '../runner/infracost.ts';
import type { RunContext } from '../runner/run-context.ts';
import type { Cost, Finding } from './finding.ts';
import { type PolicySubject, reviewPolicies } from './policies.ts';
import { BrokenPolicies, loadPolicies, type PolicySet, readPolicies } from './policy-set.ts';
import { protectedResources } from './protected-resources.ts';

interface PlanUnderReview extends PolicySubject {
  /** Where the unit was, when its folder has moved. */
  movedFrom?: UnitName | undefined;
  /** The plan's description, which knows the replacements that only a placeholder may be causing. */
  changes: readonly { address: string; possible?: boolean }[];
}

/** What a plan must pass before it may be applied: the stricter of the base's rules and the head's. */
export interface PlanGate {
  /** A policy reads the whole configuration, so it can deny a plan that changes nothing. */
  needsUnchangedPlans: boolean;
  /** A tool that fails gives an error finding. */
  review(subject: PlanUnderReview): Promise<{ findings: Finding[]; cost?: Cost }>;
  close(): Promise<void>;
}

interface Trees {
  base: Catalog | undefined;
  head: Catalog;
}

/** Throws when a check that is switched on cannot run, so open it before anything is planned. */
export async function openPlanGate(
  context: RunContext,
  trees: Trees,
  options: { cost?: boolean } = {},
): Promise<PlanGate> {
  const { base, head } = trees;
  const estimatesCost = options.cost === true && head.settings.checks.infracost;
  if (estimatesCost) requireProgram('infracost', context.env, context.git.root);
  const reviewProtected = protectedResources(base?.settings, head.settings);
  const { sets, notices, close } = await openPolicies(context, trees);

  return {
    needsUnchangedPlans: sets.head !== undefined || sets.base !== undefined,
    close,
    async review(subject) {
      const { unit, movedFrom, plan, json, secrets, changes } = subject;
      const resourceChanges = plan.resource_changes ?? [];
      const possible = new Set(changes.filter((one) => one.possible).map(({ address }) => address));
      const show = (address: string) => secrets.address(address);
      const findings = [
        // These are about the whole run, so the first unit carries them.
        ...notices.splice(0),
        ...reviewProtected({ unit, movedFrom, resourceChanges, possible, show }),
        ...(await reviewPolicies(sets, subject)),
      ];
      if (!estimatesCost || resourceChanges.every(({ change }) => change.actions.includes('no-op')))
        return { findings };
      try {
        return { findings, cost: await runInfracost(json, context) };
      } catch (error) {
        const message = secrets.redact(messageOf(error));
        return { findings: [...findings, { check: 'cost', severity: 'error', message, path: unit.path }] };
      }
    },
  };
}

async function openPolicies(context: RunContext, { base, head }: Trees) {
  const sets: Record<keyof Trees, PolicySet | undefined> = { base: undefined, head: undefined };
  const notices: Finding[] = [];
  const [ofBase, ofHead] = [base, head].map((catalog) =>
    catalog && catalog.settings.policies.length > 0 ? readPolicies(catalog) : undefined,
  );
  if (!ofBase && !ofHead) return { sets, notices, close: () => Promise.resolve() };

  requireProgram('conftest', context.env, context.git.root);
  const folder = temporaryFolder('policies');
  const close = () => fs.rm(folder, { recursive: true, force: true });
  try {
    if (ofHead) sets.head = await loadPolicies(context, ofHead, path.join(folder, 'head'));
    if (ofBase && !isDeepStrictEqual(ofBase, ofHead)) {
      sets.base = await loadPolicies(context, ofBase, path.join(folder, 'base')).catch((error: unknown) => {
        if (!(error instanceof BrokenPolicies)) throw error;
        // No change can mend the base, so failing here would block the very change that mends the policies.
        const message = `The policies from before this change are broken, so only its own hold. ${error.message}`;
        notices.push({ check: 'policy', severity: 'warning', message, path: SETTINGS_FILE });
        return undefined;
      });
    }
  } catch (error) {
    await close();
    throw error;
  }
  return { sets, notices, close };
}
