import { parseNumber } from './numbers.ts';
import { Scanner } from './scanner.ts';
import { type Body, type Expression, literalText } from './syntax.ts';
import { readBareTemplate } from './template-parser.ts';

/** Block types by name: how many labels each takes, and the blocks inside it. */
export type BlockSchema = Readonly<Record<string, { labels: number; blocks?: BlockSchema }>>;

const resourceBlocks: BlockSchema = {
  lifecycle: { labels: 0 },
  provisioner: { labels: 1 },
  dynamic: { labels: 1, blocks: { content: { labels: 0 } } },
};

export const moduleBlocks: BlockSchema = {
  terraform: {
    labels: 0,
    blocks: {
      backend: { labels: 1 },
      cloud: { labels: 0, blocks: { workspaces: { labels: 0 } } },
      required_providers: { labels: 0 },
    },
  },
  provider: { labels: 1 },
  variable: { labels: 1, blocks: { validation: { labels: 0 } } },
  locals: { labels: 0 },
  output: { labels: 1 },
  module: { labels: 1 },
  resource: { labels: 2, blocks: resourceBlocks },
  data: { labels: 2, blocks: resourceBlocks },
  ephemeral: { labels: 2, blocks: resourceBlocks },
  check: { labels: 1, blocks: { data: { labels: 2 } } },
  import: { labels: 0 },
  moved: { labels: 0 },
  removed: { labels: 0 },
};

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const STRING_TEXT = /[^"\\]*/y;

/** JSON as literals, tuples and objects. Unlike JSON.parse it keeps long numbers and repeated keys. */
export function parseJson(scanner: Scanner): Expression {
  const value = readValue(scanner);
  if (next(scanner) !== '') scanner.fail('expected the end of the JSON');
  return value;
}

function next(scanner: Scanner): string {
  scanner.match(SPACE);
  return scanner.text.charAt(scanner.at);
}

function skip(scanner: Scanner, character: string): void {
  if (next(scanner) !== character) scanner.fail(`expected ${character} in the JSON`);
  scanner.at++;
}

function readValue(scanner: Scanner): Expression {
  const first = next(scanner);
  if (first === '"') return readString(scanner);
  if (first === '[') return { kind: 'tuple', items: readItems(scanner, ']', readValue) };
  if (first === '{') return { kind: 'object', entries: readItems(scanner, '}', readEntry) };
  const text = scanner.match(SCALAR) ?? scanner.fail('expected a JSON value');
  if (text === 'null') return { kind: 'literal', value: null };
  if (text === 'true' || text === 'false') return { kind: 'literal', value: text === 'true' };
  return { kind: 'literal', value: parseNumber(text) ?? scanner.fail('this number is too long') };
}

function readEntry(scanner: Scanner) {
  const key = readString(scanner);
  skip(scanner, ':');
  return { key, value: readValue(scanner) };
}

function readItems<Item>(scanner: Scanner, end: string, readItem: (scanner: Scanner) => Item): Item[] {
  scanner.descend();
  scanner.at++;
  const items = [];
  while (next(scanner) !== end) {
    if (items.length > 0) skip(scanner, ',');
    items.push(readItem(scanner));
  }
  scanner.at++;
  scanner.ascend();
  return items;
}

function readString(scanner: Scanner): Expression {
  skip(scanner, '"');
  const start = scanner.at - 1;
  for (scanner.match(STRING_TEXT); scanner.text.charAt(scanner.at) === '\\'; scanner.match(STRING_TEXT)) {
    scanner.at += 2;
  }
  try {
    return { kind: 'literal', value: JSON.parse(scanner.text.slice(start, ++scanner.at)) as string };
  } catch {
    return scanner.fail('this JSON string is not valid');
  }
}

export function parseJsonBody(scanner: Scanner, schema: BlockSchema): Body {
  /** An object's entries, or those of each object in an array. */
  function entriesOf(json: Expression): [name: string, value: Expression][] {
    if (json.kind === 'tuple') return json.items.flatMap(entriesOf);
    if (json.kind !== 'object') return scanner.fail('expected a JSON object where a block stands');
    return json.entries.map(({ key, value }) => [literalText(key) ?? '', value]);
  }

  function toBody(json: Expression, blocks: BlockSchema): Body {
    const body: Body = { attributes: new Map(), blocks: [] };
    for (const [name, value] of entriesOf(json)) {
      const shape = Object.hasOwn(blocks, name) ? blocks[name] : undefined;
      if (shape) addBlocks(body, name, shape, [], value);
      else if (name !== '//') body.attributes.set(name, { name, value: withTemplates(value), line: 1 });
    }
    return body;
  }

  function addBlocks(
    body: Body,
    type: string,
    shape: BlockSchema[string],
    labels: string[],
    json: Expression,
  ) {
    if (json.kind === 'literal' && json.value === null) return;
    if (labels.length < shape.labels) {
      for (const [label, value] of entriesOf(json)) addBlocks(body, type, shape, [...labels, label], value);
      return;
    }
    for (const item of json.kind === 'tuple' ? json.items : [json]) {
      body.blocks.push({ type, labels, body: toBody(item, shape.blocks ?? {}), line: 1 });
    }
  }

  function withTemplates(json: Expression): Expression {
    if (json.kind === 'tuple') return { kind: 'tuple', items: json.items.map(withTemplates) };
    if (json.kind === 'object') {
      const entries = json.entries.map(({ key, value }) => ({
        key: withTemplates(key),
        value: withTemplates(value),
      }));
      return { kind: 'object', entries };
    }
    const text = literalText(json);
    return text?.includes('{') ? readBareTemplate(new Scanner(text, scanner.file)) : json;
  }

  return toBody(parseJson(scanner), schema);
}
