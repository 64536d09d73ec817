import { clip, clipMiddle, inert, unicodeEscapes } from './text.ts';

// GitHub finds mentions, issue numbers, emoji and maths after it has parsed the Markdown, so backslashes and
// entities do not stop them. It leaves code alone. Foreign text is therefore either plain words or code.

const LONGEST_NAME = 400;
const LONGEST_SENTENCE = 1500;

/** With no run of three backticks left, three are enough to delimit anything. */
function literal(text: string): string {
  return inert(text).replace(/`{3,}/g, unicodeEscapes);
}

/** A name, such as a path or an address, as a code span. */
export function code(text: string): string {
  const content = literal(clipMiddle(text, LONGEST_NAME)) || ' ';
  return content.includes('`') ? `\`\`\` ${content} \`\`\`` : `\`${content}\``;
}

const PLAIN_WORD = /^(?!www$|[a-f]{7,}$)[a-z]+(?:['-][a-z]+)*$|^\d{1,3}(?:,\d{3})*$/i;

/** A sentence on one line: its words as they are, and whatever else it holds as code. */
export function prose(text: string): string {
  const words = clip(text, LONGEST_SENTENCE).match(/\(?`[^`]+`[).,;:]*(?!\S)|\S+/g) ?? [];
  const shown = words.map((word, index) => {
    const [, open = '', core = word, close = ''] = /^(\(?)([^]+?)([).,;:]{0,2})$/.exec(word) ?? [];
    const startsList = index === 0 && /^\d+[.)]$/.test(word);
    if (PLAIN_WORD.test(core) && !startsList) return word;
    return open + code(/^`([^`]+)`$/.exec(core)?.[1] ?? core) + close;
  });
  return shown.join(' ');
}

export function fenceLine(line: string): string {
  return literal(line);
}

export function fence(language: string, lines: readonly string[]): string {
  return ['```' + language, ...lines.map(fenceLine), '```'].join('\n');
}

/** A name inside a `<summary>`, where Markdown is not read. */
export function htmlCode(text: string): string {
  const content = inert(clipMiddle(text, LONGEST_NAME));
  return `<code>${content.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)}</code>`;
}

/** `summary` is HTML. */
export function folded(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** Cells are Markdown. A pipe ends a cell even inside code, and parsers disagree about a backslash before one. */
export function tableRow(cells: readonly string[]): string {
  const escaped = cells.map((cell) => cell.replace(/\\(?=\|)/g, unicodeEscapes).replaceAll('|', '\\|'));
  return `| ${escaped.join(' | ')} |`;
}

export function table(titles: readonly string[], rows: readonly string[]): string {
  return [tableRow(titles), tableRow(titles.map(() => ':--')), ...rows].join('\n');
}

export function alert(kind: 'NOTE' | 'IMPORTANT' | 'WARNING' | 'CAUTION', text: string): string {
  return `> [!${kind}]\n> ${text}`;
}

/** `text` is Markdown, and `url` is one that Terrace built. */
export function link(text: string, url: string): string {
  return `[${text}](<${new URL(url).href.replace(/[\\`|]/g, encodeURIComponent)}>)`;
}

export function paragraphs(...blocks: (string | false | undefined)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}
