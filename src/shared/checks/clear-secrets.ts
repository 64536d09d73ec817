import path from 'node:path';
import type { Detection } from '../detect/detection.ts';
import type { Unit } from '../detect/unit.ts';
import { decodeYaml } from '../hcl/yaml.ts';
import { remembered } from '../remembered.ts';
import { childOf, foldersUpFrom, parentOf } from '../repo/paths.ts';
import type { Tree } from '../repo/tree.ts';
import { readSops, type SopsLeaf } from '../terragrunt/sops.ts';
import type { CheckResult, Observation } from './check-run.ts';
import { listed } from './listed.ts';
import type { ModuleIndex } from './module-index.ts';

const SOPS_SETTINGS = '.sops.yaml';
/** Data and keys. A rule for a whole folder does not mean the code and the README in it. */
const DATA_FILE =
  /\.(ya?ml|json|env|ini|tfvars|toml|properties|pem|key|p12|pfx|jks|enc|sops)$|(^|\/)(\.env[^/]*|id_(rsa|ecdsa|ed25519))$/;
/** GitHub and Kustomize cannot read these encrypted. */
const ALWAYS_CLEAR = /^\.github\/workflows\/|(^|\/)kustomization\.ya?ml$/;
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
    const mayHaveBeen = base && (DATA_FILE.test(file) || ABOUT_SECRETS.test(file));
    if (mayHaveBeen && sopsLeaves(textOf(base.tree, file), file)) return 'it was encrypted before';
    return matchesRule(file)
      ? `a rule in ${SOPS_SETTINGS} covers it (narrow its path_regex if that is not meant)`
      : undefined;
  };

  const observations: Observation[] = [];
  let targets = 0;
  for (const file of new Set([...changed, ...decrypted])) {
    const reason = whySecret(file);
    const text = reason || DATA_FILE.test(file) ? textOf(head.tree, file) : '';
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

/** A file past the limit on size is a data set, and no reason to stop the checks. */
function textOf(tree: Tree, file: string): string {
  try {
    return tree.text(file) ?? '';
  } catch (error) {
    if (error instanceof RangeError) return '';
    throw error;
  }
}

/** With `--input-type`, a file such as .env.production has another format than its name gives. */
function sopsLeaves(text: string, file: string): SopsLeaf[] | undefined {
  if (!text.includes('ENC[')) return undefined;
  for (const name of [file, '.env', '.ini', '.yaml']) {
    const leaves = readSops(text, name);
    if (leaves) return leaves;
  }
  return undefined;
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

interface Rule {
  paths: RegExp;
  /** Its `encrypted_regex`. */
  keys: RegExp | undefined;
}

/** As in sops, the nearest .sops.yaml holds, and its patterns see the path from its own folder. */
function ruleMatcher({ paths, tree }: ModuleIndex): (file: string) => boolean {
  const rulesIn = remembered((folder: string): Rule[] => {
    const settings = decodeYaml(tree.text(path.posix.join(folder, SOPS_SETTINGS)) ?? '{}');
    const rules = settings instanceof Map ? settings.get('creation_rules') : undefined;
    return (Array.isArray(rules) ? rules : []).flatMap((rule) => {
      if (!(rule instanceof Map)) return [];
      const [source, keys] = [rule.get('path_regex'), rule.get('encrypted_regex')];
      const pattern = typeof source === 'string' && ABOUT_SECRETS.test(source) && goPattern(source);
      return pattern ? { paths: pattern, keys: typeof keys === 'string' ? goPattern(keys) : undefined } : [];
    });
  });
  return (file) => {
    if (!DATA_FILE.test(file) || ALWAYS_CLEAR.test(file) || SAMPLE.test(path.posix.basename(file)))
      return false;
    const folder = foldersUpFrom(parentOf(file)).find((one) => paths.has(childOf(one, SOPS_SETTINGS))) ?? '.';
    const rule = rulesIn(folder).find((one) => one.paths.test(path.posix.relative(folder, file)));
    // A file with none of the keys that the rule encrypts holds no secret.
    return rule?.keys ? mayHaveKey(textOf(tree, file), rule.keys) : rule !== undefined;
  };
}

/** Takes every word before a colon or an equals sign for a key, which holds in each format. */
function mayHaveKey(text: string, pattern: RegExp): boolean {
  return [...text.matchAll(/(?<![\w./-])([\w./-]+)["']?[ \t]*[:=]/g)].some(([, key = '']) =>
    pattern.test(key),
  );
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
