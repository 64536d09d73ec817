import fs from 'node:fs';
import path from 'node:path';
import type { RootOptions } from '../detect/unit.ts';
import { dataFolder, earlyVariables } from './engine-commands.ts';
import { isAtLeast } from './engine.ts';
import type { Stage } from './stage.ts';
import type { Visit, VisitEnd } from './visit.ts';

/** Runs a plain Terraform or OpenTofu root module in its own folder. */
export async function visitRoot(stage: Stage, visit: Visit, root: RootOptions): Promise<VisitEnd> {
  const { unit, command } = visit;
  const cwd = stage.folderOf(unit);
  const env = stage.environmentOf(unit);
  const wasSelectedByHand = fs.existsSync(path.join(dataFolder({ cwd, env }), 'environment'));
  env.TF_WORKSPACE = root.workspace ?? env.TF_WORKSPACE ?? (wasSelectedByHand ? 'default' : undefined);
  const site = await stage.siteOf(
    unit,
    cwd,
    env,
    root.varFiles.map((file) => `-var-file=${file}`),
  );
  const reads = new Map<never, never>();

  const backend = root.backendConfig.map((setting) => `-backend-config=${setting}`);
  const args = ['init', ...backend, ...earlyVariables(site)];
  let outcome = await stage.init(unit, site, args, visit.lockFile);
  // Init refuses a workspace that is new, while a plan or an apply makes it.
  if (/workspace ".*" does not exist/.test(outcome.stderr)) {
    outcome = await stage.init(
      unit,
      { ...site, env: { ...env, TF_WORKSPACE: 'default' } },
      args,
      visit.lockFile,
    );
  }
  if (outcome.exitCode === 0) {
    // From 1.11, OpenTofu holds a saved plan against the variables that it finds, so it must find the same.
    const takesVariables = command === 'plan' || isAtLeast(site.version, 'OpenTofu', 11);
    const options = [...visit.options, ...(takesVariables ? site.variables : [])];
    outcome = await visit.work({ site, options, initialisedAt: stage.now(), reads });
  }
  return { outcome: outcome.exitCode === 0 ? 'done' : 'failed', error: outcome.stderr, folder: cwd, reads };
}
