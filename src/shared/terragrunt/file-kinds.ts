import { nameOf } from '../repo/paths.ts';

// What a file is for, by its name alone.

export const isModuleCode = (path: string) => /\.(tf|tofu)(\.json)?$/.test(path);

/** The engines skip names that start with a dot. */
export const isLoadedCode = (path: string) => isModuleCode(path) && !nameOf(path).startsWith('.');

export const isVariablesFile = (path: string) => /\.tfvars(\.json)?$/.test(path);

/** The engine loads these with no flag. */
export const isAutomaticVariablesFile = (path: string) =>
  /((^|\/)terraform|\.auto)\.tfvars(\.json)?$/.test(path);

export const LOCK_FILE = '.terraform.lock.hcl';

export const isLockFile = (path: string) => nameOf(path) === LOCK_FILE;

export const isTerragruntFile = (path: string) => /(^|\/)terragrunt(\.stack)?\.hcl(\.json)?$/.test(path);

export const isOverride = (path: string) => /override\.(tf|tofu)/.test(path);

export const VERSION_FILES = [
  '.terraform-version',
  '.opentofu-version',
  '.terragrunt-version',
  '.tfswitchrc',
  '.tgswitchrc',
  '.tool-versions',
  'mise.toml',
  '.mise.toml',
];

const INERT = new RegExp(
  [
    String.raw`\.(md|markdown|tfstate|tfstate\.backup)$`,
    String.raw`\.(tftest|tofutest|tfmock)\.(hcl|json)$|_test\.go$|\.example$`,
    String.raw`(^|/)docs?/.*\.(png|svg|jpe?g|gif|pdf)$|\.drawio$`,
    String.raw`(^|/)(README|LICENSE|LICENCE|NOTICE|CHANGELOG)(\.txt|\.rst|\.adoc)?$|(^|/)CODEOWNERS$`,
    String.raw`(^|/)(terragrunt\.values\.hcl|\.terragrunt-\w+-manifest|terragrunt[._]rendered\.(json|hcl))$`,
    String.raw`(^|/)(terragrunt-debug\.tfvars\.json|\.terraform\.tfstate\.lock\.info)$`,
    String.raw`(^|/)\.(git|tflint|terraform-docs|editorconfig|pre-commit|trivy|checkov|terrace\.yml|sops\.yaml)`,
  ].join('|'),
  'i',
);

/** Documentation, tests and the settings of other tools: they count only where something names them. */
export const isInertAnywhere = (path: string) => INERT.test(path);

/** For a path from a module or a unit. At the top of a repository, `test/` may be an environment. */
export const isInert = (relativePath: string) =>
  INERT.test(relativePath) || /^(test|example)s?\//.test(relativePath);
