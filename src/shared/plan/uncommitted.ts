import fs from 'node:fs';
import path from 'node:path';
import { sha256 } from '../digest.ts';
import type { Git } from '../repo/git.ts';
import { WORKING_FOLDERS } from '../repo/working-folders.ts';
import { isGenerated } from '../runner/terragrunt-cache.ts';
import { LOCK_FILE } from '../terragrunt/file-kinds.ts';

const CODE = [
  '*.hcl',
  '*.hcl.json',
  '*.tf',
  '*.tf.json',
  '*.tofu',
  '*.tfvars',
  '*.tfvars.json',
  '.terrace.yml',
];

function contentOf(file: string): Buffer | string {
  const found = fs.lstatSync(file, { throwIfNoEntry: false });
  if (found?.isSymbolicLink()) return `link ${fs.readlinkSync(file)}`;
  return found?.isFile() ? fs.readFileSync(file) : found ? 'folder' : 'absent';
}

export interface Uncommitted {
  digests: Record<string, string>;
  /** Those that a hook or a tool may have written. */
  incidental: Set<string>;
}

/**
 * How the working tree differs from its commit: tracked files, and untracked code. Other untracked files, such as
 * credentials and logs, come and go between two jobs. Lock files travel in the bundle.
 */
export async function readUncommitted(git: Git): Promise<Uncommitted> {
  const [tracked, untracked] = await Promise.all([
    git.fields(['diff', '--name-only', '-z', '--no-renames', '--ignore-submodules=untracked', 'HEAD', '--']),
    git.fields([
      'ls-files',
      '-z',
      '--others',
      '--exclude-standard',
      ...WORKING_FOLDERS.map((name) => `-x${name}`),
      '--',
      ...CODE,
    ]),
  ]);
  const isUntracked = new Set(untracked);
  const digests = [...tracked, ...untracked].flatMap((name) => {
    const content = contentOf(path.join(git.root, name));
    if ((isUntracked.has(name) && isGenerated(content)) || path.basename(name) === LOCK_FILE) return [];
    return [[name, sha256(content)] as const];
  });
  return {
    digests: Object.fromEntries(digests),
    incidental: new Set(untracked.filter((name) => !/\.(hcl|yml)$/.test(name))),
  };
}
