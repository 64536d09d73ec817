import { TerraceError } from '../errors.ts';

/**
 * Reads `NAME=value` lines and `NAME<<END` blocks, as in GITHUB_ENV. A value is taken as it stands, since a
 * password may hold a quote or a `#`. Errors give a line's number only: its text is a secret.
 */
export function parseVariableList(text: string): Map<string, string> {
  const lines = text.split(/\r?\n/);
  const variables = new Map<string, string>();
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]?.trim() ?? '';
    if (line === '' || line.startsWith('#')) continue;
    const [, name, operator, rest = ''] = /^([A-Za-z_]\w*)(=|<<)(.*)$/s.exec(line) ?? [];
    const where = `Line ${index + 1} of the secret variables`;
    if (!name)
      throw new TerraceError(`${where} is not NAME=value. Write a value of several lines as NAME<<END.`);
    if (operator === '=') {
      variables.set(name, rest);
      continue;
    }
    const end = lines.indexOf(rest, index + 1);
    if (end < 0) throw new TerraceError(`${where} starts a value whose closing line is missing.`);
    variables.set(name, lines.slice(index + 1, end).join('\n'));
    index = end;
  }
  return variables;
}
