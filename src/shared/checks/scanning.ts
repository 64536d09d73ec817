import path from 'node:path';
import { requireProgram } from '../runner/engine.ts';
import { runTrivy } from '../runner/trivy.ts';
import { type CheckResult, type CheckRun, place } from './check-run.ts';

export const TRIVY_SETTINGS = /^(trivy\.yaml|\.trivyignore(\.ya?ml)?)$/;

/** One scan of a copy that holds just these modules, since Trivy takes seconds to load its checks. */
export async function checkWithTrivy(run: CheckRun, modules: readonly string[]): Promise<CheckResult> {
  const { index, scratch, options, limited } = run;
  if (modules.length === 0) return { targets: 0, observations: [] };
  requireProgram('trivy', options.env, options.cwd);
  const copy = scratch.emptyFolder();
  for (const { folder } of index.closure(modules)) {
    const files = index.filesUnder(folder, (below) => !index.isModule(below));
    scratch.copy(files, '.', copy);
    // Trivy follows no links, and a linked versions.tf or variables.tf is common.
    for (const file of new Set(index.module(folder).blocks.map((block) => block.file)))
      scratch.write(copy, file, index.tree.text(file) ?? '');
  }
  const diagnostics = await limited(() => runTrivy(copy, options));
  const observations = diagnostics.map((one) => {
    const folder = [one.file ?? '.', path.posix.dirname(one.file ?? '.')].find((at) => index.isModule(at));
    return place(index, one, one.file, folder ?? '.');
  });
  return { targets: modules.length, observations };
}
