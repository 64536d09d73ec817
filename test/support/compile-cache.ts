import path from 'node:path';
import { temporaryFolder } from './repository.ts';

/** Global set-up: tests start the entries from source hundreds of times, and this strips their types once. */
export default function setup() {
  process.env.NODE_COMPILE_CACHE = path.join(temporaryFolder(), 'compile-cache');
}
