import fs from 'node:fs';
import path from 'node:path';
import type { Unit } from '../detect/unit.ts';
import type { RunSecrets } from '../secrets/run-secrets.ts';
import { LOCK_FILE } from '../terragrunt/file-kinds.ts';
import { forgetBackend } from './backend.ts';
import { BorrowedFiles, replaceFile } from './borrowed-files.ts';
import { dataFolder, type Engines, type Site } from './engine-commands.ts';
import { findEngine } from './engine.ts';
import type { ProcessOutcome } from './process.ts';
import { writeProbeAnswer } from './quick-start.ts';
import type { RunContext } from './run-context.ts';
import type { Visit } from './visit.ts';

/** What running a unit in one checkout needs, whether Terragrunt is involved or not. */
export class Stage {
  readonly context: RunContext;
  readonly engines: Engines;
  readonly root: string;
  /** A private folder. */
  readonly scratch: string;
  readonly borrowed = new BorrowedFiles();
  /** For units whose `terraform_binary` only Terragrunt could work out. */
  readonly renderedEngines = new Map<Unit, string>();
  readonly #secrets: RunSecrets;
  #probeAnswer: string | undefined;

  constructor(context: RunContext, engines: Engines, root: string, scratch: string, secrets: RunSecrets) {
    this.context = context;
    this.engines = engines;
    this.root = root;
    this.scratch = scratch;
    this.#secrets = secrets;
  }

  folderOf(unit: Pick<Unit, 'path'>): string {
    return path.resolve(this.root, unit.path);
  }

  environmentOf(unit: Unit): NodeJS.ProcessEnv {
    return { ...this.context.env, ...unit.variables };
  }

  /** For a Terragrunt that runs no hook and does not read the PATH. */
  withProbeAnswer(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
    if (env.PATH === undefined || env.PATH !== this.context.env.PATH) return env;
    this.#probeAnswer ??= writeProbeAnswer(this.scratch, env);
    return { ...env, PATH: `${this.#probeAnswer}${path.delimiter}${env.PATH}` };
  }

  /** What the engine would have been given without that. */
  withoutProbeAnswer(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
    if (this.#probeAnswer === undefined) return env;
    return { ...env, PATH: env.PATH?.replace(`${this.#probeAnswer}${path.delimiter}`, '') };
  }

  engineOf(unit: Unit): string {
    const { env } = this.context;
    const TG_TF_PATH = env.TG_TF_PATH || env.TERRAGRUNT_TFPATH || this.renderedEngines.get(unit);
    return findEngine({ ...env, TG_TF_PATH }, this.root, unit);
  }

  async siteOf(unit: Unit, cwd: string, env: NodeJS.ProcessEnv, variables: string[] = []): Promise<Site> {
    this.#secrets.learnEnvironment(unit, env);
    const engine = this.engineOf(unit);
    const version = await this.engines.version(engine, this.folderOf(unit), this.environmentOf(unit));
    return { engine, version, cwd, env: this.withoutProbeAnswer(env), variables };
  }

  /** Runs init and leaves no trace of it in the checkout once the run has ended. */
  init(
    unit: Pick<Unit, 'path' | 'root'>,
    site: Site,
    args: string[],
    lockFile?: Visit['lockFile'],
  ): Promise<ProcessOutcome> {
    const folder = this.folderOf(unit);
    this.borrowed.borrow(path.join(folder, LOCK_FILE));
    // Whoever works in this folder by hand must not find it pointing at another environment's backend.
    for (const name of unit.root ? ['terraform.tfstate', 'environment'] : []) {
      this.borrowed.borrow(path.join(dataFolder(site), name));
    }
    forgetBackend(site);
    if (!lockFile) return this.engines.init(site, args);
    replaceFile(path.join(site.cwd, LOCK_FILE), lockFile);
    return this.engines.init(site, [...args, '-upgrade=false']);
  }

  /** The file system's clock, which runs behind that of the process. */
  now(): number {
    const file = path.join(this.scratch, 'clock');
    fs.writeFileSync(file, '.');
    return fs.statSync(file).ctimeMs;
  }
}
