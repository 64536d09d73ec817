import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runProgram } from '../support/programs.ts';
import { projectRoot, TestRepository } from '../support/repository.ts';

const workflow = '.github/workflows/terrace-apply.yml';

test('a release pins its own actions, and only the highest full one moves the major tag', async () => {
  const repository = TestRepository.create({
    [workflow]: fs.readFileSync(path.join(projectRoot, workflow)),
    'CHANGELOG.md': ['1.11.0-rc.1', '[1.10.0] - soon', '1.9.1']
      .map((it) => `## ${it}\n\nIn ${it}.\n`)
      .join('\n'),
  });
  const release = async (version: string) => {
    repository.commit({ 'package.json': JSON.stringify({ version }) });
    const script = path.join(projectRoot, 'scripts/release.ts');
    const { stdout, stderr } = await runProgram(process.execPath, [script, 'fork/terrace'], {
      cwd: repository.root,
    });
    return stderr || Object.fromEntries(stdout.split('\n').map((line) => line.split('=')));
  };

  const first = await release('1.10.0');
  expect(first).toMatchObject({ tag: 'v1.10.0', major: 'v1', prerelease: 'false' });
  expect(fs.readFileSync(first.notes, 'utf8')).toBe('In [1.10.0] - soon.');
  const pinned = repository.git('show', `v1:${workflow}`);
  expect(pinned).toContain(`uses: fork/terrace/actions/apply@${repository.git('rev-parse', 'main')}\n`);
  expect(pinned.match(/uses: \S+@(?![0-9a-f]{40})/g)).toBeNull();
  expect(repository.git('status', '--porcelain')).toBe('');

  expect(await release('1.9.1')).toMatchObject({ tag: 'v1.9.1', major: '' });
  expect(await release('1.11.0-rc.1')).toMatchObject({ major: '', prerelease: 'true' });
  expect(repository.git('rev-parse', 'v1')).toBe(repository.git('rev-parse', 'v1.10.0'));

  expect(await release('1.10.0')).toMatch(/already released/);
  expect(await release('1.11.0')).toMatch(/CHANGELOG.md has nothing under "## 1.11.0"/);
  expect(repository.git('tag')).not.toMatch(/v1\.11\.0$/m);
});
