import fs from 'node:fs';
import path from 'node:path';
import type { UnitId } from '../detect/unit.ts';
import { LOCK_FILE } from '../terragrunt/file-kinds.ts';
import type { Site } from './engine-commands.ts';
import type { OutputsJson } from './plan-json.ts';
import type { Stage } from './stage.ts';
import { isBackendOnly } from './terragrunt-cache.ts';
import { toolFailure } from './tool-output.ts';

/** An init that Terragrunt asked for ahead of reading outputs, put off until they turn out to be needed. */
export interface PendingInit {
  site: Site;
  args: string[];
}

/** What Terragrunt is told when it asks for an upstream's outputs. Each state is read at most once. */
export class UpstreamOutputs {
  readonly #stage: Stage;
  readonly #onRead: (id: UnitId, outputs: OutputsJson) => void;
  readonly #answers = new Map<UnitId, Promise<OutputsJson>>();

  constructor(stage: Stage, onRead: (id: UnitId, outputs: OutputsJson) => void) {
    this.#stage = stage;
    this.#onRead = onRead;
  }

  set(id: UnitId, outputs: OutputsJson): void {
    this.#answers.set(id, Promise.resolve(outputs));
  }

  forget(id: UnitId): void {
    this.#answers.delete(id);
  }

  get(id: UnitId): Promise<OutputsJson> | undefined {
    return this.#answers.get(id);
  }

  /** Reads the state through the folder and the credentials that Terragrunt has prepared for it. */
  read(
    upstream: { id: UnitId; path: string },
    site: Site,
    init: PendingInit | undefined,
  ): Promise<OutputsJson> {
    const known = this.#answers.get(upstream.id);
    if (known) return known;
    const reading = this.#fromState(upstream, site, init).then((outputs) => {
      this.#onRead(upstream.id, outputs);
      return outputs;
    });
    this.#answers.set(upstream.id, reading);
    reading.catch(() => this.#answers.get(upstream.id) === reading && this.forget(upstream.id));
    return reading;
  }

  async #fromState(
    upstream: { path: string },
    site: Site,
    init: PendingInit | undefined,
  ): Promise<OutputsJson> {
    const { engines } = this.#stage;
    if (!init) return engines.outputs(site);
    if (!isBackendOnly(site.cwd)) {
      const outcome = await this.#stage.init(upstream, init.site, init.args);
      if (outcome.exitCode !== 0) throw toolFailure(`init of ${upstream.path}`, { ...outcome, stdout: '' });
      return engines.outputs(site);
    }
    // Outputs need no provider. With nowhere to find one, init fails just after it has set up the backend.
    fs.rmSync(path.join(site.cwd, LOCK_FILE), { force: true });
    const outcome = await engines.run(init.site, [...init.args, '-no-color', '-plugin-dir=.']);
    return engines.outputs(site).catch((error: unknown) => {
      const isCause = outcome.exitCode !== 0 && !/provider/i.test(outcome.stderr);
      throw isCause ? toolFailure(`init of ${upstream.path}`, { ...outcome, stdout: '' }) : error;
    });
  }
}
