import { elementOf, entriesOf } from '../hcl/partial.ts';
import { type Mapping, toBoolean, toText, toTexts, type Value } from '../hcl/values.ts';

function blocksIn(settings: Mapping, type: string): Value[] {
  const blocks = elementOf(settings.get('terraform') ?? null, type);
  return blocks === undefined ? [] : [...(entriesOf(blocks)?.values() ?? [blocks])];
}

export function hooksOf(settings: Mapping): Value[] {
  return [
    ...blocksIn(settings, 'before_hook'),
    ...blocksIn(settings, 'after_hook'),
    ...blocksIn(settings, 'error_hook'),
  ];
}

export function extraArgumentsOf(settings: Mapping): Value[] {
  return blocksIn(settings, 'extra_arguments');
}

/** False for a hook that never runs, or that only prints its arguments. */
export function mayReadFiles(hook: Value): boolean {
  const program = toText(elementOf(elementOf(hook, 'execute') ?? null, 0));
  const isOff =
    toBoolean(elementOf(hook, 'if')) === false || toTexts(elementOf(hook, 'commands'))?.length === 0;
  return !isOff && program !== 'echo' && program !== 'printf';
}
