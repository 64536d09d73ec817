import { defineConfig } from 'vitest/config';

// Tests drive real tools, and a loaded machine is several times slower than an idle one.
const patience = { testTimeout: 240_000, hookTimeout: 240_000 };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    globalSetup: ['test/support/temporary-directory.ts', 'test/support/compile-cache.ts'],
    projects: [
      {
        test: {
          ...patience,
          name: 'main',
          include: ['{src,actions,test}/**/*.test.ts'],
          exclude: ['test/workflows/**'],
        },
      },
      { test: { ...patience, name: 'workflows', include: ['test/workflows/**/*.test.ts'] } },
    ],
  },
});
