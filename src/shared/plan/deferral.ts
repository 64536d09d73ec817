// Whether a plan that failed may pass once an upstream is applied. Such a unit is deferred, which fails no check.

import type { Dependency, Origin, Unit } from '../detect/unit.ts';
import { isModuleCode, isVariablesFile } from '../terragrunt/file-kinds.ts';
import type { PlanRun } from './plan-run.ts';
import { consumes } from './reliance.ts';
import type { PlanAttempt } from './take-plan.ts';
import { changedAlong, isElsewhere, uncertainAlong, upstreamOf } from './upstream-changes.ts';

/** The summaries of errors that the engine finds without a look at any value. */
const ABOUT_CODE =
  /^(Reference to undeclared |Unsupported (argument|block type)\n|Invalid (reference|resource type|data source)\n|Call to unknown function|(Not enough|Too many) function arguments|Cycle: )/;
const ABOUT_VARIABLE = /^(No value for required|Invalid value for( input)?) variable\n/;

const mayFollowUpstream = ({ source }: Origin) => source.kind !== 'sops' && source.kind !== 'env';

/** Whether one of the engine's errors would be the same whatever the upstreams held. */
function isOwnError(unit: Unit, error: string): boolean {
  const { origins } = unit.facts();
  const { generated, other } = origins;
  const varying = [...generated].filter(([, from]) => from.some(mayFollowUpstream)).map(([file]) => file);
  if (ABOUT_CODE.test(error)) {
    // A file whose path is computed goes by its block's label.
    return !varying.some((file) => error.includes(`on ${file} line`) || !file.includes('.'));
  }
  if (!ABOUT_VARIABLE.test(error) || /\b(local|data|module)\.\w/.test(error)) return false;
  const hasOtherWay =
    other.some((origin) => origin.at[0] !== 'inputs' && mayFollowUpstream(origin)) ||
    varying.some((file) => isVariablesFile(file) || !isModuleCode(file));
  const names = [...error.matchAll(/(?:\bvariable "|\bvar\.)([\w-]+)/g)].map(([, name = '']) => name);
  return (
    !hasOtherWay && names.length > 0 && !names.some((name) => origins.input(name).some(mayFollowUpstream))
  );
}

/** Whether Terragrunt misses an output that its upstream will lack after the apply too. */
function missesOutput(run: PlanRun, unit: Unit, error: string): boolean {
  const mayGain = (edge: Dependency) =>
    !['changes', 'no-changes', 'skipped'].includes(upstreamOf(run, edge)?.plan.result ?? '');
  return [...error.matchAll(/does not have an attribute named "([\w-]+)"/g)].some(([, name = '']) => {
    const edges = unit.dependencies.filter(({ outputs }) => outputs !== 'all' && outputs.includes(name));
    const lacks = (edge: Dependency) => {
      const foresight = upstreamOf(run, edge)?.foresight;
      return foresight && !Object.hasOwn(foresight.known, name) && !foresight.unknown.has(name);
    };
    return error.includes(`outputs.${name}`) && edges.some((edge) => !mayGain(edge) && lacks(edge));
  });
}

/** The upstream whose apply may cure a failure. A unit that failed for good would stop that very apply. */
export function awaitedUpstream(
  run: PlanRun,
  unit: Unit,
  attempt: PlanAttempt & { outcome: 'failed' },
): string | undefined {
  const { step, error, reads } = attempt;
  if (step === 'init' || run.context.signal.aborted) return undefined;
  const isFinal =
    step === 'plan'
      ? error.split(/^Error: /m).some((one) => isOwnError(unit, one))
      : missesOutput(run, unit, error);
  if (isFinal) return undefined;

  const { hasDataSources, remoteModules } = unit.facts();
  return unit.dependencies.find((edge) => {
    const given = reads.get(edge.id);
    const isUnapplied = given !== undefined && Object.keys(given).length === 0;
    if (isUnapplied && (run.mode === 'drift' || isElsewhere(run, unit, edge))) return true;
    // Terragrunt quotes the expression that failed, and only one that uses a dependency can hold a placeholder.
    const mayBeCause = step === 'plan' || /dependency\.|terraceunknown/.test(error);
    if (given && mayBeCause && uncertainAlong(run, edge).length > 0) return true;
    if (step !== 'plan') return false;
    if (!given && changedAlong(run, edge).length > 0) return true;
    const upstream = upstreamOf(run, edge)?.plan;
    const willCreate =
      upstream?.result === 'deferred' || upstream?.changes.some(({ action }) => action === 'create');
    return willCreate && (hasDataSources || remoteModules.length > 0 || !consumes(edge));
  })?.path;
}
