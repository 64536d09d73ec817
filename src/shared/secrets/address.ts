import type { Key } from './json-value.ts';

export interface AddressStep {
  /** As the code refers to it: `module.network`, `aws_vpc.main` or `data.aws_ami.latest`. */
  name: string;
  key: Key | undefined;
  /** The key with its brackets, as it was written. */
  suffix: string;
}

const STEP = /((?:data\.|ephemeral\.)?[^.[]+\.[^.[]+)(\[(\d+|"(?:[^"\\]|\\.)*")\])?(?:\.|$)/gsy;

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
