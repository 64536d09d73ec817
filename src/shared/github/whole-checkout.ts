// actions/checkout leaves submodules empty and Git LFS files as pointers, and a plan would take those for the files.
import fs from 'node:fs';
import path from 'node:path';
import { messageOf, TerraceError } from '../errors.ts';
import type { Git } from '../repo/git.ts';

/** `git` must not carry the job's token, which would keep it from asking for the one that reads other repositories. */
export async function fetchSubmodules(git: Git): Promise<void> {
  if (!fs.existsSync(path.join(git.root, '.gitmodules'))) return;
  if (!/^-/m.test(await git.run(['submodule', 'status', '--recursive']))) return;
  await git.run(['submodule', 'update', '--init', '--recursive', '--depth=1']).catch((error: unknown) => {
    throw new TerraceError(
      `Cannot fetch a submodule. Give the job TERRACE_GIT_TOKEN or TERRACE_SSH_KEY, or set \`update = none\` in .gitmodules for one that no unit reads. ${messageOf(error)}`,
    );
  });
}

export async function fetchLargeFiles(git: Git, withToken: Git, serverUrl: string): Promise<void> {
  if ((await git.fields(['ls-files', '-z', '--', ':(attr:filter=lfs)'])).length === 0) return;
  // Git LFS would send the token beside one that the checkout has kept, and GitHub refuses two.
  const hasToken = await git.tryRun(['config', '--get-urlmatch', 'http.extraheader', `${serverUrl}/`]);
  try {
    await git.run(['lfs', 'install', '--local', '--skip-repo']);
    await (hasToken ? git : withToken).run(['lfs', 'pull']);
  } catch (error) {
    throw new TerraceError(
      `Cannot fetch the files that are kept in Git LFS. The runner needs git-lfs, and the job \`contents: read\`. ${messageOf(error)}`,
    );
  }
}
