import fs from 'node:fs';
import path from 'node:path';
import { childOf } from '../repo/paths.ts';
import { findEngine } from '../runner/engine.ts';
import { initModule, testModule } from '../runner/module-commands.ts';
import { LOCK_FILE } from '../terragrunt/file-kinds.ts';
import { type CheckResult, type CheckRun, forEachTarget, type Observation, place } from './check-run.ts';
import { listed } from './listed.ts';
import { TEST_FILE } from './module-index.ts';
import type { Targets } from './targets.ts';
import { readTestFile, type TestFile } from './test-safety.ts';

interface Suite {
  folder: string;
  files: string[];
}

/** Runs the tests of each module that has changed, or that loads one that has. */
export async function checkTests(
  run: CheckRun,
  { changedModules, leavesOut }: Targets,
  applyingTests: boolean,
): Promise<CheckResult> {
  const { index, options } = run;
  const changed = new Set(changedModules);
  const linking = changedModules.filter((folder) => linkedTests(run, folder).length > 0);
  const affected = [...new Set(changed.size > 0 ? [...index.foldersWithTests(), ...linking] : [])]
    .filter((folder) => !leavesOut(folder))
    .map((folder) => ({
      folder,
      tests: [...index.testFiles(folder), ...linkedTests(run, folder)]
        .filter((file) => TEST_FILE.test(file))
        .map((file) => readTestFile(index, folder, file)),
    }))
    .filter(({ tests }) =>
      index.closure(tests.flatMap(({ folders }) => folders)).some(({ folder }) => changed.has(folder)),
    );
  if (affected.length === 0) return { targets: 0, observations: [] };

  const engine = findEngine(options.env, options.cwd);
  const { name } = await run.providers.versionOf(engine, options);
  const whyLeftOut = ({ file, applies }: TestFile) => {
    if (name === 'Terraform' && file.includes('.tofutest.')) return 'it is for OpenTofu';
    return applyingTests ? undefined : applies;
  };
  const tests = affected.flatMap((one) => one.tests);
  const broken = tests.flatMap(({ file, syntaxError: error }): Observation[] =>
    error ? [{ severity: 'error', message: error.reason, path: file, line: error.line }] : [],
  );
  const leftOut = tests.flatMap((test) => {
    const reason = test.syntaxError ? undefined : whyLeftOut(test);
    return reason ? [`${test.file} (${reason})`] : [];
  });
  const suites = affected
    .map(({ folder, tests }) => ({
      folder,
      files: tests.filter((test) => !test.syntaxError && !whyLeftOut(test)).map(({ file }) => file),
    }))
    .filter(({ files }) => files.length > 0);
  const observations = await forEachTarget(
    run,
    suites,
    ({ folder }) => folder,
    (suite) => runSuite(run, engine, suite),
  );
  return {
    targets: suites.length,
    observations: [...broken, ...observations],
    notes: leftOut.length > 0 ? [`These tests were not run: ${listed(leftOut)}.`] : [],
  };
}

/** The entries of a module's `tests` when it is a link or a submodule. The engine follows it, and git does not. */
function linkedTests({ index, options }: CheckRun, folder: string): string[] {
  const tests = childOf(folder, 'tests');
  const onDisk = path.join(options.cwd, tests);
  if (!index.paths.has(tests) || !fs.statSync(onDisk, { throwIfNoEntry: false })?.isDirectory()) return [];
  return fs.readdirSync(onDisk).map((name) => childOf(tests, name));
}

async function runSuite(run: CheckRun, engine: string, { folder, files }: Suite): Promise<Observation[]> {
  const { index, scratch, providers } = run;
  const cwd = scratch.standInFor(folder);
  // The other test files are not even there, so no option or variable can make the engine run one.
  const others = [...index.filesUnder(folder), ...linkedTests(run, folder)].filter(
    (file) => !TEST_FILE.test(file) && file !== childOf(folder, 'tests'),
  );
  scratch.copy([...others, ...files], folder, cwd, { keepsLinks: true });
  const options = { ...run.options, cwd };
  // Tests may hold credentials, so a lock file's checksums stay in force. They rule out the shared cache.
  let diagnostics = index.paths.has(path.posix.join(folder, LOCK_FILE))
    ? await initModule(engine, {
        ...options,
        env: { ...options.env, TF_PLUGIN_CACHE_DIR: scratch.emptyFolder() },
      })
    : await providers.init(engine, options);
  if (diagnostics.length === 0) diagnostics = await testModule(engine, options);
  await fs.promises.rm(cwd, { recursive: true, force: true });
  return diagnostics.map((one) =>
    place(index, one, one.file && scratch.repositoryPath(folder, cwd, one.file), folder),
  );
}
