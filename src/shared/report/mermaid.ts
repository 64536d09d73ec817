import type { UnitSummary } from '../detect/detection.ts';
import { type UnitName, unitId } from '../detect/unit.ts';
import { groupBy } from '../group-by.ts';
import type { Section } from './fit.ts';
import { sizeOf } from './fit.ts';
import { folded } from './markdown.ts';
import { clipMiddle, commonPrefixLength, counted, inert, unitLabel } from './text.ts';

const TONES = {
  bad: 'fill:#ffebe9,stroke:#cf222e,color:#1f2328',
  good: 'fill:#dafbe1,stroke:#1a7f37,color:#1f2328',
  changed: 'fill:#fff8c5,stroke:#9a6700,color:#1f2328',
  waiting: 'fill:#ddf4ff,stroke:#0969da,color:#1f2328,stroke-dasharray:4',
  quiet: 'fill:#f6f8fa,stroke:#8c959f,color:#59636e',
};

const MARKS = {
  changed: 'changed',
  added: 'good',
  removed: 'bad',
  dependent: 'waiting',
  changes: 'changed',
  destroys: 'bad',
  replaces: 'bad',
  'no-changes': 'quiet',
  skipped: 'quiet',
  preview: 'waiting',
  deferred: 'waiting',
  failed: 'bad',
  blocked: 'waiting',
} satisfies Record<string, keyof typeof TONES>;

export interface GraphUnit extends UnitName, Pick<UnitSummary, 'dependsOn'> {
  /** A status or a result. Absent for a unit that is not affected. */
  mark?: keyof typeof MARKS;
}

interface GraphLimits {
  nodes: number;
  edges: number;
  size: number;
}

/** Mermaid's defaults, which GitHub keeps, refuse more than 500 edges or 50,000 characters. */
const RENDERABLE: GraphLimits = { nodes: 400, edges: 499, size: 49_000 };
/** What can still be read at the width of a comment. */
const READABLE: GraphLimits = { nodes: 24, edges: 48, size: 12_000 };

type Edge = [from: GraphUnit, to: GraphUnit];

function edgesOf(units: readonly GraphUnit[]): Edge[] {
  const byId = new Map(units.map((unit) => [unitId(unit), unit]));
  const byPath = new Map(units.map((unit) => [unit.path, unit]));
  return units.flatMap((unit) =>
    unit.dependsOn.flatMap((path): Edge[] => {
      const upstream = byId.get(unitId({ path, environment: unit.environment })) ?? byPath.get(path);
      return upstream ? [[upstream, unit]] : [];
    }),
  );
}

/** Labels are read as Markdown and then as HTML, so all but the plainest characters become entity codes. */
function labelText(text: string): string {
  const unsafe = /^[^a-z]|[^a-z\d/.-]|(?<=www)\./giu;
  return inert(clipMiddle(text, 80)).replace(unsafe, (character) => `#${character.codePointAt(0) ?? 0};`);
}

function nodeLine([first, ...others]: [GraphUnit, ...GraphUnit[]], index: number): string {
  const folders = first.path.split('/');
  const shared = others.reduce(
    (length, { path }) => Math.min(length, commonPrefixLength(folders, path.split('/'))),
    folders.length,
  );
  const title = others.length === 0 ? unitLabel(first) : [...folders.slice(0, shared), '*'].join('/');
  const caption = [others.length > 0 && counted(others.length + 1, 'unit'), first.mark?.replace('-', ' ')];
  const label = [labelText(title), caption.filter(Boolean).join(': ')].filter(Boolean).join('<br>');
  return `  n${index}["${label}"]:::${first.mark ? MARKS[first.mark] : 'quiet'}`;
}

function draw(groups: [GraphUnit, ...GraphUnit[]][], edges: Edge[], limits: GraphLimits): string | undefined {
  if (groups.length > limits.nodes) return undefined;
  const nodes = new Map(groups.flatMap((group, index) => group.map((unit) => [unit, `n${index}`])));
  const arrows = new Set(
    edges
      .map((edge) => edge.map((unit) => nodes.get(unit)))
      .flatMap(([from, to]) => (from === to ? [] : `  ${[from, to].join(' --> ')}`)),
  );
  if (arrows.size > limits.edges) return undefined;
  const styles = Object.entries(TONES).map(([tone, style]) => `  classDef ${tone} ${style}`);
  const text = ['flowchart LR', ...groups.map(nodeLine), ...arrows, ...styles].join('\n');
  return sizeOf(text) <= limits.size ? text : undefined;
}

/** Merges units that are alike, in ever coarser ways, until the graph is within the limits. */
function drawWithin(units: readonly GraphUnit[], edges: Edge[], limits: GraphLimits): string | undefined {
  const upstreams = new Set(edges.map(([from]) => from));
  const dependents = new Set(edges.map(([, to]) => to));
  const place = (unit: GraphUnit) => [unit.mark, upstreams.has(unit), dependents.has(unit)].join();
  const alike = (unit: GraphUnit) => `${place(unit)},${unit.environment}`;
  const groupings: ((unit: GraphUnit) => string)[] = [
    unitId,
    (unit) => (unit.mark ? unitId(unit) : alike(unit)),
    (unit) => (upstreams.has(unit) ? unitId(unit) : alike(unit)),
    alike,
    place,
    ({ mark }) => mark ?? '',
  ];
  for (const keyOf of groupings) {
    const text = draw([...groupBy(units, keyOf).values()], edges, limits);
    if (text !== undefined) return text;
  }
  return undefined;
}

/** A flowchart with arrows in the order of applying. It has no fence around it. */
export function mermaidGraph(units: readonly GraphUnit[]): string {
  const text = drawWithin(units, edgesOf(units), RENDERABLE);
  if (text === undefined) throw new Error('One node for each mark must be within the limits.');
  return `${text}\n`;
}

/** Only the units that are linked to another, since the table says all there is about the rest. */
export function graphSection(all: readonly GraphUnit[]): Section | undefined {
  const edges = edgesOf(all);
  const units = [...new Set(edges.flat())];
  const text = edges.length > 0 ? drawWithin(units, edges, READABLE) : undefined;
  if (text === undefined) return undefined;
  const graph = `\`\`\`mermaid\n${text}\n\`\`\``;
  const block = units.length > READABLE.nodes / 2 ? folded('Graph of the affected units', graph) : graph;
  return { share: 0.2, render: (room) => (sizeOf(block) <= room ? block : '') };
}
