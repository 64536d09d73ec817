import path from 'node:path';
import type { Unit } from '../../detect/unit.ts';
import { LOCK_FILE } from '../../terragrunt/file-kinds.ts';
import type { Observation } from '../check-run.ts';
import { listed } from '../listed.ts';
import { type LocalChecksums, type LockedProvider, parseLockFile, releaseOf } from '../lock-file.ts';
import { type ModuleIndex } from '../module-index.ts';
import { type ProviderNeed, providersOf } from '../module-providers.ts';
import { filesAddedBy, rootBlocks } from '../unit-files.ts';

function hasUpperBound(constraint: string): boolean {
  return constraint.split(',').some((part) => /^\s*(~>|<|=|v?\d)/.test(part));
}

interface Needs {
  providers: ProviderNeed[];
  /** False when a remote module or an unknown file may hold more. */
  complete: boolean;
}

/** Warns of providers with no upper bound, and of lock files that are missing or unfit for this platform. */
export function providerAdvice(
  index: ModuleIndex,
  units: readonly Unit[],
  local: LocalChecksums,
): Observation[] {
  const observations: Observation[] = [];
  const unlocked: Unit[] = [];
  for (const unit of units) {
    const needs = needsOf(unit, index);
    if (needs.complete) observations.push(...unbounded(needs.providers, unit, index));
    // A generated unit's folder is not in the repository.
    if (unit.stack !== undefined) continue;
    const folders = [unit.path, unit.facts().rootModule ?? unit.path];
    const file = folders.map((one) => path.posix.join(one, LOCK_FILE)).find((one) => index.paths.has(one));
    if (file) observations.push(...foreignChecksums(file, parseLockFile(index.tree.text(file) ?? ''), local));
    else if (needs.providers.length > 0 || unit.facts().remoteModules.length > 0) unlocked.push(unit);
  }
  const [first] = unlocked;
  if (first) {
    const message =
      `No ${LOCK_FILE} is committed in ${listed(unlocked.map((unit) => unit.path))}, so a plan may pick ` +
      'other providers than the last one did. Run init and commit the file.';
    observations.push({ severity: 'warning', message, path: first.path });
  }
  return observations;
}

function needsOf(unit: Unit, index: ModuleIndex): Needs {
  const { rootModule: root, remoteModules } = unit.facts();
  if (root === undefined) return { providers: [], complete: false };
  const added = filesAddedBy(unit, root, index);
  const modules = index.closure([root]);
  const blocks = [rootBlocks(root, added, index), ...modules.slice(1).map((module) => module.blocks)];
  const guessesVersions = added.files.some(
    ({ exact, text }) => !exact && text.includes('required_providers'),
  );
  return {
    providers: blocks.flatMap((some) => [...providersOf(some).values()]),
    complete:
      added.complete &&
      !guessesVersions &&
      remoteModules.length === 0 &&
      modules.every((one) => one.readable),
  };
}

/** A child module rightly gives only a lower bound, so one upper bound anywhere in the unit is enough. */
function unbounded(providers: ProviderNeed[], unit: Unit, index: ModuleIndex): Observation[] {
  const settled = new Set(
    providers.filter((one) => one.constraints.some(hasUpperBound)).map((one) => one.source),
  );
  return providers.flatMap(({ source, file, line }) => {
    if (settled.has(source)) return [];
    settled.add(source);
    const message = `The provider ${source} has no upper bound, so an upgrade can bring in a new major version. Constrain it with \`~>\`.`;
    const at = index.paths.has(file) ? { path: file, line } : { path: unit.facts().rootModule ?? unit.path };
    return [{ severity: 'warning' as const, message, ...at }];
  });
}

/** A lock file does not say which platform a checksum is for. `zh:` ones are the registry's, for all of them. */
function foreignChecksums(file: string, locked: LockedProvider[], local: LocalChecksums): Observation[] {
  return locked.flatMap((provider) => {
    const { address, hashes, line } = provider;
    if (hashes.some((hash) => hash.startsWith('zh:'))) return [];
    const here = local.get(releaseOf(provider));
    if (here ? here.some((hash) => hashes.includes(hash)) : hashes.length > 1) return [];
    const platform = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`;
    const fault =
      here || hashes.length === 0 ? `no checksum for ${platform}` : 'a checksum for only one platform';
    const message = `${address} has ${fault}. Run \`providers lock -platform=${platform}\`, with each other platform in use.`;
    return [{ severity: 'warning' as const, message, path: file, line }];
  });
}
