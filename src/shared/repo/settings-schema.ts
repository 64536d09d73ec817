import * as z from 'zod';
import { cleanPath } from './paths.ts';
import { defaultSettings as defaults, SETTINGS_FILE } from './settings.ts';

const name = z.string().min(1);

/** Relative to the repository root. `./live/a/` and `live/a` mean the same. */
const repositoryPath = z
  .string()
  .min(1)
  .refine(
    (path) => !/^\/|(^|\/)\.\.(\/|$)/.test(path),
    'must be relative to the repository root, with no ".."',
  )
  .overwrite(cleanPath);
const paths = (description: string) => z.array(repositoryPath).default([]).describe(description);
const names = (description: string) => z.array(name).default([]).describe(description);

const environmentName = z
  .string()
  .regex(/^[^\p{C}:/\\]+$/u, 'an environment name holds no colon, slash or control character');

const variables = z
  .record(
    z.string().regex(/^[A-Za-z_]\w*$/, 'is not a variable name'),
    z.string('must be a string: quote it'),
  )
  .default({})
  .describe('Environment variables for every command. They are committed, so they are public.');

const Cloud = z.strictObject({
  aws: z
    .strictObject({
      region: name,
      plan_role: name,
      apply_role: name,
      session_seconds: z
        .int()
        .min(900)
        .max(43_200)
        .optional()
        .describe('How long a role lasts. Default: 3600.'),
    })
    .optional(),
  google: z
    .strictObject({
      workload_identity_provider: name,
      plan_service_account: name,
      apply_service_account: name,
    })
    .optional(),
  azure: z
    .strictObject({ tenant_id: name, subscription_id: name, plan_client_id: name, apply_client_id: name })
    .optional(),
  yandex: z.strictObject({ plan_service_account: name, apply_service_account: name }).optional(),
});

const Environment = z.strictObject({
  paths: paths(
    'Globs for its units. A glob also matches everything below it. A folder that is named exactly is a unit even if it looks like a template. Default: `**/live/<name>`.',
  ),
  variables,
  approval: z
    .enum(['environment', 'pull-request', 'none'])
    .default('environment')
    .describe('What must happen before a plan is applied on GitHub.'),
  github_environment: z
    .string()
    .min(1)
    .optional()
    .describe('The GitHub environment of its apply job. Default: its name.'),
  plan_environment: z
    .string()
    .min(1)
    .optional()
    .describe('A GitHub environment for its plan and drift jobs.'),
  cloud: Cloud.optional().describe(
    'The roles that the reusable workflows take by OIDC, to plan and to apply.',
  ),
  after: z.array(environmentName).default([]).describe('Environments that are applied first.'),
});

const rootOptions = {
  var_files: z.array(name).optional().describe('Passed as -var-file; relative to the root module.'),
  backend_config: z.array(name).optional().describe('Passed as -backend-config: a file or `key=value`.'),
  workspace: name.optional().describe('The workspace to select.'),
};

const Root = z.strictObject({
  path: repositoryPath.describe('The folder of a root module, or a glob for several.'),
  depends_on: paths('Units that are applied first, besides those found through terraform_remote_state.'),
  ...rootOptions,
  environments: z
    .record(environmentName, z.strictObject(rootOptions).prefault({}))
    .optional()
    .describe('Deploys the folder once for each environment named, with these options.'),
});

const ResourcePattern = z.strictObject({
  resources: z.array(name).min(1).describe('Resource types or addresses; `*` matches any text.'),
  units: paths('Globs for the units that this covers. Default: all.'),
});

const Checks = z.strictObject({
  fmt: z.boolean().default(defaults.checks.fmt).describe('Terragrunt and engine formatting.'),
  validate: z.boolean().default(defaults.checks.validate).describe('`validate` with no backend.'),
  test: z.boolean().default(defaults.checks.test).describe('The tests of changed modules.'),
  tflint: z.boolean().default(defaults.checks.tflint).describe("tflint with the repository's .tflint.hcl."),
  trivy: z.boolean().default(defaults.checks.trivy).describe('`trivy config`.'),
  infracost: z
    .boolean()
    .default(defaults.checks.infracost)
    .describe('The monthly cost difference of each plan.'),
  commands: z
    .array(
      z.strictObject({
        name: name.describe('Shown with its findings.'),
        run: z.array(z.string()).min(1).describe('The program and its arguments. No shell reads them.'),
        in: z.enum(['module', 'unit', 'repository']).default('module').describe('Where it runs.'),
      }),
    )
    .default([])
    .describe('Commands of your own. A non-zero exit fails the check.'),
});

const Drift = z.strictObject({
  max_new_issues: z
    .int()
    .min(0)
    .default(defaults.drift.max_new_issues)
    .describe('The most issues that one sweep opens for an environment. One more sums up the rest.'),
  owners: z
    .array(
      z.strictObject({
        paths: z.array(repositoryPath).min(1).describe('Globs for the units that they own.'),
        labels: z.array(name.max(50)).default([]).describe('Labels for the issue.'),
        assignees: names('Logins to assign.'),
        urgent: z
          .boolean()
          .default(false)
          .describe('Marks the issue urgent, and opens it ahead of the others.'),
      }),
    )
    .default([])
    .describe('Who gets the drift issues of which units.'),
});

export const Settings = z
  .strictObject({
    version: z
      .literal(1, 'only format 1 is known; a later one needs a newer release of Terrace')
      .default(1)
      .describe('The format of this file.'),
    environments: z
      .record(environmentName, Environment.prefault({}))
      .default({})
      .describe('Environments by name.'),
    ignore: paths('Globs for units that Terrace leaves alone, and for files whose changes select nothing.'),
    extra_inputs: z
      .array(
        z.strictObject({
          units: z.array(repositoryPath).min(1).describe('Globs for the units that read the files.'),
          files: z.array(repositoryPath).min(1).describe('Globs for the files.'),
        }),
      )
      .default([])
      .describe('Files that units read in a way that their configuration does not show.'),
    roots: z.array(Root).default([]).describe('Plain Terraform or OpenTofu root modules.'),
    destroy: paths('Removed units whose resources are to be destroyed, as `path` or `environment:path`.'),
    forget: paths('Removed units, and old states of moved ones, whose resources are to be left alone.'),
    public_variables: names('Names or globs of `get_env` variables that hold no secret.'),
    public_commands: names('Programs whose `run_cmd` output holds no secret.'),
    show_values: z
      .boolean()
      .default(defaults.show_values)
      .describe('When false, reports name attributes only.'),
    policies: paths('Folders of Conftest policies that every plan must pass.'),
    protected: z
      .array(ResourcePattern)
      .default([])
      .describe('Resources whose delete or replace fails the plan.'),
    allow_delete: z
      .array(
        z.strictObject({
          unit: repositoryPath.describe('The path of the unit.'),
          address: name.describe('The exact address of the resource.'),
        }),
      )
      .default([])
      .describe('Protected resources that may be deleted or replaced.'),
    checks: Checks.prefault({}).describe('What `terrace check` runs.'),
    drift: Drift.prefault({}).describe('How drift is reported.'),
  })
  .meta({ title: SETTINGS_FILE });

export type Settings = z.infer<typeof Settings>;
