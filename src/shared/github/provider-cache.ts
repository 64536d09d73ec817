import fs from 'node:fs';
import { sha256 } from '../digest.ts';
import type { Git } from '../repo/git.ts';

// Only providers are cached. Working folders hold generated files, and those hold secrets.

export interface ProviderCache {
  folder: string;
  /** Shared by every entry made from the same lock files. */
  prefix: string;
  restoredKey?: string;
}

function digest(lines: Iterable<string>): string {
  return sha256([...lines].sort().join('\n')).slice(0, 32);
}

/** Undefined when no lock file is committed: the engines then trust nothing in a cache. */
export async function restoreProviders(git: Git, folder: string): Promise<ProviderCache | undefined> {
  const listing = await git.run(['ls-files', '--stage', '--', ':(glob)**/.terraform.lock.hcl']);
  const locks = new Set(listing.match(/(?<=^\d+ )\w+/gm));
  if (locks.size === 0) return undefined;
  const prefix = `terrace-providers-${process.platform}-${process.arch}-${digest(locks)}-`;
  const { restoreCache } = await import('@actions/cache');
  return { folder, prefix, restoredKey: await restoreCache([folder], prefix, [prefix]) };
}

/**
 * A job downloads only the providers of the units that it ran, and entries never change.
 * So a key ends with what the entry holds, and a job that added a provider saves a fuller one.
 */
export async function saveProviders({ folder, prefix, restoredKey }: ProviderCache): Promise<void> {
  const files = fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => !file.endsWith('.lock'));
  const key = prefix + digest(files);
  if (files.length === 0 || key === restoredKey) return;
  const { saveCache } = await import('@actions/cache');
  await saveCache([folder], key);
}
