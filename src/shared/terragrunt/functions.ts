import { posix } from 'node:path';
import type { Outcome } from '../hcl/evaluator.ts';
import { concatenate } from '../hcl/partial.ts';
import { Failure, Term, toText, type Value } from '../hcl/values.ts';
import { isWithin, parentOf, relativeTo } from '../repo/paths.ts';
import { readConfig } from './config.ts';
import { type Call, type ConfigFunction, fileFunctions } from './file-functions.ts';
import { globAsSpelling } from './file-globs.ts';
import { deepMerge } from './merge.ts';
import { NamedFiles } from './named-files.ts';
import { CONFIG_NAMES, type Reader } from './reader.ts';
import { forEachCandidate, revisionsOf, unreadable } from './unknown-paths.ts';

function relativePath(from: string, to: string): string {
  return isWithin(to, from) ? relativeTo(from, to) : posix.relative(`/${from}`, `/${to}`) || '.';
}

/** The nearest match in `folder` or above. Folders above the repository are taken to hold none. */
function findUpwards(reader: Reader, folder: string, name: string): string | undefined {
  return reader.memo(`find ${name}`, folder, () => {
    for (const candidate of name ? [name] : CONFIG_NAMES) {
      const path = reader.pathFrom(folder, candidate.startsWith('/') ? `.${candidate}` : candidate);
      if (path !== undefined && reader.locate(path).kind !== 'missing') return reader.absolute(path);
    }
    return folder === '.' ? undefined : findUpwards(reader, parentOf(folder), name);
  });
}

function findInParentFolders(
  { reader, config, evaluator }: Call,
  [name = '', ...fallback]: Value[],
): Outcome {
  if (typeof name !== 'string') {
    evaluator.doubt();
    const found = concatenate([new Term('parent-folder', []), '/', name]);
    return fallback.length > 0 ? new Term('choice', [null, found, ...fallback]) : found;
  }
  const found = config.folder === '.' ? undefined : findUpwards(reader, parentOf(config.folder), name);
  if (found !== undefined || fallback.length > 0) return found ?? fallback[0];
  return new Failure(`no folder above holds ${name || 'terragrunt.hcl'}`);
}

function getEnv({ config, evaluator }: Call, args: Value[]): Outcome {
  const [name, fallback] = args;
  const { variables } = config.run;
  if (typeof name === 'string' && Object.hasOwn(variables, name)) return variables[name];
  if (fallback === undefined) evaluator.doubt();
  return new Term('get_env', args, fallback);
}

function runCommand({ reader, config, evaluator }: Call, args: Value[]): Outcome {
  const words = args.slice(args.findIndex((arg) => !toText(arg)?.startsWith('--terragrunt-')));
  if (words.map(toText).join(' ') === 'git rev-parse --show-toplevel') return reader.root;
  evaluator.doubt();
  const scripts = NamedFiles.of(reader).inCommand(words, { unit: config.folder, bases: [config.folder] });
  return new Term('run_cmd', [words, config.folder, revisionsOf(reader, scripts)]);
}

/** Gives `place` the folder of the included file that the call is about. */
function aboutInclude(place: (call: Call, included: string) => string): ConfigFunction {
  return (call, [label]) => {
    const included = call.config.includedFolder(toText(label));
    return included === undefined
      ? new Failure('name one of the include blocks', false)
      : place(call, included);
  };
}

function markAsRead({ config }: Call, path: Value): void {
  config.run.marked.push(
    path instanceof Term || toText(path)?.startsWith('/')
      ? path
      : concatenate([config.run.reader.absolute(config.folder), '/', path]),
  );
}

/** Known only at plan time, and no secret. */
const AMBIENT =
  `get_aws_account_alias get_aws_account_id get_aws_caller_identity_arn get_aws_caller_identity_user_id
  get_default_retryable_errors get_platform get_terraform_cli_args get_terraform_command
  get_terragrunt_source_cli_flag get_working_dir`.split(/\s+/);

const COMMANDS_WITH_VARIABLES = ['apply', 'console', 'destroy', 'import', 'plan', 'push', 'refresh'];

const terragruntFunctions: Record<string, ConfigFunction> = {
  ...Object.fromEntries(AMBIENT.map((name) => [name, () => new Term(name, [])])),
  abspath: ({ reader, config }, [path = null]) => {
    if (typeof path !== 'string') return path instanceof Term ? path : undefined;
    config.run.dependsOnUnit ||= !path.startsWith('/');
    return posix.resolve(reader.absolute(config.run.unit), path);
  },
  deep_merge: (_, maps) => maps.filter((map) => map !== null).reduce(deepMerge, new Map()),
  find_in_parent_folders: findInParentFolders,
  get_env: getEnv,
  get_original_terragrunt_dir: ({ reader, config }) => {
    config.run.dependsOnUnit = true;
    return reader.absolute(config.run.unit);
  },
  get_parent_terragrunt_dir: aboutInclude(({ reader }, included) => reader.absolute(included)),
  get_path_from_repo_root: ({ config }) => config.folder,
  get_path_to_repo_root: ({ config }) => relativePath(config.folder, '.'),
  get_repo_root: ({ reader }) => reader.root,
  get_terraform_commands_that_need_input: () => ['apply', 'import', 'init', 'plan', 'refresh'],
  get_terraform_commands_that_need_locking: () => [
    'apply',
    'destroy',
    'import',
    'plan',
    'refresh',
    'taint',
    'untaint',
  ],
  get_terraform_commands_that_need_parallelism: () => ['apply', 'plan', 'destroy'],
  get_terraform_commands_that_need_vars: () => COMMANDS_WITH_VARIABLES,
  get_terragrunt_dir: ({ reader, config }) => reader.absolute(config.folder),
  mark_as_read: (call, [path = null]) => {
    markAsRead(call, path);
    return path;
  },
  mark_glob_as_read: (call, [glob = null]) => {
    markAsRead(call, globAsSpelling(glob));
    const names = fileFunctions.fileset?.(call, [toText(glob)?.startsWith('/') ? '/' : '.', glob]);
    return new Term('file-names', [glob, names instanceof Failure ? null : (names ?? null)]);
  },
  path_relative_from_include: aboutInclude(({ config }, included) => relativePath(config.folder, included)),
  path_relative_to_include: aboutInclude(({ config }, included) => relativePath(included, config.folder)),
  pathexpand: (_, [path = null]) => (toText(path)?.startsWith('~') ? unreadable(path) : path),
  read_terragrunt_config: (call, [path = null, ...fallback]) =>
    forEachCandidate(call, call.config.folder, path, (file) => readConfig(call, file, fallback[0])),
  run_cmd: runCommand,
};

const functions = new Map(Object.entries({ ...fileFunctions, ...terragruntFunctions }));

export function callFunction(call: Call, name: string, args: Value[]): Outcome {
  const known = functions.get(name);
  if (known) return known(call, args);
  call.evaluator.doubt();
  return new Term('unknown-function', [name, ...args]);
}
