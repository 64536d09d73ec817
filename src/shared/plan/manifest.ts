import * as z from 'zod';
import { type UnitId, unitId } from '../detect/unit.ts';
import { TerraceError } from '../errors.ts';
import type { PlanReport } from './plan-report.ts';

const Id = z.custom<UnitId>((id) => typeof id === 'string' && id.includes(':'));
const Commit = z.string().regex(/^[\da-f]{40,64}$/);
const RelativePath = z.string().regex(/^[^/\0][^\0]*$/);

/** What apply needs to know about a unit, beyond its entry in the report. */
const SavedUnit = z.object({
  id: Id,
  /** Names its folder in the bundle. */
  number: z.int().min(0),
  /** The unit of the catalog that stood for it until its stack was generated. */
  expandedFrom: Id.optional(),
  /** For a removed unit: the commit that has its configuration. */
  removedAt: Commit.optional(),
  /** Where it was, when its folder has moved. */
  movedFrom: z.object({ path: z.string(), environment: z.string() }).optional(),
  /** Nothing is to be run for it, whatever its upstreams do. */
  inert: z.boolean().optional(),
  /** Units that must have succeeded first. */
  after: z.array(Id),
  /** Units that only go first. */
  behind: z.array(Id),
  /** The upstream values that its plan, or the decision to skip it, relied on. */
  relied: z.array(
    z.object({ id: Id, outputs: z.union([z.array(z.string()), z.literal('all')]), digest: z.string() }),
  ),
  /** Set when the engine made a plan. */
  planned: z
    .object({
      engine: z.string(),
      /** The digest of where its state is kept. */
      state: z.string(),
      /** The lineage and serial of that state, unless the plan is encrypted. */
      revision: z.string().optional(),
      wasEmpty: z.boolean(),
      /** It takes upstream values in a way that Terrace does not see, such as terraform_remote_state. */
      readsStates: z.boolean(),
      /** Built while planning. Paths start from the working folder; `named` ones appear in the plan. */
      files: z.array(z.object({ path: RelativePath, named: z.boolean() })),
    })
    .optional(),
});

const Report = z.looseObject({
  commit: Commit,
  mode: z.enum(['normal', 'refresh-only']),
  units: z.array(
    z.looseObject({
      path: RelativePath,
      environment: z.string(),
      result: z.enum(['changes', 'no-changes', 'skipped', 'preview', 'deferred', 'failed', 'blocked']),
      changes: z.array(z.unknown()),
      findings: z.array(z.looseObject({ severity: z.string() })),
    }),
  ),
});

const Manifest = z.object({
  version: z.literal(1),
  createdAt: z.iso.datetime(),
  /** `owner/name`, when it was planned on GitHub. */
  repository: z.string().optional(),
  base: Commit.optional(),
  /** A commit before the base whose settings and policies still bind the plan. */
  rules: Commit.optional(),
  /** The working tree was planned, not just its commit. */
  workingTree: z.boolean(),
  /** Digests of the files that differed from the commit. */
  uncommitted: z.record(RelativePath, z.string()),
  terragrunt: z.string().optional(),
  report: z.custom<PlanReport>((report) => Report.safeParse(report).success),
  /** In the order of the report. */
  units: z.array(SavedUnit),
  attachment: z.unknown().optional(),
});

export type SavedUnit = z.infer<typeof SavedUnit>;
export type Manifest = z.infer<typeof Manifest>;

export function parseManifest(text: string, file: string): Manifest {
  const damaged = (reason: string) =>
    new TerraceError(`${file} is not a whole plan bundle (${reason}). Plan again.`);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw damaged('its manifest is missing or is not JSON');
  }
  const version = z.object({ version: z.number() }).safeParse(data).data?.version;
  if (version !== undefined && version !== 1) {
    throw new TerraceError(
      `${file} has format version ${version}, and this Terrace reads version 1. Apply it with the release that planned it.`,
    );
  }
  const { data: manifest, error } = Manifest.safeParse(data);
  if (!manifest) throw damaged(`its manifest is wrong at ${error.issues[0]?.path.join('.') || 'the top'}`);
  const { units, report } = manifest;
  const isPaired = report.units.every((unit, at) => units[at]?.id === unitId(unit));
  if (!isPaired || units.length !== report.units.length)
    throw damaged('its report names other units than its plans');
  return manifest;
}
