import { type ProcessOptions, runProcess, withoutVariables } from './process.ts';
import { toolFailure } from './tool-output.ts';

// Both rewrite the files directly in `folder`.

export async function formatWithEngine(engine: string, folder: string, options: ProcessOptions) {
  const outcome = await runProcess(
    engine,
    ['fmt', '-no-color', '-list=false', '-write=true', folder],
    options,
  );
  if (outcome.exitCode !== 0) throw toolFailure('fmt', outcome);
}

export async function formatWithTerragrunt(terragrunt: string, folder: string, options: ProcessOptions) {
  // Any option can come from a variable, and TG_CHECK, TG_FILE or TG_FILTER would leave files untouched.
  const env = withoutVariables(options.env, /^(TG|TERRAGRUNT)_(?!VERSION$)/);
  const args = ['hcl', 'fmt', '--no-color', '--log-level', 'error', '--working-dir', folder];
  const outcome = await runProcess(terragrunt, args, { ...options, env });
  if (outcome.exitCode !== 0) throw toolFailure('terragrunt hcl fmt', outcome);
}
