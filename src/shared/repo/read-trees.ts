import fs from 'node:fs';
import path from 'node:path';
import { Blobs } from './blobs.ts';
import { blobId, type Entry, FileTree, modes } from './file-tree.ts';
import type { Git } from './git.ts';
import { WORKING_FOLDERS } from './working-folders.ts';

type Changes = Map<string, Entry | undefined>;

export interface Trees {
  base: FileTree | undefined;
  head: FileTree;
  /** Sorted. Empty with no base. */
  changedPaths: string[];
}

/**
 * Lists one commit, and derives the other tree from a diff. An undefined head is the working tree.
 * Files that `isWanted` picks are fetched in one batch; any other is fetched when it is read.
 */
export async function readTrees(
  git: Git,
  commits: { base: string | undefined; head: string | undefined },
  isWanted: (path: string) => boolean,
): Promise<Trees> {
  const { base, head } = commits;
  const start = base ?? head ?? (await git.tryResolve('HEAD')) ?? (await git.run(['mktree']));
  const blobs = new Blobs(git);
  const load = (entries: Iterable<[string, Entry | undefined]>) => {
    const ids = [];
    for (const [file, entry] of entries) {
      if (entry && !entry.onDisk && entry.mode !== modes.submodule && isWanted(file)) ids.push(entry.id);
    }
    return blobs.load(ids);
  };
  const listing = listCommit(git, start);
  const comparing = head === undefined ? diffWorkingTree(git, start, listing) : diffCommits(git, start, head);
  const [entries, changes] = await Promise.all([listing, comparing]);
  await load([...entries, ...changes]);
  const first = new FileTree(start, entries, blobs);
  return {
    base: base === undefined ? undefined : first,
    head: start === head ? first : first.with(head, changes),
    changedPaths: base === undefined ? [] : [...changes.keys()].sort(),
  };
}

async function listCommit(git: Git, commit: string): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for (const row of await git.fields(['ls-tree', '-r', '-z', '--full-tree', commit])) {
    const tab = row.indexOf('\t');
    entries.set(row.slice(tab + 1), { mode: row.slice(0, 6), id: row.slice(row.indexOf(' ', 7) + 1, tab) });
  }
  return entries;
}

async function diff(git: Git, command: string, ...rest: string[]): Promise<Changes> {
  const fields = await git.fields([command, '--raw', '-z', '--no-renames', '--no-abbrev', ...rest, '--']);
  const changes: Changes = new Map();
  for (let at = 0; at < fields.length; at += 2) {
    const [, mode = '', , id = ''] = (fields[at] ?? '').split(' ');
    changes.set(fields[at + 1] ?? '', mode === '000000' ? undefined : { mode, id });
  }
  return changes;
}

async function diffCommits(git: Git, base: string, head: string): Promise<Changes> {
  return base === head ? new Map() : diff(git, 'diff-tree', '-r', '--ignore-submodules=none', base, head);
}

async function diffWorkingTree(
  git: Git,
  commit: string,
  listing: Promise<Map<string, Entry>>,
): Promise<Changes> {
  const excluded = WORKING_FOLDERS.map((folder) => `--exclude=${folder}/`);
  const [changes, untracked, before] = await Promise.all([
    diff(git, 'diff-index', '--ignore-submodules=dirty', commit),
    git.fields(['ls-files', '-z', '--others', '--exclude-standard', ...excluded]),
    listing,
  ]);
  // A name that ends in a slash is another repository.
  for (const file of untracked) if (!file.endsWith('/')) changes.set(file, entryOnDisk(git.root, file));

  // git gives no id for a file that it has not hashed. Only one that the commit has too needs it.
  const unhashed: [file: string, Entry][] = [];
  for (const [file, entry] of changes) {
    if (!entry || !(entry.onDisk ?? /^0+$/.test(entry.id))) continue;
    const old = before.get(file);
    if (entry.mode === modes.submodule) {
      entry.id = await git.run(['-C', file, 'rev-parse', 'HEAD']);
      continue;
    }
    entry.id = entry.onDisk = path.join(git.root, file);
    if (old && fs.lstatSync(entry.onDisk).isSymbolicLink()) {
      entry.id = blobId(fs.readlinkSync(entry.onDisk, 'buffer'), old.id);
    } else if (old) {
      unhashed.push([file, entry]);
    }
  }
  const quoted = unhashed.map(([file]) => `"${file.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`);
  const ids =
    quoted.length > 0 ? (await git.run(['hash-object', '--stdin-paths'], quoted.join(''))).split('\n') : [];
  for (const [index, [, entry]] of unhashed.entries()) entry.id = ids[index] ?? entry.id;

  for (const [file, entry] of changes) {
    const old = before.get(file);
    if (old?.id === entry?.id && old?.mode === entry?.mode) changes.delete(file);
  }
  return changes;
}

function entryOnDisk(root: string, file: string): Entry {
  const onDisk = path.join(root, file);
  const stats = fs.lstatSync(onDisk);
  const mode = stats.isSymbolicLink() ? modes.link : stats.mode & 0o100 ? modes.executable : modes.file;
  return { mode, id: onDisk, onDisk };
}

/** The files that a tool has written below a folder of a checkout. */
export function entriesOnDisk(root: string, folder: string): [string, Entry][] {
  const full = path.join(root, folder);
  return (fs.existsSync(full) ? fs.readdirSync(full, { withFileTypes: true }) : []).flatMap((item) => {
    const child = `${folder}/${item.name}`;
    if (!item.isDirectory()) return [[child, entryOnDisk(root, child)]];
    return ['.terragrunt-cache', '.terraform', '.git'].includes(item.name) ? [] : entriesOnDisk(root, child);
  });
}
