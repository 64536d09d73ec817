import {
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAMLException,
} from 'js-yaml';
import { hiddenFault } from '../repo/text-faults.ts';
import { parseNumber } from './numbers.ts';
import { MAX_NESTING } from './scanner.ts';
import { Failure, type Mapping, Term, toText, type Value } from './values.ts';

/** Counted as if every alias were written out. */
const MAX_NODES = 4_000_000;

const WORDS = new Map<string, Value>([
  ...'y Y yes Yes YES true True TRUE on On ON'.split(' ').map((word): [string, Value] => [word, true]),
  ...'n N no No NO false False FALSE off Off OFF'.split(' ').map((word): [string, Value] => [word, false]),
  ...['', '~', 'null', 'Null', 'NULL'].map((word): [string, Value] => [word, null]),
]);

/** As yamldecode reads a scalar with no quotes: `on` is true, `010` is ten, and a date gains a time. */
function resolve(text: string): Value {
  const word = WORDS.get(text);
  if (word !== undefined) return word;
  if (!/^[-+.\d]/.test(text)) return text;
  if (/^(0x[\da-fA-F]{1,12}|0o[0-7]{1,16})$/.test(text)) return Number(text);
  if (/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])$/.test(text)) return `${text}T00:00:00Z`;
  const isRare = /^(\d{4}-\d\d?-\d\d?([Tt ].*)?|[-+]?\.(inf|nan)|0[xo][\da-f]+)$/i.test(text);
  return isRare ? new Term('yamldecode', [text]) : (parseNumber(text) ?? text);
}

/** Follows Terragrunt's yamldecode, in which a later key wins over an earlier one, `<<` included. */
export function decodeYaml(text: string): Value | Failure {
  try {
    return construct(text);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // Go's parser is more lenient in places, so this is never certain.
    const line = (error.mark?.line ?? 0) + 1;
    const cause = text.includes('\0')
      ? 'it is not UTF-8 text (UTF-16?)'
      : (hiddenFault(text, line) ?? error.reason);
    return new Failure(`line ${line} of the YAML is not valid: ${cause}`, false);
  }
}

function construct(text: string): Value | Failure {
  const events = parseEvents(text, { maxDepth: MAX_NESTING });
  if (events.length === 0) return new Failure('the YAML is empty', false);
  const anchors = new Map<string, { value: Value; nodes: number }>();
  let position = 1;
  let nodes = 0;
  const refuse = (at: number, reason: string) => YAMLException.throwAt(text, Math.max(at, 0), reason);

  function scalar(event: ScalarEvent): Value {
    const source = getScalarValue(text, event);
    if (event.tagStart < 0) return event.style === SCALAR_STYLE.PLAIN ? resolve(source) : source;
    const tag = text.slice(event.tagStart, event.tagEnd);
    return tag === '!!str' ? source : new Term('yamldecode', [tag, source]);
  }

  function isAtEnd(): boolean {
    return events[position]?.type === EVENT_ID.POP && ++position > 0;
  }

  function mapping(start: number): Mapping {
    const entries: Mapping = new Map();
    while (!isAtEnd()) {
      const key = toText(node()) ?? refuse(start, 'a key is not a string');
      const value = node();
      if (key !== '<<') entries.set(key, value);
      else if (value instanceof Map) for (const [name, entry] of value) entries.set(name, entry);
      else refuse(start, 'yamldecode merges one mapping, not a list');
    }
    return entries;
  }

  function node(): Value {
    const event = events[position++];
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return null;
    const anchor = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) {
      const target =
        anchors.get(anchor ?? '') ?? refuse(event.anchorStart, 'an alias has no anchor before it');
      nodes += target.nodes;
      if (nodes > MAX_NODES) refuse(event.anchorStart, `its aliases expand to more than ${MAX_NODES} values`);
      return target.value;
    }
    const before = nodes++;
    let value: Value;
    if (event.type === EVENT_ID.SCALAR) value = scalar(event);
    else if (event.type === EVENT_ID.MAPPING) value = mapping(event.start);
    else for (value = []; !isAtEnd();) value.push(node());
    if (anchor !== undefined) anchors.set(anchor, { value, nodes: nodes - before });
    return value;
  }

  const value = node();
  return position + 1 < events.length ? new Failure('the YAML holds more than one document', false) : value;
}
