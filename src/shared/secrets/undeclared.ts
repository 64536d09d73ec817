import { originsOf, type SecretSource, type Unit } from '../detect/unit.ts';
import { isCredentialName } from './job-credentials.ts';
import { leavesOf } from './json-value.ts';
import type { SeenPlan } from './seen-plan.ts';

/** Names that count as secret only because .terrace.yml does not say that they are public. */
export interface Undeclared {
  variables: string[];
  commands: string[];
}

/** Those that reach a plan's values. A name that looks like a credential's is never put forward. */
export function undeclaredSources(
  unit: Unit,
  plan: SeenPlan,
  env: NodeJS.ProcessEnv,
  isSecret: (source: SecretSource) => boolean,
): Undeclared | undefined {
  const { origins } = unit.facts();
  const given = Object.keys(plan.variables ?? {}).flatMap((name): SecretSource[] => [
    ...(env[`TF_VAR_${name}`] ? [{ kind: 'env' as const, name: `TF_VAR_${name}` }] : []),
    ...origins.input(name).map(({ source }) => source),
  ]);
  // A region that only a provider block reads is still hidden wherever the same text stands.
  let values: string[] | undefined;
  const isMatched = (source: SecretSource) => {
    const text = source.kind === 'env' && source.name !== undefined && env[source.name];
    if (!text) return false;
    values ??= leavesOf(plan.resource_changes?.map(({ change }) => change.after));
    return values.some((value) => value.includes(text));
  };
  const secret = originsOf(unit)
    .map(({ source }) => source)
    .filter(isSecret);

  const variables = new Set<string>();
  const commands = new Set<string>();
  for (const source of [...given.filter(isSecret), ...secret.filter(isMatched)]) {
    if (source.kind === 'command' && source.program !== undefined) commands.add(source.program);
    if (source.kind !== 'env' || source.name === undefined) continue;
    if (!isCredentialName(source.name.replace(/^TF_VAR_/, ''))) variables.add(source.name);
  }
  if (variables.size + commands.size === 0) return undefined;
  return { variables: [...variables].sort(), commands: [...commands].sort() };
}
