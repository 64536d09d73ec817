import * as core from '@actions/core';
import { TerraceError } from '../../src/shared/errors.ts';
import { grantModuleAccess } from '../../src/shared/github/module-access.ts';
import { exchangeYandexToken } from '../../src/shared/github/yandex-token.ts';
import { declareSecrets } from '../../src/shared/secrets/declared-secrets.ts';
import { parseVariableList } from '../../src/shared/secrets/variable-list.ts';
import { maskSecrets } from '../mask-secrets.ts';
import { makePrivateFolder } from '../private-folder.ts';
import { runAction } from '../run-action.ts';

await runAction(async () => {
  const { env } = process;
  const secrets = parseVariableList(core.getInput('variables'));

  const serviceAccount = core.getInput('yandex-service-account');
  if (serviceAccount) {
    if (!env.ACTIONS_ID_TOKEN_REQUEST_URL) {
      throw new TerraceError(
        'Signing in to Yandex Cloud needs the permission `id-token: write` on this job.',
      );
    }
    const url = core.getInput('yandex-token-url');
    secrets.set('YC_TOKEN', await exchangeYandexToken(url, serviceAccount, await core.getIDToken()));
  }

  const access = {
    token: core.getInput('git-token'),
    sshKey: core.getInput('ssh-key'),
    knownHosts: core.getInput('ssh-known-hosts'),
    serverUrl: env.GITHUB_SERVER_URL ?? 'https://github.com',
  };
  const keys = Object.entries({ 'git-token': access.token, 'ssh-key': access.sshKey });
  const given = [...secrets, ...keys.filter(([, value]) => value)];
  if (given.length === 0) return;
  maskSecrets(given.map(([, value]) => value));
  for (const [name, value] of secrets) core.exportVariable(name, value);

  const folder = await makePrivateFolder();
  core.exportVariable(...declareSecrets(given, folder, env));
  for (const [name, value] of grantModuleAccess(access, folder, env)) core.exportVariable(name, value);
});
