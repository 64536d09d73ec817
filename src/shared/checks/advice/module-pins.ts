import { literalText } from '../../hcl/syntax.ts';
import type { Observation } from '../check-run.ts';
import type { ModuleIndex } from '../module-index.ts';
import type { Targets } from '../targets.ts';
import { placeIn } from './place.ts';

const GIT_SOURCE = /^(git::|git@|github\.com\/|bitbucket\.org\/|gitlab\.com\/)/;
const REGISTRY_SOURCE = /^([\w-]+(\.[\w-]+)+(:\d+)?\/)?[\w-]+\/[\w-]+\/[a-z0-9]+(\/\/.*)?$/;

/** Only the remote knows a branch from a tag, so this goes by the name, and takes a doubtful one for a tag. */
function looksLikeBranch(ref: string): boolean {
  if (/^[0-9a-f]{7,64}$/.test(ref) || ref.startsWith('refs/tags/')) return false;
  return !/\d/.test(ref) || /^(refs\/heads|feat|feature|fix|bugfix|hotfix|chore)\//.test(ref);
}

/** What is wrong with how a remote source is pinned. `*` in it stands for a part that is not known. */
export function pinFault(source: string, hasVersionArgument: boolean): string | undefined {
  const [address = '', query = ''] = source.split('?');
  if (query.includes('*') || address.endsWith('*')) return undefined;
  const parameters = new URLSearchParams(query);
  if (GIT_SOURCE.test(address)) {
    const ref = parameters.get('ref');
    if (!ref) return 'has no ref, so it follows the default branch. Add `?ref=` with a tag or a commit';
    return looksLikeBranch(ref) ? `follows the branch ${ref}. Pin a tag or a commit` : undefined;
  }
  const isPinned = address.startsWith('tfr://')
    ? parameters.has('version')
    : hasVersionArgument || !REGISTRY_SOURCE.test(address);
  return isPinned ? undefined : 'has no version, so it follows the latest release. Pin one';
}

/** A module that moves changes a plan with no change in this repository, which detection cannot see. */
export function modulePinAdvice(index: ModuleIndex, { modules, units }: Targets): Observation[] {
  const ofCalls = modules.flatMap((folder) =>
    index.module(folder).calls.flatMap(({ block: { body, labels, file, line }, folder: local }) => {
      const source = body.attributes.get('source');
      const fault = local
        ? undefined
        : pinFault(literalText(source?.value) ?? '', body.attributes.has('version'));
      const message = `The module "${labels.join()}" ${fault ?? ''}.`;
      return fault ? [{ message, path: file, line: source?.line ?? line }] : [];
    }),
  );
  const ofUnits = units.flatMap((unit) => {
    const { source, rootModule } = unit.facts();
    // Terragrunt reads a bare `a/b/c` as a folder, not as a registry's module.
    const fault = source && rootModule === undefined ? pinFault(source.text, true) : undefined;
    return source && fault ? [{ message: `The source ${fault}.`, ...placeIn(index, unit, source) }] : [];
  });
  return [...ofCalls, ...ofUnits].map((one) => ({ severity: 'warning', ...one }));
}
