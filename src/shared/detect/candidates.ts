import { Minimatch } from 'minimatch';
import { nameOf, parentOf } from '../repo/paths.ts';
import type { Settings } from '../repo/settings.ts';
import { isInWorkingFolder } from '../repo/working-folders.ts';
import { isModuleCode } from '../terragrunt/file-kinds.ts';
import { CONFIG_NAMES, type Reader, STACK_NAME } from '../terragrunt/reader.ts';
import { expandStacks, type Generated } from '../terragrunt/stacks.ts';
import type { Environments } from './environments.ts';
import { type RootOptions, type UnitId, unitId, type UnitName } from './unit.ts';

/** A folder that may be a unit in an environment. Whether it is shows once the others are evaluated. */
export interface Candidate extends UnitName {
  id: UnitId;
  root?: RootOptions & { dependsOn: string[] };
  generated?: Generated;
}

const NO_VARIABLES = { variables: {}, variablesKey: '[]' };

export function findCandidates(reader: Reader, settings: Settings, environments: Environments) {
  const candidates = new Map<UnitId, Candidate>();
  const add = (path: string, generated?: Generated) => {
    for (const environment of environments.of(path)) {
      const id = unitId({ path, environment });
      candidates.set(id, { id, path, environment, root: undefined, generated });
    }
  };
  const stackFolders = [];
  for (const file of reader.tree.list.all) {
    const name = nameOf(file);
    if (!name.startsWith('terragrunt.') || isInWorkingFolder(file)) continue;
    if (name === STACK_NAME) stackFolders.push(parentOf(file));
    else if (CONFIG_NAMES.includes(name)) add(parentOf(file));
  }
  const stacks = expandStacks(reader, stackFolders, (folder) => {
    const [name = '', ...others] = environments.of(folder);
    return others.length > 0 ? NO_VARIABLES : environments.variablesOf(name);
  });
  for (const generated of stacks.generated) add(generated.path, generated);
  const taken = new Set(settings.roots.length > 0 ? [...candidates.values()].map(({ path }) => path) : []);
  for (const root of findRoots(reader, settings, environments)) {
    if (!taken.has(root.path)) candidates.set(root.id, root);
  }
  return { candidates, copies: stacks.copies };
}

function findRoots(reader: Reader, { roots }: Settings, environments: Environments): Candidate[] {
  if (roots.length === 0) return [];
  const code = reader.tree.list.all.filter((file) => isModuleCode(file) && !isInWorkingFolder(file));
  const folders = [...new Set(code.map(parentOf))];
  return roots.flatMap((declared) => {
    const glob = new Minimatch(declared.path, { dot: true, nonegate: true, nocomment: true });
    return folders
      .filter((folder) => folder === declared.path || glob.match(folder))
      .flatMap((path) =>
        (declared.environments ? Object.keys(declared.environments) : environments.of(path)).map(
          (environment) => {
            const own = declared.environments?.[environment];
            const root = {
              varFiles: [...(declared.var_files ?? []), ...(own?.var_files ?? [])],
              backendConfig: [...(declared.backend_config ?? []), ...(own?.backend_config ?? [])],
              workspace: own?.workspace ?? declared.workspace,
              dependsOn: declared.depends_on,
            };
            return { id: unitId({ path, environment }), path, environment, root };
          },
        ),
      );
  });
}
