import fs from 'node:fs';
import path from 'node:path';
import { TerraceError } from '../errors.ts';
import { Git } from '../repo/git.ts';
import { pathMatcher } from '../repo/globs.ts';
import { masksFor } from '../secrets/log-masks.ts';
import { PublicWords } from '../secrets/public-words.ts';
import { mapInParallel } from './scheduler.ts';
import { decryptValues } from './sops.ts';

export interface SopsFilesRequest {
  sops: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Each must match a sops file, and all that match must decrypt. */
  globs: string[];
  /** With no globs: the files encrypted to these keys are opened, if they can be. */
  recipients: string[];
}

/** With a KMS, sops mostly waits for the network. */
const AT_ONCE = 4;

const listed = (output = '') => output.split('\0').filter(Boolean);

/** Decrypts a repository's sops files, and returns how many there were and what to mask in the log. */
export async function openSopsFiles(request: SopsFilesRequest): Promise<{ files: number; masks: string[] }> {
  const { sops, cwd, env, globs, recipients } = request;
  const git = await Git.open(cwd, env).catch((error: unknown) => {
    // The key alone may be provided before the checkout.
    if (globs.length > 0) throw error;
  });
  if (!git) return { files: 0, masks: [] };

  const paths = await git.fields(['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const matches = new Map(
    globs.map((glob) => [glob, paths.filter(pathMatcher([path.posix.join(glob, '.')]))]),
  );
  const search = ['grep', '-z', '-l', '-F', ...recipients.flatMap((recipient) => ['-e', recipient])];
  const candidates =
    globs.length > 0 ? [...new Set([...matches.values()].flat())] : listed(await git.tryRun(search));
  const opened = new Map<string, string[]>();
  const failures = await mapInParallel(candidates, AT_ONCE, async (file) => {
    const absolute = path.join(git.root, file);
    if (!fs.statSync(absolute, { throwIfNoEntry: false })?.isFile()) return [];
    const decryption = await decryptValues(sops, file, fs.readFileSync(absolute, 'utf8'), {
      cwd: git.root,
      env,
    });
    if (decryption && 'values' in decryption) opened.set(file, decryption.values);
    return decryption && 'failure' in decryption ? [decryption.failure] : [];
  });
  if (globs.length > 0 && failures.flat().length > 0) throw new TerraceError(failures.flat().join('\n'));
  for (const [glob, files] of matches) {
    if (files.some((file) => opened.has(file))) continue;
    const found = files.length > 0 ? 'only files that sops has not encrypted' : 'no file';
    throw new TerraceError(`"${glob}" matches ${found}. Name sops files, relative to the repository root.`);
  }

  // Job outputs name units and environments, and GitHub drops an output that holds a masked string.
  const names = paths.join('\n');
  const words = new PublicWords();
  words.add(names);
  const masks = [...opened.values()].flat().flatMap(masksFor);
  return { files: opened.size, masks: masks.filter((mask) => !(words.covers(mask) && names.includes(mask))) };
}
