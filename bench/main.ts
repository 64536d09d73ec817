// Usage: npm run bench [-- NAME [ARGUMENT...]], where NAME is a file here that exports `run`.
import os from 'node:os';
import useTemporaryDirectory from '../test/support/temporary-directory.ts';

interface Benchmark {
  run(args: string[]): Promise<void>;
}

const [name, ...args] = process.argv.slice(2);
const removeTemporaryDirectory = useTemporaryDirectory();
console.log(
  `${os.availableParallelism()} cores of ${os.cpus()[0]?.model ?? 'unknown'}, Node ${process.version}`,
);
try {
  for (const file of name ? [name] : ['detect', 'plan']) {
    await ((await import(`./${file}.ts`)) as Benchmark).run(args);
  }
} finally {
  await removeTemporaryDirectory();
}
