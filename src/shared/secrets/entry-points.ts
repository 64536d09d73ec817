import type { Origin, SecretSource, Unit } from '../detect/unit.ts';
import { isModuleCode } from '../terragrunt/file-kinds.ts';
import { CLEAR, join, SECRET, secretAt, type Taint } from './taint.ts';

/** Where secrets enter a unit, which is known before anything runs. */
export interface EntryPoints {
  /** Undefined for a variable that neither an input nor a `TF_VAR_` sets. */
  variable(name: string): Taint | undefined;
  /** Generated files that hold a secret. */
  files: string[];
  /** The engine's arguments hold a secret, which may set any variable. */
  arguments: boolean;
  /** A secret can reach the module, and not just a backend, a provider or a hook. */
  reachesModule: boolean;
  /** A secret is anywhere in the unit's configuration. */
  any: boolean;
}

export function inputTaint(origins: readonly Origin[], isSecret: (source: SecretSource) => boolean): Taint {
  return join(origins.filter(({ source }) => isSecret(source)).map(({ at }) => secretAt(at)));
}

const PLUMBING = /backend|provider|versions?\b|remote.?state/;

/** `jobVariables` are the names that secret `TF_VAR_` variables of the job set. */
export function findEntryPoints(
  unit: Unit,
  isSecret: (source: SecretSource) => boolean,
  jobVariables: readonly string[],
): EntryPoints {
  const { origins } = unit.facts();
  const { inputs, generated, other } = origins;
  const holdsSecret = ({ source }: Origin) => isSecret(source);
  const variables = new Map(
    [...(inputs ?? [])].map(([name, origins]) => [name, inputTaint(origins, isSecret)]),
  );
  const files = [...generated].filter(([, origins]) => origins.some(holdsSecret)).map(([file]) => file);
  const others = other.filter(holdsSecret);
  const inUnnamedInputs = others.some(({ at: [kind] }) => kind === 'inputs');
  let inArguments = false;
  for (const { at } of others) {
    const [kind = 'arguments', name] = at;
    if (kind !== 'env_vars') inArguments ||= kind === 'arguments';
    else if (typeof name !== 'string' || name.startsWith('TF_CLI_ARGS')) inArguments = true;
    else if (name.startsWith('TF_VAR_')) variables.set(name.slice('TF_VAR_'.length), SECRET);
  }
  for (const name of jobVariables) variables.set(name, SECRET);

  const isPlumbing = (file: string) => isModuleCode(file) && PLUMBING.test(file);
  const reachesModule =
    inUnnamedInputs || inArguments || join([...variables.values()]) !== CLEAR || !files.every(isPlumbing);
  return {
    variable(name) {
      const merged = inUnnamedInputs ? inputTaint(origins.input(name), isSecret) : CLEAR;
      return merged === CLEAR ? variables.get(name) : join([merged, variables.get(name)]);
    },
    files,
    arguments: inArguments,
    reachesModule,
    any: reachesModule || files.length > 0 || others.length > 0,
  };
}
