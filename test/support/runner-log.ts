// How the Actions runner reads what a step prints and writes: commands, masks and environment files.

const knownCommands = new Set(
  'add-mask add-matcher add-path debug echo endgroup error group notice remove-matcher save-state set-env set-output stop-commands warning'.split(
    ' ',
  ),
);

const escapes = { '%0D': '\r', '%0A': '\n', '%25': '%', '%3A': ':', '%2C': ',' };

/** `::name::` counts after leading white space, and the old `##[name]` anywhere in a line. */
function parseCommand(line: string, known: (name: string) => boolean) {
  const match = [/^\s*::(\S+?)(?: (.*?))?::(.*)$/s, /##\[([^\] ]+)(?: ([^\]]*))?\](.*)$/s]
    .map((form) => form.exec(line))
    .find((it) => it && known(it[1]));
  if (!match) return undefined;
  const pairs = (match[2]?.split(',') ?? []).map((pair) =>
    pair.split(/=(.*)/s, 2).map((text) => text.replace(/%(0D|0A|25|3A|2C)/g, (code) => escapes[code])),
  );
  const message = match[3].replace(/%(0D|0A|25)/g, (code) => escapes[code]);
  return { name: match[1], properties: Object.fromEntries(pairs), message };
}

/** The values that a job hides. A mask covers only what is printed after it. */
export class Masks {
  readonly values = new Set<string>();

  add(secret: string): void {
    for (const value of [secret, ...secret.split(/[\r\n]/).map((line) => line.trim())]) {
      if (value.trim() === '') continue;
      const encoded = [Buffer.from(value).toString('base64'), JSON.stringify(value).slice(1, -1)];
      for (const form of [value, ...encoded, encodeURIComponent(value)]) this.values.add(form);
    }
  }

  apply(text: string): string {
    const present = [...this.values].filter((value) => text.includes(value));
    present.sort((a, b) => b.length - a.length);
    return present.reduce((masked, value) => masked.replaceAll(value, '***'), text);
  }
}

/** One step's output: the log as a reader sees it, and the commands that the runner obeyed. */
export function readLog(output: string, masks: Masks) {
  const lines: string[] = [];
  const commands = [];
  let resumeToken: string | undefined;
  for (const line of output.split(/\r\n|[\r\n]/)) {
    const command = parseCommand(line, (name) =>
      resumeToken ? name === resumeToken : knownCommands.has(name),
    );
    if (!command) {
      lines.push(masks.apply(line));
    } else if (resumeToken) {
      resumeToken = undefined;
    } else if (command.name === 'stop-commands') {
      resumeToken = command.message;
    } else if (command.name === 'add-mask') {
      masks.add(command.message);
    } else {
      const message = masks.apply(command.message);
      commands.push({ ...command, message });
      if (command.name !== 'debug') lines.push(`##[${command.name}]${message}`);
    }
  }
  return { log: lines.join('\n'), commands };
}

/** GITHUB_OUTPUT, GITHUB_ENV and GITHUB_STATE: `name=value` lines and `name<<DELIMITER` blocks. */
export function readKeyValues(text: string): Record<string, string> {
  const values: Record<string, string> = {};
  const lines = text.split('\n');
  for (let index = 0; index < lines.length; index++) {
    if (lines[index] === '') continue;
    const [, name, sign, rest] = /^(.+?)(=|<<)(.*)$/s.exec(lines[index]) ?? [];
    if (!name) throw new Error(`Invalid format '${lines[index]}'`);
    if (sign === '=') {
      values[name] = rest;
      continue;
    }
    const end = lines.indexOf(rest, index + 1);
    if (end < 0) throw new Error(`Invalid value. Matching delimiter not found '${rest}'`);
    values[name] = lines.slice(index + 1, end).join('\n');
    index = end;
  }
  return values;
}
