import { sha256 } from '../digest.ts';
import { elementOf, mergeMaps, templateParts, concatenate } from '../hcl/partial.ts';
import {
  argsOf,
  digest,
  Failure,
  isSame,
  type Mapping,
  rewriting,
  Term,
  toText,
  type Value,
} from '../hcl/values.ts';
import { readConstants } from './file-functions.ts';
import { extraArgumentsOf, hooksOf } from './hooks.ts';
import type { Backend } from './module.ts';
import type { Reader } from './reader.ts';

/** The settings that say where a backend keeps a state. The others, such as credentials and locking, do not. */
export const IDENTITY: Record<string, string[]> = {
  azurerm: ['storage_account_name', 'container_name', 'key'],
  cloud: ['organization', 'workspaces'],
  consul: ['path'],
  cos: ['bucket', 'prefix', 'key'],
  gcs: ['bucket', 'prefix'],
  http: ['address'],
  kubernetes: ['namespace', 'secret_suffix'],
  local: ['path'],
  oci: ['namespace', 'bucket', 'key'],
  oss: ['bucket', 'prefix', 'key'],
  pg: ['conn_str', 'schema_name'],
  remote: ['organization', 'workspaces'],
  s3: ['bucket', 'key'],
};

/** The backend's type, the workspace, then its identifying settings. */
export type StateLocation = Value[];

/** `folder` is where the engine runs, from which a local state's path starts. */
function identify(
  reader: Reader,
  folder: string,
  { type, config }: Pick<Backend, 'type' | 'config'>,
  workspace: Value,
): StateLocation {
  const selected = workspace === null || workspace === '' ? 'default' : workspace;
  const names = typeof type === 'string' && Object.hasOwn(IDENTITY, type) ? IDENTITY[type] : undefined;
  if (!names) return [type, selected, config];
  const setting = (name: string) => elementOf(config, name) ?? null;
  if (type === 'local') {
    const path =
      selected === 'default'
        ? (setting('path') ?? 'terraform.tfstate')
        : (setting('workspace_dir') ?? 'terraform.tfstate.d');
    const [first = '', ...rest] = templateParts(path);
    if (typeof first !== 'string') return [type, selected, path];
    // The last character keeps a final slash, which matters when more follows.
    const start = reader.pathFrom(folder, `${first}_`)?.slice(0, -1);
    return [type, selected, concatenate([start === undefined ? first : `./${start}`, ...rest])];
  }
  const prefix = type === 's3' && selected !== 'default' ? [setting('workspace_key_prefix') ?? 'env:'] : [];
  const tidy = (value: Value) =>
    type === 'gcs' && typeof value === 'string' ? value.replace(/^\/+|\/$/g, '') : value;
  return [
    type === 'remote' ? 'cloud' : type,
    selected,
    ...names.map((name) => tidy(setting(name))),
    ...prefix,
  ];
}

/** The same in every checkout, whatever it is compared with. */
export function locationOf(
  reader: Reader,
  folder: string,
  backend: Pick<Backend, 'type' | 'config'>,
  workspace: Value,
): StateLocation {
  const portable = rewriting((part) => {
    if (typeof part === 'string') return part.replaceAll(reader.root, '');
    return argsOf(part, 'revisions') ? new Term('revisions', []) : part;
  });
  return identify(reader, folder, backend, workspace).map(portable);
}

export function keyOf(location: StateLocation): string {
  return sha256(digest(location));
}

/** False only when the two certainly differ. An unknown part that both have is taken to be the same in both. */
export function mayBeSame(one: StateLocation, other: StateLocation): boolean {
  return one.every((part, index) => index >= other.length || mayBeEqual(part, other[index] ?? null));
}

/** No backend nests what locates a state deeper than this. */
const MAX_DEPTH = 3;

function mayBeEqual(one: Value, other: Value, depth = 0): boolean {
  const [end, otherEnd] = [templateParts(one).at(-1), templateParts(other).at(-1)];
  if (
    typeof end === 'string' &&
    typeof otherEnd === 'string' &&
    !end.endsWith(otherEnd) &&
    !otherEnd.endsWith(end)
  )
    return false;
  if (isSame(one, other)) return true;
  if (one instanceof Map && other instanceof Map)
    return (
      depth >= MAX_DEPTH ||
      [...one].every(([key, part]) => mayBeEqual(part, other.get(key) ?? null, depth + 1))
    );
  // A setting that is left out can come from the environment or the command line.
  if (one === null || other === null) return true;
  const tokensOf = (value: Value) =>
    templateParts(value).flatMap((part): Value[] => toText(part)?.split('') ?? [part]);
  const [left, right] = [tokensOf(one), tokensOf(other)];
  for (let side = 0; side < 2; side++, left.reverse(), right.reverse()) {
    while (left.length > 0 && isSame(left.at(-1), right.at(-1))) {
      left.pop();
      right.pop();
    }
    if (typeof left.at(-1) === 'string' && typeof right.at(-1) === 'string') return false;
  }
  const isText = (token: Value) => typeof token === 'string';
  return left.length > 0 && right.length > 0 ? true : ![...left, ...right].some(isText);
}

/** Lays `-backend-config` arguments, each a file or `key=value`, over a backend's own settings. */
export function withArguments(reader: Reader, folders: string[], config: Value, args: Value[]): Value {
  const layers = args.map((arg): Value => {
    const [first = '', ...rest] = templateParts(arg);
    const [, key, start = ''] = /^(\w+)=(.*)$/s.exec(toText(first) ?? '') ?? [];
    if (key !== undefined) return new Map([[key, concatenate([start, ...rest])]]);
    for (const folder of typeof arg === 'string' ? folders : []) {
      const found = reader.locate(reader.pathFrom(folder, toText(arg) ?? '') ?? '.');
      const settings = found.kind === 'file' ? readConstants(reader, found) : undefined;
      if (settings && !(settings instanceof Failure)) return settings;
    }
    return new Term('unreadable', [arg]);
  });
  return mergeMaps([config, ...layers]);
}

/** The `-backend-config` arguments and the workspace that `extra_arguments` and variables give. */
export function engineOptions(settings: Mapping, variables: Readonly<Record<string, string>>) {
  const blocks = extraArgumentsOf(settings);
  const fromVariables = (variables.TF_CLI_ARGS_init ?? '').replace(/["']/g, '').split(/\s+/);
  const words = [...blocks.flatMap((block) => elementOf(block, 'arguments') ?? []), ...fromVariables];
  const backendConfig = words.flatMap((word, index): Value[] => {
    const [first, ...rest] = templateParts(word);
    const [, value] = /^--?backend-config(?:=|$)(.*)$/s.exec(toText(first) ?? '') ?? [];
    if (value === undefined) return [];
    return [value === '' && rest.length === 0 ? (words[index + 1] ?? '') : concatenate([value, ...rest])];
  });
  const workspaces = blocks.map((block) => elementOf(elementOf(block, 'env_vars') ?? null, 'TF_WORKSPACE'));
  const selected = hooksOf(settings)
    .map((hook) => elementOf(hook, 'execute'))
    .find((command) => Array.isArray(command) && command.includes('workspace'));
  const workspace =
    workspaces.findLast((name) => name !== undefined) ??
    variables.TF_WORKSPACE ??
    (Array.isArray(selected) ? selected.at(-1) : null);
  return { backendConfig, workspace: workspace ?? null };
}
