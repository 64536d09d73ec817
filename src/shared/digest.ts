import { createHash } from 'node:crypto';
import fs from 'node:fs';

// Each is a SHA-256 in hex. Some are stored in bundles and issues, so they must not change.

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

export function jsonDigest(value: unknown): string {
  return sha256(JSON.stringify(value));
}

export async function fileDigest(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of fs.createReadStream(file, { highWaterMark: 2 ** 20 }))
    hash.update(chunk as Buffer);
  return hash.digest('hex');
}
