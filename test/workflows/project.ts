import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { projectRoot, temporaryFolder, TestRepository, type Files } from '../support/repository.ts';

/** The committed build, unless TERRACE_DIST names another. */
export const dist = path.resolve(projectRoot, process.env.TERRACE_DIST || 'dist');

function filesUnder(folder: string, patterns: string[], prefix = ''): Files {
  const entries = fs
    .globSync(patterns, { cwd: folder })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(entries.map((name) => [prefix + name, fs.readFileSync(path.join(folder, name))]));
}

/** All that GitHub runs of this repository. With no source and no node_modules, the build has to stand alone. */
export function shippedFiles(): Files {
  return {
    ...filesUnder(projectRoot, ['.github/**', 'actions/*/action.yml', 'package.json']),
    ...filesUnder(dist, ['**'], 'dist/'),
  };
}

/** This repository as `repository`, checked out at the major tag that scripts/release.ts makes. */
export function release(repository: string) {
  const files = shippedFiles();
  const { version } = JSON.parse(String(files['package.json']));
  const source = TestRepository.create({ ...files, 'CHANGELOG.md': `## ${version}\n\nNotes.\n` });
  const pinned = source.git('rev-parse', 'HEAD');
  execFileSync(process.execPath, [path.join(projectRoot, 'scripts/release.ts'), repository], {
    cwd: source.root,
  });
  const major = `v${version.split('.')[0]}`;
  const folder = temporaryFolder();
  source.git(`--work-tree=${folder}`, 'checkout', major, '--', '.');
  return {
    folder,
    source: `${repository}@${major}`,
    names: [`${repository}@${major}`, `${repository}@${pinned}`],
  };
}
