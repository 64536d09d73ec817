import fs from 'node:fs';
import path from 'node:path';
import { leavesOf, memberAt } from '../secrets/json-value.ts';
import type { Decryption } from '../secrets/run-secrets.ts';
import { readSops } from '../terragrunt/sops.ts';
import { inTemporaryFolder } from './folders.ts';
import { type ProcessOptions, runProcess } from './process.ts';

const ADVICE = new Map([
  [128, 'no key of this job opens it. Provide one of its recipients, for example with the sops-setup action'],
  [51, 'it was changed without sops, so its MAC does not match. Restore it, and edit it with `sops edit`'],
]);

/**
 * The values that a sops file encrypts. `text` may come from any commit, and `file` gives its name and format.
 * Undefined when it is no sops file.
 */
export async function decryptValues(
  sops: string,
  file: string,
  text: string,
  options: Pick<ProcessOptions, 'cwd' | 'env' | 'signal'>,
): Promise<Decryption | undefined> {
  const leaves = readSops(text, file);
  if (!leaves) return undefined;
  return inTemporaryFolder('sops', async (folder) => {
    const copy = path.join(folder, path.basename(file));
    fs.writeFileSync(copy, text);
    const { exitCode, stdout, stderr } = await runProcess(
      sops,
      ['--decrypt', '--output-type', 'json', copy],
      options,
    );
    if (exitCode !== 0) {
      // For a MAC mismatch sops prints a hash of the clear values, which would let anyone test guesses.
      const details = exitCode === 51 ? '' : `\n${stderr.replaceAll(copy, file).trim()}`;
      return { failure: `Cannot decrypt ${file}: ${ADVICE.get(exitCode ?? 0) ?? 'sops failed'}.${details}` };
    }
    const clear: unknown = JSON.parse(stdout);
    const encrypted = leaves.filter(({ encrypted }) => encrypted);
    return { values: encrypted.flatMap(({ at }) => leavesOf(at.reduce(memberAt, clear))) };
  });
}
