import { expect, test } from 'vitest';
import { SANDBOX_TOKEN } from '../support/example.ts';
import { runProgram } from '../support/programs.ts';
import { projectRoot } from '../support/repository.ts';

test('the demo goes from nothing through a change to drift, and shows no secret', async () => {
  const { exitCode, stdout, stderr } = await runProgram(process.execPath, ['scripts/demo.ts'], {
    cwd: projectRoot,
  });
  expect(exitCode, stdout + stderr).toBe(0);

  const [, , , detection, plan, , drift] = stdout.split(/^\d\. /m);
  expect(detection).toMatch(/live\/sandbox\/s3[^]*live\/sandbox\/secrets/);
  expect(detection).not.toContain('live/sandbox/namespace');
  expect(plan).toMatch(/local_file\.bucket[^]*local_file\.access/);
  expect(drift).toContain('local_file.bucket["sandbox-uploads"]');
  for (const secret of [SANDBOX_TOKEN, btoa(SANDBOX_TOKEN)]) expect(stdout + stderr).not.toContain(secret);
});
