import { stringify } from 'yaml';
import type { EnvironmentSettings } from '../shared/repo/settings.ts';
import type { Engine, FoundEnvironment } from './init-survey.ts';

export type Approval = EnvironmentSettings['approval'];

export const callers = ['pull-request', 'apply', 'drift'] as const;
export type Caller = (typeof callers)[number];

export interface CallerOptions {
  /** Where the reusable workflows come from. */
  source: { repository: string; ref: string };
  defaultBranch: string;
  /** Undefined when a version file names the engine. */
  engine: Engine | undefined;
  /** The file name of the workflow that applies. */
  applyWorkflow: string;
}

export const callerFile = (caller: Caller) => `terrace-${caller}.yml`;

/** A name as a YAML scalar that reads back as the same text. */
const scalar = (text: string) =>
  stringify(text, { lineWidth: 0, singleQuote: true, version: '1.1' }).trimEnd();

const triggers: Record<Caller, (branch: string) => string> = {
  'pull-request': () => `  pull_request:
  merge_group:`,
  apply: (branch) => `  push:
    branches:
      - ${scalar(branch.replace(/^!|\+/g, '\\$&'))}
  workflow_dispatch:
    inputs:
      units:
        description: Paths of units to plan even though they have not changed, separated by commas.
      environment:
        description: The environment of those units.
      refresh-only:
        description: Accept what was changed outside into their state, and change nothing.
        type: boolean
      digest:
        description: The digest of a published plan that you approve.
      round:
        description: Leave this empty. Terrace sets it when it continues a run.`,
  drift: () => `  schedule:
    - cron: '17 5 * * *'
  workflow_dispatch:`,
};

const permissions: Record<Caller, string[]> = {
  'pull-request': ['pull-requests: write # the comment'],
  apply: [
    'actions: write # approvals, cancelling a waiting run, starting the next',
    'deployments: write # the record of what is applied',
    'pull-requests: write # the outcome',
  ],
  drift: [
    'actions: read # the runs that applied',
    'deployments: read # the record of what is applied',
    'issues: write # one for each unit that drifted',
  ],
};

const planSecrets = ['TERRACE_PLAN_VARIABLES', 'SOPS_AGE_KEY', 'TERRACE_GIT_TOKEN', 'TERRACE_SSH_KEY'];

export function callerText(caller: Caller, options: CallerOptions): string {
  const { source, defaultBranch, engine, applyWorkflow } = options;
  const renamed = caller === 'drift' && applyWorkflow !== callerFile('apply');
  const secrets = [
    ...(caller === 'apply' ? ['TERRACE_PLAN_IDENTITY', 'TERRACE_APPLY_VARIABLES'] : []),
    ...planSecrets,
  ];
  const block = (key: string, lines: string[]) =>
    lines.length > 0 ? [`    ${key}:`, ...lines.map((line) => `      ${line}`)] : [];
  return [
    `name: Terrace ${caller.replace('-', ' ')}\n`,
    `on:\n${triggers[caller](defaultBranch)}\n`,
    'permissions: {}\n',
    'jobs:\n  terrace:',
    `    uses: ${source.repository}/.github/workflows/${callerFile(caller)}@${source.ref}`,
    ...block('permissions', ['contents: read', 'id-token: write # cloud roles', ...permissions[caller]]),
    ...block('with', [
      ...(engine ? [`engine: ${engine}`] : []),
      ...(renamed ? [`apply-workflow: ${scalar(applyWorkflow)}`] : []),
    ]),
    // By name, because `inherit` does not cross organizations, and would hand over every secret.
    ...block(
      'secrets',
      secrets.map((name) => `${name}: \${{ secrets.${name} }}`),
    ),
    '',
  ].join('\n');
}

export function settingsText(
  environments: (FoundEnvironment & { approval: Approval })[],
  { repository, ref }: CallerOptions['source'],
): string {
  const entries = environments.map(({ name, paths, approval }) => [
    name,
    { ...(paths.length > 0 && { paths }), approval },
  ]) satisfies [string, object][];
  return [
    `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}/schemas/terrace.schema.json`,
    'version: 1\n',
    stringify({ environments: new Map(entries) }),
  ].join('\n');
}
