import fs from 'node:fs/promises';
import path from 'node:path';
import type { Catalog } from '../detect/detection.ts';
import type { UnitName } from '../detect/unit.ts';
import { messageOf, TerraceError } from '../errors.ts';
import { isWithin } from '../repo/paths.ts';
import { SETTINGS_FILE } from '../repo/settings.ts';
import { type PolicyOutcome, runConftest } from '../runner/conftest.ts';
import type { RunContext } from '../runner/run-context.ts';

const CONFTEST_SETTINGS = 'conftest.toml';

/** The policies of one tree, as text. */
export interface PolicySources {
  folders: string[];
  files: [path: string, text: string][];
  regoVersion: string;
}

export type PolicySet = (json: string, unit?: UnitName) => Promise<PolicyOutcome>;

/** The fault is in the policies' own files, whatever the plan and the machine. */
export class BrokenPolicies extends TerraceError {}

const DATA_FILE = /\.(json|ya?ml)$/;
/** Plans kept as test input would be merged into `data`, where they clash. */
const FIXTURE = /(^|\/)(tests?|testdata|fixtures)\//;
const BOOLEAN_RULE = /^((?:deny|violation|warn)(?:_[A-Za-z0-9]+)*)\s+(?:if\b|\{)/m;

export function readPolicies({ tree, settings }: Catalog): PolicySources {
  const named = [...new Set(settings.policies)];
  const files: PolicySources['files'] = [];
  for (const file of tree.paths()) {
    const folder = named.find((one) => isWithin(file, one));
    if (folder === undefined) continue;
    const isData = DATA_FILE.test(file) && !FIXTURE.test(path.posix.relative(folder, file));
    const text = isData || file.endsWith('.rego') ? tree.text(file) : undefined;
    if (text !== undefined) files.push([file, text.replace(/^\uFEFF/, '')]);
  }
  const regoVersion = /^\s*rego-version\s*=\s*["'](v\d)["']/m.exec(tree.text(CONFTEST_SETTINGS) ?? '')?.[1];
  return { folders: named, files, regoVersion: regoVersion ?? 'v1' };
}

/** Copies policies into the new folder `copy`, and proves that they compile and can deny or warn. */
export async function loadPolicies(
  { git, env, signal }: RunContext,
  { folders, files, regoVersion }: PolicySources,
  copy: string,
): Promise<PolicySet> {
  const empty = folders.find((folder) => !files.some(([file]) => isWithin(file, folder)));
  if (empty !== undefined) {
    throw new BrokenPolicies(
      `The policy folder ${empty} is missing or holds no policy. Commit its files (a submodule or a ` +
        `link to a folder is not read), or take it out of \`policies\` in ${SETTINGS_FILE}.`,
    );
  }
  const root = path.join(copy, 'files');
  for (const [file, text] of files) {
    const rule = file.endsWith('.rego') && BOOLEAN_RULE.exec(text)?.[1];
    if (rule) {
      throw new BrokenPolicies(
        `${file}: Conftest ignores the rule ${rule}, because it gives no message. ` +
          `Write \`${rule} contains message if\`, or give it another name.`,
      );
    }
    await fs.mkdir(path.dirname(path.join(root, file)), { recursive: true });
    await fs.writeFile(path.join(root, file), text);
  }
  const configFile = path.join(copy, CONFTEST_SETTINGS);
  await fs.writeFile(configFile, `rego-version = "${regoVersion}"\n`);
  const outermost = folders.filter((one) => !folders.some((other) => other !== one && isWithin(one, other)));
  const setup = { configFile, folders: outermost.map((folder) => path.join(root, folder)) };

  const evaluate: PolicySet = async (json, unit) => {
    const variables = { TERRACE_UNIT: unit?.path, TERRACE_ENVIRONMENT: unit?.environment };
    try {
      return await runConftest(setup, json, { cwd: git.root, env: { ...env, ...variables }, signal });
    } catch (error) {
      const message = messageOf(error).replaceAll(`${root}/`, '');
      throw message.includes('running test: load:') ? new BrokenPolicies(message) : new TerraceError(message);
    }
  };
  const { rules } = await evaluate('{}');
  if (rules === 0) {
    throw new BrokenPolicies(
      `The policies in ${folders.join(', ')} have no rule named deny, violation or warn, so they check nothing.`,
    );
  }
  return evaluate;
}
