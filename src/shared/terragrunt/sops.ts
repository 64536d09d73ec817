import { decodeJson, encoded } from '../hcl/functions/encoding.ts';
import { oneLine } from '../hcl/functions/partial-text.ts';
import { concatenate } from '../hcl/partial.ts';
import { Failure, type Mapping, Term, toText, type Value } from '../hcl/values.ts';
import { decodeYaml } from '../hcl/yaml.ts';

type SopsFormat = 'yaml' | 'json' | 'dotenv' | 'ini' | 'binary';

export interface SopsLeaf {
  at: (string | number)[];
  encrypted: boolean;
}

/** sops chooses by the end of the name. */
function sopsFormat(file: string): SopsFormat {
  if (/\.ya?ml$/.test(file)) return 'yaml';
  if (file.endsWith('.json')) return 'json';
  return file.endsWith('.env') ? 'dotenv' : file.endsWith('.ini') ? 'ini' : 'binary';
}

function isCiphertext(value: Value): value is string {
  return typeof value === 'string' && value.startsWith('ENC[AES256_GCM,');
}

function readLines(text: string): Mapping {
  const top: Mapping = new Map();
  let section = top;
  for (const line of text.split(/\r?\n/)) {
    const equals = line.indexOf('=');
    if (/^\[.*\]$/.test(line)) top.set(line.slice(1, -1), (section = new Map<string, Value>()));
    else if (equals > 0 && !/^[#;]/.test(line))
      section.set(line.slice(0, equals).trim(), line.slice(equals + 1).trim());
  }
  return top;
}

/** The data without sops's own entries, an item for each YAML document. Undefined for any other file. */
function readDocuments(text: string, format: SopsFormat): Mapping[] | undefined {
  const plain = text.replace(/^\uFEFF/, '');
  let documents: (Value | Failure)[];
  if (format === 'yaml')
    documents = plain
      .split(/^---[ \t]*\r?$/m)
      .filter((part) => /^[^#\s]/m.test(part))
      .map(decodeYaml);
  else documents = [format === 'dotenv' || format === 'ini' ? readLines(plain) : decodeJson(plain)];
  const hasMetadata = (document: Value | Failure): document is Mapping => {
    const metadata =
      document instanceof Map ? document.get(format === 'dotenv' ? 'sops_mac' : 'sops') : undefined;
    return format === 'dotenv' ? metadata !== undefined : metadata instanceof Map && metadata.has('mac');
  };
  if (documents.length === 0 || !documents.every(hasMetadata)) return undefined;
  const isData = ([key]: [string, Value]) =>
    format === 'dotenv' ? !key.startsWith('sops_') : key !== 'sops';
  return documents.map((document) => new Map([...document].filter(isData)));
}

/** In a list, sops keeps a comment as an item. */
function withoutComments(items: Value[]): Value[] {
  return items.filter((item) => !(isCiphertext(item) && item.endsWith('type:comment]')));
}

/** The values of a sops file, with no key. Undefined when the text is not one. */
export function readSops(text: string, file: string): SopsLeaf[] | undefined {
  const leavesOf = (value: Value, at: SopsLeaf['at']): SopsLeaf[] => {
    if (value instanceof Map) return [...value].flatMap(([key, entry]) => leavesOf(entry, [...at, key]));
    if (Array.isArray(value))
      return withoutComments(value).flatMap((item, index) => leavesOf(item, [...at, index]));
    // sops leaves these as they are, so they are not in clear by mistake.
    return value === null || value === '' ? [] : [{ at, encrypted: isCiphertext(value) }];
  };
  return readDocuments(text, sopsFormat(file))?.flatMap((document) => leavesOf(document, []));
}

/** Equal for two texts of a sops file that differ only in who can open it. */
function withoutSopsMetadata(text: string): string {
  return text.replace(
    /^sops:\r?\n(?:[ \t].*\r?\n?)*|^sops_.*\n?|"sops": ?\{(?:[^"{}]|"[^"]*"|\{[^{}]*\})*\}/gm,
    '',
  );
}

/**
 * What `sops_decrypt_file` gives, with a term for each encrypted value. sops keeps the ciphertext of a value
 * that was not edited, so the terms tell which ones changed. Undefined when the text is not a sops file.
 */
export function decryptSymbolically(text: string, file: string): Value | undefined {
  const format = sopsFormat(file);
  const conceal = (value: Value): Value => {
    if (value instanceof Map) return new Map([...value].map(([key, entry]) => [key, conceal(entry)]));
    if (Array.isArray(value)) return withoutComments(value).map(conceal);
    return isCiphertext(value) ? new Term('secret', [file, value]) : value;
  };
  const documents = readDocuments(text, format);
  if (!documents) return undefined;
  const [data = new Map<string, Value>()] = documents;
  if (format === 'dotenv') {
    const lines = text.split('\n').filter((line) => line !== '' && !line.startsWith('sops_'));
    return concatenate(
      lines.flatMap((line) => {
        const start = line.startsWith('#') ? 1 : line.indexOf('=') + 1;
        const value = conceal(line.slice(start));
        return [line.slice(0, start), toText(value) ?? oneLine(value), '\n'];
      }),
    );
  }
  if (format === 'binary' || format === 'ini' || documents.length > 1)
    return new Term('secret', [file, documents]);
  return encoded('decrypted', conceal(data), new Term('secret', [file, withoutSopsMetadata(text)]));
}
