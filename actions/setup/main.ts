import fs from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import { restoreProviders } from '../../src/shared/github/provider-cache.ts';
import { textIfPresent } from '../../src/shared/if-present.ts';
import { Git } from '../../src/shared/repo/git.ts';
import { loadSettings, SETTINGS_FILE } from '../../src/shared/repo/settings.ts';
import { findProgram } from '../../src/shared/runner/engine.ts';
import { installTool } from '../../src/shared/runner/install.ts';
import { childEnvironment } from '../../src/shared/runner/process.ts';
import { wantedTools } from '../../src/shared/runner/wanted-tools.ts';
import { runAction, runnerTemp } from '../run-action.ts';

await runAction(async () => {
  const { env } = process;
  const git = await Git.open(process.cwd(), childEnvironment(env));
  const read = (name: string) => textIfPresent(path.join(git.root, name));
  const { engine, install } = wantedTools({
    terragruntVersion: core.getInput('terragrunt-version'),
    engine: core.getInput('engine'),
    engineVersion: core.getInput('engine-version'),
    tools: core.getInput('tools').match(/[^\s,]+/g) ?? [],
    checks: core.getBooleanInput('checks'),
    settings: await loadSettings(read(SETTINGS_FILE)),
    read,
    isOnPath: (tool) => findProgram(tool, env, git.root) !== undefined,
  });

  await Promise.all(
    [...install].map(async ([tool, { version, source }]) => {
      core.addPath(await installTool(tool, version, env));
      core.info(`${tool} ${version}, from ${source}`);
    }),
  );
  // Terragrunt prefers OpenTofu whenever it is on the PATH.
  if (engine === 'terraform' && !env.TG_TF_PATH) core.exportVariable('TG_TF_PATH', engine);
  core.setOutput('engine', engine);

  const folder = env.TF_PLUGIN_CACHE_DIR || path.join(runnerTemp(), 'terrace-providers');
  fs.mkdirSync(folder, { recursive: true });
  core.exportVariable('TF_PLUGIN_CACHE_DIR', folder);
  const cache = core.getBooleanInput('cache-providers') ? await restoreProviders(git, folder) : undefined;
  if (cache) core.saveState('providers', cache);
  core.setOutput('cache-hit', cache?.restoredKey !== undefined);
});
