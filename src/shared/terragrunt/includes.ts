import { elementOf } from '../hcl/partial.ts';
import type { Block } from '../hcl/syntax.ts';
import { type Mapping, Term, type Value } from '../hcl/values.ts';
import { childOf, nameOf } from '../repo/paths.ts';
import { ConfigFile } from './config-file.ts';
import { isTerragruntFile } from './file-kinds.ts';
import { eitherSettings, mergeSettings } from './merge.ts';
import { OVERLAY_NAME } from './reader.ts';
import { candidatesFor, unreadable } from './unknown-paths.ts';

export interface Include {
  /** Empty for a bare `include {}`. */
  label: string;
  /** The file; or when the path is not known, each that it may be. */
  files: ConfigFile[];
  /** Set when the path is not known. */
  selector: Value | undefined;
  strategy: Value;
  exposed: boolean;
}

export function readIncludes(config: ConfigFile): Include[] {
  const includes = [];
  for (const block of config.body.blocks) {
    if (block.type !== 'include') continue;
    if (config.includer) config.fault('an included file cannot include another', block.line);
    else
      includes.push(
        ...labelled(config, block).map(([label, settings]) => readInclude(config, label, settings)),
      );
  }
  return includes;
}

/** The JSON form does not show whether an include has a label, except by where `path` stands. */
function labelled(config: ConfigFile, { labels, body }: Block): [string, Value][] {
  const settings = config.evaluateBody(body);
  if (labels.length > 0 || settings.has('path')) return [[labels[0] ?? '', settings]];
  return [...settings].map(([label, inner]) => [label, Array.isArray(inner) ? (inner[0] ?? null) : inner]);
}

function readInclude(config: ConfigFile, label: string, settings: Value): Include {
  const { run, folder } = config;
  const path = elementOf(settings, 'path') ?? null;
  const strategy = elementOf(settings, 'merge_strategy') ?? 'shallow';
  const common = { label, strategy, exposed: (elementOf(settings, 'expose') ?? false) !== false };
  const file = typeof path === 'string' ? run.reader.pathFrom(folder, path) : undefined;
  if (file !== undefined)
    return { ...common, files: [new ConfigFile(run, file, config)], selector: undefined };
  if (!(path instanceof Term) || path.op === 'failure')
    return { ...common, files: [], selector: unreadable(path) };
  run.guessed.push(path);
  const { files, anything = null } = candidatesFor(run.reader, folder, path);
  const present = files.filter((name) => run.reader.locate(name).kind === 'file');
  const selector = [path, present, anything];
  return { ...common, files: present.map((name) => new ConfigFile(run, name, config)), selector };
}

/** The `autoinclude` block of the stack entry that generates a file, or the file that Terragrunt writes for that block. */
export function readOverlay(config: ConfigFile): ConfigFile[] {
  const { run, file, folder } = config;
  if (!isTerragruntFile(file)) return [];
  const injection = run.reader.mountAt(folder)?.injection;
  if (injection) return [new ConfigFile(run, injection.owner.file, config, injection)];
  if (!run.reader.hasOverlays) return [];
  const written = childOf(folder, nameOf(file).replace(/^terragrunt/, OVERLAY_NAME));
  return run.reader.locate(written).kind === 'file' ? [new ConfigFile(run, written, config)] : [];
}

/** Merges what `read` takes from a file with what it takes from each included one, the last first, then from its overlay. */
export function mergeIncludes(config: ConfigFile, read: (file: ConfigFile) => Mapping): Mapping {
  return config.overlay.reduce(
    (own, overlay) => mergeSettings(own, read(overlay), false),
    withIncludes(config, read),
  );
}

function withIncludes(config: ConfigFile, read: (file: ConfigFile) => Mapping): Mapping {
  return config.includes.reduceRight((own, { files, selector, strategy }) => {
    if (strategy === 'no_merge') return own;
    const [first] = files;
    if (first && selector === undefined && !(strategy instanceof Term)) {
      return mergeSettings(read(first), own, strategy === 'deep');
    }
    const included = first ? files.map(read) : [new Map([['inputs', unreadable(selector ?? null)]])];
    const depths = strategy instanceof Term ? [false, true] : [strategy === 'deep'];
    const options = included.flatMap((settings) => depths.map((deep) => mergeSettings(settings, own, deep)));
    const [only] = options;
    const merged =
      only && options.length === 1 ? only : eitherSettings([selector ?? null, strategy], options);
    return merged.set('include', [merged.get('include') ?? null, selector ?? null, strategy]);
  }, read(config));
}
