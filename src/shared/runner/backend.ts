import fs from 'node:fs';
import path from 'node:path';
import { jsonDigest } from '../digest.ts';
import { textIfPresent } from '../if-present.ts';
import { leavesOf } from '../secrets/json-value.ts';
import { isInside } from './folders.ts';
import { IDENTITY } from '../terragrunt/state.ts';
import { dataFolder, type Site } from './engine-commands.ts';

export interface StateAddress {
  /** Equal in any checkout and under any credentials when the state is the same. It reveals no setting. */
  digest: string;
  /** The state is a file in the checkout or in Terragrunt's cache, which another checkout does not have. */
  isInCheckout: boolean;
  /** It is a file that only the working folder finds. */
  isRelative: boolean;
  /** Its address holds the path of the folder around the checkout, so a checkout elsewhere may mean another state. */
  isNearCheckout: boolean;
}

interface Backend {
  type: string;
  config?: Record<string, unknown>;
}

/** Where an initialised folder keeps its state, by the engine's own record. `root` is the checkout's. */
export function stateAddress(site: Pick<Site, 'cwd' | 'env'>, root: string): StateAddress {
  const record = textIfPresent(path.join(dataFolder(site), 'terraform.tfstate')) ?? '{}';
  const { type, config = {} } = (JSON.parse(record) as { backend?: Backend }).backend ?? { type: 'local' };
  const workspace =
    site.env.TF_WORKSPACE || textIfPresent(path.join(dataFolder(site), 'environment'))?.trim() || 'default';
  let settings: unknown[];
  let isRelative = false;
  let isInCheckout = false;
  if (type === 'local') {
    const named = workspace === 'default' ? config.path : config.workspace_dir;
    const file = path.normalize(typeof named === 'string' && named ? named : 'terraform.tfstate');
    isRelative = !path.isAbsolute(file);
    isInCheckout = isRelative || isInside(root, file);
    settings = [file];
  } else {
    // A connection string holds a password, which differs between a plan's role and an apply's.
    const names = (IDENTITY[type] ?? []).filter((name) => name !== 'conn_str');
    settings = names.map((name) => config[name]);
    if (workspace !== 'default') settings.push(config.workspace_key_prefix);
  }
  const digest = jsonDigest([type, workspace, settings]);
  const isNearCheckout = leavesOf([settings, config.path, config.workspace_dir]).some((setting) =>
    setting.includes(path.dirname(root)),
  );
  return { digest, isRelative, isInCheckout, isNearCheckout };
}

/** Makes the next init take the configured backend as it is, and never offer to move another one's state into it. */
export function forgetBackend(site: Site): void {
  fs.rmSync(path.join(dataFolder(site), 'terraform.tfstate'), { force: true });
}
