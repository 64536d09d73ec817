import { HclSyntaxError, tryParse } from '../hcl/parser.ts';
import { blocksOf, literalText } from '../hcl/syntax.ts';
import { LOCK_FILE } from '../terragrunt/file-kinds.ts';

export interface LockedProvider {
  address: string;
  version: string;
  hashes: string[];
  line: number;
}

/** Empty when the text does not parse, which the plan reports. */
export function parseLockFile(text: string): LockedProvider[] {
  const body = tryParse(text, LOCK_FILE);
  if (body instanceof HclSyntaxError) return [];
  return blocksOf(body, 'provider').map(({ labels: [address = ''], body: { attributes }, line }) => {
    const hashes = attributes.get('hashes')?.value;
    return {
      address,
      version: literalText(attributes.get('version')?.value) ?? '',
      hashes: hashes?.kind === 'tuple' ? hashes.items.flatMap((item) => literalText(item) ?? []) : [],
      line,
    };
  });
}

/** A lock file that pins the same versions and no checksums. */
export function versionsOnly(providers: readonly LockedProvider[]): string {
  const block = ({ address, version }: LockedProvider) =>
    `provider ${JSON.stringify(address)} {\n  version = ${JSON.stringify(version)}\n}\n`;
  return providers.map(block).join('');
}

/** The checksums that init computed on this platform, by `address version`. */
export type LocalChecksums = Map<string, string[]>;

export function releaseOf({ address, version }: LockedProvider): string {
  return `${address} ${version}`;
}
