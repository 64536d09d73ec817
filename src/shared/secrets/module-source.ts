import fs from 'node:fs';
import path from 'node:path';
import { groupBy } from '../group-by.ts';
import { parseHcl } from '../hcl/parser.ts';
import type { Body } from '../hcl/syntax.ts';
import { remembered } from '../remembered.ts';
import { parentOf } from '../repo/paths.ts';
import type { Tree } from '../repo/tree.ts';
import { isLoadedCode } from '../terragrunt/file-kinds.ts';

export interface ModuleFile {
  name: string;
  text: string;
  body: Body;
}

/** A module's code, and the way to the modules that it calls. Undefined stands for one that cannot be read. */
export interface ModuleSource {
  files: ModuleFile[];
  call(name: string, source: string | undefined): ModuleSource | undefined;
}

const LOCAL_SOURCE = /^\.\.?(\/|$)/;

/** Reads modules for a whole run. Many units share one module, so each text is parsed once. */
export class ModuleReader {
  readonly #bodies = new Map<string, Body>();
  readonly #listingOf = remembered((tree: Tree) => groupBy([...tree.paths()].filter(isLoadedCode), parentOf));

  /** As the engine saw it: with the generated files, and the modules that `init` downloaded. */
  inFolder(root: string, dataFolder = '.terraform'): ModuleSource | undefined {
    const installed = installedModules(path.resolve(root, dataFolder, 'modules/modules.json'));
    const open = (folder: string, key: string): ModuleSource | undefined => {
      const files = this.#read(
        () => fs.readdirSync(folder),
        (name) => fs.readFileSync(path.join(folder, name), 'utf8'),
      );
      const call = (name: string, source = '') => {
        const downloaded = installed.get(key + name);
        if (LOCAL_SOURCE.test(source)) return open(path.join(folder, source), `${key}${name}.`);
        return downloaded === undefined ? undefined : open(path.resolve(root, downloaded), `${key}${name}.`);
      };
      return files && { files, call };
    };
    return open(root, '');
  }

  /** As the repository holds it. Terragrunt copies the unit's own files over the module's, hence several folders. */
  inTree(tree: Tree, folders: [module: string, ...others: string[]]): ModuleSource | undefined {
    const listing = this.#listingOf(tree);
    const files = this.#read(
      () => [...new Set(folders)].flatMap((folder) => listing.get(folder) ?? []),
      (file) => tree.text(file) ?? '',
    );
    const call = (_name: string, source = '') =>
      LOCAL_SOURCE.test(source) ? this.inTree(tree, [path.posix.join(folders[0], source, '.')]) : undefined;
    return files && listing.has(folders[0]) ? { files, call } : undefined;
  }

  #read(list: () => string[], read: (file: string) => string): ModuleFile[] | undefined {
    try {
      return list()
        .filter(isLoadedCode)
        .map((file) => {
          const text = read(file);
          const body = this.#bodies.get(text) ?? parseHcl(text, file);
          this.#bodies.set(text, body);
          return { name: path.basename(file), text, body };
        });
    } catch {
      // The engine reports what is wrong with it. Here it only means that nothing can be followed.
      return undefined;
    }
  }
}

/** Folders by call path, such as `network.subnets`. */
function installedModules(manifest: string): Map<string, string> {
  try {
    const { Modules } = JSON.parse(fs.readFileSync(manifest, 'utf8')) as {
      Modules: { Key: string; Dir: string }[];
    };
    return new Map(Modules.map(({ Key, Dir }) => [Key, Dir]));
  } catch {
    return new Map();
  }
}
