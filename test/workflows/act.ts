import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { checkOut } from '../support/checkout.ts';
import type { FakeGitHub } from '../support/github/fake.ts';
import { jobCredentials } from '../support/github/job.ts';
import { projectRoot, temporaryFolder } from '../support/repository.ts';
import { readJobs, scheduleJobs, sharedToken, type Reviewer } from './scheduler.ts';

export interface WorkflowSetup {
  secrets?: Record<string, string>;
  vars?: Record<string, string>;
  /** Another repository that workflows may use: its folder, and each `owner/name@ref` that it stands for. */
  library?: { folder: string; names: string[] };
  /** Approves at once unless given. */
  review?: Reviewer;
}

/** act opens a socket towards a public address at every start, so it runs only where nothing can leave. */
export function requireIsolation(devices = fs.readFileSync('/proc/net/dev', 'utf8')): void {
  const others = [...devices.matchAll(/^\s*(\S+):/gm)]
    .map((match) => match[1])
    .filter((name) => name !== 'lo');
  if (others.length > 0) {
    throw new Error(
      `act may not run beside the interface ${others.join(', ')}. Use "npm run test:workflows".`,
    );
  }
}

/** A stand-in folder for each third-party action that Terrace's own files name. */
function standIns(): string[] {
  const files = fs.globSync(['.github/**/*.yml', 'actions/*/action.yml'], { cwd: projectRoot });
  const all = files.map((file) => fs.readFileSync(path.join(projectRoot, file), 'utf8')).join('');
  return [...new Set(all.match(/[\w-]+\/[\w-]+@[0-9a-f]{40}/g))].map((name) => {
    const kind = name.startsWith('actions/checkout@') ? 'checkout' : 'cloud';
    return `${name}=${path.join(import.meta.dirname, 'stand-ins', kind)}`;
  });
}

/** act passes its own variables on to every step, so it gets only what finds the tools and keeps them offline. */
function actEnvironment(home: string) {
  const kept = /^(PATH|TMPDIR|TF_CLI_CONFIG_FILE|TRIVY_\w+|\w*_DISABLE\w*)$/;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => kept.test(name))),
    HOME: home,
  };
}

/** Runs the workflow file of `run` under act, from the commit of the run, and completes the run in the fake. */
export async function runWorkflow(github: FakeGitHub, run, setup: WorkflowSetup = {}) {
  requireIsolation();
  const { secrets = {}, vars = {}, library, review = () => 'approved' } = setup;
  const { sha, ref } = github.runs.detailsOf(run);
  const { root } = checkOut(temporaryFolder(), github.git.root, sha, ref, 1);
  scheduleJobs(github, run, readJobs(path.join(root, run.path), library?.folder), review);

  const { env: context } = jobCredentials(github, run);
  const env = {
    ...Object.fromEntries(Object.entries(context).filter(([name]) => name.startsWith('GITHUB_'))),
    SHA_REF: sha,
    NODE_OPTIONS: `--import=${pathToFileURL(path.join(import.meta.dirname, 'start-step.js'))}`,
    TEST_MATRIX: '${{ toJSON(matrix) }}',
    TEST_ORIGIN: github.git.root,
    TEST_SUPPORT: pathToFileURL(path.join(projectRoot, 'test/support')).href,
  };
  const pairs = (flag: string, values: object) =>
    Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
  const repositories = [...standIns(), ...(library?.names.map((name) => `${name}=${library.folder}`) ?? [])];
  const home = temporaryFolder();
  const args = [
    ...[run.event, '--workflows', run.path, '--eventpath', context.GITHUB_EVENT_PATH, '--json'],
    ...['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--no-skip-checkout'],
    ...['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...['--actor', run.actor.login, '--defaultbranch', github.defaultBranch, '--concurrent-jobs', '1'],
    ...repositories.flatMap((mapping) => ['--local-repository', mapping]),
    ...pairs('--env', env),
    ...pairs('--var', vars),
    ...pairs('--secret', { ...secrets, GITHUB_TOKEN: sharedToken }),
  ];
  const act = spawn('act', args, { cwd: root, env: actEnvironment(home), stdio: ['ignore', 'pipe', 'pipe'] });
  const [[exitCode], stdout, stderr] = await Promise.all([
    once(act, 'close'),
    text(act.stdout),
    text(act.stderr),
  ]);
  for (const folder of [root, home]) fs.rmSync(folder, { recursive: true });

  const outcome = { run, succeeded: exitCode === 0, ...readActLog(stdout + stderr) };
  github.runs.finish(run, outcome.succeeded ? 'success' : 'failure');
  return outcome;
}

function readActLog(output: string) {
  const entries = output.split('\n').map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  const results = entries.filter((entry) => entry.jobResult);
  const commands = (name: string) => entries.filter((entry) => entry.command === name);
  const shown = entries.filter(({ msg }) => !/LocalRepositoryCache|⚙ +\*{3}$|docker connection/.test(msg));
  return {
    /** `success` or `failure` by job id. A job that was skipped is not there. */
    jobs: Object.fromEntries(results.map(({ jobID, jobResult }) => [jobID, jobResult])),
    /** With masks applied, as a reader of the run sees it. */
    log: shown.map(({ jobID = 'act', msg }) => `${jobID}: ${msg.trimEnd()}`).join('\n'),
    /** By job id, before masks. */
    summaries: commands('summary').map(({ jobID, content }) => ({ job: jobID, content })),
    /** Outputs that hold a masked value, which GitHub would keep from later jobs. act passes them on. */
    droppedOutputs: commands('set-output')
      .filter(({ msg }) => msg.includes('***'))
      .map(({ jobID, name }) => `${jobID}.${name}`),
  };
}
