import { isObject, markAt } from '../secrets/json-value.ts';
import { HIDDEN } from '../secrets/redactor.ts';
import { CLEAR, partOf, SECRET, type Taint } from '../secrets/taint.ts';
import type { Taints, UnitSecrets } from '../secrets/unit-secrets.ts';
import type { ChangeJson, PlanJson, ResourceChangeJson, StateModuleJson, ValuesJson } from './plan-json.ts';

function mapValues<From, To>(
  record: Record<string, From> | undefined,
  change: (value: From, key: string) => To,
) {
  return (
    record && Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]))
  );
}

/** A copy of a plan with a constant in place of every value that a report would hide, and no configuration values. */
export function maskPlan(plan: PlanJson, secrets: UnitSecrets): PlanJson {
  function mask(value: unknown, taint: Taint, from: keyof Taints, sensitive: unknown): unknown {
    if (value === null || value === undefined) return value;
    if (typeof value !== 'object')
      return sensitive !== true && secrets.shows(value, taint, from) ? value : HIDDEN;
    if (sensitive === true || taint.level > 0) return Array.isArray(value) ? [] : {};
    const member = (item: unknown, key: string | number) =>
      mask(item, partOf(taint, key), from, markAt(sensitive, key));
    if (Array.isArray(value)) return value.map(member);
    const entries = Object.entries(value).filter(([key]) => secrets.showsKey(key, from));
    return Object.fromEntries(entries.map(([key, item]) => [key, member(item, key)]));
  }

  /** The marks go too, since they repeat the keys of the values. */
  function maskChange(change: ChangeJson, { planned, stored }: Taints): ChangeJson {
    const marks = (mark: unknown, taint: Taint, from: keyof Taints) =>
      typeof mark === 'boolean' ? mark : mask(mark, taint, from, false);
    return {
      actions: change.actions,
      before: mask(change.before, stored, 'stored', change.before_sensitive),
      after: mask(change.after, planned, 'planned', change.after_sensitive),
      after_unknown: marks(change.after_unknown, planned, 'planned'),
      before_sensitive: marks(change.before_sensitive, stored, 'stored'),
      after_sensitive: marks(change.after_sensitive, planned, 'planned'),
      replace_paths: change.replace_paths?.map((path) => path.slice(0, 1)),
      importing: change.importing && {},
    };
  }

  function maskIdentity<Resource extends { address: string }>(
    resource: Resource,
    from: keyof Taints,
  ): Resource {
    const address = secrets.address(resource.address, from);
    return address === resource.address
      ? resource
      : { ...resource, address, index: HIDDEN, module_address: HIDDEN };
  }

  const maskResource = (resource: ResourceChangeJson): ResourceChangeJson => ({
    ...maskIdentity(resource, resource.change.after ? 'planned' : 'stored'),
    previous_address: resource.previous_address && secrets.address(resource.previous_address),
    change: maskChange(resource.change, secrets.resource(resource.address)),
  });

  function maskModule(module: StateModuleJson, from: keyof Taints): StateModuleJson {
    return {
      address: module.address && secrets.address(module.address, from),
      resources: module.resources?.map((resource) => ({
        ...maskIdentity(resource, from),
        values: mask(
          resource.values,
          secrets.resource(resource.address)[from],
          from,
          resource.sensitive_values,
        ),
        sensitive_values: {},
        identity: undefined,
      })),
      child_modules: module.child_modules?.map((child) => maskModule(child, from)),
    };
  }

  const maskValues = ({ outputs, root_module }: ValuesJson, from: keyof Taints): ValuesJson => ({
    outputs: mapValues(outputs, ({ sensitive, value }, name) => ({
      sensitive,
      value: mask(value, secrets.output(name)[from], from, sensitive),
    })),
    root_module: root_module && maskModule(root_module, from),
  });

  /** A constant may stand in a generated file. Names and references are the code's own. */
  function maskConfiguration(node: unknown, key = ''): unknown {
    if (key === 'constant_value' || key === 'default') return mask(node, CLEAR, 'stored', false);
    if (Array.isArray(node)) return node.map((item) => maskConfiguration(item));
    if (isObject(node)) return mapValues(node, maskConfiguration);
    return typeof node === 'string' && secrets.holdsSecret(node) ? HIDDEN : node;
  }

  const declared = (name: string) =>
    ['root_module', 'variables', name, 'sensitive'].reduce(markAt, plan.configuration) === true;
  return {
    format_version: plan.format_version,
    terraform_version: plan.terraform_version,
    errored: plan.errored,
    variables: mapValues(plan.variables, ({ value }, name) => ({
      value: mask(value, declared(name) ? SECRET : secrets.variable(name), 'planned', false),
    })),
    planned_values: plan.planned_values && maskValues(plan.planned_values, 'planned'),
    prior_state: plan.prior_state?.values && { values: maskValues(plan.prior_state.values, 'stored') },
    resource_changes: plan.resource_changes?.map(maskResource),
    resource_drift: plan.resource_drift?.map((resource) => {
      const { stored } = secrets.resource(resource.address);
      return { ...maskResource(resource), change: maskChange(resource.change, { planned: stored, stored }) };
    }),
    output_changes: mapValues(plan.output_changes, (change, name) =>
      maskChange(change, secrets.output(name)),
    ),
    configuration: maskConfiguration(plan.configuration),
  };
}
