import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const projectRoot = path.resolve(import.meta.dirname, '../..');

/** File contents by path. `null` deletes the file or folder. */
export type Files = Record<string, string | Buffer | null>;

/** A new empty folder. Under vitest, the whole temporary directory is removed when the run ends. */
export function temporaryFolder(): string {
  return fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'terrace-')));
}

export function writeFiles(root: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    if (content === null) {
      fs.rmSync(file, { recursive: true });
    } else {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, content);
    }
  }
}

/** A real git repository in a temporary folder. */
export class TestRepository {
  readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  /** Starts with `files` committed on `main`. */
  static create(files: Files = {}, root = temporaryFolder()): TestRepository {
    const repository = new TestRepository(root);
    repository.write({ '.gitignore': '.terragrunt-cache/\n.terragrunt-stack/\n.terraform/\n', ...files });
    repository.git('init', '--quiet', '--initial-branch=main');
    repository.commit();
    return repository;
  }

  git(...args: string[]): string {
    const settings = [
      'user.name=test',
      'user.email=test@example.invalid',
      'commit.gpgsign=false',
      'gc.auto=0',
    ];
    const words = [...settings.flatMap((setting) => ['-c', setting]), ...args];
    return execFileSync('git', words, { cwd: this.root, encoding: 'utf8', stdio: 'pipe' }).trimEnd();
  }

  write(files: Files): void {
    writeFiles(this.root, files);
  }

  read(file: string): string {
    return fs.readFileSync(path.join(this.root, file), 'utf8');
  }

  /** Replaces the first `from` in a file, and fails if there is none. */
  edit(file: string, from: string, to: string): void {
    const text = this.read(file);
    if (!text.includes(from)) throw new Error(`${file} does not hold ${from}`);
    this.write({ [file]: text.replace(from, () => to) });
  }

  /** Commits `files` and everything else that has changed. Returns the commit. */
  commit(files: Files = {}, message = 'change'): string {
    this.write(files);
    this.git('add', '--all');
    this.git('commit', '--quiet', '--allow-empty', '--message', message);
    return this.git('rev-parse', 'HEAD');
  }

  /** A clean checkout somewhere else, as another job would have. */
  clone(...options: string[]): TestRepository {
    const root = temporaryFolder();
    this.git('clone', '--quiet', ...options, `file://${this.root}`, root);
    return new TestRepository(root);
  }
}
