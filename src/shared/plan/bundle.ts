import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { unpackArchive } from './archive.ts';
import { MANIFEST_FILE } from './bundle-layout.ts';
import { type Manifest, parseManifest } from './manifest.ts';

/** A bundle in clear, in a private folder. Its manifest is well formed; `apply` checks what it says. */
export interface Bundle {
  manifest: Manifest;
  folder: string;
  close(): void;
}

export async function openBundle(
  file: string,
  identities: readonly string[],
  digest?: string,
): Promise<Bundle> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'terrace-bundle-'));
  const close = () => fs.rmSync(folder, { recursive: true, force: true });
  try {
    await unpackArchive(file, folder, identities, digest);
    const manifestFile = path.join(folder, MANIFEST_FILE);
    const text = fs.existsSync(manifestFile) ? fs.readFileSync(manifestFile, 'utf8') : '';
    return { manifest: parseManifest(text, file), folder, close };
  } catch (error) {
    close();
    throw error;
  }
}
