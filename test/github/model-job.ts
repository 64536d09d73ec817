import fs from 'node:fs';
import path from 'node:path';
import { createClient } from '../../src/shared/github/client.ts';
import { temporaryFolder } from '../support/repository.ts';

/** A WorkflowJob of a run in the fake, with no process and no socket. `beforeCall` is awaited before each request. */
export function modelJob(
  github,
  run,
  { permissions = 'write-all', beforeCall, octokit, folder = temporaryFolder() } = {},
) {
  const { sha, ref, payload } = github.runs.detailsOf(run);
  const warnings = [];
  const warn = (text) => warnings.push(text);
  const fetch = async (target, init) => {
    await beforeCall?.(`${init.method} ${target}`);
    return github.fetch(target, init);
  };
  const client = createClient({
    ...{ token: github.token(permissions), apiUrl: github.url, repository: github.fullName, warn },
    octokit: { request: { fetch }, retry: { enabled: false }, throttle: { enabled: false }, ...octokit },
  });
  const own = (runId = run.id) => github.artifacts.all.filter((it) => it.runId === runId && !it.expired);
  const artifacts = {
    folder,
    async upload(name, file) {
      if (name.startsWith('terrace-ledger')) await beforeCall?.('PUT proof');
      return github.artifacts.add(run, name, fs.readFileSync(file)).id;
    },
    list: async () => own(),
    async download(id, runId) {
      const file = path.join(folder, `download-${id}`);
      const artifact = own(runId).find((it) => it.id === id);
      if (artifact) fs.writeFileSync(file, artifact.blob.bytes);
      return artifact && file;
    },
  };
  return {
    ...{ artifacts, warn, warnings, author: 'github-actions[bot]', github: async () => client },
    run: {
      ...{
        repository: github.fullName,
        id: run.id,
        attempt: run.run_attempt,
        event: run.event,
        payload,
        ref,
      },
      ...{
        commit: sha,
        actor: run.actor.login,
        workflow: run.name,
        serverUrl: github.serverUrl,
        url: run.html_url,
      },
    },
  };
}

/** Retries and rate limits as shipped, with a millisecond for each second and no pause between writes. */
export const impatient = {
  retry: { retryAfterBaseValue: 1 },
  throttle: {
    retryAfterBaseValue: 1,
    ...Object.fromEntries(
      ['write', 'notifications'].map((group) => [group, { key: () => ({ schedule() {} }) }]),
    ),
  },
};
