import fs from 'node:fs';
import { temporaryFolder } from './repository.ts';

/** Global set-up: gives the run a temporary directory of its own, and removes it at the end. */
export default function setup() {
  const folder = temporaryFolder();
  process.env.TMPDIR = folder;
  return () => fs.promises.rm(folder, { recursive: true, force: true });
}
