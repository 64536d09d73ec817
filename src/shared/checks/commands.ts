import path from 'node:path';
import { TerraceError } from '../errors.ts';
import type { Settings } from '../repo/settings.ts';
import { findProgram, requireProgram } from '../runner/engine.ts';
import { runProcess } from '../runner/process.ts';
import { toolFailure } from '../runner/tool-output.ts';
import { type CheckResult, type CheckRun, forEachTarget } from './check-run.ts';
import type { Targets } from './targets.ts';

export type Command = Settings['checks']['commands'][number];

interface Place {
  folder: string;
  variables?: NodeJS.ProcessEnv;
}

/** Runs a command of the user's own in the checkout, where it finds git and its own settings. */
export async function checkWithCommand(
  run: CheckRun,
  command: Command,
  targets: Targets,
): Promise<CheckResult> {
  const { cwd: root, env, signal } = run.options;
  const places = placesFor(command, targets);
  if (places.length === 0) return { targets: 0, observations: [] };
  const [name = '', ...args] = command.run;
  if (run.index.paths.has(path.posix.normalize(name)) && name.includes('/') && !findProgram(name, env, root))
    throw new TerraceError(`${name} is not executable. Run \`git add --chmod=+x\` and \`chmod +x\` on it.`);
  const program = requireProgram(name, env, root);
  const observations = await forEachTarget(
    run,
    places,
    ({ folder }) => folder,
    async ({ folder, variables }) => {
      const options = {
        cwd: path.join(root, folder),
        env: { ...env, ...variables, TERRACE_ROOT: root },
        signal,
      };
      const outcome = await runProcess(program, args, options);
      if (outcome.exitCode !== 0) throw toolFailure(name, outcome);
      return [];
    },
  );
  return { targets: places.length, observations };
}

function placesFor(command: Command, { files, deletes, units, modules }: Targets): Place[] {
  switch (command.in) {
    case 'repository':
      return deletes || files.length + units.length + modules.length > 0 ? [{ folder: '.' }] : [];
    case 'module':
      return modules.map((folder) => ({ folder }));
    case 'unit': {
      // A generated unit has no folder in the checkout, so its stack's stands in.
      const places = units.map(({ path: own, stack, environment, variables }): [string, Place] => [
        `${environment}:${stack ?? own}`,
        { folder: stack ?? own, variables: { ...variables, TERRACE_ENVIRONMENT: environment } },
      ]);
      return [...new Map(places).values()];
    }
  }
}
