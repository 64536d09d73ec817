import fs from 'node:fs';
import path from 'node:path';
import { TerraceError } from '../shared/errors.ts';
import type { Git } from '../shared/repo/git.ts';
import { environmentSettings, SETTINGS_FILE } from '../shared/repo/settings.ts';
import { counted } from '../shared/report/text.ts';
import { chooseApproval, type Terminal } from './init-approval.ts';
import { callerFile, callers, callerText, settingsText, type Approval, type Caller } from './init-files.ts';
import { remainingSteps } from './init-steps.ts';
import { findDefaultBranch, survey, type Engine, type FoundEnvironment } from './init-survey.ts';
import { type OutputOptions, printResult } from './output.ts';
import { openRepository } from './selection.ts';

export interface InitOptions {
  /** `owner/repository@ref`. */
  source: string;
  /** Each is `MODE` or `ENVIRONMENT=MODE`. */
  approval?: string[];
  defaultBranch?: string;
  engine?: Engine;
}

export interface InitReport {
  defaultBranch: string;
  engine: Engine;
  environments: (FoundEnvironment & { approval: Approval })[];
  files: { path: string; result: 'written' | 'kept' }[];
  steps: string[];
}

interface Workflow {
  name: string;
  text: string;
}

const WORKFLOWS = '.github/workflows';
/** A command, or the input of Gruntwork's action. */
const APPLIES =
  /^(?![ \t-]*name:)[^#\n]*\b(?:terragrunt|terraform|tofu|tg_command:) (?:[^#\n]*[ '"])?apply\b/m;

export async function run(options: InitOptions & OutputOptions): Promise<number> {
  const { stdin: input, stderr: output } = process;
  const terminal = input.isTTY && output.isTTY ? { input, output } : undefined;
  const report = await init(await openRepository(), process.env, options, terminal);
  printResult(options, report, () => initText(report));
  return 0;
}

/** Writes whichever of the calling workflows and .terrace.yml the repository lacks. It changes no file that exists. */
export async function init(
  git: Git,
  env: NodeJS.ProcessEnv,
  options: InitOptions,
  terminal?: Terminal,
): Promise<InitReport> {
  const source = parseSource(options.source);
  const defaultBranch = options.defaultBranch ?? (await findDefaultBranch(git));
  if (
    !defaultBranch ||
    (await git.tryRun(['check-ref-format', `refs/heads/${defaultBranch}`])) === undefined
  ) {
    throw new TerraceError('Cannot tell the default branch. Give its name with --default-branch.');
  }
  const workflows = readWorkflows(git.root);
  const existing = findCallers(git.root, workflows);
  const found = await survey(git, env, options.engine);
  if (found.environments.length === 0) {
    throw new TerraceError(
      `There is no unit in ${git.root}. Add a terragrunt.hcl, or list plain root modules under \`roots\` in ${SETTINGS_FILE}.`,
    );
  }

  const hasSettings = exists(path.join(git.root, SETTINGS_FILE));
  if (hasSettings && options.approval?.length) {
    throw new TerraceError(
      `${SETTINGS_FILE} exists and stays as it is. Set \`approval\` there, not with --approval.`,
    );
  }
  const settingsOf = (name: string) => environmentSettings(found.catalog.settings, name);
  const names = found.environments.map(({ name }) => name);
  const approvalOf = hasSettings
    ? (name: string) => settingsOf(name).approval
    : await chooseApproval(names, options.approval ?? [], terminal);
  const environments = found.environments.map((it) => ({ ...it, approval: approvalOf(it.name) }));

  const fileOf = (caller: Caller) => existing.get(caller) ?? callerFile(caller);
  const engine = !options.engine && found.pinned.includes(found.engine) ? undefined : found.engine;
  const files = [
    ...callers.map((caller) => {
      const text = callerText(caller, { source, defaultBranch, engine, applyWorkflow: fileOf('apply') });
      return create(git.root, `${WORKFLOWS}/${fileOf(caller)}`, text);
    }),
    create(git.root, SETTINGS_FILE, settingsText(environments, source)),
  ];
  const toSetUp = environments.map((it) => ({
    ...it,
    githubEnvironment: settingsOf(it.name).github_environment ?? it.name,
  }));
  const rivals = workflows.filter(({ text }) => APPLIES.test(text)).map(({ name }) => name);
  const steps = remainingSteps(found, toSetUp, defaultBranch, rivals);
  return { defaultBranch, engine: found.engine, environments, files, steps };
}

function initText({ defaultBranch, engine, environments, files, steps }: InitReport): string {
  return [
    `Default branch: ${defaultBranch}`,
    `Engine: ${engine}`,
    ...environments.map(
      ({ name, units, approval }) => `Environment ${name}: ${counted(units, 'unit')}, approval: ${approval}`,
    ),
    '',
    ...files.map((file) => (file.result === 'written' ? `Wrote ${file.path}` : `Kept ${file.path} as it is`)),
    '\nLeft to do:',
    ...steps.map((step, index) => `\n${index + 1}. ${step.replaceAll('\n', '\n   ')}`),
    '',
  ].join('\n');
}

function parseSource(text: string) {
  const [, repository, ref] = /^([\w.-]+\/[\w.-]+)@([\w./-]+)$/.exec(text) ?? [];
  if (repository && ref) return { repository, ref };
  throw new TerraceError(`--source is "${text}". It must be OWNER/REPOSITORY@REF, such as acme/terrace@v1.`);
}

/** A link counts even when it leads nowhere, since writing to it would make a file somewhere else. */
function exists(file: string): boolean {
  return fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}

function readWorkflows(root: string): Workflow[] {
  for (const name of ['.github', WORKFLOWS]) {
    if (fs.lstatSync(path.join(root, name), { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new TerraceError(`${name} is a file or a link. GitHub reads workflows only from a real folder.`);
    }
  }
  const folder = path.join(root, WORKFLOWS);
  const entries = exists(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name))
    .map(({ name }) => ({ name, text: fs.readFileSync(path.join(folder, name), 'utf8') }));
}

/** The files that already call each reusable workflow, under any name. A second caller would run it twice. */
function findCallers(root: string, workflows: Workflow[]): Map<Caller, string> {
  const found = new Map<Caller, string>();
  for (const caller of callers) {
    const call = new RegExp(`^[^#\\n]*uses:.*/${WORKFLOWS}/${callerFile(caller)}`, 'm');
    const name = workflows.find(({ text }) => call.test(text))?.name;
    if (name) found.set(caller, name);
    else if (exists(path.join(root, WORKFLOWS, callerFile(caller)))) {
      throw new TerraceError(
        `${WORKFLOWS}/${callerFile(caller)} exists and does not call Terrace's workflow. Rename it, then run this again.`,
      );
    }
  }
  return found;
}

function create(root: string, name: string, text: string): InitReport['files'][number] {
  const file = path.join(root, name);
  if (exists(file)) return { path: name, result: 'kept' };
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { flag: 'wx' });
  return { path: name, result: 'written' };
}
