import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { pathMatcher } from './globs.ts';
import { defaultSettings, environmentSettings, loadSettings } from './settings.ts';

/** Every key of format 1. Later releases must go on reading it, so this text is never edited. */
const formatOne = `version: 1
environments:
  stage:
    approval: none
  prod:
    paths: [live/prod, живой мир/*]
    variables: { TF_VAR_tier: paid }
    approval: pull-request
    github_environment: production
    plan_environment: production-plan
    after: [stage]
    cloud:
      aws: { region: eu-west-1, plan_role: reader, apply_role: writer }
      google: { workload_identity_provider: pool, plan_service_account: reader, apply_service_account: writer }
      azure: { tenant_id: t, subscription_id: s, plan_client_id: reader, apply_client_id: writer }
      yandex: { plan_service_account: reader, apply_service_account: writer }
ignore: [./attic/]
extra_inputs:
  - { units: [live/*/app], files: [charts/**] }
roots:
  - path: terraform/dns
    depends_on: [live/prod/network]
    var_files: [common.tfvars]
    backend_config: [key=dns]
    workspace: main
    environments:
      prod: { var_files: [prod.tfvars], backend_config: [prod.hcl], workspace: prod }
destroy: [live/prod/old]
forget: [live/prod/gone]
public_variables: [AWS_REGION]
public_commands: [git]
show_values: false
policies: [policies]
protected:
  - { resources: [aws_db_instance], units: [live/prod] }
allow_delete:
  - { unit: live/prod/db, address: aws_db_instance.old }
checks:
  fmt: false
  validate: false
  test: false
  tflint: true
  trivy: true
  infracost: true
  commands:
    - { name: checkov, run: [checkov, -d, .], in: unit }
drift:
  max_new_issues: 5
  owners:
    - { paths: [live/prod], labels: [network], assignees: [octocat], urgent: true }
`;

describe('.terrace.yml', () => {
  it('opens format 1 whole', async () => {
    expect(await loadSettings(formatOne)).toMatchObject({ ...parse(formatOne), ignore: ['attic'] });
  });

  it.each(['', '# nothing yet\n', 'ignore:\ndrift:\n  owners:\n'])(
    'reads %j as the defaults',
    async (text) => {
      expect(await loadSettings(text)).toEqual(defaultSettings);
    },
  );

  it('gives an environment that is only named the settings of one that is not', async () => {
    const settings = await loadSettings('environments:\n  prod:\n');
    expect(settings.environments.prod).toEqual(environmentSettings(settings, 'constructor'));
  });

  it.each([
    ['CRLF', formatOne.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\uFEFF${formatOne}`],
    ['a document marker and no final newline', `---\n${formatOne.trimEnd()}`],
  ])('reads a file with %s as a clean one', async (_, text) => {
    expect(await loadSettings(text)).toEqual(await loadSettings(formatOne));
  });

  it.each([
    ['environments:\n  prod:\n    aproval: none\n', /line 3: environments\.prod\.aproval: Unrecognized key/],
    ['environments:\n  prod:\n    approval: nobody\n', /line 3: .*"environment"\|"pull-request"\|"none"/],
    ['environments:\n\tprod: {}\n', /line 2: Tabs are not allowed/],
    ['environments:\n  a:\n    variables: { V: 1.10 }\n', /line 3: .*quote it/],
    ['environments:\n  a/b: {}\n', /no colon, slash/],
    ['ignore: [a]\nignore: [b]\n', /line 2: Map keys must be unique/],
    ['destroy: [../elsewhere]\n', /relative to the repository root/],
    ['ignore: [a]\rdestroy: [b]\r', /CR alone/],
    ['```yaml\nignore: [a]\n```\n', /Markdown fence/],
    ['environments:\n  a:\n    variables:\n      A:\u00a0b\n      C: d\n', /line 4: .*no-break space/],
    ['version: 2\n', /line 1: version: .*newer release/],
    [Buffer.from('\uFEFFignore: []\n', 'utf16le').toString(), /Save it as UTF-8/],
    [`a: &a [1,1,1,1,1,1,1,1]\nb: &b [${'*a,'.repeat(20)}]\nc: [${'*b,'.repeat(20)}]\n`, /alias count/],
  ])('refuses %j and names the cause', async (text, cause) => {
    await expect(loadSettings(text)).rejects.toThrow(cause);
  });
});

describe('pathMatcher', () => {
  it.each([
    ['live/prod', 'live/prod', true],
    ['live/prod', 'live/prod/.terragrunt-stack/api', true],
    ['live/prod', 'live/production', false],
    ['live/*/db', 'live/stage/db', true],
    ['live/*', 'live', false],
    ['**/*.md', 'README.md', true],
    ['.', '.', true],
  ])('%s on %s is %s', (glob, path, expected) => {
    expect(pathMatcher([glob])(path)).toBe(expected);
  });
});
