// GitHub only warns of an input that an action lacks, and reads a missing output as empty.
import path from 'node:path';
import { expect, test } from 'vitest';
import { runProgram } from '../support/programs.ts';
import { TestRepository } from '../support/repository.ts';
import { requireIsolation } from './act.ts';
import { consumerFiles } from './consumer.ts';
import { dist, shippedFiles } from './project.ts';

test("the reusable workflows fit the actions, and init's callers fit the reusable workflows", async () => {
  const consumer = TestRepository.create(consumerFiles({ bucket: 'state', endpoint: 'http://127.0.0.1' }));
  await runProgram(process.execPath, [path.join(dist, 'terrace.js'), 'init'], { cwd: consumer.root });

  // actionlint looks only into local actions and workflows.
  const local = (text) => String(text).replace(/terrace-actions\/terrace(\/\S+)@v\d+/g, '.$1');
  const files = shippedFiles();
  for (const name of ['pull-request', 'apply', 'drift']) {
    const file = `.github/workflows/terrace-${name}.yml`;
    files[file] = local(files[file]);
    files[`.github/workflows/call-${name}.yml`] = local(consumer.read(file));
  }
  const { root } = TestRepository.create(files);
  expect(await runProgram('actionlint', [], { cwd: root })).toMatchObject({ exitCode: 0, stdout: '' });
});

test('act is refused beside any interface but loopback', () => {
  const header = 'Inter-|   Receive\n face |bytes\n    lo: 0\n';
  expect(() => requireIsolation(header)).not.toThrow();
  expect(() => requireIsolation(`${header}  eth0: 0\n`)).toThrow(/eth0/);
});
