import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { checkOut } from './checkout.ts';
import type { FakeGitHub } from './github/fake.ts';
import { jobCredentials, type JobOptions } from './github/job.ts';
import { projectRoot, temporaryFolder, type TestRepository, writeFiles } from './repository.ts';
import { Masks, readKeyValues, readLog } from './runner-log.ts';

export interface JobSetup extends JobOptions {
  github: FakeGitHub;
  /** From `github.runs.start`. A new push to the default branch unless given. */
  run?;
  /** The folder that steps run in. Empty unless given, until `checkout` fills it. */
  workspace?: string;
  env?: NodeJS.ProcessEnv;
  /** Masked from the start, as a job's secrets are. */
  secrets?: string[];
}

export interface StepOptions {
  env?: NodeJS.ProcessEnv;
  /** A built file to run instead of the source. */
  entry?: string;
  /** Gets the entry's process, to signal it as a cancellation would. */
  onStart?: (entry: ChildProcess) => void;
}

const summaryLimit = 1024 * 1024;

/** One job on a runner. Its steps share masks, PATH, exported variables and RUNNER_TEMP. */
export class Job {
  readonly run;
  readonly token: string;
  readonly workspace: string;
  readonly env: NodeJS.ProcessEnv;
  readonly masks = new Masks();
  private readonly github: FakeGitHub;
  private readonly posts = [];

  constructor({
    github,
    run = github.runs.start(),
    workspace = temporaryFolder(),
    env,
    secrets = [],
    ...job
  }: JobSetup) {
    const credentials = jobCredentials(github, run, job);
    // When the tests themselves run on GitHub, nothing of that job may reach this one.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(GITHUB|ACTIONS|RUNNER|INPUT|STATE)_/.test(name),
    );
    this.github = github;
    this.run = run;
    this.token = credentials.token;
    this.workspace = workspace;
    this.env = {
      ...Object.fromEntries(inherited),
      ...credentials.env,
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: workspace,
      RUNNER_OS: 'Linux',
      RUNNER_ARCH: 'X64',
      RUNNER_TEMP: temporaryFolder(),
      RUNNER_TOOL_CACHE: temporaryFolder(),
      ...env,
    };
    for (const secret of [this.token, ...secrets]) this.masks.add(secret);
  }

  /** What actions/checkout does with the fake's git repository: one commit unless `depth` is given; 0 is all. */
  checkout({ depth = 1 } = {}): TestRepository {
    return checkOut(this.workspace, this.github.git.root, this.env.GITHUB_SHA, this.env.GITHUB_REF, depth);
  }

  /** Runs the source of `actions/<action>`, or of the action in a folder. Undeclared inputs and outputs throw. */
  async step(action: string, inputs: Record<string, unknown> = {}, options: StepOptions = {}) {
    const folder = path.resolve(projectRoot, 'actions', action);
    const metadata = parse(fs.readFileSync(path.join(folder, 'action.yml'), 'utf8'));
    const env = { ...this.inputVariables(action, metadata.inputs ?? {}, inputs), ...options.env };
    const result = await this.execute(options.entry ?? path.join(folder, 'main.ts'), env, options.onStart);
    const undeclared = Object.keys(result.outputs).filter((name) => !(name in (metadata.outputs ?? {})));
    if (undeclared.length > 0) throw new Error(`${action} set undeclared outputs: ${undeclared.join(', ')}`);
    if (metadata.runs.post) {
      const state = Object.entries(result.state).map(([name, value]) => [`STATE_${name}`, value]);
      const onlyOnSuccess = metadata.runs['post-if']?.includes('success()');
      this.posts.push([
        path.join(folder, 'post.ts'),
        { ...env, ...Object.fromEntries(state) },
        onlyOnSuccess,
      ]);
    }
    return result;
  }

  /** Ends the job: runs the post steps, last first, and returns their results. */
  async finish({ failed = false } = {}) {
    const results = [];
    for (const [entry, env, onlyOnSuccess] of this.posts.splice(0).reverse()) {
      if (!failed || !onlyOnSuccess) results.push(await this.execute(entry, env));
    }
    return results;
  }

  private inputVariables(action: string, declared, given: Record<string, unknown>) {
    const unknown = Object.keys(given).filter((name) => !(name in declared));
    if (unknown.length > 0) throw new Error(`${action} declares no input ${unknown.join(', ')}`);
    const expand = (text: string) =>
      text.replace(/\$\{\{\s*(.*?)\s*\}\}/g, (_, name) => this.contextValue(name));
    return Object.fromEntries(
      Object.keys(declared).map((name) => [
        `INPUT_${name.replaceAll(' ', '_').toUpperCase()}`,
        String(given[name] ?? expand(String(declared[name].default ?? ''))),
      ]),
    );
  }

  /** The expressions that an input's default may be. */
  private contextValue(expression: string): string {
    if (expression === 'github.token') return this.token;
    const single = { 'strategy.job-index': '0', 'strategy.job-total': '1', 'job.status': 'success' };
    const [context, name, ...keys] = expression.split('.');
    if (context === 'github' && name === 'event') {
      const { payload } = this.github.runs.detailsOf(this.run);
      return String(keys.reduce((value, key) => value?.[key], payload) ?? '');
    }
    const value = single[expression] ?? this.env[`${context}_${name}`.toUpperCase()];
    if (value === undefined) throw new Error(`The test runner cannot evaluate \${{ ${expression} }}`);
    return value;
  }

  private async execute(entry: string, env: NodeJS.ProcessEnv, onStart?: StepOptions['onStart']) {
    const folder = temporaryFolder();
    const names = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];
    writeFiles(folder, Object.fromEntries(names.map((name) => [name, ''])));
    const files = Object.fromEntries(names.map((name) => [name, path.join(folder, name)]));
    const read = (name: string) => fs.readFileSync(files[name], 'utf8');

    const child = spawn(process.execPath, [entry], {
      cwd: this.workspace,
      env: { ...this.env, ...env, ...files },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const streams = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => (streams[name] += text));
    }
    onStart?.(child);
    const [exitCode] = await once(child, 'close');

    // The runner reads the two streams apart, so a mask on stdout may come too late for stderr.
    const errorStream = readLog(streams.stderr, this.masks);
    const { log, commands } = readLog(streams.stdout, this.masks);
    commands.push(...errorStream.commands);
    const messages = (level: string) => commands.filter(({ name }) => name === level).map((it) => it.message);
    const exported = readKeyValues(read('GITHUB_ENV'));
    const addedPaths = read('GITHUB_PATH').split('\n').filter(Boolean);
    Object.assign(this.env, exported);
    this.env.PATH = [...addedPaths.toReversed(), this.env.PATH].join(path.delimiter);
    if (fs.statSync(files.GITHUB_STEP_SUMMARY).size > summaryLimit) {
      throw new Error('The step summary is over 1 MiB, so GitHub would drop it.');
    }
    const outputs = readKeyValues(read('GITHUB_OUTPUT'));
    return {
      exitCode: exitCode as number | null,
      /** As a reader of the run sees it: masked, with commands as `##[name]message`. */
      log: log + errorStream.log,
      /** Before the runner has seen them. */
      ...streams,
      /** `{name, properties, message}` for each command that the runner obeyed, but for masks. */
      commands,
      errors: messages('error'),
      warnings: messages('warning'),
      notices: messages('notice'),
      /** As later steps of the job see them. */
      outputs,
      /** As other jobs would: GitHub drops an output that holds a masked value. */
      jobOutputs: Object.fromEntries(
        Object.entries(outputs).filter(([, value]) => this.masks.apply(value) === value),
      ),
      /** As written, before masks. */
      summary: read('GITHUB_STEP_SUMMARY'),
      state: readKeyValues(read('GITHUB_STATE')),
      exported,
      addedPaths,
    };
  }
}

/** A job of one step, with its post step run. */
export async function runStep(action: string, inputs: Record<string, unknown>, setup: JobSetup) {
  const job = new Job(setup);
  const result = await job.step(action, inputs);
  const [post] = await job.finish({ failed: result.exitCode !== 0 });
  return { ...result, post, job };
}
