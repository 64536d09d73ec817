import { type ForClause, readExpression, readForClause } from './expression-parser.ts';
import type { Scanner } from './scanner.ts';
import type { Expression } from './syntax.ts';

/** Text comes a line at a time, because `~` strips no further than that and `<<-` looks at line starts. */
type Piece =
  | { kind: 'text'; text: string }
  | { kind: 'value' | 'if'; expression: Expression }
  | { kind: 'for'; clause: ForClause }
  | { kind: 'else' | 'endif' | 'endfor' };

const PLAIN_STRING = /"[^"\\$%\n]*"/y;
const QUOTED_TEXT = /[^"\\$%\n]+/y;
const LINE_TEXT = /[^$%\n]*\n?/y;
const ESCAPE = /\\(?:[nrt"\\]|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})/y;
const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\' };
const HEREDOC = /<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy;

export function readQuoted(scanner: Scanner): Expression {
  const plain = scanner.match(PLAIN_STRING);
  if (plain) return { kind: 'literal', value: plain.slice(1, -1) };
  scanner.at++;
  const pieces = new Pieces(scanner);
  for (;;) {
    pieces.addText(scanner.match(QUOTED_TEXT) ?? '');
    const next = scanner.text.charAt(scanner.at);
    if (next === '"') break;
    if (next === '\\') pieces.addText(readEscape(scanner));
    else if (next === '$' || next === '%') pieces.readMarked(next);
    else scanner.fail('this string is not closed on its line');
  }
  scanner.at++;
  return assemble(scanner, pieces.finish());
}

function readEscape(scanner: Scanner): string {
  const escape = scanner.match(ESCAPE) ?? scanner.fail('this backslash starts no known escape');
  return ESCAPED[escape.charAt(1)] ?? String.fromCodePoint(parseInt(escape.slice(2), 16));
}

export function readHeredoc(scanner: Scanner): Expression {
  const opening = scanner.match(HEREDOC) ?? scanner.fail('expected an expression');
  const indented = opening.startsWith('<<-');
  const marker = opening.slice(indented ? 3 : 2).trimEnd();
  const pieces = new Pieces(scanner);
  for (;;) {
    const end = scanner.text.indexOf('\n', scanner.at);
    const line = scanner.text.slice(scanner.at, end < 0 ? undefined : end);
    if (line.trim() === marker) {
      scanner.at += line.length;
      return assemble(scanner, indented ? unindent(pieces.finish()) : pieces.finish());
    }
    if (end < 0) scanner.fail('a heredoc is never closed');
    pieces.readLine();
  }
}

/** A template that runs to the end of the text, as in a template file or a string of the JSON form. */
export function readBareTemplate(scanner: Scanner): Expression {
  const pieces = new Pieces(scanner);
  while (scanner.at < scanner.text.length) pieces.readLine();
  return assemble(scanner, pieces.finish());
}

class Pieces {
  readonly #scanner: Scanner;
  readonly #list: Piece[] = [];
  #text = '';
  #stripNext = false;

  constructor(scanner: Scanner) {
    this.#scanner = scanner;
  }

  addText(text: string): void {
    this.#text += text;
  }

  readLine(): void {
    const scanner = this.#scanner;
    for (;;) {
      const text = scanner.match(LINE_TEXT) ?? '';
      this.#text += text;
      if (text.endsWith('\n') || scanner.at >= scanner.text.length) break;
      this.readMarked(scanner.text.charAt(scanner.at));
    }
    this.#endText();
  }

  /** At a `$` or `%`: an interpolation, a directive, the escape for one, or just that character. */
  readMarked(mark: string): void {
    const scanner = this.#scanner;
    if (scanner.text.charAt(scanner.at + 1) !== '{') {
      const escaped = scanner.text.startsWith(`${mark}{`, scanner.at + 1);
      this.#text += escaped ? `${mark}{` : mark;
      scanner.at += escaped ? 3 : 1;
      return;
    }
    scanner.at += 2;
    this.#endText();
    if (scanner.text.charAt(scanner.at) === '~') {
      scanner.at++;
      const previous = this.#list.at(-1);
      if (previous?.kind === 'text') previous.text = previous.text.trimEnd();
    }
    const outer = scanner.multiline;
    scanner.multiline = true;
    this.#list.push(
      mark === '$' ? { kind: 'value', expression: readExpression(scanner) } : readDirective(scanner),
    );
    this.#stripNext = scanner.accept('~}');
    if (!this.#stripNext) scanner.expect('}');
    scanner.multiline = outer;
  }

  finish(): Piece[] {
    this.#endText();
    return this.#list;
  }

  #endText(): void {
    if (this.#text === '') return;
    this.#list.push({ kind: 'text', text: this.#stripNext ? this.#text.trimStart() : this.#text });
    this.#text = '';
    this.#stripNext = false;
  }
}

function readDirective(scanner: Scanner): Piece {
  const kind = scanner.tryIdentifier();
  if (kind === 'if') return { kind, expression: readExpression(scanner) };
  if (kind === 'for') return { kind, clause: readForClause(scanner) };
  if (kind === 'else' || kind === 'endif' || kind === 'endfor') return { kind };
  return scanner.fail('expected if, else, endif, for or endfor after "%{"');
}

function unindent(pieces: Piece[]): Piece[] {
  const lineStarts = [];
  let indent = Infinity;
  let atLineStart = true;
  for (const piece of pieces) {
    if (atLineStart && piece.kind !== 'text') indent = 0;
    if (atLineStart && piece.kind === 'text') {
      const rest = piece.text.trimStart();
      if (rest !== '' || !piece.text.endsWith('\n')) {
        indent = Math.min(indent, piece.text.length - rest.length);
        lineStarts.push(piece);
      }
    }
    atLineStart = piece.kind === 'text' && piece.text.endsWith('\n');
  }
  for (const piece of lineStarts) piece.text = piece.text.slice(indent);
  return pieces;
}

function assemble(scanner: Scanner, pieces: Piece[]): Expression {
  const [only] = pieces;
  if (pieces.length === 1 && only?.kind === 'value') return only.expression;
  let position = 0;

  function sequence(...ends: (Piece['kind'] | undefined)[]): Expression {
    scanner.descend();
    const parts: Expression[] = [];
    let piece = pieces[position++];
    for (; !ends.includes(piece?.kind); piece = pieces[position++]) {
      const last = parts.at(-1);
      if (piece?.kind === 'text' && last?.kind === 'literal' && typeof last.value === 'string') {
        last.value += piece.text;
      } else {
        parts.push(part(piece));
      }
    }
    scanner.ascend();
    const [first = { kind: 'literal', value: '' }] = parts;
    const isText = parts.length <= 1 && first.kind === 'literal' && typeof first.value === 'string';
    return isText ? first : { kind: 'template', parts };
  }

  function part(piece: Piece | undefined): Expression {
    if (piece?.kind === 'text') return { kind: 'literal', value: piece.text };
    if (piece?.kind === 'value') return piece.expression;
    if (piece?.kind === 'for') {
      const body = { key: undefined, value: sequence('endfor'), condition: undefined, grouped: false };
      return { kind: 'joined', items: { kind: 'for', ...piece.clause, ...body } };
    }
    if (piece?.kind !== 'if') return scanner.fail('the directives of this template do not pair up');
    const whenTrue = sequence('else', 'endif');
    const whenFalse: Expression =
      pieces[position - 1]?.kind === 'else' ? sequence('endif') : { kind: 'literal', value: '' };
    return { kind: 'conditional', condition: piece.expression, whenTrue, whenFalse };
  }

  return sequence(undefined);
}
