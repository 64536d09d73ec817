import path from 'node:path';
import type { Detection } from '../detect/detection.ts';
import type { Unit } from '../detect/unit.ts';
import { decodeYaml } from '../hcl/yaml.ts';
import { remembered } from '../remembered.ts';
import { childOf, foldersUpFrom, parentOf } from '../repo/paths.ts';
import { readSops, type SopsLeaf } from '../terragrunt/sops.ts';
import type { CheckResult, Observation } from './check-run.ts';
import { listed } from './listed.ts';
import type { ModuleIndex } from './module-index.ts';

const SOPS_SETTINGS = '.sops.yaml';
const DATA_FILE = /\.(ya?ml|json|env|ini)$|(^|\/)\.env[^/]*$/;
const SAMPLE = /[._-](example|sample|template|schema)\b/;
/** A rule such as `.*\.yaml$` says which key to use, not that every such file is a secret. */
const ABOUT_SECRETS = /secret|sops|crypt|(?<![a-z])enc(?![a-z])|credential|password|private|vault/i;
/** The entry of sops's metadata that says which values are encrypted, in YAML, JSON, INI or dotenv. */
const SELECTOR =
  /^(?:[ \t]*"?|sops_)(un|)encrypted_(suffix|regex|comment_regex)"?[ \t]*[:=][ \t]*(\S.*?),?\r?$/gm;

/** Finds files that should be encrypted with sops and are not. It never shows a value. */
export function checkClearSecrets(
  { base, head, changedPaths }: Detection,
  index: ModuleIndex,
  units: readonly Unit[],
): CheckResult {
  // Ignored paths count too: a secret there has leaked all the same.
  const changed = (base ? changedPaths : [...index.paths]).filter((file) => index.paths.has(file));
  const decrypted = new Set(
    units.flatMap((unit) => unit.facts().decryptedFiles).filter((file) => index.paths.has(file)),
  );
  const matchesRule = ruleMatcher(index);
  const whySecret = (file: string) => {
    if (decrypted.has(file)) return 'a unit reads it with sops_decrypt_file';
    if (path.posix.basename(file) === SOPS_SETTINGS) return undefined;
    if (matchesRule(file)) return `a rule in ${SOPS_SETTINGS} covers it`;
    return base && DATA_FILE.test(file) && sopsLeaves(base.tree.text(file), file)
      ? 'it was encrypted before'
      : undefined;
  };

  const observations: Observation[] = [];
  let targets = 0;
  for (const file of new Set([...changed, ...decrypted])) {
    const reason = whySecret(file);
    const text = reason || DATA_FILE.test(file) ? (head.tree.text(file) ?? '') : '';
    const leaves = sopsLeaves(text, file);
    if (!leaves && !(reason && text.trim())) continue;
    targets++;
    const clear = leaves && wronglyClear(leaves, text);
    if (clear?.length === 0) continue;
    const fault = clear
      ? `This encrypted file holds ${listed(clear)} in clear. Take that out, and add it with \`sops edit\`.`
      : `This file is not encrypted, though ${reason ?? ''}. Encrypt it with \`sops encrypt --in-place\`.`;
    const message = `${fault} If it was pushed, change the secret too, since git keeps the history.`;
    observations.push({ severity: 'error', message, path: file });
  }
  return { targets, observations };
}

function sopsLeaves(text: string | undefined, file: string): SopsLeaf[] | undefined {
  return text?.includes('ENC[') ? readSops(text, file) : undefined;
}

/** The keys of the values that the file's own selector would have encrypted. */
function wronglyClear(leaves: SopsLeaf[], text: string): string[] {
  const [, negation = 'un', kind = 'suffix', written = '_unencrypted'] =
    [...text.matchAll(SELECTOR)].at(-1) ?? [];
  const value = /^["']/.test(written) ? decodeYaml(written) : written;
  if (typeof value !== 'string') return [];
  const pattern = kind === 'regex' ? goPattern(value) : undefined;
  // Comments choose the values, or the pattern is beyond us.
  if (kind !== 'suffix' && !pattern) return [];
  const matches = (key: string | number) =>
    typeof key === 'string' && (pattern?.test(key) ?? key.endsWith(value));
  return leaves
    .filter(({ at, encrypted }) => !encrypted && at.some(matches) === (negation === ''))
    .map(({ at }) => at.join('.'));
}

/** As in sops, the nearest .sops.yaml holds, and its patterns see the path from its own folder. */
function ruleMatcher({ paths, tree }: ModuleIndex): (file: string) => boolean {
  const patternsFor = remembered((folder: string): RegExp[] => {
    const settings = decodeYaml(tree.text(path.posix.join(folder, SOPS_SETTINGS)) ?? '{}');
    const rules = settings instanceof Map ? settings.get('creation_rules') : undefined;
    return (Array.isArray(rules) ? rules : []).flatMap((rule) => {
      const source = rule instanceof Map ? rule.get('path_regex') : undefined;
      return typeof source === 'string' && ABOUT_SECRETS.test(source) ? (goPattern(source) ?? []) : [];
    });
  });
  return (file) => {
    if (!DATA_FILE.test(file) || SAMPLE.test(path.posix.basename(file))) return false;
    const folder = foldersUpFrom(parentOf(file)).find((one) => paths.has(childOf(one, SOPS_SETTINGS))) ?? '.';
    return patternsFor(folder).some((pattern) => pattern.test(path.posix.relative(folder, file)));
  };
}

/** Undefined for the little of Go's syntax that ours lacks. */
function goPattern(source: string): RegExp | undefined {
  try {
    return new RegExp(
      source.replaceAll('(?i)', '').replaceAll('(?P<', '(?<'),
      source.includes('(?i)') ? 'i' : '',
    );
  } catch {
    return undefined;
  }
}
