import { spawn, spawnSync } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { TerraceError } from '../errors.ts';

interface GitOutcome {
  exitCode: number | null;
  stdout: Buffer;
  stderr: string;
}

function outputOf(args: string[], { exitCode, stdout, stderr }: GitOutcome): Buffer {
  if (exitCode !== 0) throw new TerraceError(`git ${args.join(' ')} failed: ${stderr.trim()}`);
  return stdout;
}

/** The one wrapper around the git program, bound to the root of a work tree. */
export class Git {
  readonly root: string;
  readonly #env: NodeJS.ProcessEnv;

  private constructor(root: string, env: NodeJS.ProcessEnv) {
    this.root = root;
    this.#env = { ...env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0' };
  }

  /** Opens the repository that holds `folder`. */
  static async open(folder: string, env: NodeJS.ProcessEnv): Promise<Git> {
    const { exitCode, stdout, stderr } = await new Git(folder, env).#spawn(['rev-parse', '--show-toplevel']);
    if (exitCode !== 0) {
      throw new TerraceError(
        `${folder} is not inside a git work tree that Terrace can read (${stderr.trim()}).`,
      );
    }
    return new Git(stdout.toString().replace(/\n$/, ''), env);
  }

  /** The same repository with more variables for git, such as credentials for a fetch. */
  withVariables(variables: NodeJS.ProcessEnv): Git {
    return new Git(this.root, { ...this.#env, ...variables });
  }

  async bytes(args: string[], input?: string): Promise<Buffer> {
    return outputOf(args, await this.#spawn(args, input));
  }

  /** For the evaluator, which is synchronous and now and then needs a blob that was not read ahead. */
  bytesSync(args: string[], input = ''): Buffer {
    const options = { cwd: this.root, env: this.#env, input, maxBuffer: Infinity };
    const { status, stdout, stderr, error } = spawnSync('git', args, options);
    return outputOf(args, { exitCode: status, stdout, stderr: error?.message ?? stderr.toString() });
  }

  async run(args: string[], input?: string): Promise<string> {
    return (await this.bytes(args, input)).toString().trimEnd();
  }

  /** What a command prints with `-z`. */
  async fields(args: string[]): Promise<string[]> {
    return (await this.bytes(args)).toString().split('\0').slice(0, -1);
  }

  /** For questions that git answers with its exit code. */
  async tryRun(args: string[]): Promise<string | undefined> {
    const { exitCode, stdout } = await this.#spawn(args);
    return exitCode === 0 ? stdout.toString().trimEnd() : undefined;
  }

  tryResolve(ref: string): Promise<string | undefined> {
    return this.tryRun(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
  }

  async resolve(ref: string): Promise<string> {
    const commit = await this.tryResolve(ref);
    if (commit) return commit;
    throw new TerraceError(`"${ref}" is not a commit in this repository. Check its spelling, or fetch it.`);
  }

  tryMergeBase(one: string, other: string): Promise<string | undefined> {
    return this.tryRun(['merge-base', '--end-of-options', one, other]);
  }

  async mergeBase(base: string, head: string): Promise<string> {
    const commit = await this.tryMergeBase(base, head);
    if (commit) return commit;
    await this.resolve(base);
    await this.resolve(head);
    const fix = (await this.isShallow()) ? ' This clone is shallow: run `git fetch --unshallow`.' : '';
    throw new TerraceError(`${base} and ${head} have no commit in common.${fix}`);
  }

  async isShallow(): Promise<boolean> {
    return (await this.run(['rev-parse', '--is-shallow-repository'])) === 'true';
  }

  async #spawn(args: string[], input = ''): Promise<GitOutcome> {
    const child = spawn('git', args, { cwd: this.root, env: this.#env });
    const exit = new Promise<number | null>((resolve, reject) => {
      child.on('close', resolve).on('error', (error) => {
        reject(new TerraceError(`Cannot run git in ${this.root}: is it installed? (${error.message})`));
      });
    });
    // git may exit before it has read its input; the exit code reports why.
    child.stdin.on('error', () => undefined).end(input);
    const [exitCode, chunks, stderr] = await Promise.all([exit, child.stdout.toArray(), text(child.stderr)]);
    return { exitCode, stdout: Buffer.concat(chunks), stderr };
  }
}
