import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { detect } from '../../src/shared/detect/detect.ts';
import { Git } from '../../src/shared/repo/git.ts';
import { TestRepository } from '../support/repository.ts';

export const ROOT = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATES", "/states")}/\${path_relative_to_include()}/state" }
}
`;
export const MODULE = 'variable "v" {}\nresource "terraform_data" "it" {\n  input = var.v\n}\n';
export const INCLUDE = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n';

/** In the text of a file, `@/` stands for the repository's root. */
const rooted = (text) => (typeof text === 'string' ? text.replaceAll('@/', '${get_repo_root()}/') : text);

/** A unit whose one input is the expression `v`. `terraform` goes inside its terraform block. */
export function unit(v = '"x"', { more = '', terraform = '', source = '"@/modules//plain"' } = {}) {
  return `${INCLUDE}terraform {\n  source = ${source}\n${terraform}\n}\n${more}\ninputs = {\n  v = ${v}\n}\n`;
}

export const dependency = (name, more = '') =>
  `dependency "${name}" {\n  config_path = "../${name}"\n${more}\n}\n`;

const isLink = (content) => typeof content?.link === 'string';

/** A name with no dot in its last part is a unit's folder. `[from, to]` edits a file, and `{ link }` makes a symbolic link. */
export function apply(repository, files) {
  for (const [name, content] of Object.entries(files)) {
    const isFolder =
      content !== null && !Buffer.isBuffer(content) && !isLink(content) && !path.basename(name).includes('.');
    const file = isFolder ? `${name}/terragrunt.hcl` : name;
    const full = path.join(repository.root, file);
    if (Array.isArray(content)) {
      repository.edit(file, rooted(content[0]), rooted(content[1]));
    } else if (isLink(content)) {
      fs.mkdirSync(path.dirname(full), { recursive: true });
      fs.rmSync(full, { force: true });
      fs.symlinkSync(content.link, full);
    } else if (content?.mode) {
      fs.chmodSync(full, content.mode);
    } else {
      repository.write({ [file]: rooted(content) });
    }
  }
}

/** Commits `before`, beside a unit that no case should select, and leaves `change` in the working tree. */
export async function arrange(before, change = {}) {
  const repository = TestRepository.create();
  const bystander = unit('"x"', { source: '"@/modules//other"' });
  apply(repository, {
    'live/root.hcl': ROOT,
    'modules/plain/main.tf': MODULE,
    'modules/other/main.tf': MODULE,
    'live/bystander': bystander,
    ...before,
  });
  const base = repository.commit();
  apply(repository, change);
  const git = await Git.open(repository.root, process.env);
  return {
    repository,
    git,
    base,
    detect: (request = {}) => detect(git, { base, head: undefined, ...request }),
  };
}

/** Such as `live/a, added live/b`: the status is left out where it is `changed`. */
export function listed({ selected }, name = (unit) => unit.path) {
  return selected
    .map(({ status, unit }) => (status === 'changed' ? name(unit) : `${status} ${name(unit)}`))
    .join(', ');
}

/** Each case is `[before, ...steps]`, and each step `[what, change, selected]` is made on `before` by itself. */
export function testCases(cases) {
  test.each(Object.entries(cases))('%s', async (_, [before, ...steps]) => {
    const { repository, detect } = await arrange(before);
    for (const [what, change, selected] of steps) {
      apply(repository, change);
      expect.soft(listed(await detect({ head: repository.commit() })), what).toBe(selected);
      if (what !== steps.at(-1)[0]) repository.git('reset', '--quiet', '--hard', 'HEAD^');
    }
  });
}

export async function factsOf(files, path = 'live/a') {
  const { head } = await (await arrange(files)).detect();
  return head
    .units()
    .find((unit) => unit.path === path)
    .facts();
}
