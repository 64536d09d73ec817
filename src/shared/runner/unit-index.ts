import path from 'node:path';
import type { Catalog } from '../detect/detection.ts';
import { type Unit, type UnitId, unitId } from '../detect/unit.ts';
import { folderHash, unitFolderOf } from './terragrunt-cache.ts';

/** The units of a run and all their upstreams, found by id or by the folder in which the engine is called. */
export class UnitIndex {
  readonly #root: string;
  readonly #catalog: Catalog;
  readonly #byId = new Map<UnitId, Unit>();
  readonly #byPath = new Map<string, Unit>();
  readonly #byHash = new Map<string, string>();
  #hasAll = false;

  constructor(root: string, catalog: Catalog) {
    this.#root = root;
    this.#catalog = catalog;
  }

  /** Returns those of the units and their upstreams that were not known yet. */
  add(units: readonly Unit[]): Unit[] {
    const pending = [...units];
    const added: Unit[] = [];
    for (const unit of pending) {
      if (this.#byId.get(unit.id) === unit) continue;
      this.#byId.set(unit.id, unit);
      this.#byPath.set(unit.path, unit);
      this.#addFolder(unit);
      added.push(unit);
      for (const { id } of unit.dependencies) {
        const upstream = this.#byId.has(id) ? undefined : this.#catalog.unit(id);
        if (upstream) pending.push(upstream);
      }
    }
    return added;
  }

  unit(id: UnitId): Unit | undefined {
    return this.#byId.get(id) ?? this.#catalog.unit(id);
  }

  /** The unit that the engine is called for in `cwd`, as `environment` sees it. It may be one that we do not know. */
  ownerOf(cwd: string, environment: string): { id: UnitId; path: string; unit: Unit | undefined } {
    const folder = unitFolderOf(cwd, (hash) => this.#byHash.get(hash) ?? this.#amongAll(hash));
    const name = { path: path.relative(this.#root, folder) || '.', environment };
    const unit = this.unit(unitId(name)) ?? this.#byPath.get(name.path);
    return { id: unit?.id ?? unitId(name), path: name.path, unit };
  }

  /** Whether the unit's folder is deployed to another environment too. */
  isShared({ path, environment }: Unit): boolean {
    const { environments, roots } = this.#catalog.settings;
    const names = [environments, ...roots.map((root) => root.environments ?? {})].flatMap(Object.keys);
    return names.some(
      (name) => name !== environment && this.#catalog.unit(unitId({ path, environment: name })),
    );
  }

  /** Whether detection knows that `unit` depends on `id`, however indirectly. */
  reaches(unit: Unit, id: UnitId): boolean {
    const seen = new Set([unit.id]);
    for (const next of seen) {
      for (const upstream of this.unit(next)?.dependencies ?? []) seen.add(upstream.id);
      if (seen.has(id)) return true;
    }
    return false;
  }

  #addFolder(unit: Unit): void {
    const folder = path.resolve(this.#root, unit.path);
    this.#byHash.set(folderHash(folder), folder);
  }

  #amongAll(hash: string): string | undefined {
    if (!this.#hasAll) for (const unit of this.#catalog.units()) this.#addFolder(unit);
    this.#hasAll = true;
    return this.#byHash.get(hash);
  }
}
