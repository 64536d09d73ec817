import fs from 'node:fs';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../test/support/repository.ts';
import { runProcess } from './process.ts';

test('a child inherits no action input, plan key, runner token or command file', async () => {
  const kept = { PATH: process.env.PATH, STATE_DIR: 'kept', GITHUB_SHA: 'kept' };
  const names = [
    'INPUT_PLAN-IDENTITY',
    'TERRACE_PLAN_IDENTITY',
    'ACTIONS_RUNTIME_TOKEN',
    'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
    'GITHUB_ENV',
    'GITHUB_OUTPUT',
  ];
  const env = { ...kept, ...Object.fromEntries(names.map((name) => [name, 'private'])) };
  const { stdout } = await runProcess('env', [], { cwd: '.', env });
  expect(stdout.trim().split('\n')).toEqual(Object.entries(kept).map((pair) => pair.join('=')));
});

test('a program that is missing is named', async () => {
  await expect(runProcess('no-such-program', [], { cwd: '.', env: {} })).rejects.toThrow(
    'Cannot run no-such-program',
  );
});

test('a script that was saved with CRLF is not called missing', async () => {
  const script = `${temporaryFolder()}/check.sh`;
  fs.writeFileSync(script, '#!/bin/sh\r\ntrue\r\n', { mode: 0o755 });
  await expect(runProcess(script, [], { cwd: '.', env: {} })).rejects.toThrow('end in CRLF?');
});
