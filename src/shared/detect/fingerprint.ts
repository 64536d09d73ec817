import { elementOf, entriesOf } from '../hcl/partial.ts';
import { isSame, isSet, type Mapping, Term, toBoolean, type Value } from '../hcl/values.ts';
import { isWithin } from '../repo/paths.ts';
import { foldersNamedBy, targetsOf } from '../terragrunt/dependencies.ts';
import { closureOf } from '../terragrunt/module.ts';
import { resolveSource } from '../terragrunt/source.ts';
import type { Candidate } from './candidates.ts';
import type { Evaluation, Survey } from './survey.ts';

/** What a unit's configuration comes to, in parts with names that mean something to a person. */
export type Fingerprint = Mapping;

export function fingerprintOf(survey: Survey, candidate: Candidate, config: Evaluation): Fingerprint {
  const { reader } = survey;
  const { path, root, generated } = candidate;
  const parts: Fingerprint = new Map();
  const addEach = (name: string, value: Value, tidy = (entry: Value) => entry) => {
    const entries = entriesOf(value);
    for (const [key, entry] of entries ?? []) parts.set(`${name}.${key}`, tidy(entry));
    if (!entries) parts.set(name, value);
  };
  // A path counts by where it leads, however it is written.
  const byTarget = (block: Value) =>
    block instanceof Map && typeof block.get('config_path') === 'string'
      ? new Map(block).set('config_path', foldersNamedBy(reader, path, block.get('config_path') ?? null))
      : block;

  for (const [name, value] of config.settings) {
    if (name === 'inputs') {
      addEach(name, value);
    } else if (name === 'generate') {
      addEach(name, value, withoutDisabledContents);
    } else if (name === 'dependency') {
      addEach(name, value, byTarget);
    } else if (name === 'dependencies') {
      const targets = targetsOf(reader, path, new Map([[name, value]])).map((target) => target.path);
      if (targets.length > 0) parts.set(name, [...new Set(targets)].sort());
    } else if (name === 'terraform' && value instanceof Map) {
      for (const [key, setting] of value) {
        // Hooks and arguments take effect in the order written.
        parts.set(`terraform.${key}`, setting instanceof Map ? [...setting] : setting);
      }
      const source = elementOf(value, 'source');
      const [local] =
        typeof source === 'string' ? resolveSource(reader, path, source, 'terragrunt').local : [];
      if (typeof source === 'string' && local !== undefined)
        parts.set('terraform.source', [local, copiedWith(survey, path, source, local)]);
    } else if (name !== 'feature' && value !== null) {
      parts.set(name, value);
    }
  }
  if (config.commands.length > 0) parts.set('run_cmd', config.commands);
  if (config.marked.length > 0) parts.set('mark_as_read', config.marked);
  if (config.faults.length > 0)
    parts.set('its errors', [...new Set(config.faults.map(({ reason }) => reason))].sort());
  if (config.file?.unknown instanceof Term) parts.set('its errors', config.file.unknown);
  if (generated) parts.set('its stack entry', generated.definition);
  if (root)
    parts.set('its options as a root', [
      root.varFiles,
      root.backendConfig,
      root.workspace ?? null,
      root.dependsOn,
    ]);
  for (const [name, value] of Object.entries(survey.variablesOf(candidate).variables))
    parts.set(`variable ${name}`, value);
  return parts;
}

function withoutDisabledContents(block: Value): Value {
  return block instanceof Map && toBoolean(block.get('disable'))
    ? new Map(block).set('contents', null)
    : block;
}

/** What stands before `//` is copied too, which matters only to a module that reaches outside its folder. */
function copiedWith({ reader }: Survey, unit: string, source: string, folder: string): Value {
  const reachesOut = closureOf(reader, folder).some((module) => !isWithin(module.folder, folder));
  return reachesOut
    ? (reader.pathFrom(unit, source.replace(/^file:\/\//, '').split('//')[0] ?? '') ?? null)
    : null;
}

/** A quick way to see that nothing differs, as it does not for most readers of a shared file. */
export function areIdentical(before: Evaluation, after: Evaluation): boolean {
  const isPlain = ({ faults, file }: Evaluation) => faults.length === 0 && !file?.unknown;
  const valuesOf = ({ settings, commands, marked }: Evaluation) => [settings, commands, marked];
  return isPlain(before) && isPlain(after) && matches(valuesOf(before), valuesOf(after), 0);
}

const MAX_DEPTH = 5;
const MAX_WIDTH = 24;

/** Small blocks are compared in order, since that of hooks matters. Anything larger goes by its kept digest. */
function matches(one: Value, other: Value | undefined, depth: number): boolean {
  if (one === other) return true;
  if (
    one instanceof Map &&
    other instanceof Map &&
    depth < MAX_DEPTH &&
    (depth === 3 || one.size < MAX_WIDTH)
  ) {
    const entries = other.entries();
    for (const [key, value] of one) {
      const entry = entries.next().value;
      if (entry?.[0] !== key || !matches(value, entry[1], depth + 1)) return false;
    }
    return one.size === other.size;
  }
  if (depth < MAX_DEPTH && Array.isArray(one) && Array.isArray(other) && one.length < MAX_WIDTH) {
    return (
      one.length === other.length &&
      isSet(one) === isSet(other) &&
      one.every((item, index) => matches(item, other[index], depth + 1))
    );
  }
  return isSame(one, other);
}

/** Such as `inputs.buckets changed`. Never a value. */
export function differences(before: Fingerprint, after: Fingerprint): string[] {
  const found = [];
  for (const [name, value] of after) {
    if (!before.has(name)) found.push(`${name} added`);
    else if (!isSame(before.get(name), value)) found.push(`${name} changed`);
  }
  for (const name of before.keys()) if (!after.has(name)) found.push(`${name} removed`);
  return found;
}
