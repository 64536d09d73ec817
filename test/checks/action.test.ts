import fs from 'node:fs';
import { expect, test } from 'vitest';
import { runStep } from '../support/action.ts';
import { startGitHub } from '../support/github/fake.ts';
import { TestRepository } from '../support/repository.ts';
import { only } from './run-checks.ts';

test('annotates as many findings as GitHub keeps, and lists them all in the summary', async () => {
  const commands = [
    {
      name: 'noisy',
      in: 'repository',
      run: ['sh', '-c', 'printf "::notice::a\\n##[warning]b"; ! test -d m'],
    },
  ];
  const workspace = TestRepository.create(only({ fmt: true, commands }));
  const base = workspace.git('rev-parse', 'HEAD');
  const github = await startGitHub({ git: workspace });
  const passing = await runStep('check', { all: 'true' }, { github, workspace: workspace.root });
  expect(passing).toMatchObject({ exitCode: 0, errors: [], outputs: { result: 'passed' } });

  const files = Array.from({ length: 12 }, (_, number) => [`m/${number}, é.tf`, 'locals {\na=1\n}\n']);
  workspace.commit(Object.fromEntries(files));
  const step = await runStep('check', { base }, { github, workspace: workspace.root });
  expect(step).toMatchObject({ exitCode: 1, warnings: [], notices: [], outputs: { result: 'failed' } });
  expect(step.errors).toHaveLength(10);
  expect(step.errors.at(-1)).toContain('13 errors');
  expect(step.stdout).toContain('file=m/0%2C é.tf,line=2::The file is not formatted.');
  expect(step.summary).toContain('m/9, é.tf');
  expect(JSON.parse(fs.readFileSync(step.outputs['report-file'], 'utf8')).findings).toHaveLength(13);
});
