// The `unit` and `stack` blocks of one terragrunt.stack.hcl.
import { Evaluator, Namespace } from '../hcl/evaluator.ts';
import { attributesWithin } from '../hcl/references.ts';
import { type Block, type Body, blocksOf, syntaxOf } from '../hcl/syntax.ts';
import { type Mapping, Term, toBoolean, type Value } from '../hcl/values.ts';
import { childOf, follow, isWithin, nameOf } from '../repo/paths.ts';
import type { ConfigFile, Injection } from './config-file.ts';
import { STACK_NAME } from './reader.ts';

export const STACK_FOLDER = '.terragrunt-stack';

export interface StackEntry {
  type: string;
  /** The folder that it generates. Undefined when that is not known. */
  path: string | undefined;
  settings: Mapping;
  injection: Injection | undefined;
  /** Stands for the blocks inside it, where what they do cannot be followed. */
  blocks: Value;
}

/** A stack file and the others that declare its entries. */
export function filesOf(stack: ConfigFile): ConfigFile[] {
  return [stack, ...stack.includes.flatMap(({ files }) => files), ...stack.overlay];
}

/** An entry of the overlay replaces one of the same name. */
function declarationsOf(stack: ConfigFile): { owner: ConfigFile; block: Block }[] {
  const isReplaced = ({ type, labels }: Block) =>
    stack.overlay.some(({ body }) => blocksOf(body, type).some((other) => other.labels[0] === labels[0]));
  return filesOf(stack).flatMap((owner) =>
    owner.body.blocks
      .filter(({ type }) => type === 'unit' || type === 'stack')
      .filter((block) => stack.overlay.includes(owner) || !isReplaced(block))
      .map((block) => ({ owner, block })),
  );
}

function destinationOf(owner: ConfigFile, { attributes }: Body): string | undefined {
  const [path, flag] = ['path', 'no_dot_terragrunt_stack'].map((name) => {
    const attribute = attributes.get(name);
    return attribute && owner.evaluate(attribute);
  });
  const beside = toBoolean(flag ?? false);
  if (typeof path !== 'string' || beside === undefined) return undefined;
  const parent = beside ? owner.folder : childOf(owner.folder, STACK_FOLDER);
  const destination = follow(parent, path);
  return destination !== undefined && isWithin(destination, parent) ? destination : undefined;
}

/** Such blocks are finished in the unit, so what fails here is no fault. */
function innerBlocks(owner: ConfigFile, blocks: Block[]): Value {
  const body = { attributes: new Map(), blocks };
  return [syntaxOf(body), ...attributesWithin(body).map(({ value }) => new Evaluator(owner).evaluate(value))];
}

export function entriesOfStack(stack: ConfigFile): StackEntry[] {
  return declarationsOf(stack).flatMap(({ owner, block: { type, body } }) => {
    const settings = owner.evaluateBody({ attributes: body.attributes, blocks: [] });
    if (toBoolean(settings.get('enabled')) === false) return [];
    const [autoinclude] = blocksOf(body, 'autoinclude');
    return {
      type,
      path: destinationOf(owner, body),
      settings,
      injection: autoinclude && { body: autoinclude.body, owner },
      blocks: body.blocks.length > 0 ? innerBlocks(owner, body.blocks) : null,
    };
  });
}

/** What `unit` and `stack` give in a stack file. */
export function componentsOf(stack: ConfigFile, type: string): Namespace | undefined {
  if (nameOf(stack.file) !== STACK_NAME) return undefined;
  const member = (name: string) => {
    const found = declarationsOf(stack).find(({ block }) => block.type === type && block.labels[0] === name);
    if (!found) return undefined;
    const folder = destinationOf(found.owner, found.block.body);
    const path = folder === undefined ? new Term(type, [name]) : stack.run.reader.absolute(folder);
    return new Map<string, Value>([
      ['name', name],
      ['path', path],
    ]);
  };
  return new Namespace(member, () => new Term(type, []));
}
