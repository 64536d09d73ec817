import { type Block, type Body, blocksOf, type Expression, literalText } from '../hcl/syntax.ts';
import { binding, flowOf, type FlowScope } from './expression-flow.ts';
import { anyPartOf, CLEAR, join, keysOf, partOf, shaped, type Taint, withSets } from './taint.ts';

/** These steer the engine, and reach neither a provider nor the plan. */
const META_ARGUMENTS = ['count', 'for_each', 'depends_on', 'provider'];
const META_BLOCKS = ['lifecycle', 'provisioner', 'connection'];

export function attributeFlow(body: Body, name: string, scope: FlowScope): Taint {
  const attribute = body.attributes.get(name);
  return attribute ? flowOf(attribute.value, scope) : CLEAR;
}

/** What `each` or a dynamic block's iterator stands for. */
export function iteration(key: Taint, value: Taint): Taint {
  return shaped({ parts: new Map(Object.entries({ key, value })) });
}

export function withoutMeta({ attributes, blocks }: Body): Body {
  return {
    attributes: new Map([...attributes].filter(([name]) => !META_ARGUMENTS.includes(name))),
    blocks: blocks.filter(({ type }) => !META_BLOCKS.includes(type)),
  };
}

/** The object that a provider makes of a block. `unset` goes to the attributes that the block leaves out. */
export function bodyFlow(body: Body, scope: FlowScope, unset = CLEAR): Taint {
  const parts = new Map<string, Taint>();
  for (const [name, { value }] of body.attributes) parts.set(name, withSets(flowOf(value, scope)));
  for (const block of body.blocks) {
    const name = block.type === 'dynamic' ? (block.labels[0] ?? '') : block.type;
    parts.set(name, join([parts.get(name), nestedFlow(block, scope, unset)]));
  }
  // A null `name` beside a `name_prefix` is computed from the prefix.
  for (const [name, taint] of parts) parts.set(name, join([taint, parts.get(`${name}_prefix`)]));
  return shaped({ parts, rest: unset });
}

function nestedFlow({ type, labels, body }: Block, scope: FlowScope, unset: Taint): Taint {
  let content: Taint;
  if (type === 'dynamic') {
    const collection = attributeFlow(body, 'for_each', scope);
    const iterator = nameIn(body.attributes.get('iterator')?.value) ?? labels[0];
    const inner = binding(scope, [[iterator, iteration(keysOf(collection), anyPartOf(collection))]]);
    content = join(blocksOf(body, 'content').map((block) => bodyFlow(block.body, inner, unset)));
    if (body.attributes.has('labels'))
      return shaped({ level: attributeFlow(body, 'labels', inner).most, rest: content });
  } else {
    content = bodyFlow(body, scope, unset);
    if (labels.length > 0) return shaped({ rest: content });
  }
  // Only the provider's schema says whether this is one object or a list of them.
  return shaped({ ...content, items: content, set: true });
}

function nameIn(expression: Expression | undefined): string | undefined {
  return expression?.kind === 'variable' ? expression.name : literalText(expression);
}

/** The keys and values of a `for_each`, which takes a map or a set. */
export function instancesOf(collection: Taint, key: string | undefined): { key: Taint; value: Taint } {
  return {
    key: keysOf({ ...collection, set: true }),
    value: key === undefined ? anyPartOf(collection) : partOf(collection, key),
  };
}
