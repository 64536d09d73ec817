import fs from 'node:fs';
import path from 'node:path';
import type { Catalog } from '../detect/detection.ts';
import type { Unit } from '../detect/unit.ts';
import { textIfPresent } from '../if-present.ts';
import { findEngine } from '../runner/engine.ts';
import { initModule, validateModule } from '../runner/module-commands.ts';
import type { Diagnostic } from '../runner/tool-output.ts';
import { LOCK_FILE } from '../terragrunt/file-kinds.ts';
import { type CheckResult, type CheckRun, forEachTarget, type Observation, place } from './check-run.ts';
import { listed } from './listed.ts';
import { type LocalChecksums, parseLockFile, releaseOf, versionsOnly } from './lock-file.ts';
import { type ModuleIndex, TEST_FILE } from './module-index.ts';
import { configurationName, providersOf } from './module-providers.ts';
import type { Targets } from './targets.ts';
import {
  emptyProvider,
  filesAddedBy,
  readsGuessedData,
  rootBlocks,
  shapeOf,
  type UnitFiles,
} from './unit-files.ts';

/** A module as one kind of unit runs it, or as it stands when no unit does. */
interface Variant {
  folder: string;
  unit?: Unit;
  added: UnitFiles;
  lock: string;
  /** A hook may add files before the plan. */
  hooked: boolean;
}

const BEFORE_PLAN = ['terragrunt-read-config', 'init-from-module', 'init', 'plan'];

/** Fills `checksums` with what init finds on this platform. */
export async function checkValidity(
  run: CheckRun,
  head: Catalog,
  targets: Targets,
  checksums: LocalChecksums,
): Promise<CheckResult> {
  const variants = variantsOf(run.index, head, targets);
  const observations = await forEachTarget(
    run,
    variants,
    ({ folder }) => folder,
    (variant) => validate(run, variant, checksums),
  );
  const remote = targets.units.filter((unit) => localRoot(unit, run.index) === undefined);
  const notes =
    remote.length > 0
      ? [
          `Only the plan validates units with no module in this repository: ${listed(remote.map((one) => one.path))}.`,
        ]
      : [];
  return { targets: variants.length, observations, notes };
}

function localRoot(unit: Unit, index: ModuleIndex): string | undefined {
  const folder = unit.facts().rootModule;
  return folder !== undefined && index.isModule(folder) ? folder : undefined;
}

function variantsOf(
  index: ModuleIndex,
  head: Catalog,
  { units, changedModules, callers }: Targets,
): Variant[] {
  const variants = new Map<string, Variant>();
  const covered = new Set<string>();
  const add = (folder: string, unit?: Unit) => {
    const added = unit ? filesAddedBy(unit, folder, index) : { files: [], complete: true };
    const lockIn = (one: string) => index.tree.text(path.posix.join(one, LOCK_FILE));
    const lock = versionsOnly(parseLockFile((unit && lockIn(unit.path)) ?? lockIn(folder) ?? ''));
    const engine = unit?.variables.TG_TF_PATH ?? unit?.facts().engine;
    const hooked = unit?.facts().hookCommands.some((command) => BEFORE_PLAN.includes(command)) ?? false;
    const key = JSON.stringify([folder, engine, lock, hooked, shapeOf(added)]);
    if (variants.has(key)) return;
    variants.set(key, { folder, unit, added, lock, hooked });
    // The engine validates a module together with all that it calls.
    if (!covered.has(folder)) for (const module of index.closure([folder])) covered.add(module.folder);
  };
  const addUnits = (some: Unit[], wanted: (folder: string) => boolean) => {
    for (const unit of some) {
      const folder = localRoot(unit, index);
      if (folder !== undefined && wanted(folder)) add(folder, unit);
    }
  };
  addUnits(units, () => true);
  // A change can select none of a module's units, and the module may still need their generated files.
  const left = new Set([...changedModules, ...callers()].filter((folder) => !covered.has(folder)));
  if (left.size > 0) addUnits(head.units(), (folder) => left.has(folder));
  for (const folder of left) if (!covered.has(folder)) add(folder);
  return [...variants.values()];
}

async function validate(run: CheckRun, variant: Variant, checksums: LocalChecksums): Promise<Observation[]> {
  const { folder, unit, added } = variant;
  const { index, scratch, providers, options: atRoot } = run;
  const engine = findEngine(atRoot.env, atRoot.cwd, unit);
  const cwd = assemble(run, variant);
  const options = { ...atRoot, cwd, env: { ...atRoot.env, ...unit?.variables } };

  const modules = index.closure([folder]);
  const blocks = [rootBlocks(folder, added, index), ...modules.slice(1).map((one) => one.blocks)];
  const mayNeedProviders =
    blocks.some((some) => providersOf(some).size > 0) ||
    modules.some(({ readable, calls }) => !readable || calls.some((call) => call.folder === undefined));
  let diagnostics = await (mayNeedProviders ? providers.init(engine, options) : initModule(engine, options));
  if (diagnostics.length === 0) {
    const lock = textIfPresent(path.join(cwd, LOCK_FILE)) ?? '';
    for (const provider of parseLockFile(lock)) checksums.set(releaseOf(provider), provider.hashes);
    diagnostics = await validateModule(engine, options);
  }
  const hasExactData = !readsGuessedData(folder, added, index);
  const observations = diagnostics.map((diagnostic) => {
    const file = added.files.find(({ name }) => name === diagnostic.file);
    const isExact = hasExactData && file?.exact !== false;
    const judged = dependsOnUnknowns(diagnostic, variant, isExact) ? softened(diagnostic) : diagnostic;
    if (file && file.source === undefined) {
      const message = `In the generated file ${file.name}: ${judged.message}`;
      return { severity: judged.severity, message, path: unit?.path ?? folder };
    }
    const at = file?.source ?? (diagnostic.file && scratch.repositoryPath(folder, cwd, diagnostic.file));
    return place(index, judged, at, folder);
  });
  await fs.promises.rm(cwd, { recursive: true, force: true });
  return observations;
}

/** Lays the module out as Terragrunt would, in a folder of its own. */
function assemble({ index, scratch }: CheckRun, { folder, unit, added, lock }: Variant): string {
  const copy = scratch.standInFor(folder);
  const filesOf = (one: string) => index.filesUnder(one, (below) => !index.isTerragruntUnit(below));
  const moduleFiles = filesOf(folder).filter((file) => !TEST_FILE.test(file));
  scratch.copy(moduleFiles, folder, copy, { keepsLinks: true });
  if (unit && unit.path !== folder) {
    const others = filesOf(unit.path).filter((file) => !TEST_FILE.test(file));
    scratch.copy(others, unit.path, copy);
  }
  for (const { name, text } of added.files) scratch.write(copy, name, text);
  scratch.write(copy, LOCK_FILE, lock);

  // A child module expects these from its caller, and the engines refuse it without them.
  const blocks = rootBlocks(folder, added, index);
  const configured = new Set(blocks.filter(({ type }) => type === 'provider').map(configurationName));
  const expected = [...providersOf(blocks).values()].flatMap(({ name, aliases }) =>
    aliases.filter((alias) => !configured.has(`${name}.${alias}`)).map((alias) => emptyProvider(name, alias)),
  );
  if (!unit && expected.length > 0) scratch.write(copy, 'terrace_providers.tf', `${expected.join('\n')}\n`);
  return copy;
}

/** What the engines say when a block is missing, the `required_providers` entry of a provider included. */
const NOT_DECLARED =
  /undeclared|configuration not present|missing required provider|does not have a provider named|was not found in any/i;

const NO_SUCH_FILE = /no file exists at|no such file or directory|^Unreadable module directory/i;

/** Whether the error may come from something that only the plan knows, and not from the module. */
function dependsOnUnknowns({ message }: Diagnostic, { added, hooked }: Variant, isExact: boolean): boolean {
  return (
    !isExact ||
    ((hooked || !added.complete) && NOT_DECLARED.test(message)) ||
    (hooked && NO_SUCH_FILE.test(message)) ||
    // A variable in a module's source or version needs its value as early as init.
    /^(Unable to compute static value|No value for required variable|Failed to request input)/.test(message)
  );
}

function softened(diagnostic: Diagnostic): Diagnostic {
  const message = `${diagnostic.message}\nThis may depend on a value or a file that only the plan knows, so the plan decides.`;
  return { ...diagnostic, severity: 'warning', message };
}
