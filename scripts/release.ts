// Usage: node scripts/release.ts OWNER/REPOSITORY
// Tags the version that package.json names, and prints what it made as step outputs. It pushes nothing.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { explainFailure, TerraceError } from '../src/shared/errors.ts';
import { Git } from '../src/shared/repo/git.ts';

const bot = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };

/** The section of the changelog whose heading names the version. */
function releaseNotes(changelog: string, version: string): string {
  const sections = changelog.split(/^## /m).map((section) => section.split('\n'));
  const lines = sections.find(([heading = '']) => heading.split(/[\s[\]]/).includes(version));
  const notes = lines?.slice(1).join('\n').trim();
  if (!notes) throw new TerraceError(`CHANGELOG.md has nothing under "## ${version}". Write that first.`);
  return notes;
}

/**
 * A commit on top of `head` whose reusable workflows take their actions from `head` itself. So a caller that
 * pins the workflow has pinned all of Terrace, and a fork's release runs the fork's code.
 */
async function pinActions(git: Git, head: string, repository: string, tag: string): Promise<string> {
  await git.run(['read-tree', head]);
  for (const file of (await git.run(['ls-files', '.github/workflows/terrace-*.yml'])).split('\n')) {
    const pinned = (await git.bytes(['show', `${head}:${file}`]))
      .toString()
      .replace(/uses: terrace-actions\/terrace(\/\S+)@v\d+/g, `uses: ${repository}$1@${head}`);
    const blob = await git.run(['hash-object', '-w', '--stdin'], pinned);
    await git.run(['update-index', '--cacheinfo', `100644,${blob},${file}`]);
  }
  return git.run(['commit-tree', await git.run(['write-tree']), '-p', head, '-m', `Release ${tag}`]);
}

/** The major tag follows the highest full release, so neither a preview nor a late patch moves it. */
async function isHighestRelease(git: Git, major: string, tag: string): Promise<boolean> {
  const tags = await git.run(['tag', '--list', '--sort=-version:refname', `${major}.*`]);
  return tags.split('\n').find((name) => !name.includes('-')) === tag;
}

async function release(repository: string) {
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) {
    throw new TerraceError('Usage: node scripts/release.ts OWNER/REPOSITORY');
  }
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'terrace-release-'));
  const git = await Git.open(process.cwd(), {
    GIT_AUTHOR_NAME: bot.name,
    GIT_AUTHOR_EMAIL: bot.email,
    GIT_COMMITTER_NAME: bot.name,
    GIT_COMMITTER_EMAIL: bot.email,
    ...process.env,
    GIT_INDEX_FILE: path.join(folder, 'index'),
  });
  const head = await git.resolve('HEAD');
  const { version } = JSON.parse(await git.run(['show', `${head}:package.json`])) as { version: string };
  const tag = `v${version}`;
  const major = tag.replace(/\..*/, '');
  if (await git.tryResolve(`refs/tags/${tag}`)) {
    throw new TerraceError(`${tag} is already released. Raise the version in package.json.`);
  }
  const notes = path.join(folder, 'notes.md');
  fs.writeFileSync(notes, releaseNotes(await git.run(['show', `${head}:CHANGELOG.md`]), version));

  const commit = await pinActions(git, head, repository, tag);
  await git.run(['tag', tag, commit]);
  const moves = await isHighestRelease(git, major, tag);
  if (moves) await git.run(['tag', '--force', major, commit]);
  return { tag, major: moves ? major : '', notes, prerelease: String(version.includes('-')) };
}

try {
  for (const [name, value] of Object.entries(await release(process.argv[2] ?? ''))) {
    console.log(`${name}=${value}`);
  }
} catch (error) {
  console.error(explainFailure(error));
  process.exitCode = 1;
}
