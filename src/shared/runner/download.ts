import fs from 'node:fs';
import path from 'node:path';
import { downloadTool, extractTar, extractZip } from '@actions/tool-cache';
import { fileDigest } from '../digest.ts';
import { messageOf, TerraceError } from '../errors.ts';
import { inTemporaryFolder } from './folders.ts';
import type { Release } from './releases.ts';

/**
 * Downloads a release and writes its program to `destination`, once the maker's checksum matches.
 * A `mirror` serves `https://host/path` as `<mirror>/host/path`.
 */
export async function downloadRelease(release: Release, destination: string, mirror?: string): Promise<void> {
  const folder = mirror
    ? release.folder.replace('https:/', () => mirror.replace(/\/+$/, ''))
    : release.folder;
  await inTemporaryFolder('download', async (scratch) => {
    const get = (name: string) =>
      downloadTool(`${folder}/${name}`, path.join(scratch, name)).catch((error: unknown) => {
        throw new TerraceError(`Cannot download ${folder}/${name}: ${messageOf(error)}. Check the version.`);
      });
    const expected = publishedChecksum(fs.readFileSync(await get(release.checksums), 'utf8'), release);
    const asset = await get(release.asset);
    if ((await fileDigest(asset)) !== expected) {
      throw new TerraceError(
        `${release.asset} does not match its checksum in ${release.checksums}. It was not installed.`,
      );
    }
    const extract = asset.endsWith('.zip') ? extractZip : asset.endsWith('.tar.gz') ? extractTar : undefined;
    const member = release.member ?? path.basename(destination);
    const program = extract ? path.join(await extract(asset, path.join(scratch, 'out')), member) : asset;
    fs.mkdirSync(path.dirname(destination), { recursive: true });
    fs.copyFileSync(program, destination);
    fs.chmodSync(destination, 0o755);
  });
}

function publishedChecksum(list: string, { asset, checksums, listedAs }: Release): string {
  for (const [, checksum, name] of list.matchAll(/^([0-9a-f]{64})(?:[ \t]+\*?(\S+))?[ \t]*$/gm)) {
    const isForAsset = name === undefined || path.basename(name) === asset || name === listedAs;
    if (checksum && isForAsset) return checksum;
  }
  throw new TerraceError(`${checksums} has no checksum for ${asset}, so it was not installed.`);
}
