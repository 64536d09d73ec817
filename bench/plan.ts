// Usage: npm run bench -- plan [BRANCH | apply | drift | aws ...] [--runs=N]
// The aws row needs its provider: node scripts/with-tools.js aws node bench/main.ts plan aws
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { mapInParallel } from '../src/shared/runner/scheduler.ts';
import { runProgram } from '../test/support/programs.ts';
import { temporaryFolder, type TestRepository } from '../test/support/repository.ts';
import { measure, type Measurement, median, printTable, terrace } from './measure.ts';
import { branches, makeMonorepo } from './monorepo.ts';

/** It makes no request: every check is skipped, nothing is read, and the endpoint is a closed port on loopback. */
const AWS = `provider "aws" {
  region                      = "us-east-1"
  access_key                  = "dummy"
  secret_key                  = "dummy"
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_region_validation      = true
  skip_requesting_account_id  = true
  endpoints {
    iam = "http://127.0.0.1:9"
    sts = "http://127.0.0.1:9"
  }
}
data "aws_partition" "this" {}
`;

const runAll = (...args: string[]) => [
  'terragrunt',
  'run',
  '--all',
  '--non-interactive',
  '--working-dir=live',
  ...args,
];

/** A monorepo whose `main` is applied. Each measurement gets a clean checkout and the states as they were then. */
class Bench {
  readonly #repository: TestRepository;
  readonly #applied = temporaryFolder();
  readonly #states = temporaryFolder();
  readonly #out = temporaryFolder();
  readonly #env = { STATE_DIR: this.#states, TG_PROVIDER_CACHE_DIR: temporaryFolder() };
  readonly #runs: number;

  constructor(repository: TestRepository, runs: number) {
    this.#repository = repository;
    this.#runs = runs;
  }

  async deploy(): Promise<this> {
    await this.#time(runAll('--', 'apply'));
    this.#repository.git('clean', '-xfdq');
    fs.cpSync(this.#states, this.#applied, { recursive: true });
    return this;
  }

  async plan(branch: string, name = branch) {
    const json = path.join(this.#out, 'json');
    const theirs = await this.#median(branch, () =>
      this.#time(runAll(`--out-dir=${this.#out}`, `--json-out-dir=${json}`, '--', 'plan')),
    );
    const ours = await this.#median(branch, () => this.#planWithTerrace());
    return row(name, theirs, ours, await this.#floor(branch));
  }

  async apply(branch: string) {
    const applying = (plan: () => Promise<unknown>, command: string[]) =>
      this.#median(branch, async () => {
        await plan();
        this.#repository.git('clean', '-xfdq');
        return this.#time(command);
      });
    const saved = `--out-dir=${this.#out}`;
    const theirs = await applying(
      () => this.#time(runAll(saved, '--', 'plan')),
      runAll(saved, '--', 'apply'),
    );
    const ours = await applying(
      () => this.#planWithTerrace(),
      [...terrace, 'apply', path.join(this.#out, 'bundle'), '--json'],
    );
    return row(`apply ${branch}`, theirs, ours);
  }

  async drift() {
    const theirs = await this.#median('main', () =>
      this.#time(runAll('--', 'plan', '-detailed-exitcode', '-lock=false')),
    );
    return row(
      'drift',
      theirs,
      await this.#median('main', () => this.#time([...terrace, 'drift', '--json'])),
    );
  }

  #planWithTerrace(env = {}) {
    return this.#time(
      [...terrace, 'plan', '--base=main', `--out=${path.join(this.#out, 'bundle')}`, '--json'],
      2,
      env,
    );
  }

  /** The engine alone: the init, plan and show that Terrace ran for each unit, replayed on all cores in any order. */
  async #floor(branch: string): Promise<number> {
    const folder = temporaryFolder();
    const recorder = path.join(folder, 'recorder');
    const engine = process.env.TG_TF_PATH ?? 'tofu';
    const script = `#!/bin/sh\n[ "$1" = plan ] && { export -p; echo "cd '$PWD'"; } >${folder}/$$.unit\nexec ${engine} "$@"\n`;
    fs.writeFileSync(recorder, script, { mode: 0o755 });
    this.#reset(branch);
    await this.#planWithTerrace({ TG_TF_PATH: recorder });
    const units = fs.readdirSync(folder).filter((name) => name.endsWith('.unit'));
    const replay = `set -e; . "$0"; rm -r .terraform; ${engine} init; ${engine} plan -lock=false -out=p; ${engine} show -json p`;
    const { seconds } = await median(this.#runs, async () => {
      const start = performance.now();
      await mapInParallel(units, os.availableParallelism(), async (name) => {
        const { exitCode, stderr } = await runProgram('sh', ['-c', replay, path.join(folder, name)], {
          cwd: folder,
        });
        if (exitCode !== 0) throw new Error(`The engine failed: ${stderr}`);
      });
      return { seconds: (performance.now() - start) / 1000 };
    });
    return seconds;
  }

  #reset(branch: string): void {
    this.#repository.git('checkout', '--quiet', '--force', branch);
    this.#repository.git('clean', '-xfdq');
    fs.cpSync(this.#applied, this.#states, { recursive: true });
  }

  #median(branch: string, once: () => Promise<Measurement>): Promise<Measurement> {
    return median(this.#runs, () => {
      this.#reset(branch);
      return once();
    });
  }

  #time(command: string[], exitCode = 0, env = {}): Promise<Measurement> {
    return measure(command, { cwd: this.#repository.root, env: { ...this.#env, ...env }, exitCode });
  }
}

function row(name: string, theirs: Measurement, ours: Measurement, floor?: number) {
  const { units } = JSON.parse(ours.stdout) as { units: { result: string }[] };
  return {
    Case: name,
    Units: units.filter(({ result }) => result !== 'skipped').length,
    '`run --all` s': theirs.seconds,
    'Terrace s': ours.seconds,
    Ratio: theirs.seconds / ours.seconds,
    'CPU ratio': theirs.cpuSeconds / ours.cpuSeconds,
    'Terrace CPU s': ours.cpuSeconds,
    'Engine alone s': floor ?? '',
  };
}

async function withAws(runs: number) {
  const repository = makeMonorepo({ environments: 1, services: 1 });
  repository.commit({ 'modules/component/aws.tf': AWS });
  for (const branch of ['one-key', 'everything']) {
    repository.git('checkout', '--quiet', branch);
    repository.git('rebase', '--quiet', 'main');
  }
  repository.git('checkout', '--quiet', 'main');
  const bench = await new Bench(repository, runs).deploy();
  return [await bench.plan('one-key', 'aws one-key, of 4'), await bench.plan('everything', 'aws everything')];
}

export async function run(args: string[]): Promise<void> {
  const runs = Number(args.find((arg) => arg.startsWith('--runs='))?.slice(7) ?? 3);
  const named = args.filter((arg) => !arg.startsWith('--'));
  const rows = [];
  let bench: Bench | undefined;
  for (const name of named.length > 0 ? named : [...Object.keys(branches), 'apply', 'drift']) {
    if (name === 'aws') {
      rows.push(...(await withAws(runs)));
      continue;
    }
    bench ??= await new Bench(makeMonorepo({ environments: 2, services: 9 }), runs).deploy();
    rows.push(
      await (name === 'apply'
        ? bench.apply('everything')
        : name === 'drift'
          ? bench.drift()
          : bench.plan(name)),
    );
  }
  printTable(`Plan, apply and drift on 40 units (median of ${runs})`, rows);
}
