import { diffArrays } from 'diff/lib/diff/array.js';
import type {
  AttributeChange,
  ChangeAction,
  PlanDescription,
  ResourceChange,
  ShownValue,
} from '../plan/plan-report.ts';
import { type Render, fenced, sizeOf } from './fit.ts';
import { fence } from './markdown.ts';
import { clip, clipMiddle, commonPrefixLength, counted } from './text.ts';

// Each line starts with the sign by which a `diff` block, and our terminal text, colours it.

const LONGEST_VALUE = 300;
const LONGEST_PAIR = 80;
const MOST_LINES = 20;
const CONTEXT = 30;

const ACTIONS: Record<ChangeAction, { sign: string; verb: string }> = {
  create: { sign: '+', verb: 'add' },
  update: { sign: '!', verb: 'change' },
  replace: { sign: '-', verb: 'replace' },
  delete: { sign: '-', verb: 'destroy' },
  import: { sign: '+', verb: 'import' },
  move: { sign: '!', verb: 'move' },
  forget: { sign: '!', verb: 'forget' },
};

const CAUSES: Record<NonNullable<ResourceChange['cause']>, string> = {
  tainted: 'it is tainted',
  triggered: 'by replace_triggered_by',
  requested: 'by a -replace argument',
};

const name = (text: string) => clipMiddle(text, LONGEST_VALUE);

export function changeLine(change: Omit<ResourceChange, 'attributes'>): string {
  const { sign, verb } = ACTIONS[change.action];
  const remarks = [
    change.previousAddress !== undefined && `from ${name(change.previousAddress)}`,
    change.imported && change.action !== 'import' && 'imported',
    change.cause && CAUSES[change.cause],
    change.possible && 'possibly: it depends on a value that is not known yet',
    change.action === 'forget' && 'it leaves the state and is not destroyed',
  ].filter(Boolean);
  return `${sign} ${verb} ${name(change.address)}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`;
}

function driftLine({ action, address }: ResourceChange): string {
  return action === 'delete' ? `- ${name(address)} was deleted` : `! ${name(address)} was changed`;
}

function valueText(value: ShownValue): string {
  if (value.kind === 'value') return value.text;
  return value.kind === 'unknown' ? '(known after apply)' : '(hidden)';
}

/** Two texts without most of the start and the end that they share. */
function aroundDifference(before: string, after: string): [string, string] {
  const [old, next] = [Array.from(before), Array.from(after)];
  const start = commonPrefixLength(old, next);
  const end = commonPrefixLength(old.slice(start).reverse(), next.slice(start).reverse());
  const [from, spare] = [Math.max(0, start - CONTEXT), Math.max(0, end - CONTEXT)];
  const cut = (characters: string[]) =>
    `${from > 0 ? '…' : ''}${characters.slice(from, characters.length - spare).join('')}${spare > 0 ? '…' : ''}`;
  return [cut(old), cut(next)];
}

/** The lines of a JSON string, still escaped. */
function stringLines(json: string): string[] {
  if (!json.startsWith('"')) return [json];
  const unescaped = (escape: string, character: string) =>
    character === 'n' ? '\n' : character === '"' ? '"' : escape;
  return json.slice(1, -1).replace(/\\(.)/g, unescaped).split('\n');
}

function signed(sign: string, lines: string[]): string[] {
  const more = lines.length > MOST_LINES ? [`… ${counted(lines.length - MOST_LINES, 'more line')}`] : [];
  return [...lines.slice(0, MOST_LINES), ...more].map((line) => `${sign}       ${clip(line, LONGEST_VALUE)}`);
}

/** Shows where two long values differ, since their starts are often the same. */
function longChange(before: string[], after: string[]): string[] {
  if (before.length === 1 && after.length === 1) {
    const [old, next] = aroundDifference(before.join(), after.join());
    const atCommas = (text: string) => text.split(/(?<=,)/);
    const scattered = Math.max(old.length, next.length) > LONGEST_VALUE && `${old}${next}`.includes(',');
    return scattered
      ? pieceChanges(atCommas(old), atCommas(next))
      : [...signed('-', [old]), ...signed('+', [next])];
  }
  return pieceChanges(before, after);
}

function pieceChanges(before: string[], after: string[]): string[] {
  // The bound keeps the time linear. Past it, the value is as good as new.
  const parts = diffArrays(before, after, { maxEditLength: 100 });
  if (!parts) return [...signed('-', before), ...signed('+', after)];
  return parts.flatMap(({ added, removed, value }) =>
    added || removed ? signed(added ? '+' : '-', value) : [],
  );
}

function attributeLines({ path, before, after, forcesReplacement }: AttributeChange): string[] {
  const remark = forcesReplacement ? '  # forces replacement' : '';
  const changed = forcesReplacement ? '!' : '~';
  if (!before || !after) {
    const value = before ?? after;
    const sign = before ? '-' : after ? '+' : changed;
    const lines = value?.kind === 'value' ? stringLines(value.text) : [];
    if (lines.length > 2) return [`${sign}     ${name(path)}:${remark}`, ...signed(sign, lines)];
    const text = value ? ` = ${clip(valueText(value), LONGEST_VALUE)}` : '';
    return [`${sign}     ${name(path)}${text}${remark}`];
  }
  const [old, next] = [valueText(before), valueText(after)];
  if (old.length + next.length > LONGEST_PAIR && before.kind === 'value' && after.kind === 'value') {
    return [`${changed}     ${name(path)}:${remark}`, ...longChange(stringLines(old), stringLines(next))];
  }
  return [
    `${changed}     ${name(path)} = ${clip(old, LONGEST_VALUE)} → ${clip(next, LONGEST_VALUE)}${remark}`,
  ];
}

/** A whole resource has dozens of attributes with no value to show, which would bury the rest. */
function withBlanksJoined({ action, attributes }: ResourceChange): AttributeChange[] {
  const isBlank = ({ before, after, forcesReplacement }: AttributeChange) =>
    action === 'delete' ? before?.kind === 'hidden' : after?.kind === 'unknown' && !forcesReplacement;
  const blanks = attributes.filter(isBlank);
  const [first] = blanks;
  if (action === 'update' || !first || blanks.length < 3) return attributes;
  const value = action === 'delete' ? { before: first.before } : { after: first.after };
  const joined = { path: `${first.path} and ${blanks.length - 1} more`, ...value };
  return [...attributes.filter((attribute) => !isBlank(attribute)), joined];
}

/** `most` is how many attributes of each resource are shown. */
export function diffLines({ changes, outputs, drift }: Partial<PlanDescription>, most = Infinity): string[] {
  const block = (heading: string, attributes: AttributeChange[]) => {
    const more = attributes.length - most;
    const rest = more > 0 && most > 0 ? [`      … ${counted(more, 'more attribute')}`] : [];
    return [heading, ...attributes.slice(0, most).flatMap(attributeLines), ...rest];
  };
  const outside = (drift ?? []).flatMap((change) => block(driftLine(change), change.attributes));
  const planned = (changes ?? []).flatMap((change) => block(changeLine(change), withBlanksJoined(change)));
  return [
    ...(changes && outside.length > 0 ? ['# Changed outside the code'] : []),
    ...outside,
    ...(outside.length > 0 && planned.length > 0 ? ['# Planned'] : []),
    ...planned,
    ...(outputs?.length ? block('! change outputs', outputs) : []),
  ];
}

/** Gives up attributes before it gives up resources. */
export function diffBlock(description: Partial<PlanDescription>): Render {
  const forms = new Map<number, string>();
  return (room) => {
    for (const most of room > 0 ? [Infinity, 5] : []) {
      const form = forms.get(most) ?? fence('diff', diffLines(description, most));
      forms.set(most, form);
      if (sizeOf(form) <= room) return form;
    }
    return fenced('diff', diffLines(description, 0))(room);
  };
}
