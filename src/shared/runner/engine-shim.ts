import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import readline from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../errors.ts';
import { shellQuote } from '../shell.ts';
import { type ProcessOutcome, runProcess } from './process.ts';
import { toolFailure } from './tool-output.ts';

/** What Terragrunt, or one of its hooks, asks of the engine. */
export interface EngineCall {
  args: string[];
  cwd: string;
  /** With the inputs and credentials that Terragrunt has added. */
  env: NodeJS.ProcessEnv;
}

/** `become` lets the call go ahead as it is, with that program. */
export type EngineReply = ProcessOutcome | { become: string };

const INVOCATION = 'TERRACE_INVOCATION';

/**
 * It announces itself on one pipe, sleeps on another, and then runs the reply. Its variables are read from
 * /proc where there is one, because dash drops those whose names hold a hyphen, as an input's may.
 */
const script = (folder: string) => `#!/bin/sh
trap '' INT
call=${shellQuote(folder)}/$$
kill -0 ${process.pid} && mkfifo "$call.wake" || exit 1
[ -r /proc/$$/environ ] || env -0 >"$call.env"
cd -P . && printf '%s\\0' "$PWD" "$@" >"$call.args"
echo $$ >${shellQuote(path.join(folder, 'calls'))}
read -r _ <"$call.wake"
trap - INT
. "$call.reply"
`;

const fieldsOf = (file: string) => fs.readFileSync(file, 'utf8').split('\0').slice(0, -1);

/** Opening a pipe in the blocking way would hang this process for good if the reader had been killed. */
async function openForWriting(pipe: string, reader: number): Promise<number> {
  for (;;) {
    try {
      return fs.openSync(pipe, fs.constants.O_WRONLY | fs.constants.O_NONBLOCK);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENXIO') throw error;
      process.kill(reader, 0);
      await sleep(1);
    }
  }
}

/** A program for Terragrunt to run in place of the engine. Each call is answered in this process. */
export class EngineShim {
  readonly #folder: string;
  readonly #calls: net.Socket;
  readonly #listeners = new Map<string, (call: EngineCall) => Promise<EngineReply>>();
  #count = 0;

  private constructor(folder: string) {
    this.#folder = folder;
    // Open for writing too, so that the pipe does not end between two calls.
    const fd = fs.openSync(path.join(folder, 'calls'), fs.constants.O_RDWR | fs.constants.O_NONBLOCK);
    this.#calls = new net.Socket({ fd, writable: false });
    readline.createInterface(this.#calls).on('line', (pid) => {
      // A shim that cannot be served has died, which Terragrunt reports.
      this.#serve(pid).catch(() => undefined);
    });
  }

  /** `folder` must be private, since replies hold outputs. */
  static async open(folder: string, env: NodeJS.ProcessEnv): Promise<EngineShim> {
    fs.writeFileSync(path.join(folder, 'engine'), script(folder), { mode: 0o700 });
    const made = await runProcess('mkfifo', ['calls'], {
      cwd: folder,
      env: { PATH: `${env.PATH ?? ''}:/usr/bin:/bin` },
    });
    if (made.exitCode !== 0) throw toolFailure('mkfifo', made);
    return new EngineShim(folder);
  }

  /** Runs `start` with the variables that send engine calls to `answer`, and waits for the last answer too. */
  async during<Result>(
    answer: (call: EngineCall) => Promise<EngineReply>,
    start: (variables: NodeJS.ProcessEnv) => Promise<Result>,
  ): Promise<Result> {
    const id = String(this.#count++);
    const answers: Promise<unknown>[] = [];
    this.#listeners.set(id, (call) => {
      const reply = answer(call);
      answers.push(reply);
      return reply;
    });
    try {
      return await start({ [INVOCATION]: id, TG_TF_PATH: path.join(this.#folder, 'engine') });
    } finally {
      this.#listeners.delete(id);
      await Promise.allSettled(answers);
    }
  }

  close(): void {
    this.#calls.destroy();
  }

  async #serve(pid: string): Promise<void> {
    const file = (suffix: string) => path.join(this.#folder, `${pid}.${suffix}`);
    const wake = await openForWriting(file('wake'), Number(pid));
    try {
      fs.rmSync(file('wake'));
      fs.rmSync(file('reply'), { force: true });
      const reply = await this.#answer(file, pid).catch((error: unknown) => ({
        exitCode: 1,
        stdout: '',
        stderr: `${messageOf(error)}\n`,
      }));
      const lines =
        'become' in reply
          ? [`exec ${shellQuote(reply.become)} "$@"`]
          : [
              `printf %s ${shellQuote(reply.stdout)}`,
              `printf %s ${shellQuote(reply.stderr)} >&2`,
              `exit ${reply.exitCode ?? 1}`,
            ];
      fs.writeFileSync(file('reply'), lines.join('\n'));
    } finally {
      fs.closeSync(wake);
    }
  }

  async #answer(file: (suffix: string) => string, pid: string): Promise<EngineReply> {
    const [cwd = '', ...args] = fieldsOf(file('args'));
    const pairs = fieldsOf(fs.existsSync(file('env')) ? file('env') : `/proc/${pid}/environ`);
    const env = Object.fromEntries(
      pairs.map((pair) => [pair.slice(0, pair.indexOf('=')), pair.slice(pair.indexOf('=') + 1)]),
    );
    const listener = this.#listeners.get(env[INVOCATION] ?? '');
    if (!listener)
      throw new Error(`The engine was called without ${INVOCATION}, or after its unit had ended.`);
    return listener({ args, cwd, env });
  }
}
