import { concatenate, elementOf } from '../hcl/partial.ts';
import { Failure, isKnown, type Mapping, rewriting, Term, type Value } from '../hcl/values.ts';
import { childOf, follow } from '../repo/paths.ts';
import type { Config } from '../terragrunt/config.ts';
import { readConstants } from '../terragrunt/file-functions.ts';
import { isAutomaticVariablesFile } from '../terragrunt/file-kinds.ts';
import { analyseModule, type Backend, closureOf, type Module, readCode } from '../terragrunt/module.ts';
import { engineOptions, locationOf, type StateLocation, withArguments } from '../terragrunt/state.ts';
import { codeOf } from '../terragrunt/unit-code.ts';
import type { Candidate } from './candidates.ts';
import type { Survey } from './survey.ts';

export interface State {
  backend: Backend;
  location: StateLocation;
}

/** The variables that a plain root gets from its environment and its var files. */
export function rootVariables(survey: Survey, candidate: Candidate): Mapping {
  const { reader } = survey;
  const { path, root } = candidate;
  const variables: Mapping = new Map();
  for (const [name, value] of Object.entries(survey.variablesOf(candidate).variables)) {
    if (name.startsWith('TF_VAR_')) variables.set(name.slice('TF_VAR_'.length), value);
  }
  const automatic = reader.list(path, 'in').filter(isAutomaticVariablesFile);
  const first = automatic.filter((name) => name.startsWith('terraform.'));
  for (const name of new Set([...first, ...automatic, ...(root?.varFiles ?? [])])) {
    const found = reader.locate(follow(path, name) ?? childOf(path, name));
    const constants = found.kind === 'file' ? readConstants(reader, found) : undefined;
    if (constants && !(constants instanceof Failure)) for (const entry of constants) variables.set(...entry);
  }
  return variables;
}

function workspaceOf(survey: Survey, candidate: Candidate, settings: Mapping): Value {
  return (
    candidate.root?.workspace ?? engineOptions(settings, survey.variablesOf(candidate).variables).workspace
  );
}

/** A plain root's closure, its own module read with its variables. */
export function rootModules(survey: Survey, candidate: Candidate): Module[] {
  const { reader } = survey;
  const given = rootVariables(survey, candidate);
  given.set('terraform.workspace', workspaceOf(survey, candidate, new Map()) ?? 'default');
  const own = analyseModule(reader, candidate.path, readCode(reader, candidate.path, []), given);
  return [own, ...closureOf(reader, candidate.path).slice(1)];
}

/** Undefined when no backend can be seen. */
export function stateOf(survey: Survey, candidate: Candidate, config: Config): State | undefined {
  const { reader } = survey;
  const { path, root } = candidate;
  const { settings } = config;
  const declared = settings.get('remote_state') ?? null;
  let backend: Backend | undefined;
  let folders = [path];
  if (declared === null) {
    const code = root ? undefined : codeOf(reader, path, settings, 'all');
    backend = code ? code.backend : rootModules(survey, candidate)[0]?.backend;
    folders = [path, ...(code?.sources.local ?? [])];
  } else {
    const place = config.file?.placeOf('remote_state') ?? { file: path, line: 1 };
    backend = {
      type: elementOf(declared, 'backend') ?? null,
      config: elementOf(declared, 'config') ?? null,
      ...place,
    };
  }
  // A plain root runs in its own folder, so with no backend its state is there.
  backend ??= root && { type: 'local', config: new Map(), file: path, line: 1 };
  if (!backend) return undefined;
  const options = engineOptions(settings, survey.variablesOf(candidate).variables);
  const args = [...options.backendConfig, ...(root?.backendConfig ?? [])];
  const merged = withArguments(reader, folders, withInputs(backend.config, settings), args);
  backend = { ...backend, config: merged };
  return { backend, location: locationOf(reader, path, backend, workspaceOf(survey, candidate, settings)) };
}

/** OpenTofu lets a backend use variables, which then come from the unit's inputs. */
function withInputs(config: Value, settings: Mapping): Value {
  if (isKnown(config)) return config;
  return rewriting((part) => {
    if (!(part instanceof Term)) return part;
    if (part.op === 'variable')
      return elementOf(settings.get('inputs') ?? null, part.args[0] ?? null) ?? part.hint ?? part;
    return part.op === 'template' ? concatenate(part.args) : part;
  })(config);
}
