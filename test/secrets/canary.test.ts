import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { renderComment } from '../../src/shared/report/comment.ts';
import { planText } from '../../src/shared/report/terminal.ts';
import { pathWith } from '../pipeline/scenario.ts';
import { makeAgeKey, sopsEncrypt } from '../support/keys.ts';
import { terrace } from '../support/programs.ts';
import { temporaryFolder, TestRepository } from '../support/repository.ts';
import { engines, unitFile } from './planned-unit.ts';

const [sopsKey, planKey] = [await makeAgeKey(), await makeAgeKey()];
const canaries = {
  password: 'Canary/7f3a91+"q"',
  rotated: 'Canary/52c8e0+"q"',
  firstLine: 'first line of a key 4471',
  secondLine: 'second line of a key 9023',
  variable: 'Kestrel-55e0c2',
  command: 'Linnet-90b1d4',
  marked: 'Merlin-3d77af',
  credential: 'Osprey-e41c08',
};
const sopsFile = (password) =>
  sopsEncrypt(
    'secrets.json',
    JSON.stringify({ password, key: `${canaries.firstLine}\n${canaries.secondLine}\n` }),
    sopsKey.recipient,
  );

/** Every form in which the modules below, or a careless tool, could print a secret. */
function formsOf(secret: string): string[] {
  const base64 = (text) => Buffer.from(text).toString('base64').slice(0, -4);
  const hashes = ['md5', 'sha1', 'sha256'].map((hash) =>
    createHash(hash).update(secret).digest('hex').slice(0, 10),
  );
  const pieces = [secret.slice(0, 10), secret.slice(5, 13), [...secret].reverse().join('').slice(4, 12)];
  return [...pieces, ...hashes, encodeURIComponent(secret), base64(secret), base64(`user:${secret}`)];
}

function leaksIn(...published: string[]): string[] {
  const text = published.join('\n').toLowerCase();
  return Object.values(canaries)
    .flatMap(formsOf)
    .filter((form) => text.includes(form.toLowerCase()));
}

const secrets = 'locals { secrets = jsondecode(sops_decrypt_file("${get_repo_root()}/secrets.json")) }\n';
const withPassword = `${secrets}inputs = { password = local.secrets.password }`;
const hook = (script) =>
  `before_hook "loud" {\n commands = ["plan"]\n execute = ["sh", "-c", ${JSON.stringify(script)}]\n}`;

const files = {
  'secrets.json': sopsFile(canaries.password),
  'modules/db/main.tf': `variable "password" {}
variable "key" {}
variable "folder" {}
resource "local_file" "login" {
  filename = "\${var.folder}/login"
  content  = "\${base64encode("user:\${var.password}")}\\n\${var.key}"
}
resource "terraform_data" "per_secret" { for_each = toset([var.password]) }
output "host" { value = "orders.internal" }
output "digest" { value = sha256(var.password) }
output "marked" {
  value     = trimspace(file("\${var.folder}/marked"))
  sensitive = true
}`,
  'live/dev/db/terragrunt.hcl': unitFile(
    'db',
    `${secrets}inputs = merge(local.secrets, { folder = get_env("FOLDER") })`,
    hook('echo $TF_VAR_password | rev'),
  ),
  'modules/app/main.tf': `variable "settings" { type = map(string) }
resource "terraform_data" "app" {
  input = {
    host     = var.settings.host
    replicas = 3
    digest   = var.settings.digest
    marked   = base64encode(var.settings.marked)
    variable = upper(var.settings.variable)
    command  = strrev(var.settings.command)
  }
}
resource "terraform_data" "fails" {
  provisioner "local-exec" {
    command = "echo \${md5(var.settings.variable)} $VAULT_TOKEN; echo the disk is full; exit 1"
  }
}`,
  'live/dev/app/terragrunt.hcl': unitFile(
    'app',
    `dependency "db" { config_path = "../db" }
inputs = {
  settings = {
    host     = dependency.db.outputs.host
    digest   = dependency.db.outputs.digest
    marked   = dependency.db.outputs.marked
    variable = get_env("CANARY")
    command  = run_cmd("cat", "\${get_env("FOLDER")}/command")
  }
}`,
  ),
  'modules/errors/main.tf': `variable "password" {}
resource "terraform_data" "converts" { input = tonumber(substr(strrev(var.password), 3, 12)) }
resource "terraform_data" "reads" { input = file(sha1(var.password)) }
resource "terraform_data" "insists" {
  lifecycle {
    precondition {
      condition     = var.password == "other"
      error_message = "Wrong login \${base64encode("user:\${var.password}")} with digest \${md5(var.password)}."
    }
  }
}`,
  'live/broken/engine/terragrunt.hcl': unitFile('errors', withPassword),
  'live/broken/hook/terragrunt.hcl': unitFile(
    'errors',
    withPassword,
    hook(
      'printf %s "$TF_VAR_password" | sha256sum >&2; echo the vault is sealed >&2; env | grep -e KEY -e TOKEN -e TF_VAR >&2; exit 1',
    ),
  ),
  'live/broken/terragrunt/terragrunt.hcl': unitFile(
    'errors',
    `${secrets}inputs = {
  loud     = run_cmd("cat", "\${get_env("FOLDER")}/command")
  password = tonumber(md5(local.secrets.password))
}`,
  ),
  '.terrace.yml': 'public_variables: [FOLDER]\n',
};

describe.each([...engines.map((engine) => [engine, 'terragrunt']), ['tofu', 'terragrunt-oldest']])(
  'a canary, with %s and %s',
  (engine, terragrunt) => {
    it('is in nothing that a plan, an apply or a drift sweep publishes, even when they fail', async () => {
      const repository = TestRepository.create(files);
      const folder = temporaryFolder();
      for (const name of ['command', 'marked'])
        fs.writeFileSync(path.join(folder, name), `${canaries[name]}\n`);
      const bundle = path.join(temporaryFolder(), 'bundle');
      const env = {
        PATH: pathWith(terragrunt),
        TG_TF_PATH: engine,
        STATE_DIR: temporaryFolder(),
        FOLDER: folder,
        CANARY: canaries.variable,
        VAULT_TOKEN: canaries.credential,
        SOPS_AGE_KEY: sopsKey.identity,
        TERRACE_PLAN_RECIPIENT: planKey.recipient,
        TERRACE_PLAN_IDENTITY: planKey.identity,
      };
      async function run(expectedExit, ...args) {
        const { exitCode, stdout, stderr } = await terrace([...args, '--verbose', '--json'], {
          cwd: repository.root,
          env,
        });
        expect(exitCode, stdout + stderr).toBe(expectedExit);
        expect(leaksIn(stdout, stderr)).toEqual([]);
        expect(stdout + stderr).not.toMatch(/AGE-SECRET-KEY/i);
        const report = JSON.parse(stdout);
        return { report, unit: (name) => report.units.find(({ path }) => path.endsWith(name)) };
      }
      function rendered({ report }) {
        const comment = renderComment({ units: report.units, commit: report.commit }, 65_536);
        expect(leaksIn(comment, planText(report, { color: false }))).toEqual([]);
        return comment;
      }

      const failed = await run(1, 'plan', '--all', '--environment', 'broken');
      rendered(failed);
      expect(failed.unit('engine').message).toMatch(/Wrong login \(hidden\) with digest\s\(hidden\)/);
      expect(failed.unit('engine').message).toContain(
        'on main.tf line 2, in resource "terraform_data" "converts"',
      );
      expect(failed.unit('hook').message).toContain('the vault is sealed');
      expect(failed.unit('terragrunt').message).toMatch(/cannot convert\s+"\(hidden\)"\s+to\s+number/);

      const comment = rendered(await run(2, 'plan', '--all', '--environment', 'dev', '--out', bundle));
      for (const text of [
        '"orders.internal"',
        'input.replicas = 3',
        '"0777"',
        'input.digest = (hidden)',
        `${folder}/login`,
        '`CANARY` under `public_variables`; `cat` under `public_commands`.',
      ]) {
        expect(comment).toContain(text);
      }
      expect(leaksIn(fs.readFileSync(bundle, 'latin1'))).toEqual([]);
      // This also shows that the search finds a leak.
      const whole = await terrace(['show', bundle], { cwd: repository.root, env });
      expect(leaksIn(whole.stdout)).toContain(canaries.firstLine.slice(0, 10));

      const applied = await run(1, 'apply', bundle);
      expect([applied.unit('db').result, applied.unit('app').result]).toEqual(['applied', 'failed']);
      expect(applied.unit('app').message).toMatch(/disk\s+is\s+full/);

      fs.rmSync(path.join(folder, 'login'));
      repository.commit({ 'secrets.json': sopsFile(canaries.rotated) });
      const swept = await run(2, 'drift', '--environment', 'dev');
      expect(swept.unit('db').result).toBe('drifted');

      repository.commit({ live: null, modules: null, 'secrets.json': null });
      const removed = await run(1, 'plan', '--base', 'HEAD^', '--environment', 'dev');
      expect(rendered(removed)).toContain('terraform_data.per_secret[(hidden)]');
      expect(rendered(removed)).toContain('input.host = "orders.internal"');
    });
  },
);
