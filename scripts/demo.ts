// `npm run demo`: takes the sandbox through a change and a drift with the CLI, in a copy of the example.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { styleText } from 'node:util';
import { parseDocument } from 'yaml';
import { makeExample } from '../test/support/example.ts';
import { projectRoot } from '../test/support/repository.ts';

const { repository, key, directory, env } = await makeExample();
const bundle = path.join(directory, 'plans');

process.on('exit', () => {
  for (const folder of [repository.root, directory]) fs.rmSync(folder, { recursive: true, force: true });
});

function step(title: string): void {
  console.log(`\n${styleText('bold', title)}`);
}

/** Shows a command and runs it. Ends the demo unless it exits as the story expects. */
function terrace(expected: number, ...args: string[]): void {
  console.log(`\n${styleText('cyan', `$ terrace ${args.join(' ')}`)}`);
  const { status } = spawnSync(process.execPath, [path.join(projectRoot, 'src/cli/main.ts'), ...args], {
    cwd: repository.root,
    env: {
      ...process.env,
      ...env,
      TERRACE_PLAN_RECIPIENT: key.recipient,
      TERRACE_PLAN_IDENTITY: key.identity,
    },
    stdio: 'inherit',
  });
  if (status === expected) return;
  console.error(`\nThe demo stops here: that command exited with ${String(status)}, not ${expected}.`);
  process.exit(1);
}

// Policies need Conftest, which the demo spares you the download of.
const settings = parseDocument(repository.read('.terrace.yml'));
settings.delete('policies');
repository.commit({ '.terrace.yml': String(settings) });

console.log('This runs in a temporary copy of the example, with a throwaway age key. It needs no cloud.');

step('1. Make the sandbox: three units in a chain, whose resources are local files.');
terrace(2, 'plan', '--all', '--environment', 'sandbox', '--out', bundle);
terrace(0, 'apply', bundle);

step('2. On a branch, change one key of infrastructure.yaml, which every unit reads.');
repository.git('switch', '--quiet', '--create', 'read-only-bucket');
repository.edit('infrastructure.yaml', 'role: storage.uploader', 'role: storage.viewer');
repository.commit();
console.log(`\n${repository.git('diff', '--unified=2', 'main')}`);

step('3. Only the unit that uses that key is selected, with its dependent.');
terrace(0, 'detect', '--base', 'main');

step("4. The dependent is planned on its upstream's planned outputs, so the whole effect shows now.");
terrace(2, 'plan', '--base', 'main', '--environment', 'sandbox', '--out', bundle);

step('5. Apply the saved plans.');
terrace(0, 'apply', bundle);

step("6. Delete the bucket's file by hand, and look for drift.");
fs.rmSync(path.join(directory, 'buckets/sandbox-uploads.json'));
terrace(2, 'drift', '--environment', 'sandbox');

step('That is all. To use Terrace in your own repository, see docs/getting-started.md.');
