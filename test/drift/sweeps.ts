import type { DriftResult, UnitDrift } from '../../src/shared/drift/drift-report.ts';
import type { Sweep } from '../../src/shared/drift/issue-decisions.ts';
import { createClient } from '../../src/shared/github/client.ts';
import { keepDriftIssues } from '../../src/shared/github/drift-issues.ts';
import type { WorkflowJob } from '../../src/shared/github/workflow-job.ts';
import { defaultSettings } from '../../src/shared/repo/settings.ts';
import { FakeGitHub } from '../support/github/fake.ts';
import { attribute, change, commit } from '../support/reports.ts';

export function found(path: string, result: DriftResult, size = 2, environment = 'prod'): UnitDrift {
  const resize = (from: number, to: number) => [
    change('update', 'aws_disk.data', attribute('size', from, to)),
  ];
  return {
    path,
    environment,
    result,
    drift: result === 'drifted' ? resize(1, size) : [],
    changes: result === 'drifted' || result === 'unapplied' ? resize(size, 1) : [],
    outputs: [],
    message: result === 'failed' ? `Error: access denied (request ${size})` : undefined,
  };
}

/** Sweeps on following days from 1 March 2026, with results given and not planned, and no pause between writes. */
export function sweeper(github = new FakeGitHub(), token = github.token({ issues: 'write' })) {
  const warnings: string[] = [];
  const warn = (text: string) => void warnings.push(text);
  const octokit = {
    request: { fetch: github.fetch },
    throttle: { enabled: false },
    retry: { enabled: false },
  };
  const client = createClient({ token, apiUrl: github.url, repository: github.fullName, warn, octokit });
  const job = { github: () => Promise.resolve(client), author: 'github-actions[bot]', warn } as WorkflowJob;
  const details = {
    commit,
    repository: github.fullName,
    repositoryUrl: `https://github.example/${github.fullName}`,
    applyWorkflow: 'terrace-apply.yml',
  };
  let day = 0;
  const sweep = (checked: UnitDrift[], rest: Partial<Sweep> = {}) => {
    github.requests = [];
    const time = new Date(Date.UTC(2026, 2, ++day, 5)).toISOString().replace('.000', '');
    const defaults = {
      unchecked: [],
      covers: () => true,
      isRemoved: () => false,
      settings: defaultSettings.drift,
    };
    return keepDriftIssues(job, { time, checked, ...defaults, ...rest }, details);
  };
  return { github, sweep, warnings };
}
