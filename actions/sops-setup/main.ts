import fs from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import { textIfPresent } from '../../src/shared/if-present.ts';
import { counted } from '../../src/shared/report/text.ts';
import { findProgram } from '../../src/shared/runner/engine.ts';
import { installTool } from '../../src/shared/runner/install.ts';
import { defaultVersions } from '../../src/shared/runner/releases.ts';
import { keyLines, recipientsOf } from '../../src/shared/secrets/age-keys.ts';
import { maskSecrets } from '../mask-secrets.ts';
import { makePrivateFolder } from '../private-folder.ts';
import { runAction } from '../run-action.ts';

async function provideSops(env: NodeJS.ProcessEnv): Promise<string> {
  const present = findProgram('sops', env, process.cwd());
  if (present) return present;
  const folder = await installTool(
    'sops',
    core.getInput('version').replace(/^v/, '') || defaultVersions.sops,
    env,
  );
  core.addPath(folder);
  return path.join(folder, 'sops');
}

async function provideKeys(keys: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const earlier = env.SOPS_AGE_KEY_FILE;
  const kept = earlier ? keyLines([textIfPresent(earlier) ?? '']) : [];
  const file = path.join(await makePrivateFolder(), 'age-keys.txt');
  fs.writeFileSync(file, `${[...kept, ...keys].join('\n')}\n`, { mode: 0o600 });
  core.exportVariable('SOPS_AGE_KEY_FILE', file);
  core.setOutput('key-file', file);
}

await runAction(async () => {
  const { env } = process;
  const keys = keyLines([core.getInput('age-key')]);
  const globs = core.getMultilineInput('files').filter(Boolean);
  maskSecrets(keys);
  const recipients = await recipientsOf(keys);
  const sops = await provideSops(env);
  if (keys.length > 0) await provideKeys(keys, env);
  if (globs.length === 0 && recipients.length === 0) return;

  const { openSopsFiles } = await import('../../src/shared/runner/sops-files.ts');
  const { files, masks } = await openSopsFiles({ sops, cwd: process.cwd(), env, globs, recipients });
  maskSecrets(masks);
  core.info(`Decrypted ${counted(files, 'sops file')}.`);
});
