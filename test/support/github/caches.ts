import type { Call, Route } from './http.ts';
import { createBlob, twirpError, twirpRoute } from './runtime.ts';

/** The entry that the run's own ref holds for the request's key. */
function ownEntry({ github, body }: Call, run) {
  const { ref } = github.runs.detailsOf(run);
  return github.caches.find((it) => it.ref === ref && it.key === body.key && it.version === body.version);
}

/** A run reads its own ref's entries, then its base's and the default branch's; by whole key, then by prefix. */
function restorable({ github, body }: Call, run) {
  const { ref, payload } = github.runs.detailsOf(run);
  const branches = [payload.pull_request?.base.ref, github.defaultBranch];
  for (const scope of [ref, ...branches.map((branch) => `refs/heads/${branch}`)]) {
    const entries = github.caches.filter(
      (it) => it.finalized && it.ref === scope && it.version === body.version,
    );
    for (const key of [body.key, ...(body.restore_keys ?? [])]) {
      const entry = entries.find((it) => it.key === key) ?? entries.findLast((it) => it.key.startsWith(key));
      if (entry) return entry;
    }
  }
  return undefined;
}

export const cacheRoutes: Route[] = [
  twirpRoute('CacheService/CreateCacheEntry', (call, run) => {
    const { github, body } = call;
    if (ownEntry(call, run)) {
      return twirpError(
        409,
        'already_exists',
        'cache entry with the same key, version, and scope already exists',
      );
    }
    const blob = createBlob(github);
    const { ref } = github.runs.detailsOf(run);
    github.caches.push({ id: github.nextId(), key: body.key, version: body.version, ref, blob });
    return { ok: true, signed_upload_url: blob.url };
  }),
  twirpRoute('CacheService/FinalizeCacheEntryUpload', (call, run) => {
    const entry = ownEntry(call, run);
    if (!entry) return twirpError(404, 'not_found', 'cache entry not found');
    entry.finalized = true;
    return { ok: true, entry_id: String(entry.id) };
  }),
  twirpRoute('CacheService/GetCacheEntryDownloadURL', (call, run) => {
    const entry = restorable(call, run);
    return entry ? { ok: true, signed_download_url: entry.blob.url, matched_key: entry.key } : { ok: false };
  }),
];
