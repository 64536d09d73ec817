import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { runProgram } from '../support/programs.ts';
import { projectRoot, temporaryFolder, TestRepository } from '../support/repository.ts';

async function npm(cwd: string, ...args: string[]) {
  const { exitCode, stdout, stderr } = await runProgram('npm', [...args, '--offline'], { cwd });
  expect(exitCode, stderr).toBe(0);
  return stdout.trim();
}

const sources = {
  'npm pack': async () => {
    const folder = temporaryFolder();
    return path.join(folder, await npm(projectRoot, 'pack', '--silent', '--pack-destination', folder));
  },
  'a git URL': async () => {
    const root = temporaryFolder();
    for (const name of ['package.json', 'dist']) {
      fs.cpSync(path.join(projectRoot, name), path.join(root, name), { recursive: true });
    }
    return `git+file://${TestRepository.create({}, root).root}`;
  },
};

describe('the built package', () => {
  it.each(Object.keys(sources))('installs from %s with no network, and runs the main job', async (source) => {
    const prefix = temporaryFolder();
    await npm(prefix, 'install', '--prefix', prefix, await sources[source]());
    const state = path.join(temporaryFolder(), 'terraform.tfstate');
    const { root } = TestRepository.create({
      'a/terragrunt.hcl': '',
      'a/main.tf': `terraform {\n  backend "local" { path = "${state}" }\n}\nresource "terraform_data" "a" {}\n`,
    });
    const bundle = path.join(prefix, 'plan');
    const exitCodes = [];
    for (const args of [
      ['detect', '--all'],
      ['plan', '--all', '--out', bundle],
      ['apply', bundle],
      ['drift'],
    ]) {
      const program = path.join(prefix, 'node_modules/.bin/terrace');
      exitCodes.push((await runProgram(program, args, { cwd: root })).exitCode);
    }
    expect(exitCodes).toEqual([0, 2, 0, 0]);
  });
});
