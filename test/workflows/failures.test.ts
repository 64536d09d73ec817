// A check, a plan, an apply and a sweep that fail while they print secrets. Each test goes on from the one before.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { startGitHub } from '../support/github/fake.ts';
import { makeAgeKey, sopsEncrypt } from '../support/keys.ts';
import { runProgram } from '../support/programs.ts';
import { temporaryFolder, TestRepository } from '../support/repository.ts';
import { Pipeline, succeeded } from './pipeline.ts';
import { dist, release } from './project.ts';

const canaries = { sops: 'Kestrel-55e0c2a7', variable: 'Linnet-90b1d4f3', gitToken: 'Osprey-e41c08b6' };
const folder = temporaryFolder();
const apply = { workflow: 'terrace-apply.yml' };
let repository, github, pipeline, keys;

// The runner masks a secret as it is, so only these forms show that Terrace hides it.
const printed = (name: string) => `\${${name}} \${md5(${name})} \${strrev(${name})}`;
const formsOf = (secret: string) => [
  secret,
  createHash('md5').update(secret).digest('hex'),
  [...secret].reverse().join(''),
];
const both = `${printed('var.sops')} ${printed('var.variable')}`;

const unit = (name: string, resources: string) => ({
  [`live/prod/${name}/main.tf`]: `variable "sops" {}\nvariable "variable" {}\nvariable "time" {}\n${resources}\n`,
  [`live/prod/${name}/terragrunt.hcl`]: `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "${folder}/${name}.tfstate" }
}
inputs = {
  sops     = jsondecode(sops_decrypt_file("\${get_repo_root()}/secrets.json")).password
  variable = get_env("APP_PASSWORD")
  time     = timestamp()
}
`,
});
const file = unit(
  'file',
  `resource "local_file" "login" {\n  filename = "${folder}/login"\n  content = "${both}"\n}`,
);
const failsToApply = unit(
  'script',
  `resource "terraform_data" "script" {
  input = var.time
  provisioner "local-exec" { command = "echo ${both}; echo the disk is full; exit 1" }
}`,
);
const failsToPlan = unit(
  'guard',
  `resource "terraform_data" "guard" {
  lifecycle {
    precondition {
      condition     = var.sops == ""
      error_message = "Wrong login ${both}."
    }
  }
}`,
);

beforeAll(async () => {
  keys = { sops: await makeAgeKey(), plan: await makeAgeKey() };
  const library = release('platform/terrace');
  const askGit =
    'printf "url=$GITHUB_SERVER_URL\\n" | git credential fill; echo the linter is unhappy; exit 1';
  repository = TestRepository.create({
    ...file,
    'secrets.json': sopsEncrypt(
      'secrets.json',
      JSON.stringify({ password: canaries.sops }),
      keys.sops.recipient,
    ),
    '.terrace.yml': JSON.stringify({
      environments: { prod: { approval: 'pull-request' } },
      checks: {
        fmt: false,
        validate: false,
        commands: [{ name: 'lint', in: 'repository', run: ['sh', '-c', askGit] }],
      },
    }),
  });
  const args = [path.join(dist, 'terrace.js'), 'init', '--source', library.source];
  expect(await runProgram(process.execPath, args, { cwd: repository.root })).toMatchObject({ exitCode: 0 });
  repository.commit();
  github = await startGitHub({ git: repository });
  const variables = `APP_PASSWORD=${canaries.variable}`;
  pipeline = new Pipeline(github, {
    library,
    vars: { TERRACE_PLAN_RECIPIENT: keys.plan.recipient },
    secrets: {
      SOPS_AGE_KEY: keys.sops.identity,
      TERRACE_GIT_TOKEN: canaries.gitToken,
      TERRACE_PLAN_IDENTITY: keys.plan.identity,
      TERRACE_PLAN_VARIABLES: variables,
      TERRACE_APPLY_VARIABLES: variables,
    },
  });
});

test('the one comment has both the failed check and the failed plan', async () => {
  repository.git('switch', '--quiet', '--create', 'change');
  repository.commit({ ...failsToApply, ...failsToPlan });
  const pull = github.pulls.open({ head: 'change' });
  const jobs = { detect: 'success', check: 'failure', plan: 'failure', report: 'failure' };
  await pipeline.run({ workflow: 'terrace-pull-request.yml', pull }, jobs);

  const [{ body }, ...more] = github.issues.commentsOn(pull.number);
  for (const text of ['the linter is unhappy', 'password=', 'Wrong login']) expect(body).toContain(text);
  expect([body.includes('lost its output'), more]).toEqual([false, []]);
  github.pulls.merge(pull);
});

test('a digest applies the plan that was published, though it holds the time', async () => {
  const withheld = { detect: 'success', plan: 'failure', gate: 'failure', report: 'failure' };
  const { log, summaries } = await pipeline.run(apply, withheld);
  const [, digest] = /`digest` `(\w+)`/.exec(log);
  const applied = await pipeline.run(
    { ...apply, event: 'workflow_dispatch', actor: 'maintainer', inputs: { digest } },
    { ...withheld, gate: 'success', apply: 'failure' },
  );

  expect(applied.log).toMatch(/the disk\s+is\s+full/);
  const state = JSON.parse(fs.readFileSync(path.join(folder, 'script.tfstate'), 'utf8'));
  const time = state.resources[0].instances[0].attributes.input.value;
  expect(summaries.find(({ job }) => job === 'gate').content).toContain(`input = "${time}"`);
});

test('a sweep opens an issue for what drifted, what is unapplied and what fails', async () => {
  expect(fs.readFileSync(path.join(folder, 'login'), 'utf8')).toContain(formsOf(canaries.sops).join(' '));
  fs.rmSync(path.join(folder, 'login'));
  github.passTime(60);
  const jobs = { ...succeeded('detect'), plan: 'failure', issues: 'failure' };
  await pipeline.run({ workflow: 'terrace-drift.yml', event: 'schedule' }, jobs);
  expect(github.issues.plain.map(({ body }) => body)).toEqual(
    ['local_file.login', 'terraform_data.script', 'Wrong login'].map((text) => expect.stringContaining(text)),
  );
});

test('no secret is in a log, summary, output, artifact, comment or issue of those runs', () => {
  expect(pipeline.leaks(['Wrong login']).join()).toMatch(/log.*summary.*comments.*issues.*artifact/);
  const secrets = [...Object.values(canaries).flatMap(formsOf), keys.sops.identity, keys.plan.identity];
  expect(pipeline.leaks(secrets)).toEqual([]);
});
