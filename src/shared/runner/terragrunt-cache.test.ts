import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { runProgram } from '../../../test/support/programs.ts';
import { temporaryFolder, writeFiles } from '../../../test/support/repository.ts';
import { clearCache } from './terragrunt-cache.ts';

it('keeps a local state of any name when it clears a cache', async () => {
  const unit = temporaryFolder();
  const cwd = path.join(unit, '.terragrunt-cache/one/two');
  writeFiles(cwd, {
    'main.tf': 'terraform {\n  backend "local" { path = "prod.json" }\n}\nresource "terraform_data" "a" {}\n',
  });
  await runProgram('sh', ['-c', 'tofu init && tofu apply -auto-approve'], { cwd });
  clearCache(unit);
  expect(fs.readdirSync(cwd)).toEqual(['prod.json']);
});
