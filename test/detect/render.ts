import path from 'node:path';
import { runProgram } from '../support/programs.ts';

/** The configuration of a unit as the real Terragrunt evaluates it. */
export async function render(repository, unit) {
  const { exitCode, stdout, stderr } = await runProgram('terragrunt', ['render', '--json'], {
    cwd: path.join(repository.root, unit),
  });
  if (exitCode !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
