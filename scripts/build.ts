// Bundles the CLI and every action into dist/, as one shared set of chunks.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { projectRoot, temporaryFolder, writeFiles } from '../test/support/repository.ts';

/** Source files by the name of the file in dist/ that starts them. */
function findEntries(): [name: string, source: string][] {
  const actions = fs.readdirSync(path.join(projectRoot, 'actions')).sort();
  const candidates = actions.flatMap((action): [string, string][] => [
    [`actions/${action}`, `actions/${action}/main.ts`],
    [`actions/${action}-post`, `actions/${action}/post.ts`],
  ]);
  return [
    ['terrace', 'src/cli/main.ts'],
    ...candidates.filter(([, file]) => fs.existsSync(path.join(projectRoot, file))),
  ];
}

const out = path.resolve(process.argv[2] ?? path.join(projectRoot, 'dist'));
const entries = findEntries();
const built = temporaryFolder();

// ncc takes one entry, and makes a chunk of each dynamic import, so a start loads only what it uses.
const loaders = entries.map(([name, source]) => `'${name}': () => import('../${source}')`);
writeFiles(projectRoot, { '.tools/entries.ts': `export const entries = { ${loaders.join(', ')} };\n` });
execFileSync(
  'ncc',
  [
    'build',
    '.tools/entries.ts',
    '--out',
    built,
    '--transpile-only',
    '--no-cache',
    '--quiet',
    '--target',
    'es2022',
    '--license',
    'licenses.txt',
  ],
  { cwd: projectRoot, stdio: 'inherit' },
);

for (const [name] of entries) {
  const index = name.includes('/') ? '../index.js' : './index.js';
  writeFiles(built, {
    [`${name}.js`]: `#!/usr/bin/env node\nimport { entries } from '${index}';\nawait entries['${name}']();\n`,
  });
}
fs.chmodSync(path.join(built, 'terrace.js'), 0o755);
fs.rmSync(out, { recursive: true, force: true });
fs.cpSync(built, out, { recursive: true });
fs.chmodSync(out, 0o755);
fs.rmSync(built, { recursive: true });
