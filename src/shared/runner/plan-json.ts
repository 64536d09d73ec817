// What `show -json PLAN` and `output -json` print, as far as Terrace reads it. It holds secrets in clear.

/** `"string"`, `["list", "number"]`, `["object", {"id": "string"}]` and so on. */
export type ValueType = string | [kind: string, inner: unknown, ...rest: unknown[]];

interface OutputJson {
  sensitive?: boolean;
  /** Absent, like `value`, when any part is unknown until apply. */
  type?: ValueType;
  value?: unknown;
}

export type OutputsJson = Record<string, OutputJson>;

type ActionJson = 'no-op' | 'create' | 'read' | 'update' | 'delete' | 'forget';

export interface ChangeJson {
  /** A replacement has two: `create` with `delete` or `forget`, in either order. */
  actions: ActionJson[];
  before?: unknown;
  /** Unknown parts are left out of objects, and null in lists. */
  after?: unknown;
  /** These three follow the shape of the value, with `true` at each part that they mark. */
  after_unknown?: unknown;
  before_sensitive?: unknown;
  after_sensitive?: unknown;
  replace_paths?: (string | number)[][];
  importing?: { id?: string; unknown?: boolean; identity?: unknown };
  /** Terrace's own, in the same shape: the parts of `after` that a placeholder stands in for. */
  after_placeholder?: unknown;
}

export interface ResourceChangeJson {
  address: string;
  previous_address?: string;
  module_address?: string;
  mode: 'managed' | 'data';
  type: string;
  name: string;
  index?: string | number;
  /** The key of an object that a failed create-before-destroy left behind. */
  deposed?: string;
  action_reason?: string;
  change: ChangeJson;
}

interface StateResourceJson {
  address: string;
  mode: 'managed' | 'data';
  type: string;
  name: string;
  values?: unknown;
  sensitive_values?: unknown;
}

export interface StateModuleJson {
  address?: string;
  resources?: StateResourceJson[];
  child_modules?: StateModuleJson[];
}

export interface ValuesJson {
  outputs?: OutputsJson;
  root_module?: StateModuleJson;
}

export interface PlanJson {
  format_version: string;
  terraform_version?: string;
  errored?: boolean;
  variables?: Record<string, { value?: unknown }>;
  planned_values?: ValuesJson;
  /** After the refresh, with the data sources that were read. */
  prior_state?: { values?: ValuesJson };
  resource_changes?: ResourceChangeJson[];
  resource_drift?: ResourceChangeJson[];
  output_changes?: Record<string, ChangeJson>;
  configuration?: unknown;
}

/** Tells the objects of one plan apart. */
export function changeKey({ address, deposed = '' }: ResourceChangeJson): string {
  return `${address} ${deposed}`;
}
