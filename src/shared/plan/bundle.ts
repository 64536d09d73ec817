import fs from 'node:fs';
import path from 'node:path';
import { textIfPresent } from '../if-present.ts';
import { temporaryFolder } from '../runner/folders.ts';
import { unpackArchive } from './archive.ts';
import { MANIFEST_FILE } from './bundle-layout.ts';
import { type Manifest, parseManifest } from './manifest.ts';

/** A bundle in clear, in a private folder. Its manifest is well formed; `apply` checks what it says. */
export interface Bundle {
  manifest: Manifest;
  folder: string;
  close(): void;
}

export async function openBundle(file: string, identities: readonly string[]): Promise<Bundle> {
  const folder = temporaryFolder('bundle');
  const close = () => fs.rmSync(folder, { recursive: true, force: true });
  try {
    await unpackArchive(file, folder, identities);
    const text = textIfPresent(path.join(folder, MANIFEST_FILE)) ?? '';
    return { manifest: parseManifest(text, file), folder, close };
  } catch (error) {
    close();
    throw error;
  }
}
