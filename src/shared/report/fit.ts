import { fence, fenceLine, folded, paragraphs, table } from './markdown.ts';
import { figure } from './text.ts';

// Sizes are bytes of UTF-8. No count of characters is larger, so they hold whichever way GitHub counts.

/** Of a comment or of an issue's body. */
export const COMMENT_LIMIT = 65_536;
export const SUMMARY_LIMIT = 1024 * 1024;

export function sizeOf(text: string): number {
  return Buffer.byteLength(text);
}

/** Gives the most that fits in `room`, or its shortest form when nothing does. */
export type Render = (room: number) => string;

export interface Section {
  render: Render;
  /** The part of the limit that it may take before later sections have had their turn. */
  share: number;
}

/**
 * Every section first gets its shortest form, then its share, then what is left. A string has one form.
 * The heading is always kept, so it holds the counts that must never be lost, and stays under 1,000 bytes.
 */
export function fit(
  heading: string,
  sections: readonly (Section | string | false | undefined)[],
  limit: number,
): string {
  const cost = (text: string) => (text ? sizeOf(text) + 2 : 0);
  const parts = sections.flatMap((section) => {
    if (!section) return [];
    return {
      ...(typeof section === 'string' ? { render: () => section, share: 0 } : section),
      text: '',
      room: -Infinity,
    };
  });
  let left = limit - sizeOf(heading) - 1;
  for (const allowance of [() => 0, (share: number) => share * limit, () => Infinity]) {
    for (const part of parts) {
      const available = left + cost(part.text);
      const room = Math.min(available, allowance(part.share)) - 2;
      if (room <= part.room) continue;
      part.room = room;
      const text = part.render(room);
      if (cost(text) > available) continue;
      left = available - cost(text);
      part.text = text;
    }
  }
  return `${paragraphs(heading, ...parts.map(({ text }) => text))}\n`;
}

/** Renders items from the start for as long as they fit, allowing two bytes between them. */
function take<T>(items: readonly T[], render: (item: T) => string, room: number): string[] {
  const taken: string[] = [];
  for (const item of items) {
    const text = render(item);
    room -= sizeOf(text) + 2;
    if (room < 0) break;
    taken.push(text);
  }
  return taken;
}

/** Room for the line that counts what was left out, and for the markup around what was not. */
export const FRAME = 120;

function leftOut(total: number, shown: number): string {
  if (shown === total) return '';
  return shown === 0
    ? `${figure(total)} not shown, for lack of room.`
    : `… and ${figure(total - shown)} more.`;
}

/** More rows than this would push the next section off the screen, so the rest are folded. */
const OPEN_ROWS = 12;

/** Shows the first few items, folds as many more as fit, and counts the rest. */
export function listing<T>(
  items: readonly T[],
  render: (item: T) => string,
  join: (rows: string[]) => string = (rows) => rows.join('\n'),
  open = OPEN_ROWS,
): Render {
  return (room) => {
    const rows = take(items, render, room - FRAME - 2 * sizeOf(join([])));
    const more = leftOut(items.length, rows.length);
    if (rows.length <= open * 1.5) return paragraphs(rows.length > 0 && join(rows), more);
    const rest = folded(`${figure(items.length - open)} more`, paragraphs(join(rows.slice(open)), more));
    return paragraphs(join(rows.slice(0, open)), rest);
  };
}

/** `row` gives a line from `tableRow`. */
export function tableListing<T>(
  titles: string[],
  items: readonly T[],
  row: (item: T) => string,
  open?: number,
): Render {
  return listing(items, row, (rows) => table(titles, rows), open);
}

export function fenced(language: string, lines: readonly string[]): Render {
  return (room) => {
    const shown = take(lines, fenceLine, room - FRAME);
    const more = leftOut(lines.length, shown.length);
    return fence(language, more ? [...shown, more] : shown);
  };
}

/** Puts text that is always there, such as a heading, around a part that shrinks. */
export function framed(frame: (body: string) => string, body: Render): Render {
  const size = sizeOf(frame('x'));
  return (room) => frame(body(room - size));
}

export function titled(title: string, share: number, body: Render): Section {
  return { share, render: framed((text) => paragraphs(`### ${title}`, text), body) };
}

/** Shares the room between blocks, so that a huge one shortens no small one. Later blocks go first. */
export function evenly(blocks: readonly Render[], smallest: number, open = Infinity): Render {
  let sized: { block: Render; whole: string }[] | undefined;
  return (room) => {
    if (room < smallest) return leftOut(blocks.length, 0);
    sized ??= blocks.map((block) => ({ block, whole: block(Infinity) }));
    const sizes = sized.map(({ whole }) => sizeOf(whole) + 2);
    const most = Math.max(largestShare(sizes, room - FRAME - 8) - 2, smallest);
    const render = ({ block, whole }: { block: Render; whole: string }) =>
      sizeOf(whole) <= most ? whole : block(most);
    return listing(sized, render, (rows) => rows.join('\n\n'), open)(room);
  };
}

/** The size to which the largest must be cut for all to fit. */
function largestShare(sizes: number[], room: number): number {
  for (const [index, size] of sizes.sort((a, b) => a - b).entries()) {
    const share = Math.floor(room / (sizes.length - index));
    if (size > share) return share;
    room -= size;
  }
  return Infinity;
}
