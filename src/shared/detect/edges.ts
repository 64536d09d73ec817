import { groupBy } from '../group-by.ts';
import { WILDCARD } from '../hcl/partial.ts';
import { foldersUpFrom, PathList } from '../repo/paths.ts';
import { STACK_NAME } from '../terragrunt/reader.ts';
import { keyOf, locationOf, mayBeSame, type StateLocation } from '../terragrunt/state.ts';
import { isWhollyUnknown, matcherOf } from '../terragrunt/unknown-paths.ts';
import type { Candidate } from './candidates.ts';
import type { Problem } from './detection.ts';
import { dependentsById, sortWithCycles } from './graph.ts';
import type { Edge } from './outline.ts';
import { rootModules, stateOf } from './states.ts';
import type { Survey } from './survey.ts';
import { type Dependency, unitId, type UnitName } from './unit.ts';

/** Turns the folders that units name into the units that are there. */
export class EdgeResolver {
  readonly problems: Problem[] = [];
  readonly #survey: Survey;
  readonly #byPath: ReadonlyMap<string, Candidate[]>;
  readonly #units: readonly Candidate[];
  /** Edges that may not be there at plan time. */
  readonly #guesses = new Set<Dependency>();
  #paths: PathList | undefined;
  #states: { candidate: Candidate; location: StateLocation; key: string }[] | undefined;

  constructor(survey: Survey, units: readonly Candidate[]) {
    this.#survey = survey;
    this.#units = units;
    this.#byPath = groupBy(units, ({ path }) => path);
  }

  exactlyAt(folder: string): Candidate[] {
    return this.#byPath.get(folder) ?? [];
  }

  /** A folder that is in several environments is taken in the unit's own, if it is in that one. */
  unitsAt(folder: string, from: UnitName): UnitName[] {
    const exact = this.#byPath.get(folder);
    if (exact?.length === 1) return exact;
    const paths = exact ? [folder] : this.#pathsFor(folder, from);
    if (paths.length === 0 && !folder.includes(WILDCARD)) {
      const names = this.#survey.environments.of(folder);
      return [
        { path: folder, environment: names.includes(from.environment) ? from.environment : (names[0] ?? '') },
      ];
    }
    return paths.flatMap((path) => {
      const all = this.#byPath.get(path) ?? [];
      const near = all.filter(({ environment }) => environment === from.environment);
      return near.length > 0 || isWhollyUnknown(folder) ? near : all;
    });
  }

  #pathsFor(folder: string, from: UnitName): readonly string[] {
    this.#paths ??= new PathList(this.#byPath.keys());
    if (folder.includes(WILDCARD))
      return this.#paths.all.filter(matcherOf(folder)).filter((path) => path !== from.path);
    const holder = foldersUpFrom(folder).find((above) => this.#byPath.get(above)?.[0]?.generated?.unexpanded);
    if (holder !== undefined) return holder === from.path ? [] : [holder];
    return this.#survey.reader.locate(`${folder}/${STACK_NAME}`).kind === 'file'
      ? this.#paths.below(folder)
      : [];
  }

  dependenciesOf(unit: Candidate): Dependency[] {
    const dependencies = new Map<string, Dependency>();
    const add = (target: UnitName, { certain, outputs }: Omit<Edge, 'path'>) => {
      const id = unitId(target);
      const before = dependencies.get(id);
      const dependency = before ?? { id, path: target.path, environment: target.environment, outputs };
      if (before)
        before.outputs =
          outputs === 'all' || before.outputs === 'all'
            ? 'all'
            : [...new Set([...before.outputs, ...outputs])];
      dependencies.set(id, dependency);
      if (certain) this.#guesses.delete(dependency);
      else if (!before) this.#guesses.add(dependency);
    };
    const { edges } = this.#survey.outline(unit);
    const missing: string[] = [];
    for (const edge of edges) {
      if (edge.path.includes(WILDCARD) && isWhollyUnknown(edge.path)) {
        this.problems.push({
          path: unit.path,
          message:
            'A dependency path is not known until plan time, so it may be any unit of its environment. Set the variable that it uses in .terrace.yml.',
        });
      }
      for (const target of this.unitsAt(edge.path, unit)) {
        const exists = this.#byPath.has(target.path);
        // A stack's outputs are by unit, and an unexpanded unit may be many.
        if (exists || edge.certain)
          add(
            target,
            target.path === edge.path || edge.path.includes(WILDCARD) ? edge : { ...edge, outputs: 'all' },
          );
        if (!exists && edge.certain) missing.push(edge.path);
      }
    }
    if (missing.length > 0)
      this.problems.push({
        path: unit.path,
        message: `It depends on what is not a unit: ${missing.join(', ')}.`,
      });
    for (const read of unit.root
      ? rootModules(this.#survey, unit).flatMap(({ stateReads }) => stateReads)
      : []) {
      const location = locationOf(this.#survey.reader, unit.path, read, read.workspace);
      const others = this.#allStates().filter(({ candidate }) => candidate !== unit);
      const key = keyOf(location);
      const exact = others.filter((state) => state.key === key);
      const targets =
        exact.length > 0 ? exact : others.filter((state) => mayBeSame(state.location, location));
      for (const { candidate } of targets)
        add(candidate, { certain: exact.length > 0, outputs: read.outputs });
    }
    return [...dependencies.values()];
  }

  #allStates() {
    return (this.#states ??= this.#units.flatMap((candidate) => {
      const state = stateOf(this.#survey, candidate, this.#survey.evaluate(candidate));
      return state ? [{ candidate, location: state.location, key: keyOf(state.location) }] : [];
    }));
  }

  /** A guess that would close a cycle cannot be right together with the rest, so it is dropped. */
  dropCyclicGuesses(nodes: { id: string; dependencies: Dependency[] }[]): void {
    if (this.#guesses.size === 0 || sortWithCycles(nodes).cycles.length === 0) return;
    const guesses = nodes.map((node) => node.dependencies.filter((edge) => this.#guesses.has(edge)));
    for (const node of nodes)
      node.dependencies = node.dependencies.filter((edge) => !this.#guesses.has(edge));
    const dependents = dependentsById(nodes);
    for (const [index, node] of nodes.entries()) {
      if (!guesses[index]?.length) continue;
      const downstream = new Set([node.id]);
      for (const id of downstream)
        for (const dependent of dependents.get(id) ?? []) downstream.add(dependent.id);
      for (const edge of guesses[index].filter(({ id }) => !downstream.has(id))) {
        node.dependencies.push(edge);
        dependents.set(edge.id, [...(dependents.get(edge.id) ?? []), node]);
      }
    }
  }
}
