import { HclSyntaxError } from '../hcl/parser.ts';
import { referencesOf, attributesWithin } from '../hcl/references.ts';
import { blocksOf, type Body } from '../hcl/syntax.ts';
import { digest, type Mapping, toText, type Value } from '../hcl/values.ts';
import { childOf, foldersUpFrom } from '../repo/paths.ts';
import type { Fault } from './config-file.ts';
import { isModuleCode, isOverride } from './file-kinds.ts';
import { ModuleScope } from './module-scope.ts';
import { parseFile } from './parsed-files.ts';
import type { Reader } from './reader.ts';
import { resolveSource } from './source.ts';

export interface CodeFile {
  file: string;
  body: Body;
}

export interface Backend {
  type: Value;
  config: Value;
  file: string;
  line: number;
}

/** A `terraform_remote_state` data source. */
interface StateRead extends Backend {
  workspace: Value;
  outputs: string[] | 'all';
}

/** What one module's own code says. */
export interface Module {
  folder: string;
  calls: { folder: string; variables: Mapping }[];
  remoteCalls: string[];
  hasResources: boolean;
  hasDataSources: boolean;
  backend: Backend | undefined;
  stateReads: StateRead[];
  /** What its expressions come to, which holds every path that it names. */
  values: Value[];
  faults: Fault[];
}

const MAX_CALLS = 256;
const PROSE = ['description', 'error_message', 'tags', 'labels'];
const COUNT_WHERE_USED = ['locals', 'variable'];

/** `given` holds the values of variables, where they are known. */
export function analyseModule(
  reader: Reader,
  folder: string,
  files: CodeFile[],
  given: Mapping = new Map(),
): Module {
  const scope = new ModuleScope(
    reader.absolute(folder),
    files.flatMap(({ body }) => body.blocks),
    given,
  );
  const module: Module = {
    folder,
    calls: [],
    remoteCalls: [],
    hasResources: false,
    hasDataSources: false,
    backend: undefined,
    stateReads: [],
    values: scope.paths,
    faults: [],
  };
  for (const { file, body } of files) {
    for (const block of body.blocks) {
      const { type, labels, line } = block;
      scope.enter(block.body);
      const source = type === 'module' ? block.body.attributes.get('source') : undefined;
      if (source) {
        const { local, remote } = resolveSource(reader, folder, scope.evaluate(source), 'engine');
        const variables = textsOf(scope.evaluateBody(block.body));
        module.calls.push(...local.map((called) => ({ folder: called, variables })));
        module.remoteCalls.push(...remote);
      }
      module.hasResources ||= type === 'resource' || type === 'module';
      module.hasDataSources ||=
        type === 'data' || type === 'ephemeral' || blocksOf(block.body, 'data').some(() => type === 'check');
      if (type === 'data' && labels[0] === 'terraform_remote_state') {
        const read = scope.evaluateBody(block.body);
        const [backend = null, config = null, workspace = null] = ['backend', 'config', 'workspace'].map(
          (key) => read.get(key),
        );
        module.stateReads.push({
          type: backend,
          config,
          workspace,
          file,
          line,
          outputs: outputsRead(files, labels[1]),
        });
      } else if (type === 'terraform') {
        for (const inner of block.body.blocks.filter((candidate) =>
          ['backend', 'cloud'].includes(candidate.type),
        )) {
          const backend = {
            type: inner.labels[0] ?? 'cloud',
            config: scope.evaluateBody(inner.body),
            file,
            line: inner.line,
          };
          if (!module.backend || isOverride(file)) module.backend = backend;
        }
      } else {
        for (const attribute of attributesWithin(block.body)) {
          // Evaluating notes the files that functions read, whether or not the result can name one.
          const value = scope.evaluate(attribute);
          const isHere = attribute.name === 'working_dir' && scope.isOwnFolder(value);
          if (
            attribute !== source &&
            !isHere &&
            !COUNT_WHERE_USED.includes(type) &&
            !PROSE.includes(attribute.name)
          )
            module.values.push(value);
        }
      }
    }
  }
  return module;
}

function outputsRead(files: CodeFile[], name: string | undefined): string[] | 'all' {
  const outputs = files
    .flatMap(({ body }) => attributesWithin(body).flatMap(({ value }) => referencesOf(value)))
    .filter(([root, type, label]) => root === 'data' && type === 'terraform_remote_state' && label === name)
    .map(([, , , member, output]) => (member === 'outputs' ? output : undefined));
  return outputs.every((output) => typeof output === 'string') ? [...new Set(outputs)] : 'all';
}

export function readCode(reader: Reader, folder: string, faults: Fault[]): CodeFile[] {
  return reader
    .list(folder, 'in')
    .filter(isModuleCode)
    .flatMap((name) => {
      const file = childOf(folder, name);
      const found = reader.locate(file);
      const body = found.kind === 'file' ? parseFile(reader, found) : undefined;
      if (!(body instanceof HclSyntaxError)) return body ? [{ file, body }] : [];
      faults.push({ file, line: body.line, reason: body.reason });
      return [];
    });
}

export function readModule(reader: Reader, folder: string): Module {
  return reader.memo('module', folder, () => {
    const faults: Fault[] = [];
    const module = analyseModule(reader, folder, readCode(reader, folder, faults));
    const { kind } = reader.locate(folder);
    const archive =
      kind === 'folder'
        ? undefined
        : foldersUpFrom(folder).find((above) => reader.locate(above).kind === 'file');
    if (archive !== undefined) module.values.push(reader.absolute(archive));
    if (kind === 'unreadable' || archive !== undefined) module.remoteCalls.push(folder);
    else if (kind !== 'folder')
      faults.push({ file: folder, line: undefined, reason: 'there is no such module folder' });
    return { ...module, faults };
  });
}

/** A module and the local modules that it calls, to any depth. */
export function closureOf(reader: Reader, folder: string): Module[] {
  return reader.memo('closure', folder, () => {
    const folders = new Set([folder]);
    for (const next of folders)
      for (const call of readModule(reader, next).calls) folders.add(reader.realPath(call.folder));
    return [...folders].map((member) => readModule(reader, member));
  });
}

/** Only text is sure to reach a variable as it is: a type can add defaults to an object, or reorder a list. */
export function textsOf(variables: Mapping): Mapping {
  return new Map(
    [...variables].flatMap(([name, value]) => {
      const text = toText(value);
      return text === undefined ? [] : [[name, text] as const];
    }),
  );
}

/** The text that each type leaves as it is. `01` becomes 1 for a number, and any other type reads its text as HCL. */
const UNCONVERTED = new Map([
  ['string', /^/],
  ['number', /^(0|-?[1-9]\d*)$/],
  ['bool', /^(true|false)$/],
]);

function withoutConverted(files: CodeFile[], texts: Mapping): Mapping {
  const kept = new Map(texts);
  for (const { labels, body } of files.flatMap((file) => blocksOf(file.body, 'variable'))) {
    const [name = ''] = labels;
    const type = body.attributes.get('type')?.value;
    const pattern = type?.kind === 'variable' ? UNCONVERTED.get(type.name) : undefined;
    if (type && !pattern?.test(toText(texts.get(name)) ?? '')) kept.delete(name);
  }
  return kept;
}

/** The closure again, with each module read with the variables that it is given, once for each call that differs. */
export function closureWith(reader: Reader, folder: string, variables: Mapping): Module[] {
  const calls = new Map([['', { folder, variables }]]);
  const modules = [];
  for (const call of calls.values()) {
    if (calls.size > MAX_CALLS) return closureOf(reader, folder);
    const files = readCode(reader, call.folder, []);
    // An archive has no code to read, and an override file can replace the arguments of a call.
    if (files.length === 0 || files.some(({ file }) => isOverride(file))) {
      modules.push(...closureOf(reader, call.folder));
      continue;
    }
    const module = analyseModule(reader, call.folder, files, withoutConverted(files, call.variables));
    modules.push(module);
    for (const next of module.calls) {
      const real = reader.realPath(next.folder);
      calls.set(digest([real, next.variables]), { folder: real, variables: next.variables });
    }
  }
  return modules;
}
