import { withBudget } from '../hcl/limits.ts';
import type { Mapping, Value } from '../hcl/values.ts';
import type { FileTree } from '../repo/file-tree.ts';
import { childOf, foldersUpFrom, nameOf } from '../repo/paths.ts';
import type { Settings } from '../repo/settings.ts';
import { type Config, evaluateUnit, startRun, type Variables } from '../terragrunt/config.ts';
import { ConfigFile, type Fault } from '../terragrunt/config-file.ts';
import { asValue } from '../terragrunt/exposed.ts';
import { Reader, type ReaderOptions, STACK_NAME } from '../terragrunt/reader.ts';
import type { Copy } from '../terragrunt/stacks.ts';
import { unreadable } from '../terragrunt/unknown-paths.ts';
import { type Candidate, findCandidates } from './candidates.ts';
import { Environments } from './environments.ts';
import { type Outline, outlineOf } from './outline.ts';
import type { UnitId } from './unit.ts';

export interface Evaluation extends Config {
  /** The changed paths that it read. With none, the other tree gives the same. */
  touched: string[];
  /** It went past a limit, so nothing is known about it. */
  abandoned: boolean;
}

/** The candidates of one tree. It keeps only an outline of each, so memory stays small. */
export class Survey {
  readonly reader: Reader;
  readonly settings: Settings;
  readonly environments: Environments;
  readonly candidates: ReadonlyMap<UnitId, Candidate>;
  readonly copies: readonly Copy[];
  readonly #outlines = new Map<UnitId, Outline>();

  constructor(tree: FileTree, settings: Settings, options: ReaderOptions) {
    this.reader = new Reader(tree, options);
    this.settings = settings;
    this.environments = new Environments(settings);
    ({ candidates: this.candidates, copies: this.copies } = findCandidates(
      this.reader,
      settings,
      this.environments,
    ));
  }

  variablesOf({ environment }: Candidate): Variables {
    return this.environments.variablesOf(environment);
  }

  evaluate(candidate: Candidate): Evaluation {
    try {
      const { result, touched } = this.reader.track(() =>
        withBudget(() => {
          const config = this.#configOf(candidate);
          if (!this.#outlines.has(candidate.id))
            this.#outlines.set(candidate.id, outlineOf(this.reader, candidate, config));
          return config;
        }),
      );
      const { settings, commands, marked, faults, guessed, file } = result;
      return { settings, commands, marked, faults, guessed, file, touched, abandoned: false };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const reason = `it is past what Terrace evaluates (${error.message}), so any change selects it`;
      const config = plainConfig(new Map([['inputs', unreadable(null)]]), [
        { file: candidate.path, line: undefined, reason },
      ]);
      this.#outlines.set(candidate.id, { ...outlineOf(this.reader, candidate, config), isUnreadable: true });
      return { ...config, touched: [], abandoned: true };
    }
  }

  outline(candidate: Candidate): Outline {
    return this.#outlines.get(candidate.id) ?? (this.evaluate(candidate), this.outline(candidate));
  }

  /** For a candidate that is known to come out as it does in the other tree. */
  adopt(id: UnitId, outline: Outline): void {
    this.#outlines.set(id, outline);
  }

  #configOf(candidate: Candidate): Config {
    const { path, root, generated } = candidate;
    if (root) return plainConfig(new Map(), []);
    if (!generated) return evaluateUnit(this.reader, path, this.variablesOf(candidate));
    this.reader.touch(generated.touched);
    const config = generated.unexpanded
      ? this.#surroundingsOf(candidate)
      : evaluateUnit(this.reader, path, this.variablesOf(candidate));
    return {
      ...config,
      faults: [...generated.faults, ...config.faults],
      marked: [...generated.marked, ...config.marked],
    };
  }

  /** A unit from a remote source reaches this repository through the files above it, so all of those count. */
  #surroundingsOf(candidate: Candidate): Config {
    const { reader } = this;
    const run = startRun(reader, candidate.path, this.variablesOf(candidate));
    const unit = new ConfigFile(run, childOf(candidate.path, 'terragrunt.hcl'));
    const isConfig = (name: string) => /^[^.].*\.hcl$/.test(name) && name !== STACK_NAME;
    const settings: Mapping = new Map<string, Value>([['inputs', unreadable(null)]]);
    for (const folder of foldersUpFrom(candidate.path).slice(1)) {
      reader.touch(reader.changed.in(folder).filter((file) => isConfig(nameOf(file))));
      for (const name of reader.list(folder, 'in').filter(isConfig)) {
        const file = new ConfigFile(run, childOf(folder, name), unit);
        settings.set(`what it may include from ${file.file}`, asValue(file));
        const state = file.settings().get('remote_state');
        if (state !== undefined && !settings.has('remote_state')) settings.set('remote_state', state);
      }
    }
    return plainConfig(settings, []);
  }
}

function plainConfig(settings: Mapping, faults: Fault[]): Config {
  return { settings, commands: [], marked: [], faults, guessed: [], file: undefined };
}
