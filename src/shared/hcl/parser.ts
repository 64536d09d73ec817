import { readExpression } from './expression-parser.ts';
import { type BlockSchema, moduleBlocks, parseJsonBody } from './json-syntax.ts';
import { HclSyntaxError, Scanner } from './scanner.ts';
import { type Block, type Body, type Expression, literalText } from './syntax.ts';
import { readBareTemplate, readQuoted } from './template-parser.ts';

export { HclSyntaxError };

/**
 * Parses the native syntax, or the JSON form when `file` ends in `.json`. JSON does not show which keys
 * are blocks, so `schema` names them; the default suits a module. Throws `HclSyntaxError`.
 */
export function parseHcl(text: string, file: string, schema: BlockSchema = moduleBlocks): Body {
  const scanner = new Scanner(text.startsWith('\uFEFF') ? text.slice(1) : text, file);
  if (/^[^\n]{0,4}\0/.test(text)) scanner.fail('this is not UTF-8 text (UTF-16?). Save it as UTF-8');
  return file.endsWith('.json') ? parseJsonBody(scanner, schema) : readBody(scanner, '');
}

export function parseTemplate(text: string, file: string): Expression {
  return readBareTemplate(new Scanner(text, file));
}

function readBody(scanner: Scanner, end: '' | '}'): Body {
  const body: Body = { attributes: new Map(), blocks: [] };
  while (scanner.peek(true) !== end) {
    const line = scanner.line();
    const name = scanner.identifier(end ? 'an attribute, a block or "}"' : 'an attribute or a block');
    if (scanner.accept('=')) {
      if (body.attributes.has(name)) scanner.fail(`the attribute ${name} is set twice`);
      body.attributes.set(name, { name, value: readExpression(scanner), line });
    } else {
      body.blocks.push(readBlock(scanner, name, line));
    }
    const next = scanner.peek();
    if (next !== '\n' && next !== end) scanner.fail(next ? 'expected a new line' : 'expected "}"');
  }
  return body;
}

function readBlock(scanner: Scanner, type: string, line: number): Block {
  const labels = [];
  while (!scanner.accept('{')) {
    const label = scanner.peek() === '"' ? literalText(readQuoted(scanner)) : scanner.tryIdentifier();
    labels.push(label ?? scanner.fail('expected "=", a label or "{"'));
  }
  scanner.descend();
  const body = readBody(scanner, '}');
  scanner.ascend();
  scanner.at++;
  return { type, labels, body, line };
}

export function tryParse(text: string, file: string, schema?: BlockSchema): Body | HclSyntaxError {
  try {
    return parseHcl(text, file, schema);
  } catch (error) {
    if (error instanceof HclSyntaxError) return error;
    throw error;
  }
}
