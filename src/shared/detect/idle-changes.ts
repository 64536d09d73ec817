// Changes to a file that make no difference to a plan.
import { decodeJson } from '../hcl/functions/encoding.ts';
import { HclSyntaxError, tryParse } from '../hcl/parser.ts';
import { syntaxOf } from '../hcl/syntax.ts';
import { Failure, isSame } from '../hcl/values.ts';
import { decodeYaml } from '../hcl/yaml.ts';
import { nameOf } from '../repo/paths.ts';
import { isLockFile, isModuleCode, isVariablesFile, VERSION_FILES } from '../terragrunt/file-kinds.ts';
import { terragruntBlocks } from '../terragrunt/parsed-files.ts';
import type { Reader } from '../terragrunt/reader.ts';
import { decryptSymbolically } from '../terragrunt/sops.ts';

function compareTexts(
  reader: Reader,
  kind: string,
  path: string,
  areAlike: (before: string | undefined, after: string | undefined) => boolean,
): boolean {
  return reader.memo(kind, path, () => areAlike(reader.other?.text(path), reader.tree.text(path)));
}

/** The lines of a version file that are about our tools. In TOML, the table that a line is in may name the tool. */
function versionsIn(name: string, text: string): string {
  const listsTools = /tool-versions|toml/.test(name);
  const lines = [];
  let table = '';
  for (const written of text.split('\n')) {
    const line = written.replace(/#.*/, '').trim();
    if (/^\[.*\]$/.test(line)) table = line;
    else if (line && !/^\[+tasks\b/.test(table)) lines.push(table + line);
  }
  return lines
    .filter((line) => !listsTools || /terra(form|grunt)|tofu/.test(line))
    .sort()
    .join('\n');
}

/** A change of comments or spacing in code, or of another tool's version. */
export function isCosmetic(reader: Reader, path: string): boolean {
  const name = nameOf(path);
  if (VERSION_FILES.includes(name)) {
    const versions = (text = '') => versionsIn(name, text);
    return compareTexts(reader, 'cosmetic', path, (before, after) => versions(before) === versions(after));
  }
  if (!isModuleCode(name) && !isVariablesFile(name) && !isLockFile(name)) return false;
  return compareTexts(reader, 'cosmetic', path, (before, after) => {
    if (before === undefined || after === undefined) return false;
    const [one, other] = [tryParse(before, name), tryParse(after, name)];
    return (
      !(one instanceof HclSyntaxError || other instanceof HclSyntaxError) && syntaxOf(one) === syntaxOf(other)
    );
  });
}

export function holdsSameData(reader: Reader, path: string): boolean {
  const decode = /\.ya?ml$/.test(path)
    ? decodeYaml
    : path.endsWith('.json')
      ? decodeJson
      : (text: string) => text;
  return compareTexts(reader, 'data', path, (before, after) => {
    if (before === undefined || after === undefined) return false;
    const secrets = decryptSymbolically(before, path);
    if (secrets !== undefined) return isSame(secrets, decryptSymbolically(after, path));
    const [one, other] = [decode(before), decode(after)];
    return !(one instanceof Failure || other instanceof Failure) && isSame(one, other);
  });
}

/** A file such as env.hcl, which is there for Terragrunt and counts only where it is read. */
export function isSharedConfiguration(reader: Reader, path: string): boolean {
  if (!path.endsWith('.hcl')) return false;
  return compareTexts(reader, 'shared', path, (before, after) => {
    const body = tryParse(after ?? before ?? '', path);
    if (body instanceof HclSyntaxError) return false;
    const isOurs = body.blocks.every(({ type }) => Object.hasOwn(terragruntBlocks, type));
    return isOurs && (body.blocks.length > 0 || body.attributes.has('inputs') || body.attributes.size === 0);
  });
}
