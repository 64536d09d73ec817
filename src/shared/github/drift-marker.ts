import * as z from 'zod';
import type { IssueState } from '../drift/issue-state.ts';
import { TerraceError } from '../errors.ts';
import { unicodeEscapes } from '../report/text.ts';

const VERSION = 1;
/** Only the first line counts, since the text below it quotes plans. Every later format keeps this frame. */
const MARKER = /^\s*<!-- terrace-drift:(\d+) (.*?) -->\s*/;

const time = z.iso.datetime();
const State = z.object({
  environment: z.string(),
  path: z.string().optional(),
  result: z.enum(['clean', 'drifted', 'unapplied', 'failed']),
  digest: z.string(),
  since: time,
  changed: time,
  waiting: z.record(time, z.string()).optional(),
});

/** The first line of an issue. What could end a comment, or a line, is written as JSON escapes. */
export function writeMarker(state: IssueState): string {
  const json = JSON.stringify(state).replace(/[<>@#]|(?<=-)-|[^ -~]/g, unicodeEscapes);
  return `<!-- terrace-drift:${VERSION} ${json} -->\n`;
}

/** Undefined for an issue that is not about drift. */
export function readMarker(body: string, number: number): { state: IssueState; text: string } | undefined {
  const [marker, version, json = ''] = MARKER.exec(body) ?? [];
  if (marker === undefined) return undefined;
  if (Number(version) !== VERSION) {
    throw new TerraceError(
      `Issue #${number} has a drift marker of format ${String(version)}, and this release of Terrace reads format ${VERSION}. Use the release that wrote it, or a later one.`,
    );
  }
  try {
    return { state: State.parse(JSON.parse(json)), text: body.slice(marker.length) };
  } catch {
    throw new TerraceError(
      `The hidden first line of issue #${number} is damaged. Restore it from the issue's edit history, or delete that line to have a new issue opened.`,
    );
  }
}
