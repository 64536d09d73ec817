import fs from 'node:fs/promises';
import path from 'node:path';
import * as core from '@actions/core';
import { runnerTemp } from './run-action.ts';

/** A folder for keys, with mode 0700 and outside the workspace. The action's post step must remove it. */
export async function makePrivateFolder(): Promise<string> {
  const folder = await fs.mkdtemp(path.join(runnerTemp(), 'terrace-private-'));
  core.saveState('folder', folder);
  return folder;
}

export async function removeSavedFolder(): Promise<void> {
  const folder = core.getState('folder');
  if (folder) await fs.rm(folder, { recursive: true, force: true });
}
