import { TerraceError } from '../errors.ts';
import { hiddenFault } from '../repo/text-faults.ts';

export const MAX_NESTING = 256;

export class HclSyntaxError extends TerraceError {
  readonly file: string;
  readonly line: number;
  /** The message without the place. It quotes nothing from the file. */
  readonly reason: string;

  constructor(file: string, line: number, reason: string) {
    super(`${file}:${line}: ${reason}`);
    this.file = file;
    this.line = line;
    this.reason = reason;
  }
}

const IDENTIFIER = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const [TAB, LF, CR, SPACE, HASH, STAR, SLASH] = [9, 10, 13, 32, 35, 42, 47];

/** A position in a file's text, and the small pieces that the grammar is made of. */
export class Scanner {
  readonly text: string;
  readonly file: string;
  at: number;
  /** Inside brackets and parentheses a line break is only space. */
  multiline = false;
  #depth = 0;
  #line = 1;
  #nextBreak: number;

  constructor(text: string, file: string) {
    this.text = text;
    this.file = file;
    this.at = 0;
    this.#nextBreak = text.indexOf('\n');
  }

  line(): number {
    while (this.#nextBreak >= 0 && this.#nextBreak < this.at) {
      this.#line++;
      this.#nextBreak = this.text.indexOf('\n', this.#nextBreak + 1);
    }
    return this.#line;
  }

  fail(reason: string): never {
    const line = this.line();
    throw new HclSyntaxError(this.file, line, hiddenFault(this.text, line) ?? reason);
  }

  descend(): void {
    if (++this.#depth > MAX_NESTING) this.fail(`nested more than ${MAX_NESTING} deep`);
  }

  ascend(): void {
    this.#depth--;
  }

  /** Moves past space and comments. Returns the next character, which is empty at the end. */
  peek(multiline = this.multiline): string {
    const { text } = this;
    for (let at = this.at; at < text.length;) {
      const code = text.charCodeAt(at);
      if (code === SPACE || code === TAB || (code === LF && multiline)) {
        at++;
      } else if (code === CR && text.charCodeAt(at + 1) === LF) {
        at++;
      } else if (code === HASH || (code === SLASH && text.charCodeAt(at + 1) === SLASH)) {
        at = text.indexOf('\n', at);
        if (at < 0) break;
      } else if (code === SLASH && text.charCodeAt(at + 1) === STAR) {
        this.at = at;
        at = text.indexOf('*/', at + 2) + 2;
        if (at === 1) this.fail('this comment is never closed');
      } else {
        this.at = at;
        return text.charAt(at);
      }
    }
    this.at = text.length;
    return '';
  }

  accept(token: string): boolean {
    this.peek();
    if (!this.text.startsWith(token, this.at)) return false;
    this.at += token.length;
    return true;
  }

  expect(token: string): void {
    if (!this.accept(token)) this.fail(`expected "${token}"`);
  }

  /** `pattern` must be sticky. */
  match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return undefined;
    return this.text.slice(this.at, (this.at = pattern.lastIndex));
  }

  tryIdentifier(): string | undefined {
    this.peek();
    return this.match(IDENTIFIER);
  }

  identifier(what: string): string {
    return this.tryIdentifier() ?? this.fail(`expected ${what}`);
  }

  acceptKeyword(keyword: string): boolean {
    this.peek();
    const start = this.at;
    if (this.text.startsWith(keyword, start) && this.match(IDENTIFIER) === keyword) return true;
    this.at = start;
    return false;
  }
}
