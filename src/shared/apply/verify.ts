import fs from 'node:fs';
import path from 'node:path';
import { hasError } from '../checks/finding.ts';
import { TerraceError } from '../errors.ts';
import { unitFiles } from '../plan/bundle-layout.ts';
import type { Bundle } from '../plan/bundle.ts';
import type { Manifest } from '../plan/manifest.ts';
import { readUncommitted, type Uncommitted } from '../plan/uncommitted.ts';
import type { RunContext } from '../runner/run-context.ts';
import { terragruntVersion } from '../runner/terragrunt.ts';

const DAY = 24 * 60 * 60 * 1000;
const OLDEST_DAYS = 5;

export interface Expectation {
  /** `owner/name`. */
  repository?: string | undefined;
  environments?: readonly string[] | undefined;
}

export function refuse(reason: string, way = 'Plan again.'): never {
  throw new TerraceError(`Nothing was applied: ${reason}. ${way}`);
}

export function hasExpired({ createdAt }: Pick<Manifest, 'createdAt'>): boolean {
  return Date.now() - Date.parse(createdAt) > OLDEST_DAYS * DAY;
}

function verifyOrigin(
  { repository, createdAt, report }: Manifest,
  commit: string,
  expected: Expectation,
): void {
  if (expected.repository !== undefined && repository?.toLowerCase() !== expected.repository.toLowerCase()) {
    refuse(`the bundle is for ${repository ?? 'no repository on GitHub'}, not for ${expected.repository}`);
  }
  if (report.commit !== commit) {
    refuse(
      `the bundle is for commit ${report.commit}, and ${commit} is checked out`,
      'Check that commit out, or plan again.',
    );
  }
  if (hasExpired({ createdAt })) refuse(`the bundle is older than ${OLDEST_DAYS} days (${createdAt})`);
  if (Date.parse(createdAt) > Date.now() + DAY)
    refuse(`the bundle is dated in the future (${createdAt})`, 'Check the clocks, and plan again.');
  const stray = report.units.find(
    ({ environment }) => expected.environments?.includes(environment) === false,
  );
  if (stray)
    refuse(`the bundle holds ${stray.path} of the environment ${stray.environment}, which was not asked for`);
}

function verifyPlans({ manifest, folder }: Bundle): void {
  for (const [at, { path, result, findings }] of manifest.report.units.entries()) {
    if (hasError(findings)) refuse(`the plan of ${path} did not pass its checks`, 'Fix it, and plan again.');
    const saved = manifest.units[at];
    const files = unitFiles(folder, saved?.number ?? at);
    const needed = result === 'changes' ? [files.plan, files.approved] : [];
    needed.push(...(saved?.planned?.files.map((_, index) => files.built(index)) ?? []));
    if (!needed.every((file) => fs.existsSync(file)) || (result === 'changes' && !saved?.planned)) {
      refuse(`the bundle is damaged, and lacks a file of ${path}`);
    }
  }
}

function verifyTree({ uncommitted, units }: Manifest, { digests, incidental }: Uncommitted): void {
  // Planning in this same checkout rewrites a built file that is committed.
  const built = new Set(
    units.flatMap(({ planned }) => planned?.files ?? []).map((file) => path.basename(file.path)),
  );
  const names = [
    ...Object.keys(uncommitted),
    ...Object.keys(digests).filter((name) => !incidental.has(name)),
  ];
  const differing = names.find(
    (name) => uncommitted[name] !== digests[name] && !built.has(path.basename(name)),
  );
  if (differing === undefined) return;
  refuse(
    `${differing} is not as it was when the bundle was planned, because of a change that is not committed`,
    'Apply where it was planned, or commit and plan again.',
  );
}

/** Refuses bundles that are not for this checkout, here and now. Returns the commit. */
export async function verifyBundles(
  context: RunContext,
  bundles: readonly Bundle[],
  expected: Expectation,
): Promise<string> {
  const { git, env, signal } = context;
  const commit = await git.resolve('HEAD');
  const seen = new Set<string>();
  for (const bundle of bundles) {
    verifyOrigin(bundle.manifest, commit, expected);
    verifyPlans(bundle);
    for (const { id } of bundle.manifest.units) {
      if (seen.has(id)) refuse(`the bundles hold two plans of ${id}`);
      seen.add(id);
    }
    const { report, base } = bundle.manifest;
    const first = bundles[0]?.manifest;
    if (report.mode !== first?.report.mode || base !== first.base)
      refuse('the bundles come from different runs');
  }
  const usesTerragrunt = bundles.some(({ manifest }) => manifest.terragrunt !== undefined);
  const [uncommitted, terragrunt] = await Promise.all([
    readUncommitted(git),
    usesTerragrunt && !signal.aborted
      ? terragruntVersion({ cwd: git.root, env, signal: new AbortController().signal })
      : undefined,
  ]);
  for (const { manifest } of bundles) {
    verifyTree(manifest, uncommitted);
    if (terragrunt !== undefined && manifest.terragrunt !== undefined && manifest.terragrunt !== terragrunt) {
      refuse(
        `the bundle was planned with Terragrunt version ${manifest.terragrunt}, and this is ${terragrunt}`,
        'Install that version, or plan again.',
      );
    }
  }
  return commit;
}
