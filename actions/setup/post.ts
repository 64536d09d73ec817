import * as core from '@actions/core';
import { type ProviderCache, saveProviders } from '../../src/shared/github/provider-cache.ts';
import { runAction } from '../run-action.ts';

await runAction(async () => {
  const state = core.getState('providers');
  if (state) await saveProviders(JSON.parse(state) as ProviderCache);
});
