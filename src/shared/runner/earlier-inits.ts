import fs from 'node:fs';
import path from 'node:path';
import type { Unit } from '../detect/unit.ts';
import { stateAddress } from './backend.ts';
import type { Stage } from './stage.ts';
import { dropStaleCode } from './stale-code.ts';
import { INIT_MARKER, initialisedFolders } from './terragrunt-cache.ts';

const dataOf = (folder: string) => path.join(folder, '.terraform');
const asideOf = (folder: string) => path.join(folder, '.terraform-set-aside');

/** Terragrunt would trust an earlier init, even though the code, the backend or the lock file has changed since. */
export class EarlierInits {
  readonly #stage: Stage;
  /** The working folders whose init is set aside, by their unit's path. */
  readonly #aside = new Map<string, string[]>();

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /**
   * For a unit whose outputs may be read. Terragrunt reads a `remote_state` from an initialised folder without a
   * look at the configuration, so that folder must not look initialised. Its providers are kept for later.
   */
  beforeReading(unit: Unit): void {
    const { root } = this.#stage;
    const env = this.#stage.environmentOf(unit);
    // A state in the folder itself can be read in no other way.
    const holdsState = (cwd: string) =>
      unit.facts().backend?.type === 'local' && stateAddress({ cwd, env }, root).isRelative;
    const folders = this.#requireInit(unit).filter((cwd) => unit.facts().hasRemoteState && !holdsState(cwd));
    if (folders.length > 0) this.#aside.set(unit.path, folders);
    for (const folder of folders) {
      fs.rmSync(asideOf(folder), { recursive: true, force: true });
      fs.renameSync(dataOf(folder), asideOf(folder));
    }
  }

  beforeVisit(unit: Unit): void {
    this.#putBack(unit.path);
    this.#requireInit(unit);
  }

  close(): void {
    for (const unitPath of this.#aside.keys()) this.#putBack(unitPath);
  }

  #requireInit(unit: Unit): string[] {
    const folders = initialisedFolders(this.#stage.folderOf(unit));
    for (const folder of folders) {
      dropStaleCode(unit, folder, this.#stage.root);
      const marker = path.join(folder, INIT_MARKER);
      this.#stage.borrowed.borrow(marker);
      fs.writeFileSync(marker, '');
    }
    return folders;
  }

  #putBack(unitPath: string): void {
    for (const folder of this.#aside.get(unitPath) ?? []) {
      if (fs.existsSync(dataOf(folder))) fs.rmSync(asideOf(folder), { recursive: true, force: true });
      else if (fs.existsSync(asideOf(folder))) fs.renameSync(asideOf(folder), dataOf(folder));
    }
    this.#aside.delete(unitPath);
  }
}
