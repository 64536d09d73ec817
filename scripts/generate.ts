// Writes the files that are made from the source. With --check, fails instead when one is out of date.
import fs from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { parse } from 'yaml';
import * as z from 'zod';
import { Settings } from '../src/shared/repo/settings-schema.ts';
import { projectRoot } from '../test/support/repository.ts';

type Fields = Record<string, { description?: string; default?: unknown; required?: boolean } | null>;

interface Interface {
  inputs?: Fields;
  secrets?: Fields;
  outputs?: Fields;
}

function readYaml(file: string): unknown {
  return parse(fs.readFileSync(path.join(projectRoot, file), 'utf8'));
}

function tables(source: string, { inputs, secrets, outputs }: Interface): string[] {
  const kinds = Object.entries({ Input: inputs, Secret: secrets, Output: outputs });
  return kinds.flatMap(([kind, fields]) => {
    const rows = Object.entries(fields ?? {}).map(([name, field]) => {
      if (!field?.description) throw new Error(`${source} does not describe ${name}.`);
      const preset =
        field.default === undefined || field.default === ''
          ? ''
          : ` Default: \`${JSON.stringify(field.default).replace(/^"|"$/g, '')}\`.`;
      const text = `${field.required ? '**Required.** ' : ''}${field.description.trim()}${preset}`;
      return `| \`${name}\` | ${text.replace(/\s+/g, ' ').replaceAll('|', '\\|')} |`;
    });
    return rows.length > 0 ? [[`| ${kind} | Meaning |`, '| - | - |', ...rows].join('\n')] : [];
  });
}

function referencePage(): string {
  const list = (folder: string) => fs.readdirSync(path.join(projectRoot, folder)).sort();
  const workflows = list('.github/workflows').flatMap((name) => {
    const file = `.github/workflows/${name}`;
    const call = (readYaml(file) as { on: { workflow_call?: Interface } }).on.workflow_call;
    return call ? [`## ${file}`, ...tables(file, call)] : [];
  });
  const actions = list('actions').flatMap((name) => {
    const file = `actions/${name}/action.yml`;
    if (!fs.existsSync(path.join(projectRoot, file))) return [];
    const action = readYaml(file) as Interface & { description: string };
    return [`## actions/${name}`, action.description, ...tables(file, action)];
  });
  const note = '<!-- Made by `npm run generate` from each action.yml and reusable workflow. Edit those. -->';
  const usage =
    'Use one as `terrace-actions/terrace/<path>@v1`. [On GitHub](github.md) shows how they fit together.';
  return ['# Actions and reusable workflows', note, usage, ...actions, ...workflows].join('\n\n');
}

const generated = {
  'docs/actions.md': referencePage(),
  'schemas/terrace.schema.json': JSON.stringify(z.toJSONSchema(Settings, { io: 'input', target: 'draft-7' })),
};

for (const [name, raw] of Object.entries(generated)) {
  const filepath = path.join(projectRoot, name);
  const text = await format(raw, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) {
    fs.writeFileSync(filepath, text);
  } else if (fs.readFileSync(filepath, 'utf8') !== text) {
    console.error(`${name} is out of date. Run \`npm run generate\`.`);
    process.exitCode = 1;
  }
}
