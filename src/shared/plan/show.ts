import { stripVTControlCharacters } from 'node:util';
import { textIfPresent } from '../if-present.ts';
import { unitFiles } from './bundle-layout.ts';
import type { Bundle } from './bundle.ts';

/** Each unit's plan in the engine's own words, with nothing hidden but what the engine marks as sensitive. */
export function* showBundle({ manifest, folder }: Bundle): Generator<string> {
  const { report, units, createdAt } = manifest;
  yield `Planned for commit ${report.commit} at ${createdAt}.\n`;
  for (const [at, { path, environment, result, message }] of report.units.entries()) {
    const file = unitFiles(folder, units[at]?.number ?? at).text;
    const text = textIfPresent(file)?.trim();
    const parts = [`# ${path} (${environment}): ${result}`, message, text];
    yield `\n${stripVTControlCharacters(parts.filter(Boolean).join('\n\n'))}\n`;
  }
}
