import { isNode, LineCounter, parseDocument } from 'yaml';
import { messageOf, TerraceError } from '../errors.ts';
import { Settings } from './settings-schema.ts';
import { SETTINGS_FILE } from './settings.ts';
import { hiddenFault } from './text-faults.ts';

/** Validates the text of .terrace.yml. Each fault is reported with its line. */
export function parseSettings(text: string): Settings {
  if (text.includes('\0')) refuse(['it is not UTF-8 text (UTF-16?). Save it as UTF-8.']);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false });
  const lineAt = (offset: number) => `line ${lineCounter.linePos(offset).line}`;
  const [syntaxError] = document.errors;
  if (syntaxError) {
    const { line } = lineCounter.linePos(syntaxError.pos[0]);
    refuse([`line ${line}: ${hiddenFault(text, line) ?? syntaxError.message}`]);
  }

  let data: unknown;
  try {
    data = withoutNulls(document.toJS());
  } catch (error) {
    refuse([messageOf(error)]);
  }
  const parsed = Settings.safeParse(data ?? {});
  if (!parsed.success) {
    refuse(
      parsed.error.issues.map((issue) => {
        const path =
          issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
        const node = document.getIn(path, true) ?? document.getIn(path.slice(0, -1), true);
        const line = isNode(node) && node.range ? `${lineAt(node.range[0])}: ` : '';
        const message = issue.code === 'invalid_key' ? issue.issues[0]?.message : issue.message;
        return `${line}${path.join('.') || 'the file'}: ${message ?? issue.message}`;
      }),
    );
  }
  return parsed.data;
}

/** A key with nothing after it, as when its entries are commented out, means its default. */
function withoutNulls(value: unknown): unknown {
  if (value === null) return undefined;
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, withoutNulls(entry)]));
}

function refuse(faults: string[]): never {
  throw new TerraceError(`${SETTINGS_FILE} is not valid: ${faults.join('; ')}`);
}
