import { type EngineVersion, engineVersion, locksPluginCache } from '../runner/engine.ts';
import { initModule } from '../runner/module-commands.ts';
import type { ProcessOptions } from '../runner/process.ts';
import { limiter } from '../runner/scheduler.ts';
import type { Diagnostic } from '../runner/tool-output.ts';
import type { Scratch } from './scratch.ts';

/** Lets the modules of a run share one download of each provider, which the engines do not make safe. */
export class ProviderCache {
  readonly #scratch: Scratch;
  readonly #oneAtATime = limiter(1);
  readonly #versions = new Map<string, Promise<EngineVersion>>();
  #ownFolder: string | undefined;

  constructor(scratch: Scratch) {
    this.#scratch = scratch;
  }

  versionOf(engine: string, { env, cwd }: ProcessOptions): Promise<EngineVersion> {
    const version = this.#versions.get(engine) ?? engineVersion(engine, env, cwd);
    this.#versions.set(engine, version);
    return version;
  }

  /** For a throwaway copy whose lock file, if it has one, holds no checksums. */
  async init(engine: string, options: ProcessOptions): Promise<Diagnostic[]> {
    const env = {
      ...options.env,
      TF_PLUGIN_CACHE_DIR:
        options.env.TF_PLUGIN_CACHE_DIR || (this.#ownFolder ??= this.#scratch.emptyFolder()),
      // Otherwise a provider with no checksum is downloaded again, over the copy that another module is running.
      TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: 'true',
    };
    const init = () => initModule(engine, { ...options, env });
    return locksPluginCache(await this.versionOf(engine, options)) ? init() : this.#oneAtATime(init);
  }
}
