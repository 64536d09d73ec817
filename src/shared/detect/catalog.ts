import { TerraceError } from '../errors.ts';
import type { FileTree } from '../repo/file-tree.ts';
import type { Git } from '../repo/git.ts';
import { isWithin } from '../repo/paths.ts';
import { entriesOnDisk, readTrees } from '../repo/read-trees.ts';
import { loadSettings, type Settings, SETTINGS_FILE } from '../repo/settings.ts';
import type { Candidate } from './candidates.ts';
import type { Catalog, Problem } from './detection.ts';
import { EdgeResolver } from './edges.ts';
import { factsOf } from './facts.ts';
import { type Role, rolesIn } from './roles.ts';
import { Survey } from './survey.ts';
import { type Unit, type UnitFacts, type UnitId, unitId } from './unit.ts';

/** The files that nearly every run reads, so they are fetched together at the start. */
export function isConfiguration(path: string): boolean {
  return /\.(hcl|tf|tofu)(\.json)?$/.test(path) || path === SETTINGS_FILE;
}

export class SurveyCatalog implements Catalog {
  readonly survey: Survey;
  readonly tree: FileTree;
  readonly settings: Settings;
  #graph: { units: Map<UnitId, Unit>; live: Unit[]; unexpanded: Unit[]; resolver: EdgeResolver } | undefined;
  #roleOf: ((candidate: Candidate) => Role) | undefined;
  readonly #kept = new Set<UnitId>();
  #checkout: Survey | undefined;

  constructor(survey: Survey) {
    this.survey = survey;
    this.tree = survey.reader.tree;
    this.settings = survey.settings;
  }

  units(): Unit[] {
    return [...this.#build().live];
  }

  unit(id: UnitId): Unit | undefined {
    return this.#build().units.get(id);
  }

  /** Ignored units too. */
  allUnits(): Unit[] {
    return [...this.#build().units.values()];
  }

  /** Dependencies that lead nowhere. */
  problems(): Problem[] {
    return this.#build().resolver.problems;
  }

  /** The units of a folder, one for each of its environments. */
  unitsAt(path: string): Unit[] {
    return this.#build()
      .resolver.exactlyAt(path)
      .flatMap(({ id }) => this.unit(id) ?? []);
  }

  unexpanded(): Unit[] {
    return this.#build().unexpanded;
  }

  roleOf(candidate: Candidate): Role {
    return this.#kept.has(candidate.id) ? 'unit' : this.#ownRoleOf(candidate);
  }

  isHollow(id: UnitId): boolean {
    const candidate = this.survey.candidates.get(id);
    return candidate !== undefined && this.#ownRoleOf(candidate) !== 'unit';
  }

  /** Counts a candidate as a unit whatever it looks like. Only before the units are first asked for. */
  keep(ids: ReadonlySet<UnitId>): void {
    for (const id of ids) this.#kept.add(id);
  }

  #ownRoleOf(candidate: Candidate): Role {
    return (this.#roleOf ??= rolesIn(this.survey))(candidate);
  }

  #build() {
    if (this.#graph) return this.#graph;
    const { survey } = this;
    const candidates = [...survey.candidates.values()]
      .filter((candidate) => this.roleOf(candidate) === 'unit')
      .sort((a, b) => (a.path === b.path ? (a.id < b.id ? -1 : 1) : a.path < b.path ? -1 : 1));
    const resolver = new EdgeResolver(survey, candidates);
    const all = candidates.map((candidate) => this.#unitOf(candidate, resolver));
    resolver.dropCyclicGuesses(all);
    const isLive = ({ path }: { path: string }) => !survey.environments.isIgnored(path);
    const units = new Map(all.map((unit) => [unit.id, unit]));
    return (this.#graph = {
      units,
      live: all.filter(isLive),
      unexpanded: all.filter((unit) => unit.unexpanded),
      resolver,
    });
  }

  #unitOf(candidate: Candidate, resolver: EdgeResolver): Unit {
    const { survey } = this;
    const { id, path, environment, root, generated } = candidate;
    let facts: UnitFacts | undefined;
    const unit: Unit = {
      id,
      path,
      environment,
      variables: survey.variablesOf(candidate).variables,
      dependencies: resolver.dependenciesOf(candidate),
      facts: () => {
        this.#checkout ??= new Survey(this.tree, this.settings, {
          root: survey.reader.root,
          seesIgnoredFiles: true,
        });
        const unitsAt = (folder: string) => resolver.unitsAt(folder, candidate).map(unitId);
        return (facts ??= factsOf(candidate, { survey, checkout: this.#checkout, unitsAt }));
      },
    };
    if (root)
      unit.root = { varFiles: root.varFiles, backendConfig: root.backendConfig, workspace: root.workspace };
    if (generated) unit.stack = generated.stack;
    if (generated?.unexpanded) unit.unexpanded = true;
    return unit;
  }
}

/** The units of a commit, or of the working tree. */
export async function readCatalog(git: Git, commit: string | undefined): Promise<SurveyCatalog> {
  const { head } = await readTrees(git, { base: undefined, head: commit }, isConfiguration);
  return new SurveyCatalog(
    new Survey(head, await loadSettings(head.text(SETTINGS_FILE)), { root: git.root }),
  );
}

/** The units that an `unexpanded` one stands for, once `terragrunt stack generate` has run in the checkout at `root`. */
export function expandUnit(catalog: Catalog, unit: Unit, root: string): Unit[] {
  if (!(catalog instanceof SurveyCatalog)) throw new TypeError('The catalog is not one that detection made.');
  const tree = catalog.tree.with(catalog.tree.commit, new Map(entriesOnDisk(root, unit.path)));
  const expanded = new SurveyCatalog(new Survey(tree, catalog.settings, { root }));
  const units = expanded
    .units()
    .filter(
      ({ path, environment }) =>
        isWithin(path, unit.path) &&
        (environment === unit.environment || expanded.survey.environments.of(path).length === 1),
    );
  const left = units.find(({ unexpanded }) => unexpanded);
  if (!left) return units;
  throw new TerraceError(
    `Cannot tell which units ${left.path} holds, even once its stack is generated. Give each unit and stack in ${left.stack ?? '.'} a path that the repository alone decides.`,
  );
}
