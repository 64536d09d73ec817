import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { apply } from '../../src/shared/apply/apply.ts';
import { detect } from '../../src/shared/detect/detect.ts';
import { openBundle } from '../../src/shared/plan/bundle.ts';
import { plan } from '../../src/shared/plan/plan.ts';
import { Git } from '../../src/shared/repo/git.ts';
import { findProgram } from '../../src/shared/runner/engine.ts';
import { runProgram } from '../support/programs.ts';
import { type Files, temporaryFolder, TestRepository } from '../support/repository.ts';

export const engines = ['tofu', 'terraform'];

/** Keeps each unit's state under $STATE_DIR, outside every checkout. */
export const ROOT = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/\${path_relative_to_include()}/tfstate" }
}
`;

/** `name` is known at plan time, and `id` only after the resource is made. A new `generation` replaces it. */
export const MODULE = `variable "name" { default = "unnamed" }
variable "note" { default = "" }
variable "generation" { default = "1" }
resource "terraform_data" "this" {
  input            = { name = var.name, note = var.note }
  triggers_replace = var.generation
}
output "name" { value = var.name }
output "id" { value = terraform_data.this.id }
`;

/** A terragrunt.hcl that uses modules/MODULE. */
export function unit(body: string, module = 'thing', terraform = '') {
  return `include "root" { path = find_in_parent_folders("root.hcl") }
terraform {
  source = "\${get_repo_root()}/modules//${module}"
${terraform}
}
${body}
`;
}

export function dependency(name: string, body = '') {
  return `dependency "${name}" {\n  config_path = "../${name}"\n  ${body}\n}\n`;
}

/** Results by the last part of each unit's path. */
export function results({ units }) {
  return Object.fromEntries(units.map((one) => [path.basename(one.path), one.result]));
}

export function unitOf({ units }, name: string) {
  return units.find((one) => path.basename(one.path) === name);
}

/** A PATH on which `terragrunt` is the program of that name. */
export function pathWith(terragrunt: string) {
  const bin = temporaryFolder();
  fs.symlinkSync(findProgram(terragrunt, process.env, '.'), path.join(bin, 'terragrunt'));
  return `${bin}:${process.env.PATH}`;
}

/** A repository and its states, planned and applied in this process by the real tools. */
export class Scenario {
  repository: TestRepository;
  readonly states = temporaryFolder();
  readonly env: NodeJS.ProcessEnv;
  /** Every progress event so far. */
  readonly events = [];
  /** The file of the last plan. */
  bundle = '';
  parallelism = 2;
  isDisposable = false;

  /** `files` are added to live/root.hcl and modules/thing. */
  constructor(files: Files | TestRepository, { engine = 'tofu', terragrunt = 'terragrunt', env = {} } = {}) {
    this.repository =
      files instanceof TestRepository
        ? files
        : TestRepository.create({ 'live/root.hcl': ROOT, 'modules/thing/main.tf': MODULE, ...files });
    this.env = {
      ...process.env,
      PATH: pathWith(terragrunt),
      TG_TF_PATH: engine,
      TG_PROVIDER_CACHE_DIR: temporaryFolder(),
      STATE_DIR: this.states,
      ...env,
    };
  }

  /** A clean clone with its own copy of the states. */
  fork(): Scenario {
    const copy = new Scenario(this.repository.clone());
    fs.cpSync(this.states, copy.states, { recursive: true });
    Object.assign(copy.env, this.env, { STATE_DIR: copy.states });
    return copy;
  }

  async context({ repository = this.repository, env = {}, signal = new AbortController().signal } = {}) {
    const all = { ...this.env, ...env };
    const git = await Git.open(repository.root, all);
    return {
      git,
      env: all,
      signal,
      parallelism: this.parallelism,
      isDisposable: this.isDisposable,
      progress: (event) => this.events.push(event),
    };
  }

  /** Plans the working tree against `base`, or every unit when there is none. */
  async plan(
    base?: string,
    { mode = 'normal', units = undefined, rules = undefined, select = {}, bundle = {}, ...options } = {},
  ) {
    const context = await this.context(options);
    const commit = base && (await context.git.resolve(base));
    const detection = await detect(context.git, { base: commit, head: undefined, ...select });
    this.bundle = path.join(temporaryFolder(), 'bundle');
    return plan(context, {
      detection,
      rules,
      mode,
      units,
      bundle: { file: this.bundle, recipients: [], ...bundle },
    });
  }

  /** Commits `files`, and plans that commit against the one before. */
  change(files: Files = {}, options = {}) {
    this.repository.commit(files);
    return this.plan('HEAD~1', options);
  }

  /** Applies the last plan from a clean clone, as another job would. */
  async apply({ repository = this.repository.clone(), file = this.bundle, request = {}, ...options } = {}) {
    const bundle = await openBundle(file, []);
    try {
      return await apply(await this.context({ repository, ...options }), { bundles: [bundle], ...request });
    } finally {
      bundle.close();
    }
  }

  /** Applies the last plan, and has plain Terragrunt confirm that nothing is left to do. */
  async applyAll(options = {}) {
    const report = await this.apply(options);
    expect(report.units.filter(({ result }) => result !== 'applied' && result !== 'no-changes')).toEqual([]);
    await this.expectSettled();
    return report;
  }

  /** Brings every unit up. */
  async deploy() {
    const { units } = await this.plan();
    expect(units.filter(({ result }) => result === 'failed')).toEqual([]);
    await this.applyAll();
    return this;
  }

  /** Plain Terragrunt, in a clean clone. */
  terragrunt(args: string[], folder = 'live', env = {}) {
    const cwd = path.join(this.repository.clone().root, folder);
    return runProgram('terragrunt', args, { cwd, env: { ...this.env, TG_NON_INTERACTIVE: 'true', ...env } });
  }

  async expectSettled(env = {}) {
    const { exitCode, stdout, stderr } = await this.terragrunt(
      ['run', '--all', '--', 'plan', '-detailed-exitcode'],
      'live',
      env,
    );
    expect(exitCode, stdout + stderr).toBe(0);
  }

  /** The text of a state, by its unit's path below live/. Empty when there is none. */
  state(name: string): string {
    const file = path.join(this.states, name, 'tfstate');
    return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  }

  outputs(name: string) {
    const outputs = Object.entries(JSON.parse(this.state(name)).outputs);
    return Object.fromEntries(outputs.map(([key, { value }]) => [key, value]));
  }
}
