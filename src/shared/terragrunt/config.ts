import type { Outcome } from '../hcl/evaluator.ts';
import { spend } from '../hcl/limits.ts';
import { Failure, type Mapping, Term, type Value } from '../hcl/values.ts';
import { nameOf, parentOf } from '../repo/paths.ts';
import { ConfigFile, type Fault, type Run } from './config-file.ts';
import { asValue } from './exposed.ts';
import { type Call, missingFile } from './file-functions.ts';
import { configIn, type Reader, STACK_NAME } from './reader.ts';
import { VALUES_NAME, valuesIn } from './stack-values.ts';

/** What a unit's configuration comes to. */
export interface Config {
  /** Its attributes and blocks, merged with those that it includes. Locals count only where they are used. */
  settings: Mapping;
  /** Commands that run though nothing uses their output. */
  commands: Value[];
  marked: Value[];
  faults: Fault[];
  guessed: Value[];
  /** Undefined for a unit that is not Terragrunt's. */
  file: ConfigFile | undefined;
}

/** `variablesKey` is JSON, so it can stand beside the other kinds of a reader's memos. */
export type Variables = Pick<Run, 'variables' | 'variablesKey'>;

export function startRun(reader: Reader, unit: string, { variables, variablesKey }: Variables): Run {
  return {
    reader,
    unit,
    variables,
    variablesKey,
    reading: [],
    faults: [],
    marked: [],
    decrypted: new Set(),
    dependsOnUnit: false,
    guessed: [],
    usesOutputs: false,
    lacksValues: false,
  };
}

export function evaluateUnit(reader: Reader, folder: string, variables: Variables): Config {
  const run = startRun(reader, folder, variables);
  const file = new ConfigFile(run, configIn(reader, folder));
  const settings = file.settings();
  const commands = file.idleCommands();
  // Terragrunt evaluates every local, so one that fails breaks the unit whether or not it is used.
  file.locals();
  for (const { files, exposed } of file.includes) {
    for (const included of files) {
      if (!exposed) commands.push(...included.idleCommands());
      included.locals();
    }
  }
  return { settings, commands, marked: run.marked, faults: run.faults, guessed: run.guessed, file };
}

const MAX_READ_DEPTH = 32;
const STEPS_PER_FILE = 200;

/** Evaluates another file by itself, once for all the units to which it gives the same. */
function evaluateShared(outer: Run, path: string): { value: Value; run: Run } {
  const { reader, reading } = outer;
  const evaluate = () => {
    spend(STEPS_PER_FILE);
    const run = { ...startRun(reader, outer.unit, outer), reading: [...reading, path] };
    if (!reading.includes(path) && reading.length < MAX_READ_DEPTH) {
      const file = new ConfigFile(run, path);
      return { value: nameOf(path) === STACK_NAME ? stackAsValue(file) : asValue(file), run };
    }
    run.faults.push({
      file: path,
      line: undefined,
      reason: `it reads itself, or through more than ${MAX_READ_DEPTH} files`,
    });
    return { value: new Term('failure', [path]), run: { ...run, dependsOnUnit: true } };
  };
  const shared = reader.memo(outer.variablesKey, path, evaluate, ({ run }) => !run.dependsOnUnit);
  outer.dependsOnUnit ||= shared.run.dependsOnUnit;
  outer.usesOutputs ||= shared.run.usesOutputs;
  for (const guessed of new Set(shared.run.guessed)) outer.guessed.push(guessed);
  for (const marked of shared.run.marked) outer.marked.push(marked);
  for (const file of shared.run.decrypted) outer.decrypted.add(file);
  return shared;
}

function stackAsValue(file: ConfigFile): Value {
  return file.unknown ?? file.evaluateBody(file.body, ['locals']).set('local', file.locals());
}

export function readConfigValue(run: Run, path: string): Value {
  return evaluateShared(run, path).value;
}

/** `read_terragrunt_config` */
export function readConfig(
  { reader, config, evaluator }: Call,
  written: string,
  fallback: Value | undefined,
): Outcome {
  if (nameOf(written) === VALUES_NAME) {
    const values = valuesIn(reader, parentOf(written));
    if (values !== undefined) return values;
  }
  let found = reader.locate(written);
  const path = found.kind === 'folder' ? configIn(reader, written) : written;
  if (found.kind === 'folder') found = reader.locate(path);
  if (found.kind === 'missing') return fallback === undefined ? missingFile(path) : fallback;
  const { value, run } = evaluateShared(config.run, path);
  const [fault] = run.faults;
  if (fault) evaluator.fail(new Failure(`${fault.file}: ${fault.reason}`, false));
  if (value instanceof Term) evaluator.doubt();
  return value;
}
