import { posix } from 'node:path';
import { Evaluator, Namespace, type Scope } from '../hcl/evaluator.ts';
import { HOLE } from '../hcl/holes.ts';
import { HclSyntaxError } from '../hcl/parser.ts';
import { choice, concatenate } from '../hcl/partial.ts';
import { referencesOf, attributesWithin } from '../hcl/references.ts';
import { type Attribute, type Block, blocksOf, type Body } from '../hcl/syntax.ts';
import { digest, type Mapping, Term, toText, type Value } from '../hcl/values.ts';
import { childOf, foldersUpFrom } from '../repo/paths.ts';
import type { Fault } from './config-file.ts';
import { globAsSpelling } from './file-globs.ts';
import { isModuleCode } from './file-kinds.ts';
import { EVERY_MATCH } from './named-files.ts';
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

/** `path.root` differs by caller, so it stays relative. The odd spelling tells it from a plain dot. */
const WORKING_FOLDER = './.';
const OVERRIDE = /override\.(tf|tofu)/;
const PROSE = ['description', 'error_message', 'tags', 'labels'];
const COUNT_WHERE_USED = ['locals', 'variable'];

/** Evaluates a module's expressions as far as its own text allows. It reads no file. */
class ModuleScope implements Scope {
  readonly folder: string;
  readonly #variables = new Map<string, Value | Namespace>();
  readonly #results = new Map<Attribute, Value>();

  constructor(folder: string, blocks: Block[], given: Mapping) {
    this.folder = folder;
    const locals = new Map(
      blocks.flatMap(({ type, body }) => (type === 'locals' ? [...body.attributes] : [])),
    );
    const declared = new Map(
      blocks.flatMap(({ type, labels, body }) => (type === 'variable' ? [[labels[0], body]] : [])),
    );
    const lazily = (name: string, member: (key: string) => Value | undefined) => {
      const known = (key: string) => {
        const value = member(key);
        return value === undefined ? new Term(name, [key]) : value;
      };
      this.#variables.set(name, new Namespace(known, () => new Term(name, [])));
    };
    const evaluate = (attribute: Attribute | undefined) => attribute && this.evaluate(attribute);
    lazily('local', (name) => evaluate(locals.get(name)));
    lazily('var', (name) => {
      const fallback = evaluate(declared.get(name)?.attributes.get('default'));
      return given.get(name) ?? new Term('variable', [name, fallback ?? null], fallback);
    });
    lazily('path', (name) => (name === 'module' ? folder : WORKING_FOLDER));
    lazily('terraform', (name) => given.get(`terraform.${name}`));
  }

  evaluate(attribute: Attribute): Value {
    let value = this.#results.get(attribute);
    if (value !== undefined) return value;
    this.#results.set(attribute, new Term('local', []));
    this.#results.set(attribute, (value = new Evaluator(this).evaluate(attribute.value)));
    return value;
  }

  evaluateBody({ attributes, blocks }: Body): Mapping {
    return new Map<string, Value>([
      ...[...attributes].map(([name, attribute]): [string, Value] => [name, this.evaluate(attribute)]),
      ...blocks.map(({ type, body }): [string, Value] => [type, this.evaluateBody(body)]),
    ]);
  }

  variable(name: string): Value | Namespace {
    return this.#variables.get(name) ?? new Term('reference', [HOLE.test(name) ? name : null]);
  }

  /** Every argument of a function, kept apart in case the result is dropped on the way up. */
  readonly paths: Value[] = [];

  call(name: string, args: Value[]): Value | undefined {
    const [path = null, glob = null] = args;
    // For a root module, that is from its own folder, which `dirname` can then climb out of.
    if (name === 'abspath' && typeof path === 'string')
      return choice(null, [path, posix.resolve(this.folder, path)]);
    if (name === 'abspath' || name === 'pathexpand') return path;
    this.paths.push(name === 'fileset' ? concatenate([path, '/', globAsSpelling(glob), EVERY_MATCH]) : path);
    return name === 'fileset' ? new Term(name, []) : undefined;
  }
}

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
          if (!module.backend || OVERRIDE.test(file)) module.backend = backend;
        }
      } else {
        for (const attribute of attributesWithin(block.body)) {
          // Evaluating notes the files that functions read, whether or not the result can name one.
          const value = scope.evaluate(attribute);
          const isHere =
            attribute.name === 'working_dir' && (value === scope.folder || value === WORKING_FOLDER);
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

/** The closure again, with each module read with the variables that it is given, once for each call that differs. */
export function closureWith(reader: Reader, folder: string, variables: Mapping): Module[] {
  const calls = new Map([['', { folder, variables }]]);
  const modules = [];
  for (const call of calls.values()) {
    const files = readCode(reader, call.folder, []);
    // An archive has no code to read, and an override file can replace the arguments of a call.
    if (files.length === 0 || files.some(({ file }) => OVERRIDE.test(file))) {
      modules.push(...closureOf(reader, call.folder));
      continue;
    }
    const module = analyseModule(reader, call.folder, files, call.variables);
    modules.push(module);
    for (const next of module.calls) {
      const real = reader.realPath(next.folder);
      calls.set(digest([real, next.variables]), { folder: real, variables: next.variables });
    }
  }
  return modules;
}
