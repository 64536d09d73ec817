import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { temporaryFolder } from './repository.ts';

/** A throwaway age key. */
export async function makeAgeKey() {
  const identity = await generateX25519Identity();
  return { identity, recipient: await identityToRecipient(identity) };
}

/** Encrypts with the real sops. The extension of `name` chooses the format. */
export function sopsEncrypt(name: string, clear: string, recipient: string, ...options: string[]): string {
  const cwd = temporaryFolder();
  const file = path.basename(name);
  fs.writeFileSync(path.join(cwd, file), clear);
  return execFileSync('sops', ['encrypt', '--age', recipient, ...options, file], { cwd, encoding: 'utf8' });
}
