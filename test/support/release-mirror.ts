import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Release } from '../../src/shared/runner/releases.ts';
import { temporaryFolder, writeFiles } from './repository.ts';
import { serveOnLoopback } from './servers.ts';

/** Stands in for the makers' release pages, as TERRACE_DOWNLOAD_MIRROR names one. */
export async function startReleaseMirror() {
  const files = new Map<string, Buffer | string>();
  const requests: string[] = [];
  const { url, stop } = await serveOnLoopback((request, response) => {
    const address = `https:/${request.url ?? ''}`;
    requests.push(address);
    response.writeHead(files.has(address) ? 200 : 404).end(files.get(address));
  });

  /** Publishes `content` as the program `name`, packed as the asset's name says, with its checksum. */
  const publish = ({ folder, asset, checksums, member }: Release, name: string, content: string | Buffer) => {
    const cwd = temporaryFolder();
    const packer = asset.endsWith('.zip') ? ['zip', '-q'] : asset.endsWith('.tar.gz') ? ['tar', '-czf'] : [];
    const [program, ...flags] = packer;
    writeFiles(cwd, { [program ? (member ?? name) : asset]: content });
    if (program) execFileSync(program, [...flags, asset, member ?? name], { cwd });
    const bytes = fs.readFileSync(path.join(cwd, asset));
    const checksum = createHash('sha256').update(bytes).digest('hex');
    files.set(`${folder}/${asset}`, bytes);
    files.set(`${folder}/${checksums}`, `${'0'.repeat(64)}  ${asset}.sbom\n${checksum}  ${asset}\n`);
  };
  return { env: { TERRACE_DOWNLOAD_MIRROR: url }, files, requests, publish, stop };
}
