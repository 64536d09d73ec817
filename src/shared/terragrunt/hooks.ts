import { elementOf, entriesOf } from '../hcl/partial.ts';
import type { Mapping, Value } from '../hcl/values.ts';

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
