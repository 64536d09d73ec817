import fs from 'node:fs';
import path from 'node:path';
import type { Catalog } from '../detect/detection.ts';
import type { RunSecrets } from '../secrets/run-secrets.ts';
import { Checkout } from './checkout.ts';
import { Engines } from './engine-commands.ts';
import { temporaryFolder } from './folders.ts';
import { lazyCollector } from './quick-start.ts';
import type { RunContext } from './run-context.ts';
import { limiter } from './scheduler.ts';
import { Stage } from './stage.ts';

/** Everything that one plan or apply puts on disk, and takes away again. */
export class Workshop {
  readonly engines: Engines;
  readonly head: Checkout;
  readonly #context: RunContext;
  readonly #secrets: RunSecrets;
  readonly #scratch = temporaryFolder('run');
  readonly #earlier = new Map<string, Promise<Checkout>>();
  readonly #git = limiter(1);

  constructor(context: RunContext, head: Catalog, secrets: RunSecrets) {
    this.#context = {
      ...context,
      env: { ...context.env, ...lazyCollector(context.env, context.parallelism) },
    };
    this.#secrets = secrets;
    this.engines = new Engines(this.#context);
    this.head = this.#open(context.git.root, head);
  }

  /** A new private folder. */
  folder(): string {
    return fs.mkdtempSync(path.join(this.#scratch, 'work-'));
  }

  /** An earlier commit, which still has the configuration of a removed unit. */
  at(commit: string, catalog: Catalog): Promise<Checkout> {
    const checkout = this.#earlier.get(commit) ?? this.#git(() => this.#addWorktree(commit, catalog));
    this.#earlier.set(commit, checkout);
    return checkout;
  }

  async close(): Promise<void> {
    await this.head.close();
    for (const earlier of await Promise.allSettled(this.#earlier.values())) {
      if (earlier.status === 'rejected') continue;
      await earlier.value.close();
      await this.#context.git.tryRun(['worktree', 'remove', '--force', earlier.value.stage.root]);
    }
    fs.rmSync(this.#scratch, { recursive: true, force: true });
  }

  #open(root: string, catalog: Catalog): Checkout {
    const stage = new Stage(this.#context, this.engines, root, this.folder(), this.#secrets);
    return new Checkout(stage, catalog, (id, outputs) => this.#secrets.learnOutputs(id, outputs));
  }

  async #addWorktree(commit: string, catalog: Catalog): Promise<Checkout> {
    const { git } = this.#context;
    // The same name, since a state key can hold `basename(get_repo_root())`.
    const root = path.join(this.folder(), path.basename(git.root));
    await git.run(['-c', 'core.hooksPath=/dev/null', 'worktree', 'add', '--quiet', '--detach', root, commit]);
    // A unit that needs a submodule which cannot be fetched fails with Terragrunt's own words.
    if (fs.existsSync(path.join(root, '.gitmodules'))) {
      await git.tryRun(['-C', root, 'submodule', 'update', '--init', '--recursive']);
    }
    return this.#open(root, catalog);
  }
}
