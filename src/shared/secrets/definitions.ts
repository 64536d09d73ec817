import { attributesWithin, walk } from '../hcl/references.ts';
import { type Body, type Expression, literalText } from '../hcl/syntax.ts';
import type { ModuleSource } from './module-source.ts';

/** Override files and `.tofu` twins define a name again. Joining all definitions covers whichever wins. */
export interface Definition {
  file: string;
  body: Body;
}

const definitionsByModule = new WeakMap<ModuleSource, Map<string, Definition[]>>();

/** By the name that refers to them, such as `local.tags` or `data.aws_ami.latest`. */
export function definitionsOf(source: ModuleSource): Map<string, Definition[]> {
  const known = definitionsByModule.get(source);
  if (known) return known;
  const definitions = new Map<string, Definition[]>();
  for (const { name: file, body } of source.files) {
    const add = (name: string, body: Body) => {
      if (!definitions.get(name)?.push({ file, body })) definitions.set(name, [{ file, body }]);
    };
    for (const block of body.blocks) {
      if (block.type === 'locals') {
        for (const [name, value] of block.body.attributes) {
          add(`local.${name}`, { attributes: new Map([['value', value]]), blocks: [] });
        }
      } else if (block.type === 'provider') add('provider', block.body);
      else if (block.type === 'import') add(`import.${definitions.size}`, block.body);
      else if (block.type === 'resource') add(block.labels.join('.'), block.body);
      else add([block.type === 'variable' ? 'var' : block.type, ...block.labels].join('.'), block.body);
    }
  }
  definitionsByModule.set(source, definitions);
  return definitions;
}

export interface Import {
  /** Among the definitions. */
  name: string;
  /** The names and literal keys in its `to`, which the syntax tree does not tell apart. */
  steps: string[];
}

export function importsOf(definitions: Map<string, Definition[]>): Import[] {
  return [...definitions]
    .filter(([name]) => name.startsWith('import.'))
    .map(([name, [first]]) => ({ name, steps: stepsOf(first?.body.attributes.get('to')?.value) }));
}

/** The JSON form writes an address as a string. */
function stepsOf(to: Expression | undefined): string[] {
  if (to?.kind === 'index') return [...stepsOf(to.object), literalText(to.key) ?? ''];
  return to?.kind === 'variable' ? [to.name] : (literalText(to) ?? '').split(/[.[\]]/);
}

/** For a variable's type, which the JSON form writes as a string. */
export function mentionsSet(type: Expression): boolean {
  return walk(type).some(
    (node) => (node.kind === 'call' && node.name === 'set') || literalText(node)?.includes('set'),
  );
}

/** The expressions in a provider block that it adds to the tags of every resource. */
export function defaultTagsOf({ attributes, blocks }: Body): Expression[] {
  const isDefaults = (name: string) => /^default_(tags|labels)$/.test(name);
  const inBlocks = blocks.filter(({ type, labels }) => isDefaults(labels[0] ?? type));
  return [
    ...[...attributes.values()].filter(({ name }) => isDefaults(name)),
    ...inBlocks.flatMap(({ body }) => attributesWithin(body)),
  ].map(({ value }) => value);
}
