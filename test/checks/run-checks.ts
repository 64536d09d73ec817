import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { check } from '../../src/shared/checks/check.ts';
import type { CheckReport } from '../../src/shared/checks/finding.ts';
import { detect } from '../../src/shared/detect/detect.ts';
import { Git } from '../../src/shared/repo/git.ts';
import { findProgram } from '../../src/shared/runner/engine.ts';
import { type Files, temporaryFolder, type TestRepository } from '../support/repository.ts';

export async function contextFor(repository: TestRepository, variables: NodeJS.ProcessEnv = {}) {
  const env = { ...process.env, ...variables };
  const git = await Git.open(repository.root, env);
  return { git, env, parallelism: 4, signal: new AbortController().signal, progress: () => {} };
}

interface Options {
  env?: NodeJS.ProcessEnv;
  applyingTests?: boolean;
  environments?: string[];
}

/** Commits `change` and checks it, or checks everything when there is none. The checkout must stay clean. */
export async function runChecks(repository: TestRepository, change?: Files, options: Options = {}) {
  const base = change && repository.git('rev-parse', 'HEAD');
  if (change) repository.commit(change);
  const context = await contextFor(repository, options.env);
  const { environments, applyingTests } = options;
  const detection = await detect(context.git, { base, head: undefined, environments });
  const report = await check(context, { detection, environments, applyingTests });
  expect(repository.git('status', '--porcelain', '--ignored')).toBe('');
  return report;
}

/** A .terrace.yml with just these checks on. */
export function only(checks: object, settings: object = {}): Files {
  const off = { fmt: false, validate: false, test: false };
  return { '.terrace.yml': JSON.stringify({ ...settings, checks: { ...off, ...checks } }) };
}

/** One line for each finding of a check. */
export function found({ findings }: CheckReport, name: string): string[] {
  return findings
    .filter(({ check }) => check === name)
    .map(({ severity, path, line, message }) => `${severity} ${path}${line ? `:${line}` : ''} ${message}`);
}

export function targets({ ran }: CheckReport, name: string): number {
  return ran.find(({ check }) => check === name)?.targets ?? 0;
}

export function unit(module: string, more = ''): string {
  return `terraform {\n  source = "${module}"\n}\n${more}`;
}

/** A PATH that has git and these programs alone, each under its key's name. */
export function pathWith(programs: Record<string, string> = {}): string {
  const folder = temporaryFolder();
  for (const [name, real] of Object.entries({ git: 'git', ...programs }))
    fs.symlinkSync(findProgram(real, process.env, '.') as string, path.join(folder, name));
  return folder;
}
