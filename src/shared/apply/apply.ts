import { readCatalog } from '../detect/catalog.ts';
import type { Catalog } from '../detect/detection.ts';
import { dependencyOrder } from '../detect/graph.ts';
import type { Unit, UnitId } from '../detect/unit.ts';
import { explainFailure } from '../errors.ts';
import { unitFiles } from '../plan/bundle-layout.ts';
import type { Bundle } from '../plan/bundle.ts';
import { openGates } from '../plan/gates.ts';
import { removalOf } from '../plan/removal-lists.ts';
import { remembered } from '../remembered.ts';
import type { Git } from '../repo/git.ts';
import { engineLabel } from '../runner/engine.ts';
import { openSecrets } from '../runner/open-secrets.ts';
import type { RunContext } from '../runner/run-context.ts';
import { mapInOrder } from '../runner/scheduler.ts';
import { Workshop } from '../runner/workshop.ts';
import type { ApplyReport, UnitApply } from './apply-report.ts';
import { type ApplyRun, hasNoPlan, type Step } from './apply-run.ts';
import { applyUnit } from './apply-unit.ts';
import { type Expectation, refuse, verifyBundles } from './verify.ts';

export interface ApplyRequest extends Expectation {
  /** All the shards of a run. */
  bundles: readonly Bundle[];
  /** The result of a unit whose saved plan is stale, `failed` by default. A caller that plans again by itself may differ. */
  whenStale?: ApplyRun['whenStale'];
}

function catalogReader(git: Git): (commit: string) => Promise<Catalog> {
  return remembered(async (commit: string) => {
    if (await git.tryResolve(commit)) return readCatalog(git, commit);
    return refuse(
      `this clone lacks commit ${commit}, which the plan started from`,
      `Run \`git fetch origin ${commit}\`.`,
    );
  });
}

/** Finds each unit's configuration, and refuses the run if one is missing or would get another engine. */
async function placeSteps(
  workshop: Workshop,
  steps: Step[],
  catalogAt: (commit: string) => Promise<Catalog>,
): Promise<void> {
  const expansions = new Map<Unit, Unit[]>();
  for (const step of steps.filter((step) => !step.saved.inert && !hasNoPlan(step))) {
    const { id, removedAt, expandedFrom, planned } = step.saved;
    if (
      removedAt !== undefined &&
      (step.plan.removal !== 'destroy' || removalOf(workshop.head.catalog, step.plan) !== 'destroy')
    ) {
      refuse(`${step.plan.path} is not listed under \`destroy:\``);
    }
    const checkout =
      removedAt === undefined ? workshop.head : await workshop.at(removedAt, await catalogAt(removedAt));
    let unit = checkout.catalog.unit(expandedFrom ?? id);
    if (unit?.unexpanded) {
      const units = expansions.get(unit) ?? (await checkout.expand(unit));
      expansions.set(unit, units);
      unit = units.find((real) => real.id === id);
    }
    if (!unit)
      refuse(`this checkout has no unit ${step.plan.path} in the environment ${step.plan.environment}`);
    checkout.expect([unit]);
    step.place = { unit, checkout };
    if (!planned || unit.facts().engineIsComputed) continue;
    const { stage } = checkout;
    const { version: found } = await stage.siteOf(unit, stage.root, {});
    if (engineLabel(found) !== planned.engine) {
      refuse(
        `${unit.path} was planned with ${planned.engine}, and this is version ${found.version} of ${found.name}`,
        'Install that version, or plan again.',
      );
    }
  }
}

/** Reads in one go the outputs that were relied on and that this run will not change. */
async function readSettledOutputs({ head }: Workshop, steps: readonly Step[]): Promise<void> {
  const isSettled = ({ plan }: Step) => plan.result === 'no-changes' || plan.result === 'skipped';
  const changing = new Set(steps.filter((step) => !isSettled(step)).map(({ saved }) => saved.id));
  const wanted = new Map<string, { reader: Unit; ids: Set<UnitId> }>();
  for (const { place, saved } of steps) {
    if (place?.checkout !== head) continue;
    const group = wanted.get(place.unit.environment) ?? { reader: place.unit, ids: new Set() };
    wanted.set(place.unit.environment, group);
    for (const { id } of saved.relied) if (!changing.has(id)) group.ids.add(id);
  }
  for (const { reader, ids } of wanted.values()) await head.readOutputs(reader, [...ids]);
}

async function applySteps(run: ApplyRun, steps: readonly Step[]): Promise<void> {
  const byId = new Map(steps.map((step) => [step.saved.id, step]));
  const earlier = ({ saved }: Step) => [...saved.after, ...saved.behind].flatMap((id) => byId.get(id) ?? []);
  const nodes = steps.map((step) => ({
    id: step.saved.id,
    dependencies: earlier(step).map(({ saved }) => saved),
    step,
  }));
  const ordered = dependencyOrder(nodes).map(({ step }) => step);

  run.context.progress({ kind: 'queued', total: steps.length });
  await readSettledOutputs(run.workshop, steps);
  await mapInOrder(ordered, earlier, async (step) => {
    const { path, environment } = step.plan;
    // Whatever happens to one unit, the report must say what became of the others.
    const unit = await applyUnit(run, step).catch((error: unknown): UnitApply => {
      const message = run.secrets.redact(explainFailure(error));
      return { path, environment, result: 'failed', changes: [], replanned: false, message };
    });
    const { id, after } = step.saved;
    run.results.set(id, unit);
    if (unit.result === 'applied' || after.some((other) => run.stirred.has(other))) run.stirred.add(id);
    run.context.progress({ kind: 'finished', unit: { path, environment }, result: unit.result });
  });
}

/** Throws, with nothing applied, when a bundle is refused. After that, a unit's failure is its result. */
export async function apply(context: RunContext, request: ApplyRequest): Promise<ApplyReport> {
  const { bundles, whenStale = 'failed' } = request;
  const commit = await verifyBundles(context, bundles, request);
  const steps = bundles.flatMap(({ manifest, folder }) =>
    manifest.units.flatMap((saved, at): Step[] => {
      const plan = manifest.report.units[at];
      // An upstream that detection did not see shows in what the plan read.
      const read = saved.removedAt === undefined ? saved.relied.map(({ id }) => id) : [];
      const after = [...new Set([...saved.after, ...read])];
      return plan ? [{ plan, saved: { ...saved, after }, files: unitFiles(folder, saved.number) }] : [];
    }),
  );
  const manifest = bundles[0]?.manifest;
  if (!manifest || steps.length === 0) return { commit, units: [] };

  const catalogAt = catalogReader(context.git);
  const [head, base, rules] = await Promise.all([
    readCatalog(context.git, manifest.workingTree ? undefined : commit),
    manifest.base === undefined ? undefined : catalogAt(manifest.base),
    manifest.rules === undefined ? undefined : catalogAt(manifest.rules),
  ]);
  const gate = await openGates(context, { head, base, rules });
  const secrets = openSecrets(context, { head, base: rules ?? base });
  const workshop = new Workshop(context, head, secrets);
  try {
    await placeSteps(workshop, steps, catalogAt);
    const run: ApplyRun = {
      context,
      whenStale,
      workshop,
      secrets,
      gate,
      mode: manifest.report.mode,
      results: new Map(),
      stirred: new Set(),
      upstreams: new Set(
        steps.flatMap(({ saved, place }) => (place && saved.removedAt === undefined ? saved.after : [])),
      ),
    };
    await applySteps(run, steps);
    return { commit, units: steps.flatMap(({ saved }) => run.results.get(saved.id) ?? []) };
  } finally {
    await workshop.close();
    await gate.close();
  }
}
