import path from 'node:path';
import type { Detection } from '../detect/detection.ts';
import type { Unit } from '../detect/unit.ts';
import type { Tree } from '../repo/tree.ts';
import { readSops } from '../terragrunt/sops.ts';
import type { CheckResult, Observation } from './check-run.ts';
import type { ModuleIndex } from './module-index.ts';

const SOPS_SETTINGS = '.sops.yaml';
const DATA_FILE = /\.(ya?ml|json|env|ini)$|(^|\/)\.env[^/]*$/;
/** A rule such as `.*\.yaml$` says which key to use, not that every such file is a secret. */
const ABOUT_SECRETS = /secret|sops|crypt|(?<![a-z])enc(?![a-z])|credential|password|private|vault/i;

/** Finds files that should be encrypted with sops and are not. It never shows what is in them. */
export async function checkClearSecrets(
  { base, head, changedPaths }: Detection,
  index: ModuleIndex,
  units: readonly Unit[],
): Promise<CheckResult> {
  // Ignored paths count too: a secret there has leaked all the same.
  const changed = (base ? changedPaths : [...index.paths]).filter((file) => index.paths.has(file));
  const decrypted = new Set(units.flatMap(filesDecryptedBy).filter((file) => index.paths.has(file)));
  const matchesRule = await ruleMatcher(index);
  const whySecret = (file: string) => {
    if (decrypted.has(file)) return 'a unit reads it with sops_decrypt_file';
    if (path.posix.basename(file) === SOPS_SETTINGS) return undefined;
    if (matchesRule(file)) return `a rule in ${SOPS_SETTINGS} covers it`;
    return base && DATA_FILE.test(file) && isEncrypted(base.tree, file)
      ? 'it was encrypted before'
      : undefined;
  };

  const observations: Observation[] = [];
  let targets = 0;
  for (const file of new Set([...changed, ...decrypted])) {
    const reason = whySecret(file);
    if (!reason) continue;
    targets++;
    if (isEncrypted(head.tree, file) || !head.tree.text(file)?.trim()) continue;
    const message =
      `This file is not encrypted, though ${reason}. Encrypt it with \`sops encrypt --in-place\`. ` +
      'If it was pushed, change its secrets too, since git keeps the history.';
    observations.push({ severity: 'error', message, path: file });
  }
  return { targets, observations };
}

function isEncrypted(tree: Tree, file: string): boolean {
  const text = tree.text(file);
  return text !== undefined && text.includes('ENC[') && readSops(text, file) !== undefined;
}

function filesDecryptedBy(unit: Unit): string[] {
  const { inputs, generated, other } = unit.facts().origins;
  return [...(inputs?.values() ?? []), ...generated.values(), other]
    .flat()
    .flatMap(({ source }) => (source.kind === 'sops' ? (source.file ?? []) : []));
}

/** As in sops, the nearest .sops.yaml holds, and its patterns see the path from its own folder. */
async function ruleMatcher({ paths, tree }: ModuleIndex): Promise<(file: string) => boolean> {
  const settingsFiles = [...paths].filter((file) => path.posix.basename(file) === SOPS_SETTINGS);
  if (settingsFiles.length === 0) return () => false;
  const { parseDocument } = await import('yaml');
  const patternsIn = (file: string) => {
    const settings = parseDocument(tree.text(file) ?? '').toJS() as {
      creation_rules?: ({ path_regex?: unknown } | null)[];
    } | null;
    const rules = Array.isArray(settings?.creation_rules) ? settings.creation_rules : [];
    return rules.flatMap((rule) => toPattern(rule?.path_regex) ?? []);
  };
  const byFolder = new Map(settingsFiles.map((file) => [path.posix.dirname(file), patternsIn(file)]));
  return (file) => {
    let folder = path.posix.dirname(file);
    while (folder !== '.' && !byFolder.has(folder)) folder = path.posix.dirname(folder);
    const isData =
      DATA_FILE.test(file) && !/[._-](example|sample|template|schema)\b/.test(path.posix.basename(file));
    return isData && (byFolder.get(folder) ?? []).some((one) => one.test(path.posix.relative(folder, file)));
  };
}

function toPattern(source: unknown): RegExp | undefined {
  if (typeof source !== 'string' || !ABOUT_SECRETS.test(source)) return undefined;
  try {
    return new RegExp(
      source.replace(/^\(\?i\)/, '').replaceAll('(?P<', '(?<'),
      source.startsWith('(?i)') ? 'i' : '',
    );
  } catch {
    // Go's syntax has a little that ours lacks. The other two signs of a secret still hold.
    return undefined;
  }
}
