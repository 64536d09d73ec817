import { isDeepStrictEqual } from 'node:util';
import type { Detection } from '../detect/detection.ts';
import { requireProgram } from '../runner/engine.ts';
import type { RunContext } from '../runner/run-context.ts';
import type { CheckResult } from './check-run.ts';
import { loadPolicies, readPolicies } from './policy-set.ts';
import type { Scratch } from './scratch.ts';

/** A change to the policies alone plans nothing, so the plan gate would meet a broken one only after the merge. */
export async function checkPoliciesLoad(
  context: RunContext,
  { base, head }: Detection,
  scratch: Scratch,
): Promise<CheckResult> {
  const sources = head.settings.policies.length > 0 ? readPolicies(head) : undefined;
  if (!sources || (base && isDeepStrictEqual(sources, readPolicies(base))))
    return { targets: 0, observations: [] };
  requireProgram('conftest', context.env, context.git.root);
  await loadPolicies(context, sources, scratch.emptyFolder());
  return { targets: sources.folders.length, observations: [] };
}
