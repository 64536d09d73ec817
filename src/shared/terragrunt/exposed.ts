// How one file's configuration looks to the expressions of another.
import { Namespace } from '../hcl/evaluator.ts';
import { choice, elementOf } from '../hcl/partial.ts';
import type { Value } from '../hcl/values.ts';
import type { ConfigFile } from './config-file.ts';
import type { Include } from './includes.ts';

const UNSET: [string, Value][] = [
  ['inputs', null],
  ['dependencies', null],
  ...['dependency', 'feature', 'generate'].map((name): [string, Value] => [name, new Map()]),
  ...[
    'download_dir',
    'iam_role',
    'terraform_binary',
    'terraform_version_constraint',
    'terragrunt_version_constraint',
  ].map((name): [string, Value] => [name, '']),
];

/** As `read_terragrunt_config` and an exposed include give it. */
export function asValue(file: ConfigFile): Value {
  if (file.unknown) return file.unknown;
  const settings = file.settings();
  const value = new Map<string, Value>([...UNSET, ...settings, ['locals', file.locals()]]);
  for (const type of ['dependency', 'feature'] as const) {
    if (settings.has(type)) value.set(type, file.blocks(type).whole());
  }
  return value;
}

/** Locals and dependencies can be had without the inputs, which may need the includer's own dependencies. */
function namespaceOf(file: ConfigFile): Value | Namespace {
  const member = (key: string) => {
    if (key === 'dependency' || key === 'feature') return file.blocks(key);
    return key === 'locals' ? file.variable('local') : elementOf(asValue(file), key);
  };
  return file.unknown ?? new Namespace(member, () => asValue(file));
}

function wholeOf({ files, selector }: Include): Value {
  const [only] = files;
  return only && selector === undefined ? asValue(only) : choice(selector ?? null, files.map(asValue));
}

function expose(include: Include): Value | Namespace {
  const [only] = include.files;
  return only && include.selector === undefined ? namespaceOf(only) : wholeOf(include);
}

/** What `include` gives. A single include with no label stands there by itself. */
export function exposedIncludes({ includes }: ConfigFile): Value | Namespace {
  const [first] = includes;
  if (includes.length === 1 && first?.label === '') return expose(first);
  return new Namespace(
    (label) => {
      const include = includes.find((candidate) => candidate.label === label);
      return include && expose(include);
    },
    () => new Map(includes.map((include) => [include.label, wholeOf(include)])),
  );
}
