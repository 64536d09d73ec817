import { openPlanGate, type PlanGate } from '../checks/plan-gate.ts';
import type { Catalog, Detection } from '../detect/detection.ts';
import type { RunContext } from '../runner/run-context.ts';

interface Sides extends Pick<Detection, 'base' | 'head'> {
  rules: Catalog | undefined;
}

/** What a plan must pass: the rules of the head, of the base, and of an older commit that still binds the change. */
export async function openGates(
  context: RunContext,
  { head, base, rules }: Sides,
  options?: Parameters<typeof openPlanGate>[2],
): Promise<PlanGate> {
  const gate = await openPlanGate(context, { head, base }, options);
  if (!rules) return gate;
  const older = await openPlanGate(context, { head, base: rules }).catch(async (error: unknown) => {
    await gate.close();
    throw error;
  });
  return {
    needsUnchangedPlans: gate.needsUnchangedPlans || older.needsUnchangedPlans,
    close: () => gate.close().finally(() => older.close()),
    async review(subject) {
      const review = await gate.review(subject);
      const known = new Set(review.findings.map(({ message }) => message));
      const more = (await older.review(subject)).findings.filter(({ message }) => !known.has(message));
      return { ...review, findings: [...review.findings, ...more] };
    },
  };
}
