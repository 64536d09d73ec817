import type { AttributeChange, ResourceChange, UnitPlan } from '../../src/shared/plan/plan-report.ts';

export const commit = '3f2a9c1d4b5e6f708192a3b4c5d6e7f8091a2b3c';

export function attribute(path: string, before: unknown, after: unknown, rest = {}): AttributeChange {
  const shown = (value: unknown) =>
    value === undefined ? undefined : ({ kind: 'value', text: JSON.stringify(value) } as const);
  return { path, before: shown(before), after: shown(after), ...rest };
}

export function change(
  action: ResourceChange['action'],
  address: string,
  ...attributes: AttributeChange[]
): ResourceChange {
  return { action, address, attributes };
}

export function unitPlan(path: string, rest: Partial<UnitPlan> = {}): UnitPlan {
  return {
    path,
    environment: 'default',
    status: 'changed',
    dependsOn: [],
    reasons: ['inputs.size changed (infrastructure.yaml)'],
    result: 'changes',
    changes: [],
    outputs: [],
    drift: [],
    findings: [],
    ...rest,
  };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
