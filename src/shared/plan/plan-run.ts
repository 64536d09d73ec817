import fs from 'node:fs';
import type { PlanGate } from '../checks/plan-gate.ts';
import { type Detection, type SelectedUnit, summarize } from '../detect/detection.ts';
import type { editDigester } from '../detect/edit-digest.ts';
import type { UnitId } from '../detect/unit.ts';
import { engineLabel } from '../runner/engine.ts';
import type { PlanJson } from '../runner/plan-json.ts';
import type { RunContext } from '../runner/run-context.ts';
import type { Workshop } from '../runner/workshop.ts';
import type { RunSecrets } from '../secrets/run-secrets.ts';
import type { UnitSecrets } from '../secrets/unit-secrets.ts';
import { unitFiles } from './bundle-layout.ts';
import { describePlan } from './describe.ts';
import type { Foresight } from './foresight.ts';
import type { SavedUnit } from './manifest.ts';
import { markPlaceholders } from './placeholder.ts';
import { hidesNewValues, type PlanReport, type PlanResult, type UnitPlan } from './plan-report.ts';
import type { Reliance, UpstreamOutput } from './reliance.ts';
import { type PlanOrder, stateRevision, type TakenPlan } from './take-plan.ts';

/** A selected unit with its place in the run. */
export interface Entry extends SelectedUnit {
  number: number;
  expandedFrom?: UnitId | undefined;
  /** Its stack could not be generated. */
  expansionError?: string;
}

export interface Outcome {
  plan: UnitPlan;
  saved: Pick<SavedUnit, 'inert' | 'relied' | 'planned' | 'removedAt'>;
  foresight?: Foresight;
  /** Its state may already hold the change that selected it, while its dependents' do not. */
  mayBeAhead?: boolean;
}

/** What the units of one `plan` share. */
export interface PlanRun {
  context: RunContext;
  detection: Detection;
  mode: PlanReport['mode'];
  workshop: Workshop;
  secrets: RunSecrets;
  gate: PlanGate | undefined;
  /** The folder that becomes the bundle. */
  folder: string;
  keepsPlans: boolean;
  /** Of the units that have ended, by id. Removed units are among them. */
  outcomes: Map<UnitId, Outcome>;
  /** Every unit that detection chose, whether or not this run plans it. */
  selected: ReadonlySet<UnitId>;
  editsIn: typeof editDigester;
  onPlanning: () => void;
}

export function unplanned(entry: Entry, result: PlanResult, message?: string): Outcome {
  const plan = { ...summarize(entry), result, changes: [], outputs: [], drift: [], findings: [], message };
  return { plan, saved: { relied: [] } };
}

export function excluded(run: PlanRun, entry: Entry): Outcome {
  const result = run.mode === 'drift' ? 'no-changes' : 'skipped';
  const { plan } = unplanned(entry, result, 'Its configuration excludes it, with `exclude` or `skip`.');
  return { plan, saved: { relied: [], inert: true } };
}

export function planOrder(run: PlanRun, entry: Entry, secrets: UnitSecrets, options: string[]): PlanOrder {
  return {
    unit: entry.unit,
    secrets,
    options,
    files: unitFiles(run.folder, entry.number),
    carriesFiles: run.keepsPlans,
    alwaysShow: run.gate?.needsUnchangedPlans ?? false,
    onPlanning: run.onPlanning,
  };
}

export interface Judgement {
  result: PlanResult;
  message?: string | undefined;
  reliance: Reliance;
  /** Upstream outputs whose values were not the real ones. */
  standIns: UpstreamOutput[];
}

/** Describes a plan, puts it before the gate, and leaves in the bundle only what apply may use. */
export async function recordPlan(
  run: PlanRun,
  entry: Entry,
  secrets: UnitSecrets,
  taken: TakenPlan,
  { result, message, reliance, standIns }: Judgement,
): Promise<Outcome> {
  const { unit, stateMoved } = entry;
  const json = standIns.length > 0 ? markPlaceholders(taken.json, secrets, standIns) : taken.json;
  const description = describePlan(json, secrets, { refreshOnly: run.mode === 'refresh-only' });
  const { changes } = description;
  const hidesValues = hidesNewValues(description);
  const undeclared = hidesValues && secrets.showValues ? run.secrets.undeclared(unit, json) : undefined;
  const review =
    taken.shown === undefined
      ? undefined
      : await run.gate?.review({
          unit,
          movedFrom: stateMoved?.from,
          plan: json,
          json: taken.shown,
          secrets,
          changes,
        });

  const files = unitFiles(run.folder, entry.number);
  const keepsChanges = run.keepsPlans && taken.hasChanges;
  const revision = keepsChanges && unit.dependencies.length > 0 ? await stateRevision(files.plan) : undefined;
  if (result !== 'changes' || !run.keepsPlans) fs.rmSync(files.plan);
  if (keepsChanges) {
    const { format_version, variables, resource_changes, output_changes } = json;
    const approved: PlanJson = { format_version, variables, resource_changes, output_changes };
    fs.writeFileSync(files.approved, JSON.stringify(approved));
  }
  const edit = hidesValues
    ? run.editsIn(entry.sinceApplied ?? run.detection)(entry.expandedFrom ?? unit.id)
    : undefined;
  return {
    plan: { ...summarize(entry), ...description, edit, result, message, undeclared, findings: [], ...review },
    saved: {
      relied: reliance.relied,
      planned: {
        engine: engineLabel(taken.site.version),
        state: taken.state.digest,
        revision,
        wasEmpty: taken.wasEmpty,
        readsStates: reliance.unserved.length > 0,
        files: taken.built,
      },
    },
  };
}
