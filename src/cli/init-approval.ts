import readline from 'node:readline/promises';
import { TerraceError } from '../shared/errors.ts';
import type { Approval } from './init-files.ts';

const modes: Approval[] = ['environment', 'pull-request', 'none'];

const approvalHelp = `  environment   A required reviewer of the GitHub environment approves each plan.
                Only public repositories and those on GitHub Enterprise can have required reviewers.
  pull-request  A plan is applied if it equals the one on the merged, approved pull request.
                Every repository can have this.
  none          Whatever is merged is applied.`;

export interface Terminal {
  input: NodeJS.ReadableStream;
  output: NodeJS.WritableStream;
}

/** `flags` are `MODE` or `ENVIRONMENT=MODE`. A person at `terminal` is asked about the environments that they leave open. */
export async function chooseApproval(
  environments: string[],
  flags: string[],
  terminal: Terminal | undefined,
): Promise<(environment: string) => Approval> {
  const chosen = new Map<string | undefined, Approval>();
  for (const flag of flags) {
    const [, name, word] = /^(?:(.+)=)?(.*)$/s.exec(flag) ?? [];
    const mode = modes.find((known) => known === word);
    if (!mode) throw new TerraceError(`--approval ${flag} names no mode. The modes are:\n${approvalHelp}`);
    if (name !== undefined && !environments.includes(name)) {
      throw new TerraceError(`--approval ${flag} names no environment. Found: ${environments.join(', ')}.`);
    }
    chosen.set(name, mode);
  }
  const open = chosen.has(undefined) ? [] : environments.filter((name) => !chosen.has(name));
  if (terminal && open.length > 0) chosen.set(undefined, await ask(open, terminal));
  return (environment) => chosen.get(environment) ?? chosen.get(undefined) ?? 'environment';
}

async function ask(environments: string[], { input, output }: Terminal): Promise<Approval> {
  const question = 'Is this repository public, or on GitHub Enterprise? [y/n] ';
  output.write(`How applies to ${environments.join(', ')} can be approved:\n${approvalHelp}\n\n${question}`);
  const lines = readline.createInterface({ input });
  try {
    for await (const line of lines) {
      if (/^y(es)?$/i.test(line.trim())) return 'environment';
      if (/^no?$/i.test(line.trim())) return 'pull-request';
      output.write(question);
    }
  } finally {
    lines.close();
  }
  throw new TerraceError('There was no answer, so nothing was written. --approval answers in advance.');
}
