import { expect, test } from 'vitest';
import { TestRepository } from '../support/repository.ts';
import { found, only, pathWith, runChecks, targets } from './run-checks.ts';

const tidy = 'locals {\n  a = 1\n}\n';
const untidy = 'locals {\n  a = 1\n  long = 2\n}\n';

test.each([
  ['terragrunt', 'tofu'],
  ['terragrunt-oldest', 'terraform'],
])('%s and %s name the first wrong line of each changed file', async (terragrunt, engine) => {
  const env = { PATH: pathWith({ terragrunt, [engine]: engine }), TG_CHECK: 'true' };
  const repository = TestRepository.create({
    ...only({ fmt: true }, { ignore: ['vendor'] }),
    'live/a/terragrunt.hcl': tidy,
    'old/main.tf': untidy,
  });
  const passing = await runChecks(
    repository,
    {
      'm/main.tf': tidy,
      'm/windows.tf': tidy.replaceAll('\n', '\r\n'),
      'live/windows.hcl': tidy.replaceAll('\n', '\r\n'),
      'vendor/main.tf': untidy,
      'image.pkr.hcl': untidy,
    },
    { env },
  );
  expect(found(passing, 'fmt')).toEqual([]);
  expect(targets(passing, 'fmt')).toBe(3);

  const failing = await runChecks(
    repository,
    {
      'm/main.tf': null,
      'm/broken.tf': 'locals {\n  a = = 1\n}\n',
      'm/marked.tf': `\uFEFF${tidy}`,
      'm/tests/a.tftest.hcl': 'run "a" {\n\tcommand = plan\n}\n',
      'live/a b é/terragrunt.hcl': untidy,
      'live/a/x.tfvars': 'a = 1\nb=2\n',
    },
    { env },
  );
  expect(found(failing, 'fmt')).toEqual([
    'error live/a b é/terragrunt.hcl:2 The file is not formatted. Run `terragrunt hcl fmt`.',
    `error live/a/x.tfvars:2 The file is not formatted. Run \`${engine} fmt\`.`,
    expect.stringMatching(/^error m\/broken.tf:2 Syntax error/),
    `error m/marked.tf:1 The file starts with a byte-order mark. Run \`${engine} fmt\`.`,
    `error m/tests/a.tftest.hcl:2 The file is not formatted. Run \`${engine} fmt\`.`,
  ]);
});

test('a template is not held to the format of code', async () => {
  const repository = TestRepository.create({
    ...only({ fmt: true, validate: true }),
    'live/a/terragrunt.hcl': 'locals {\n  a = templatefile("../shared/provider.tf", { region = "a" })\n}\n',
    'live/shared/provider.tf': 'provider "aws" {\n  region = "${region}"\n}\n',
    'live/shared/other.tf': untidy,
    'm/main.tf': 'locals {\n  a = templatefile("${path.module}/policy.hcl", { all = [] })\n}\n',
    'm/policy.hcl': '%{ for one in all }\npath "${one}" {}\n%{ endfor }\n',
    'm/.boilerplate/terragrunt.hcl': '{{ range .variables }}\n',
    'm/.boilerplate/main.tf': '{{ range .variables }}\n',
  });
  const { findings } = await runChecks(repository);
  expect(findings.map(({ path }) => path)).toEqual(['live/shared/other.tf']);
});
