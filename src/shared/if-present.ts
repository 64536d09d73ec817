import fs from 'node:fs';

export function bytesIfPresent(file: string): Buffer | undefined {
  return fs.existsSync(file) ? fs.readFileSync(file) : undefined;
}

export function textIfPresent(file: string): string | undefined {
  return bytesIfPresent(file)?.toString();
}
