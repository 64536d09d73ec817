import path from 'node:path';
import { HclSyntaxError, tryParse } from '../hcl/parser.ts';
import { blocksOf, literalText } from '../hcl/syntax.ts';
import { childOf, foldersUpFrom } from '../repo/paths.ts';
import { findEngine, requireProgram } from '../runner/engine.ts';
import { getModules } from '../runner/module-commands.ts';
import type { ProcessOptions } from '../runner/process.ts';
import { installTflintPlugins, runTflint } from '../runner/tflint.ts';
import { type CheckResult, type CheckRun, forEachTarget, place } from './check-run.ts';
import { type ModuleIndex } from './module-index.ts';

export const TFLINT_SETTINGS = /(^|\/)\.tflint\.hcl$/;

export async function checkWithTflint(run: CheckRun, modules: readonly string[]): Promise<CheckResult> {
  const { index, scratch, options } = run;
  if (modules.length === 0) return { targets: 0, observations: [] };
  requireProgram('tflint', options.env, options.cwd);
  const { TFLINT_CONFIG_FILE: named, TFLINT_PLUGIN_DIR: pluginFolder } = options.env;
  // tflint would take a relative folder from each module's folder.
  const plugins = pluginFolder ? { TFLINT_PLUGIN_DIR: path.resolve(options.cwd, pluginFolder) } : {};
  const atRoot: ProcessOptions = { ...options, env: { ...options.env, ...plugins } };
  const configs = new Map(modules.map((folder) => [folder, named || nearestSettings(index, folder)]));
  // One at a time, since they install into one folder.
  for (const config of new Set(configs.values()))
    if (config) await installTflintPlugins(path.resolve(options.cwd, config), atRoot);

  const observations = await forEachTarget(
    run,
    modules,
    (folder) => folder,
    async (folder) => {
      const config = configs.get(folder);
      let { env } = atRoot;
      if (config && followsRemoteModules(index, config) && index.module(folder).calls.length > 0) {
        env = { ...env, TF_DATA_DIR: scratch.emptyFolder() };
        await getModules(findEngine(env, options.cwd), {
          ...options,
          env,
          cwd: path.join(options.cwd, folder),
        });
      }
      const diagnostics = await runTflint(folder, config && path.resolve(options.cwd, config), {
        ...atRoot,
        env,
      });
      return diagnostics.map((one) =>
        place(
          index,
          one,
          one.file && path.relative(options.cwd, path.resolve(options.cwd, one.file)),
          folder,
        ),
      );
    },
  );
  return { targets: modules.length, observations };
}

/** tflint itself looks only in the module's own folder, and so would miss the repository's file. */
function nearestSettings(index: ModuleIndex, start: string): string | undefined {
  return foldersUpFrom(start)
    .map((folder) => childOf(folder, '.tflint.hcl'))
    .find((file) => index.paths.has(file));
}

function followsRemoteModules({ tree }: ModuleIndex, config: string): boolean {
  const body = tryParse(tree.text(config) ?? '', config);
  if (body instanceof HclSyntaxError) return false;
  return blocksOf(body, 'config').some(
    (block) => literalText(block.body.attributes.get('call_module_type')?.value) === 'all',
  );
}
