import fs from 'node:fs';
import path from 'node:path';
import { gitConfigVariables } from '../repo/git-config.ts';
import { shellQuote } from '../shell.ts';

/** As published under "GitHub's SSH key fingerprints". */
const GITHUB_HOST_KEY =
  'github.com ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl';

export interface ModuleAccess {
  /** Each is empty when it is not given. */
  token: string;
  sshKey: string;
  knownHosts: string;
  serverUrl: string;
}

/**
 * Writes the credentials into `folder` and returns the variables that make git use them.
 * They stay out of addresses, which git and Terragrunt print when a clone fails.
 */
export function grantModuleAccess(
  access: ModuleAccess,
  folder: string,
  env: NodeJS.ProcessEnv,
): Map<string, string> {
  const variables = new Map<string, string>();
  /** Returns the file's path, quoted for the shell through which git runs a helper. */
  const write = (name: string, content: string) => {
    fs.writeFileSync(path.join(folder, name), `${content.replaceAll('\r', '').trim()}\n`, { mode: 0o600 });
    return shellQuote(path.join(folder, name));
  };

  if (access.sshKey) {
    const key = write('ssh-key', access.sshKey);
    const hosts = write('known-hosts', `${GITHUB_HOST_KEY}\n${access.knownHosts}`);
    const options = `-o IdentitiesOnly=yes -o StrictHostKeyChecking=yes -o UserKnownHostsFile=${hosts}`;
    variables.set('GIT_SSH_COMMAND', `ssh -i ${key} ${options}`);
  }
  if (access.token) {
    const { origin, hostname } = new URL(access.serverUrl);
    const answer = write('git-credentials', `username=x-access-token\npassword=${access.token}`);
    const helper = `!answer() { test "$1" != get || cat ${answer}; }; answer`;
    // With no key, sources written for SSH are fetched with the token too.
    const sshForms = access.sshKey ? [] : [`git@${hostname}:`, `ssh://git@${hostname}/`];
    const settings = gitConfigVariables(env, [
      [`credential.${origin}.helper`, helper],
      ...sshForms.map((form): [string, string] => [`url.${origin}/.insteadOf`, form]),
    ]);
    for (const [name, value] of settings) variables.set(name, value);
  }
  return variables;
}
