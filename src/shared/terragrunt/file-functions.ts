import { Evaluator, type Outcome } from '../hcl/evaluator.ts';
import { decodeJson, encoded } from '../hcl/functions/encoding.ts';
import { HclSyntaxError, parseTemplate } from '../hcl/parser.ts';
import { concatenate, elementOf } from '../hcl/partial.ts';
import { Failure, makeSet, type Mapping, Term, type Value } from '../hcl/values.ts';
import { childOf, follow, parentOf } from '../repo/paths.ts';
import type { ConfigFile } from './config-file.ts';
import { globAsSpelling, globMatcher } from './file-globs.ts';
import { parseFile } from './parsed-files.ts';
import type { Found, Reader } from './reader.ts';
import { decryptSymbolically } from './sops.ts';
import { candidatesFor, type FileAccess, forEachCandidate, unreadable } from './unknown-paths.ts';

export interface Call extends FileAccess {
  config: ConfigFile;
}

export type ConfigFunction = (call: Call, args: Value[]) => Outcome;
type File = Found & { kind: 'file' };

export function missingFile(path: string): Failure {
  return new Failure(`${path} is not a file in the repository`);
}

/** The engine's functions start from the file that calls them, and Terragrunt's from the unit. */
function reading(
  from: 'file' | 'unit',
  read: (call: Call, file: File, rest: Value[]) => Outcome,
): ConfigFunction {
  return (call, [path = null, ...rest]) =>
    forEachCandidate(
      call,
      from === 'file' ? parentOf(call.config.file) : call.config.folder,
      path,
      (name) => {
        const found = call.reader.locate(name);
        if (found.kind === 'file') return read(call, found, rest);
        if (found.kind !== 'unreadable') return missingFile(name);
        call.evaluator.doubt();
        return unreadable([found.identity, ...rest]);
      },
    );
}

function renderTemplate(call: Call, file: File, [variables = null]: Value[]): Outcome {
  const { reader, evaluator, config } = call;
  const template = reader.memo('template', file.path, () => {
    try {
      return parseTemplate(reader.text(file), file.path);
    } catch (error) {
      if (error instanceof HclSyntaxError) return new Failure(error.message, false);
      throw error;
    }
  });
  if (template instanceof Failure) return evaluator.fail(template, [reader.text(file), variables]);
  const inner = new Evaluator({
    variable: (name) => elementOf(variables, name),
    call: (name, args, caller) =>
      name === 'templatefile'
        ? new Failure('a template cannot call templatefile')
        : config.call(name, args, caller),
  });
  const text = inner.evaluate(template);
  for (const { reason, certain } of inner.failures)
    evaluator.fail(new Failure(`${file.path}: ${reason}`, certain));
  if (text instanceof Term) evaluator.doubt();
  return text;
}

function decrypt({ reader, evaluator, config }: Call, file: File): Outcome {
  config.run.decrypted.add(file.path);
  const value = reader.memo('sops', file.path, () => decryptSymbolically(reader.text(file), file.path));
  const failure = new Failure(`${file.path} is not a sops file`, false);
  return value ?? evaluator.fail(failure, [file.entry.id]);
}

/** The attributes of a file that holds only constants, such as a .tfvars file. */
export function readConstants(reader: Reader, file: File): Mapping | Failure {
  return reader.memo('constants', file.path, () => {
    const body = file.path.endsWith('json') ? decodeJson(reader.text(file)) : parseFile(reader, file);
    if (body instanceof Map || body instanceof Failure) return body;
    if (body instanceof HclSyntaxError)
      return new Failure(`${file.path}:${body.line}: ${body.reason}`, false);
    if (body === null || typeof body !== 'object' || !('attributes' in body)) {
      return new Failure(`${file.path} does not hold an object`, false);
    }
    const evaluator = new Evaluator({ variable: () => undefined, call: () => undefined });
    return new Map([...body.attributes].map(([name, { value }]) => [name, evaluator.evaluate(value)]));
  });
}

function readVariables({ reader, evaluator }: Call, file: File): Outcome {
  const variables = readConstants(reader, file);
  return variables instanceof Failure
    ? evaluator.fail(variables, [file.entry.id])
    : encoded('tfvars', variables);
}

/** The names that a pattern may match, when we cannot tell which it does. */
function possibleNames({ reader, config }: Call, written: Value, glob: Value): Term {
  const pattern = concatenate([written === '' ? '.' : written, '/', globAsSpelling(glob)]);
  // A term, so that wildcards in the known text are matched too.
  const { files, anything = null } = candidatesFor(
    reader,
    parentOf(config.file),
    new Term('template', [pattern]),
  );
  return new Term('file-names', [written, glob, files, anything]);
}

function fileSet(call: Call, [written = null, glob = null]: Value[]): Outcome {
  const { reader, config } = call;
  if (typeof written !== 'string' || typeof glob !== 'string') return possibleNames(call, written, glob);
  const segments = glob.split('/');
  const fixed = segments.findIndex(
    (segment, index) => /[*?[{\\]/.test(segment) || index === segments.length - 1,
  );
  const prefix =
    segments
      .slice(0, fixed)
      .filter((segment) => segment !== '.' && segment !== '')
      .join('/') || '.';
  const folder = reader.pathFrom(parentOf(config.file), `${written || '.'}/${prefix}`);
  const found = folder === undefined ? undefined : reader.locate(folder);
  if (folder === undefined || !found) return unreadable([written, glob]);
  if (found.kind === 'unreadable') return unreadable([found.identity, glob]);
  const matches = reader.memo('glob', glob, () => globMatcher(segments.slice(fixed).join('/')));
  if (!matches) return possibleNames(call, written, glob);
  return reader.memo(`fileset ${glob}`, folder, () => {
    reader.touch(reader.changesAt(folder).flatMap(({ path, relative }) => (matches(relative) ? [path] : [])));
    const depth = fixed < segments.length - 1 || glob.includes('**') ? 'below' : 'in';
    return makeSet(
      [...listFollowingLinks(reader, folder), ...reader.listOnDisk(folder, depth)]
        .filter(matches)
        .map((name) => childOf(prefix, name)),
    );
  });
}

/** A link to a folder is followed once, which also ends any loop. */
function listFollowingLinks(reader: Reader, folder: string): string[] {
  const names = reader.list(folder, 'below');
  if (reader.tree.pointers.all.length === 0) return names;
  return names.flatMap((name) => {
    const path = follow(folder, name) ?? folder;
    if (reader.track(() => reader.locate(path)).result.kind !== 'folder') return [name];
    return reader.list(path, 'below').map((inner) => `${name}/${inner}`);
  });
}

const hashes = [
  'filebase64',
  'filebase64sha256',
  'filebase64sha512',
  'filemd5',
  'filesha1',
  'filesha256',
  'filesha512',
];

export const fileFunctions: Record<string, ConfigFunction> = {
  ...Object.fromEntries(
    hashes.map((name) => [name, reading('file', (_, { entry }) => new Term(name, [entry.id]))]),
  ),
  file: reading('file', ({ reader }, file) => reader.text(file)),
  fileexists: (call, [path = null]) => {
    const exists = forEachCandidate(call, parentOf(call.config.file), path, (name) => {
      const found = call.reader.locate(name);
      return found.kind === 'unreadable' ? unreadable(found.identity) : found.kind === 'file';
    });
    // Even when every candidate exists, the path may name none of them.
    return exists instanceof Term ? new Term('fileexists', [exists]) : exists;
  },
  fileset: fileSet,
  read_tfvars_file: reading('unit', readVariables),
  sops_decrypt_file: reading('unit', decrypt),
  templatefile: reading('file', renderTemplate),
};
