import fs from 'node:fs';
import path from 'node:path';
import type { Catalog, Detection } from '../detect/detection.ts';
import { editDigester } from '../detect/edit-digest.ts';
import type { UnitId } from '../detect/unit.ts';
import { explainFailure, TerraceError } from '../errors.ts';
import { remembered } from '../remembered.ts';
import { findEngine, requireProgram } from '../runner/engine.ts';
import { openSecrets } from '../runner/open-secrets.ts';
import type { RunContext } from '../runner/run-context.ts';
import { mapInOrder } from '../runner/scheduler.ts';
import { terragruntVersion } from '../runner/terragrunt.ts';
import { Workshop } from '../runner/workshop.ts';
import { applyOrder } from './apply-order.ts';
import { MANIFEST_FILE } from './bundle-layout.ts';
import { listEntries } from './entries.ts';
import { openGates } from './gates.ts';
import type { Manifest, SavedUnit } from './manifest.ts';
import { checkoutOf, planRemoval, protectLiveStates } from './plan-removal.ts';
import type { PlanReport } from './plan-report.ts';
import { type Entry, type PlanRun, unplanned } from './plan-run.ts';
import { planUnit } from './plan-unit.ts';
import { removalOf } from './removal-lists.ts';
import { readUncommitted } from './uncommitted.ts';

interface BundleRequest {
  file: string;
  /** With none, the file is not encrypted. */
  recipients: string[];
  repository?: string | undefined;
  /** JSON that comes back in the manifest. */
  attachment?: unknown;
}

export interface PlanRequest {
  detection: Detection;
  /** A commit before the base whose settings and policies still bind the change. */
  rules?: Catalog | undefined;
  /** A shard of the selection. */
  units?: readonly UnitId[] | undefined;
  mode: PlanReport['mode'];
  bundle?: BundleRequest | undefined;
}

async function checkedOutCommit({ git }: RunContext, { head }: Detection): Promise<string> {
  const commit = await git.resolve('HEAD');
  if (head.tree.commit === undefined || head.tree.commit === commit) return commit;
  throw new TerraceError(
    `Cannot plan ${head.tree.commit}, because ${commit} is checked out. Check it out first.`,
  );
}

/** Each unit waits for its upstreams. Removed ones go first, since a move depends on what the old state holds. */
async function planEntries(run: PlanRun, entries: readonly Entry[]): Promise<void> {
  const { context, workshop, outcomes } = run;
  const live = entries.filter(({ removedAt }) => !removedAt);
  const removed = entries.filter(({ removedAt }) => removedAt).reverse();
  workshop.head.expect(live.map(({ unit }) => unit));
  for (const { unit, removedAt } of run.mode === 'normal' ? removed : []) {
    const isForgotten = removalOf(run.detection.head, unit) === 'forget';
    if (removedAt && !isForgotten) (await checkoutOf(workshop, removedAt)).expect([unit]);
  }

  async function planEntry(entry: Entry): Promise<void> {
    const { unit, removedAt, expansionError } = entry;
    const failed = (message: string) => unplanned(entry, 'failed', message);
    const isCancelled = () => context.signal.aborted;
    let outcome = failed(expansionError ?? '');
    if (!isCancelled() && expansionError === undefined) {
      const planning = removedAt ? planRemoval(run, entry, removedAt) : planUnit(run, entry);
      outcome = await planning.catch((error: unknown) => failed(run.secrets.redact(explainFailure(error))));
    }
    if (isCancelled() && outcome.plan.result === 'failed') outcome = failed('The run was cancelled.');
    outcomes.set(unit.id, outcome);
    context.progress({ kind: 'finished', unit, result: outcome.plan.result });
  }

  context.progress({ kind: 'queued', total: entries.length });
  for (const group of [removed, live]) {
    const byId = new Map(group.map((entry) => [entry.unit.id, entry]));
    await mapInOrder(
      group,
      ({ unit }) => unit.dependencies.flatMap(({ id }) => byId.get(id) ?? []),
      planEntry,
    );
  }
}

function savedUnits(run: PlanRun, entries: readonly Entry[]): SavedUnit[] {
  // A removed unit and one that used it have no edge left, and so may be in different shards.
  const own = new Set(entries.map(({ unit, expandedFrom }) => expandedFrom ?? unit.id));
  const elsewhere = run.detection.selected.filter(({ unit }) => !own.has(unit.id));
  const orders = applyOrder([...entries, ...elsewhere], run.detection.base);
  return entries.map(({ unit: { id }, number, expandedFrom, removedAt, stateMoved }) => ({
    id,
    number,
    expandedFrom,
    removedAt: removedAt?.tree.commit,
    movedFrom: stateMoved && { path: stateMoved.from.path, environment: stateMoved.from.environment },
    relied: [],
    after: [],
    behind: [],
    ...orders.get(id),
    ...run.outcomes.get(id)?.saved,
  }));
}

/** Plans the selected units through their graph. A unit's failure is its result; only a bad request throws. */
export async function plan(context: RunContext, request: PlanRequest): Promise<PlanReport> {
  const { detection, rules, mode } = request;
  const { head, base } = detection;
  const { git, env } = context;
  const bundle = mode === 'drift' ? undefined : request.bundle;
  const shard = request.units && new Set(request.units);
  const selection = detection.selected.filter(({ unit }) => shard?.has(unit.id) ?? true);
  const first = selection[0]?.unit;
  if (first) findEngine(env, git.root, first);
  const usesTerragrunt = selection.some(({ unit }) => !unit.root);
  if (usesTerragrunt) requireProgram('terragrunt', env, git.root);

  const loadArchive = () => import('./archive.ts');
  const [commit, uncommitted] = await Promise.all([
    checkedOutCommit(context, detection),
    bundle && readUncommitted(git),
    bundle?.recipients.length &&
      loadArchive().then(({ checkRecipients }) => checkRecipients(bundle.recipients)),
  ]);
  const gate =
    mode === 'drift' || !first
      ? undefined
      : await openGates(context, { head, base, rules }, { cost: mode === 'normal' });
  const secrets = openSecrets(context, { head, base: rules ?? base });
  const workshop = new Workshop(context, head, secrets);
  try {
    const { stage } = workshop.head;
    const versionOptions = { cwd: git.root, signal: new AbortController().signal };
    const terragrunt =
      bundle && usesTerragrunt
        ? terragruntVersion({ ...versionOptions, env: stage.withProbeAnswer(stage.context.env) })
        : undefined;
    terragrunt?.catch(() => undefined);
    const run: PlanRun = {
      context,
      detection,
      mode,
      workshop,
      secrets,
      gate,
      folder: workshop.folder(),
      keepsPlans: bundle !== undefined,
      outcomes: new Map(),
      selected: new Set(detection.selected.map(({ unit }) => unit.id)),
      editsIn: remembered(editDigester),
      // While the first plan runs there is time for what only the bundle needs.
      onPlanning: () => bundle && setImmediate(() => void loadArchive()),
    };
    const entries = await listEntries(run, selection);
    await planEntries(run, entries);
    const outcomes = entries.flatMap(({ unit }) => run.outcomes.get(unit.id) ?? []);
    protectLiveStates(outcomes);
    const report: PlanReport = { commit, mode, units: outcomes.map(({ plan }) => plan) };
    if (!bundle) return report;

    const manifest: Manifest = {
      version: 1,
      createdAt: new Date().toISOString(),
      repository: bundle.repository,
      base: base?.tree.commit,
      rules: rules?.tree.commit,
      workingTree: head.tree.commit === undefined,
      uncommitted: uncommitted?.digests ?? {},
      terragrunt: await terragrunt,
      report,
      units: savedUnits(run, entries),
      attachment: bundle.attachment,
    };
    fs.writeFileSync(path.join(run.folder, MANIFEST_FILE), JSON.stringify(manifest));
    await (await loadArchive()).packArchive(run.folder, bundle.file, bundle.recipients);
    return report;
  } finally {
    await workshop.close();
    await gate?.close();
  }
}
