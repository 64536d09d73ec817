/** A folder can be deployed to several environments, so a unit is known by both. */
export interface UnitName {
  /** Relative to the repository root. */
  path: string;
  environment: string;
}

export type UnitId = `${string}:${string}`;

export function unitId({ environment, path }: UnitName): UnitId {
  return `${environment}:${path}`;
}

export function pathOf(id: string): string {
  return id.slice(id.indexOf(':') + 1);
}

export interface Dependency extends UnitName {
  id: UnitId;
  /** The outputs that the unit consumes. Empty for an edge that only orders; `all` when we cannot tell. */
  outputs: string[] | 'all';
}

/** How to run a plain Terraform or OpenTofu root module. Files are relative to its folder. */
export interface RootOptions {
  varFiles: string[];
  backendConfig: string[];
  workspace?: string;
}

export interface Unit extends UnitName {
  id: UnitId;
  /** Set for a plain root module; every other unit is Terragrunt's. */
  root?: RootOptions;
  /** For a generated unit: the folder of the outermost terragrunt.stack.hcl that it comes from. */
  stack?: string;
  /** Stands for whatever a remote source generates under `path`, which is known only at plan time. */
  unexpanded?: boolean;
  /** Its environment's variables from .terrace.yml. */
  variables: Readonly<Record<string, string>>;
  /** May name units that do not exist or are ignored. */
  dependencies: Dependency[];
  /** Worked out when first asked for, since detection alone needs none of it. */
  facts(): UnitFacts;
}

export type SecretSource =
  /** `file` is undefined when its path is not known from the repository alone. */
  | { kind: 'sops'; file: string | undefined }
  | { kind: 'env'; name: string | undefined }
  | { kind: 'command'; program: string | undefined }
  /** `output` is undefined when the unit takes the outputs whole. */
  | { kind: 'output'; unit: UnitId; output: string | undefined }
  /** An expression that we could not evaluate, so it may hold anything. */
  | { kind: 'unknown' };

/** A part of a value that does not come from the clear text of the repository. */
export interface Origin {
  /** Keys and indexes from the top of the value down to the part. Empty for the whole value. */
  at: (string | number)[];
  source: SecretSource;
}

export interface UnitFacts {
  /** Equal for two units when they keep their state in one place. Undefined when no backend can be seen. */
  stateKey: string | undefined;
  /** The backend's type and the settings whose values are known; the others are null. */
  backend: { type: string; config: Record<string, unknown>; file: string; line: number } | undefined;
  /** The files that it passes to `sops_decrypt_file`, whether or not they are encrypted. */
  decryptedFiles: string[];
  /** The var files that its arguments name, as written, where their paths are known. */
  variableFiles: string[];
  /** The local folder that is its root module: its source's, or its own. Undefined when the source is remote. */
  rootModule: string | undefined;
  /** `terraform.source`, with `*` for each unknown part, and where it is written. */
  source: { text: string; file: string; line: number } | undefined;
  /** What its `generate` blocks write. Where `exact` is false, each unknown part is written as `null`. */
  generatedFiles: { path: string; ifExists: string; isOptional: boolean; text: string; exact: boolean }[];
  /** Whether `skip` or `exclude` keeps it from being planned. Undefined when that is decided at plan time. */
  excluded: boolean | undefined;
  /** Local folders of its module closure, the root module first. */
  moduleFolders: string[];
  /** Sources of the remote modules in its closure, which detection cannot read. */
  remoteModules: string[];
  hasDataSources: boolean;
  /** The commands that its hooks run on, such as `plan` or `output`; `*` when they are not known. */
  hookCommands: string[];
  /** The known value of `terraform_binary`. */
  engine: string | undefined;
  /** The known parts of each dependency's mock_outputs as JSON, which give a placeholder its type. */
  mockOutputs: ReadonlyMap<UnitId, Record<string, unknown>>;
  /** The dependencies whose mocks are, or may be, merged with their real outputs. */
  mockMerges: ReadonlyMap<UnitId, 'shallow' | 'deep'>;
  /** It sets `terraform_binary` to something that is known only at plan time. */
  engineIsComputed: boolean;
  /** Terragrunt can read its outputs from its `remote_state` block alone. */
  hasRemoteState: boolean;
  origins: {
    /** By input name. Undefined when not even the names are known. */
    inputs: ReadonlyMap<string, Origin[]> | undefined;
    /** Of one input, even where the names are not known. */
    input(name: string): Origin[];
    /** By the path of a generated file, the backend's too. */
    generated: ReadonlyMap<string, Origin[]>;
    /** What reaches the engine or a hook another way. `at` is `source`, `hook`, `arguments`, `env_vars` and a name, or a setting. */
    other: Origin[];
  };
}

export function originsOf(unit: Unit): Origin[] {
  const { inputs, generated, other } = unit.facts().origins;
  return [...(inputs?.values() ?? []), ...generated.values(), other].flat();
}
