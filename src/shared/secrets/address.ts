import type { Key } from './json-value.ts';
import { HIDDEN } from './redactor.ts';

export interface AddressStep {
  /** As the code refers to it: `module.network`, `aws_vpc.main` or `data.aws_ami.latest`. */
  name: string;
  key: Key | undefined;
  /** The key with its brackets, as it was written. */
  suffix: string;
}

const KEY = String.raw`\d+|"(?:[^"\\]|\\.)*"`;
/** Such as `[0]` or `["a"]`, as the source of a pattern. */
export const INSTANCE_KEY = String.raw`\[(?:${KEY})\]`;
const SHOWN_KEY = new RegExp(String.raw`${INSTANCE_KEY}|\[${HIDDEN.replace(/[()]/g, '\\$&')}\]`, 'g');
const STEP = new RegExp(String.raw`((?:data\.|ephemeral\.)?[^.[]+\.[^.[]+)(\[(${KEY})\])?(?:\.|$)`, 'gsy');

/** The module calls on the way to a resource, then the resource. Undefined for text that is no address. */
export function parseAddress(address: string): AddressStep[] | undefined {
  const matches = [...address.matchAll(STEP)];
  if (matches.reduce((length, [text]) => length + text.length, 0) !== address.length) return undefined;
  return matches.map(([, name = '', suffix = '', key]) => ({ name, suffix, key: key && parseKey(key) }));
}

/** A key is quoted as in HCL, which is JSON's way but for `$${`, `%%{` and `\U`. */
function parseKey(text: string): Key {
  const json = text
    .replace(/([$%])\1\{/g, '$1{')
    .replace(/\\(?:U([\da-f]{8})|.)/g, (escape, code?: string) =>
      code ? String.fromCodePoint(parseInt(code, 16)) : escape,
    );
  return JSON.parse(json) as Key;
}

/** The address of the block that an instance comes from. A key may have been hidden. */
export function withoutKeys(address: string): string {
  return address.replace(SHOWN_KEY, '');
}

/** Takes `module.a["x"].aws_vpc.main[0]` apart into `module.a`, `aws_vpc` and `main`. */
export function blockOf(address: string): { module: string; type: string; name: string } {
  const names = withoutKeys(address).split('.');
  let depth = 0;
  while (names[depth] === 'module' && depth + 2 < names.length) depth += 2;
  const [type = '', name = ''] = names.slice(depth);
  return { module: names.slice(0, depth).join('.'), type, name };
}
