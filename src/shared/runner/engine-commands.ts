import fs from 'node:fs';
import path from 'node:path';
import { LOCK_FILE } from '../terragrunt/file-kinds.ts';
import { type EngineVersion, engineVersion, isAtLeast, locksPluginCache } from './engine.ts';
import { parseExact } from './outputs.ts';
import type { OutputsJson } from './plan-json.ts';
import { type ProcessOutcome, runProcess } from './process.ts';
import type { RunContext } from './run-context.ts';
import { type Limiter, limiter } from './scheduler.ts';
import { toolFailure } from './tool-output.ts';
import { versionPlaces } from './version-files.ts';

/** A folder in which the engine can run, with all that it needs there. */
export interface Site {
  engine: string;
  version: EngineVersion;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** `-var` and `-var-file` arguments. */
  variables: string[];
}

const VERSION_FILES = [...new Map([...versionPlaces('tofu'), ...versionPlaces('terraform')]).keys()];

export function dataFolder({ cwd, env }: Pick<Site, 'cwd' | 'env'>): string {
  return path.resolve(cwd, env.TF_DATA_DIR || '.terraform');
}

/** OpenTofu takes variables in its backend, module sources and state encryption, so every command needs them. */
export function earlyVariables(site: Site): string[] {
  return isAtLeast(site.version, 'OpenTofu', 8) ? site.variables : [];
}

/** Runs the engine for a whole plan or apply, never more than `parallelism` processes at once. */
export class Engines {
  readonly #context: RunContext;
  readonly #slots: Limiter;
  readonly #installer = limiter(1);
  readonly #versions = new Map<string, Promise<EngineVersion>>();

  constructor(context: RunContext) {
    this.#context = context;
    this.#slots = limiter(context.parallelism);
  }

  /** Asked once for all the folders that a version manager would treat alike. */
  version(engine: string, folder: string, env: NodeJS.ProcessEnv): Promise<EngineVersion> {
    let cwd = folder;
    const isPinned = () => VERSION_FILES.some((name) => fs.existsSync(path.join(cwd, name)));
    while (cwd !== path.dirname(cwd) && !isPinned()) cwd = path.dirname(cwd);
    const key = `${engine}\0${cwd}`;
    const version =
      this.#versions.get(key) ??
      engineVersion(engine, { ...env, TF_CLI_ARGS: undefined }, isPinned() ? cwd : this.#context.git.root);
    this.#versions.set(key, version);
    return version;
  }

  run(site: Site, args: readonly string[], outputTo?: number): Promise<ProcessOutcome> {
    const env = {
      ...site.env,
      TF_IN_AUTOMATION: '1',
      TF_INPUT: '0',
      CHECKPOINT_DISABLE: '1',
      // The engine's log holds requests in clear, and with no file it would be part of an error.
      ...(site.env.TF_LOG_PATH
        ? {}
        : { TF_LOG: undefined, TF_LOG_CORE: undefined, TF_LOG_PROVIDER: undefined }),
    };
    const { signal } = this.#context;
    // These end a unit's work, which lets its dependents start.
    const isLastStep = args[0] === 'show' || args[0] === 'output';
    return this.#slots(
      () => runProcess(site.engine, args, { cwd: site.cwd, env, signal, outputTo }),
      isLastStep,
    );
  }

  /** `args` starts with `init`. */
  init(site: Site, args: readonly string[]): Promise<ProcessOutcome> {
    const words = [...args, '-input=false', '-no-color'];
    if (!site.env.TF_PLUGIN_CACHE_DIR) return this.run(site, words);
    // With no lock file, every engine writes a cached provider anew, even while another unit is starting it.
    const reuse = fs.existsSync(path.join(site.cwd, LOCK_FILE))
      ? {}
      : { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: 'true' };
    const install = () => this.run({ ...site, env: { ...reuse, ...site.env } }, words);
    return locksPluginCache(site.version) ? install() : this.#installer(install);
  }

  /** The stdout of a command that only reads. `options` go before `operands`. */
  async read(site: Site, options: readonly string[], ...operands: string[]): Promise<string> {
    const args = [...options, ...earlyVariables(site), ...operands];
    const outcome = await this.run({ ...site, env: { ...site.env, TF_CLI_ARGS: '-no-color' } }, args);
    if (outcome.exitCode === 0) return outcome.stdout;
    // What it has printed so far is state, not a diagnostic.
    throw toolFailure(`${path.basename(site.engine)} ${options.join(' ')}`, { ...outcome, stdout: '' });
  }

  async outputs(site: Site): Promise<OutputsJson> {
    const text = await this.read(site, ['output', '-json']);
    // A wrapper or a credential helper may print lines of its own.
    return parseExact(text.slice(text.search(/^\{/m), text.lastIndexOf('}') + 1)) as OutputsJson;
  }
}
