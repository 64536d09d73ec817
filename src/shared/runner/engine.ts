import fs from 'node:fs';
import path from 'node:path';
import type { Unit } from '../detect/unit.ts';
import { TerraceError } from '../errors.ts';
import { runProcess } from './process.ts';

function isProgram(file: string): boolean {
  const found = fs.statSync(file, { throwIfNoEntry: false });
  return found !== undefined && found.isFile() && (found.mode & 0o111) !== 0;
}

/** The absolute path of a program. A name with a slash in it starts from `cwd`. */
export function findProgram(name: string, env: NodeJS.ProcessEnv, cwd: string): string | undefined {
  const folders = name.includes('/') ? ['.'] : (env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.resolve(cwd, folder, name)).find(isProgram);
}

export function requireProgram(name: string, env: NodeJS.ProcessEnv, cwd: string): string {
  const program = findProgram(name, env, cwd);
  if (program) return program;
  throw new TerraceError(`Cannot find the program ${name}. Install it and put it on the PATH.`);
}

/**
 * The absolute path of the engine that Terragrunt would choose: TG_TF_PATH, then the unit's
 * `terraform_binary`, then OpenTofu, then Terraform. `root` is the repository's.
 */
export function findEngine(env: NodeJS.ProcessEnv, root: string, unit?: Unit): string {
  const all = { ...env, ...unit?.variables };
  const cwd = path.join(root, unit?.path ?? '.');
  const named = all.TG_TF_PATH || all.TERRAGRUNT_TFPATH || unit?.facts().engine;
  if (named) return requireProgram(named, all, cwd);
  const found = findProgram('tofu', all, cwd) ?? findProgram('terraform', all, cwd);
  if (found) return found;
  throw new TerraceError('Cannot find tofu or terraform. Put one on the PATH, or name it in TG_TF_PATH.');
}

export interface EngineVersion {
  name: 'OpenTofu' | 'Terraform';
  version: string;
}

/** As a bundle records it, such as `OpenTofu 1.10.0`. */
export function engineLabel({ name, version }: EngineVersion): string {
  return `${name} ${version}`;
}

/** A version manager chooses by folder, so `cwd` matters. */
export async function engineVersion(
  engine: string,
  env: NodeJS.ProcessEnv,
  cwd: string,
): Promise<EngineVersion> {
  const { stdout, stderr } = await runProcess(engine, ['-version'], {
    cwd,
    env: { ...env, CHECKPOINT_DISABLE: '1' },
  });
  const [, name, version] = /^(OpenTofu|Terraform) v(\S+)/m.exec(stdout) ?? [];
  if (version) return { name: name === 'OpenTofu' ? 'OpenTofu' : 'Terraform', version };
  throw new TerraceError(`${engine} does not print an OpenTofu or Terraform version. ${stderr.trim()}`);
}

export function isAtLeast({ name, version }: EngineVersion, engine: EngineVersion['name'], minor: number) {
  const [first = 0, second = 0] = version.split('.').map(Number);
  return name === engine && (first > 1 || (first === 1 && second >= minor));
}

/** Any other must install one provider at a time into a plugin cache. */
export function locksPluginCache(version: EngineVersion): boolean {
  return isAtLeast(version, 'OpenTofu', 10);
}
