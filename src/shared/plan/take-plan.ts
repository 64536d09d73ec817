import fs from 'node:fs';
import path from 'node:path';
import { pathOf, type Unit, type UnitId } from '../detect/unit.ts';
import { TerraceError } from '../errors.ts';
import { firstFew } from '../first-few.ts';
import { type StateAddress, stateAddress } from '../runner/backend.ts';
import type { Checkout } from '../runner/checkout.ts';
import type { Site } from '../runner/engine-commands.ts';
import { parsePlan } from '../runner/outputs.ts';
import { holdsResources, stateInPlan, type StoredState } from '../runner/plan-file.ts';
import type { OutputsJson, PlanJson, StateModuleJson } from '../runner/plan-json.ts';
import { type Arrival, SUCCESS, type Visit, type VisitEnd } from '../runner/visit.ts';
import type { UnitSecrets } from '../secrets/unit-secrets.ts';
import { LOCK_FILE } from '../terragrunt/file-kinds.ts';
import { type BuiltFile, findBuiltFiles } from './built-files.ts';
import type { UnitFiles } from './bundle-layout.ts';

export interface PlanOrder extends Pick<Visit, 'options' | 'answers' | 'lockFile'> {
  unit: Unit;
  secrets: UnitSecrets;
  /** Where the plan goes, with its text, its lock file and what it builds. */
  files: UnitFiles;
  /** False when the plan will never be applied. */
  carriesFiles: boolean;
  /** Read the JSON of a plan that changes nothing too. */
  alwaysShow: boolean;
  onPlanning?: () => void;
}

export interface TakenPlan {
  site: Site;
  hasChanges: boolean;
  /** With no changes and no reason to show it, an empty one. */
  json: PlanJson;
  /** What `show -json` printed, if it ran. */
  shown: string | undefined;
  /** The state as it was stored, unless the plan is encrypted. */
  stored: StoredState | undefined;
  /** The state held no resource. */
  wasEmpty: boolean;
  state: StateAddress;
  built: BuiltFile[];
}

export type PlanAttempt = { reads: ReadonlyMap<UnitId, OutputsJson> } & (
  | { outcome: 'done'; plan: TakenPlan }
  | { outcome: 'excluded' }
  /** `error` is redacted. */
  | { outcome: 'failed'; error: string; step: 'terragrunt' | 'init' | 'plan' }
);

const LONGEST_ERROR = 20_000;

/** A tool's error as it may be published. */
export function shownError(text: string, secrets: UnitSecrets): string {
  const shown = secrets.redact(text).trim() || 'It stopped without saying why.';
  if (shown.length <= LONGEST_ERROR) return shown;
  return `${shown.slice(0, LONGEST_ERROR / 2)}\n[...]\n${shown.slice(-LONGEST_ERROR / 2)}`;
}

/** Terragrunt says this in 25 lines, and starts by calling `dependency` an unknown variable. */
function unappliedUpstream(error: string, reads: PlanAttempt['reads']): string | undefined {
  const empty = [...reads]
    .filter(([, outputs]) => Object.keys(outputs).length === 0)
    .map(([id]) => pathOf(id));
  const named = empty.filter((folder) => error.includes(`${folder}/terragrunt.hcl is a dependency of`));
  if (named.length === 0) return undefined;
  return `It needs the outputs of ${firstFew(named.sort(), 5)}, and the state has none. Apply that first, or give the dependency \`mock_outputs\` for a preview.`;
}

function hasManaged(module: StateModuleJson | undefined): boolean {
  return [
    module?.resources?.some(({ mode }) => mode === 'managed'),
    module?.child_modules?.some(hasManaged),
  ].includes(true);
}

/** A unit's own `-out`, which a hook of its may read. */
function ownPlanFile(options: readonly string[]): string | undefined {
  const at = options.findLastIndex((option) => /^--?out(=|$)/.test(option));
  return at < 0 ? undefined : (/=(.*)/s.exec(options[at] ?? '')?.[1] ?? options[at + 1]);
}

/** Plans one unit, and keeps all that applying the plan would need. */
export function takePlan(checkout: Checkout, order: PlanOrder): Promise<PlanAttempt> {
  const { unit, secrets, files, options, answers, lockFile } = order;
  const { engines, root, context } = checkout.stage;
  let arrival: Arrival | undefined;
  let plan: TakenPlan | undefined;
  fs.mkdirSync(files.folder, { recursive: true });

  async function work(here: Arrival) {
    const { site } = (arrival = here);
    plan = undefined;
    order.onPlanning?.();
    // A read-only role cannot lock, and a plan that raced with an apply is refused as stale.
    const ours = ['-detailed-exitcode', '-lock=false', '-input=false', '-no-color', `-out=${files.plan}`];
    const outcome = await engines.run(site, ['plan', ...here.options, ...ours]);
    // Neither Terragrunt nor a log gets the plan's text, which shows secrets, or exit code 2, which is no failure.
    if (outcome.exitCode !== 0 && outcome.exitCode !== 2) return { ...outcome, stdout: '' };
    const hasChanges = outcome.exitCode === 2;
    const stored = await stateInPlan(files.plan, 'tfstate-prev');
    const needsJson = hasChanges || !stored || order.alwaysShow;
    const shown = needsJson ? documentIn(await engines.read(site, ['show', '-json'], files.plan)) : undefined;
    const json = shown === undefined ? { format_version: '1.2' } : parsePlan(shown);
    if (json.errored)
      return { exitCode: 1, stdout: '', stderr: `The plan is incomplete.\n${outcome.stderr}` };

    const wasEmpty = stored
      ? !holdsResources(stored)
      : !hasManaged(json.prior_state?.values?.root_module) && !json.resource_drift?.length;
    const state = stateAddress(site, root);
    plan = { site, hasChanges, json, shown, stored, wasEmpty, state, built: [] };
    if (order.carriesFiles) fs.writeFileSync(files.text, outcome.stdout);
    const own = ownPlanFile(here.options);
    if (own) fs.copyFileSync(files.plan, path.resolve(site.cwd, own));
    return SUCCESS;
  }

  function conclude({ outcome, error, folder, reads }: VisitEnd): PlanAttempt {
    if (folder !== undefined)
      secrets.learn({ folder, call: arrival?.site, plan: plan?.shown ? plan.json : undefined });
    if (outcome === 'excluded') return { outcome, reads };
    if (outcome === 'failed' || !plan || !arrival) {
      fs.rmSync(files.plan, { force: true });
      // For whoever holds the key to the bundle.
      fs.writeFileSync(files.text, error);
      const step = arrival ? 'plan' : folder === undefined ? 'terragrunt' : 'init';
      // The checkout of an earlier commit is gone by the time that anyone reads this.
      const text = root === context.git.root ? error : error.replaceAll(`${root}/`, '');
      const plain = step === 'terragrunt' ? unappliedUpstream(error, reads) : undefined;
      return { outcome: 'failed', error: plain ?? shownError(text, secrets), step, reads };
    }
    if (order.carriesFiles) {
      const { cwd } = plan.site;
      if (fs.existsSync(path.join(cwd, LOCK_FILE))) fs.copyFileSync(path.join(cwd, LOCK_FILE), files.lock);
      if (plan.hasChanges) plan.built = findBuiltFiles(arrival, plan.json, root);
      plan.built.forEach((built, at) => fs.copyFileSync(path.resolve(cwd, built.path), files.built(at)));
    }
    return { outcome, plan, reads };
  }

  return checkout.visit(
    { unit, command: 'plan', options, planFile: files.plan, answers, lockFile, work },
    conclude,
  );
}

/** A wrapper around the engine may print lines of its own before and after the JSON. */
function documentIn(stdout: string): string {
  const document = /^\{[^\n]*/m.exec(stdout)?.[0];
  if (document === undefined) throw new TerraceError('`show -json` printed no JSON for the plan.');
  return document;
}

/** Tells one version of a state from every other. Undefined when the plan is encrypted. */
export async function stateRevision(planFile: string): Promise<string | undefined> {
  const state = await stateInPlan(planFile, 'tfstate');
  return state && `${state.lineage ?? ''}/${state.serial ?? 0}`;
}
