import type { Catalog } from '../detect/detection.ts';
import { repositoryTexts } from '../secrets/repository-text.ts';
import { RunSecrets } from '../secrets/run-secrets.ts';
import { findProgram } from './engine.ts';
import type { RunContext } from './run-context.ts';
import { decryptValues } from './sops.ts';

/** The secrets of one plan, apply or check. */
export function openSecrets(
  { git, env, signal }: Pick<RunContext, 'git' | 'env' | 'signal'>,
  { head, base }: { head: Catalog; base?: Catalog | undefined },
): RunSecrets {
  return new RunSecrets({
    head,
    base,
    env,
    root: git.root,
    publicTexts: repositoryTexts(git, head.tree.commit, base?.tree.commit),
    async decrypt(file, text, variables) {
      // Terragrunt has sops built in, so a machine may lack the program. Values are then learnt from the plans.
      const sops = findProgram('sops', env, git.root);
      if (!sops) return undefined;
      const decryption = await decryptValues(sops, file, text, {
        cwd: git.root,
        env: { ...env, ...variables },
        signal,
      });
      return signal.aborted ? undefined : decryption;
    },
  });
}
