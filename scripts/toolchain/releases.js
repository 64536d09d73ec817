import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

/** Installs a pin from its maker's release. Node comes first in every set, and then runs the typed installer. */
export async function installFromRelease(name, pin, prefix, toolsDir) {
  if (name === 'node') return installNode(pin.version, prefix);
  const installer = path.join(import.meta.dirname, 'install-release.ts');
  const args = [installer, pin.program ?? name, pin.version, prefix];
  execFileSync(path.join(toolsDir, 'bin/node'), args, { stdio: ['ignore', 'ignore', 'inherit'] });
}

async function installNode(version, prefix) {
  const folder = `${process.env.TERRACE_DOWNLOAD_MIRROR ?? 'https:/'}/nodejs.org/dist/v${version}`;
  const asset = `node-v${version}-${process.platform}-${process.arch}.tar.gz`;
  const [archive, checksums] = await Promise.all([
    get(`${folder}/${asset}`),
    get(`${folder}/SHASUMS256.txt`),
  ]);
  const checksum = createHash('sha256').update(archive).digest('hex');
  if (!checksums.includes(`${checksum}  ${asset}`)) throw new Error(`${asset} does not match its checksum.`);
  fs.mkdirSync(prefix, { recursive: true });
  execFileSync('tar', ['-xzf', '-', '--strip-components=1', '-C', prefix], { input: archive });
}

async function get(address) {
  const response = await fetch(address).catch((error) => {
    throw new Error(`cannot reach ${address} (${error.cause?.message ?? error.message}).`);
  });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return Buffer.from(await response.arrayBuffer());
}
