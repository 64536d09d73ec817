// Hiding, describing and packing, each at one size and at ten times that size.

import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { beyondApproval } from '../src/shared/apply/within-approval.ts';
import { readCatalog } from '../src/shared/detect/catalog.ts';
import { packArchive, unpackArchive } from '../src/shared/plan/archive.ts';
import { describePlan } from '../src/shared/plan/describe.ts';
import { Git } from '../src/shared/repo/git.ts';
import { openSecrets } from '../src/shared/runner/open-secrets.ts';
import type { PlanJson } from '../src/shared/runner/plan-json.ts';
import { makeAgeKey, sopsEncrypt } from '../test/support/keys.ts';
import { temporaryFolder, TestRepository } from '../test/support/repository.ts';
import { printTable } from './measure.ts';

/** CPU seconds by step, of this process alone. */
type Times = Map<string, number>;

async function time<Result>(
  times: Times,
  step: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  times.set(step, (user + system) / 1e6);
  return result;
}

const passwordOf = (at: number) =>
  `pw-${createHash('sha256').update(String(at)).digest('base64url').slice(0, 24)}`;
const range = (length: number) => Array.from({ length }, (_, at) => at);

/** Every resource is updated: a password is rotated, and a harmless size changes beside it. */
function planOf(users: Record<string, { password: string }>): PlanJson {
  const resources = Object.entries(users).flatMap(([name, { password }]) =>
    ['first', 'second'].map((block) => ({
      address: `terraform_data.${block}["${name}"]`,
      mode: 'managed' as const,
      type: 'terraform_data',
      name: block,
      change: {
        actions: ['update' as const],
        before: {
          id: passwordOf(-1),
          input: { name, password: `old-${password}`, size: 'small' },
          output: null,
        },
        after: { id: passwordOf(-1), input: { name, password, size: 'large' } },
        after_unknown: { output: true },
      },
    })),
  );
  return { format_version: '1.2', variables: { users: { value: users } }, resource_changes: resources };
}

async function hiding(times: Times, values: number): Promise<void> {
  const { identity, recipient } = await makeAgeKey();
  const users = Object.fromEntries(range(values).map((at) => [`user${at}`, { password: passwordOf(at) }]));
  const resource = (name: string) => `resource "terraform_data" "${name}" {
  for_each = var.users
  input    = { name = each.key, password = each.value.password, size = "large" } # was small
}`;
  const { root } = TestRepository.create({
    'secrets.json': sopsEncrypt('secrets.json', JSON.stringify(users), recipient),
    'app/terragrunt.hcl': 'inputs = { users = jsondecode(sops_decrypt_file("../secrets.json")) }',
    'app/main.tf': ['variable "users" {}', resource('first'), resource('second')].join('\n'),
  });
  const env = { ...process.env, SOPS_AGE_KEY: identity };
  const git = await Git.open(root, env);
  const head = await readCatalog(git, undefined);
  const [unit] = head.units();
  if (!unit) throw new Error('The unit was not found.');
  const run = openSecrets({ git, env, signal: new AbortController().signal }, { head });
  const secrets = await time(times, 'Find and take in 5,000 sops values', () => run.forUnit(unit));

  const line = (at: number) =>
    `Error: creating user${at}: the server refused "${passwordOf(at % values)}" as too weak`;
  const log = range(values * 4)
    .map(line)
    .join('\n');
  const redacted = await time(times, 'Redact 20,000 lines that hold them', () => secrets.redact(log));
  const plan = planOf(users);
  const { changes } = await time(times, 'Describe 10,000 updates', () => {
    secrets.learn({ folder: path.join(root, 'app'), plan });
    return describePlan(plan, secrets);
  });
  const fresh = structuredClone(plan);
  const excess = await time(times, 'Compare them with the approval', () =>
    beyondApproval(plan, fresh, secrets),
  );
  const described = JSON.stringify(changes);
  if ((redacted + described).includes('pw-') || !described.includes('small') || excess.length > 0) {
    throw new Error('The result is wrong, so its time means nothing.');
  }
}

async function packing(times: Times, megabytes: number): Promise<void> {
  const { identity, recipient } = await makeAgeKey();
  const [folder, out] = [temporaryFolder(), temporaryFolder()];
  for (const at of range(megabytes / 2)) fs.writeFileSync(path.join(folder, `${at}.zip`), randomBytes(2e6));
  const file = path.join(out, 'bundle');
  await time(times, 'Pack and encrypt 200 MB', () => packArchive(folder, file, [recipient]));
  await time(times, 'Check, decrypt and unpack it', () =>
    unpackArchive(file, path.join(out, 'x'), [identity]),
  );
  execFileSync('diff', ['-r', folder, path.join(out, 'x')]);
  for (const used of [folder, out]) fs.rmSync(used, { recursive: true });
}

export async function run(): Promise<void> {
  const newTimes = (): Times => new Map();
  const [warmUp, tenth, whole] = [newTimes(), newTimes(), newTimes()];
  const sizes = [
    [warmUp, 1],
    [tenth, 1],
    [whole, 10],
  ] as const;
  for (const [times, scale] of sizes) await packing(times, 20 * scale);
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  for (const [times, scale] of sizes) await hiding(times, 500 * scale);
  const rows = [...whole].map(([step, seconds]) => ({
    Step: step,
    'CPU s': seconds,
    'Times the CPU of a tenth of the input': seconds / (tenth.get(step) ?? NaN),
  }));
  printTable(`Secrets and bundles (peak memory with the 200 MB bundle: ${peak} MB)`, rows);
}
