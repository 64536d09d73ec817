import fs from 'node:fs';
import path from 'node:path';
import { TerraceError } from '../errors.ts';
import { currentPlatform, releases, type ToolName } from './releases.ts';

/** Puts one version of a tool in the runner's tool cache unless it is there, and returns its folder. */
export async function installTool(name: ToolName, version: string, env: NodeJS.ProcessEnv): Promise<string> {
  if (!env.RUNNER_TOOL_CACHE) throw new TerraceError(`Cannot install ${name}: RUNNER_TOOL_CACHE is not set.`);
  // The tool cache's own layout, so that a self-hosted runner's cache can be filled in the usual way.
  const folder = path.join(env.RUNNER_TOOL_CACHE, name, version, process.arch);
  if (!fs.existsSync(`${folder}.complete`)) {
    const { downloadRelease } = await import('./download.ts');
    const release = releases[name](version, currentPlatform());
    await downloadRelease(release, path.join(folder, name), env.TERRACE_DOWNLOAD_MIRROR);
    fs.writeFileSync(`${folder}.complete`, '');
  }
  return folder;
}
