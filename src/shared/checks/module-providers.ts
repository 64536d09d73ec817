import { referencesOf } from '../hcl/references.ts';
import { type Block, blocksOf, type Expression, literalText } from '../hcl/syntax.ts';
import type { PlacedBlock } from './module-index.ts';

export interface ProviderNeed {
  /** The name that the module knows it by. */
  name: string;
  /** `namespace/type`, with no registry. */
  source: string;
  constraints: string[];
  /** Configurations that a caller must pass in. */
  aliases: string[];
  /** Its entry in `required_providers`, or else its first use. */
  file: string;
  line: number;
}

/** The provider of `terraform_data`, which is part of the engine. */
export const BUILT_IN_PROVIDER = 'terraform';

/** The name in a keyword, or in a reference such as `aws.east`. The JSON form writes both as strings. */
export function nameIn(expression: Expression | undefined): string | undefined {
  return literalText(expression) ?? (expression && referencesOf(expression)[0]?.join('.'));
}

export function entriesOf(expression: Expression | undefined): Map<string | undefined, Expression> {
  const entries = expression?.kind === 'object' ? expression.entries : [];
  return new Map(entries.map(({ key, value }) => [nameIn(key), value]));
}

/** `name` or `name.alias`, for a `provider` or `mock_provider` block. */
export function configurationName({ labels: [name = ''], body }: Block): string {
  const alias = literalText(body.attributes.get('alias')?.value);
  return alias === undefined ? name : `${name}.${alias}`;
}

/** The name of the provider that a resource or a data source belongs to. */
export function providerNameOf({ labels: [type = ''], body }: Block): string {
  const named = nameIn(body.attributes.get('provider')?.value);
  return (named === undefined ? type.split('_')[0] : named.split('.')[0]) ?? '';
}

/** What the blocks of one module declare or imply, by local name. */
export function providersOf(blocks: readonly PlacedBlock[]): Map<string, ProviderNeed> {
  const needs = new Map<string, ProviderNeed>();
  for (const { type, body, file } of blocks) {
    if (type !== 'terraform') continue;
    for (const { name, value, line } of blocksOf(body, 'required_providers').flatMap((one) => [
      ...one.body.attributes.values(),
    ])) {
      const entries = entriesOf(value);
      const source = literalText(entries.get('source')) ?? name;
      const constraint = literalText(value) ?? literalText(entries.get('version'));
      const aliases = entries.get('configuration_aliases');
      needs.set(name, {
        name,
        source: ['hashicorp', ...source.toLowerCase().split('/')].slice(-2).join('/'),
        constraints: [...(needs.get(name)?.constraints ?? []), ...(constraint ? [constraint] : [])],
        aliases: (aliases?.kind === 'tuple' ? aliases.items : []).flatMap(
          (item) => nameIn(item)?.split('.')[1] ?? [],
        ),
        file,
        line,
      });
    }
  }
  for (const block of blocks) {
    const { type, labels, body, file, line } = block;
    if (!['provider', 'resource', 'data', 'ephemeral'].includes(type)) continue;
    const name = type === 'provider' ? (labels[0] ?? '') : providerNameOf(block);
    const need = needs.get(name) ?? {
      name,
      source: `hashicorp/${name}`,
      constraints: [],
      aliases: [],
      file,
      line,
    };
    const version = type === 'provider' && literalText(body.attributes.get('version')?.value);
    if (version) need.constraints.push(version);
    needs.set(name, need);
  }
  needs.delete(BUILT_IN_PROVIDER);
  return needs;
}
