import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { describe, expect, test } from 'vitest';
import { commit } from '../../../test/support/reports.ts';
import { renderApply } from './apply.ts';
import { renderChecks } from './checks.ts';
import { renderComment } from './comment.ts';
import { renderDetection } from './detection.ts';
import { issueTitle, renderDriftIssue, renderSummaryIssue } from './drift-issue.ts';
import { renderDrift } from './drift.ts';
import { code, fence, prose, table, tableRow } from './markdown.ts';
import { mermaidGraph } from './mermaid.ts';
import { renderPlanDifference } from './plan-difference.ts';
import { applyText, checkText, detectionText, driftText, planText } from './terminal.ts';

// prettier-ignore
const fragments = [
  '`', '``', '```', '`'.repeat(90), '~~~', '\n', '\r', '\r\n', '\n\n', '\t', ' ', '    ', '\\', '|', '\\|', '"', "'", '(', ')', '.', ':', ',',
  '@octocat', '@acme/team', '#12', 'GH-12', 'acme/app#3', 'deadbeef', '3f2a9c1d', 'JIRA-1', 'a@example.com', 'www.example.com', 'www', 'https://example.com',
  '<!-- terrace:drift {} -->', '<!--', '-->', '</details>', '</summary>', '</code>', '<img src=x>', '<', '>', '&#64;', '&lt;',
  '[a](b)', '![a](b)', '[^1]', '[a]: b', '*', '**', '_', '~~', '# ', '> ', '- ', '1.', '1)', '- [ ] ', '---', '===', ':smile:', '$x$', '$$',
  '"]', '-->', '%%{init:{}}%%', 'click n0', 'direction TB', 'fa:fa-x', '#quot;', ';', 'end',
  '\u001b[31m', '\u001b]8;;x\u0007', '\u009b', '\u0000', '\u202e', '\u2028', '\u00a0', '\ud800', '😀', 'ü', '::error::', '##[error]', 'word',
];
const hostile = fc
  .array(
    fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...fragments) },
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
    { maxLength: 6 },
  )
  .map((parts) => parts.join(''));
const few = (item) => fc.array(item, { maxLength: 3 });
const value = fc
  .oneof(
    hostile,
    hostile.map((text) => JSON.stringify(`${text}\n${'x'.repeat(50)}`)),
  )
  .map((text) => ({ kind: 'value', text }));
const attribute = fc.record(
  { path: hostile, before: value, after: value, forcesReplacement: fc.boolean() },
  { requiredKeys: ['path'] },
);
const change = fc.record(
  {
    address: hostile,
    action: fc.constantFrom('create', 'update', 'replace', 'delete', 'move'),
    attributes: few(attribute),
    previousAddress: hostile,
  },
  { requiredKeys: ['address', 'action', 'attributes'] },
);
const finding = fc.record({
  check: hostile,
  severity: fc.constantFrom('error', 'warning'),
  message: hostile,
  path: hostile,
});
const unit = fc.record({
  path: hostile,
  environment: hostile,
  status: fc.constantFrom('changed', 'removed', 'dependent'),
  result: fc.constantFrom('changes', 'no-changes', 'preview', 'failed', 'blocked'),
  applyResult: fc.constantFrom('applied', 'failed', 'next-round'),
  driftResult: fc.constantFrom('drifted', 'unapplied', 'failed'),
  reasons: few(hostile),
  message: hostile,
  changes: few(change),
  drift: few(change),
  outputs: few(attribute),
  findings: few(finding),
  cost: fc.record({ currency: hostile, monthlyDifference: fc.integer() }),
  digest: hostile,
});
const reports = fc
  .record({
    units: fc.array(unit, { minLength: 1, maxLength: 3 }),
    notes: few(hostile),
    failures: few(hostile),
    environment: hostile,
    problems: few(fc.record({ path: hostile, message: hostile })),
  })
  .map((input) => {
    const units = input.units.map((each, index) => ({
      ...each,
      dependsOn: input.units.slice(0, index).map(({ path }) => path),
    }));
    return {
      plan: { ...input, commit, units },
      apply: { ...input, commit, units: units.map((each) => ({ ...each, result: each.applyResult })) },
      drift: { ...input, commit, units: units.map((each) => ({ ...each, result: each.driftResult })) },
      checks: {
        ran: [{ check: input.environment, targets: 1 }],
        findings: units[0].findings,
        notes: input.notes,
      },
    };
  });

const parse = (text) => fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

/** What GitHub acts on in text outside code: mentions, references, commits, emoji, maths and addresses. */
const LIVE_TEXT = /[@$<>&\\[\]`*_~|]|#\d|[a-z]-\d|\b[\da-f]{7,}\b|:\w+:|www\.|:\/\//i;
const TERMINAL_ESCAPE = /[^\P{Cc}\n]|[\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const OUR_HTML = /^(?:<\/?(?:br|sub|details|summary|p)>|<code>[^<>\n]*<\/code>|[\w ,;:()]|\n)*$/;
const MERMAID_LINE =
  /^(?:flowchart LR| {2}n\d+\["(?:[a-z\d/.-]|#\d+;)*(?:<br>[\w ,:]+)?"\]:::\w+| {2}n\d+ --> n\d+| {2}classDef \w+ [\w:#,-]+)$/i;

function expectInert(markdown, limit) {
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(limit);
  expect(markdown).not.toContain('<!--');
  expect(markdown).not.toMatch(TERMINAL_ESCAPE);
  const nodes = nodesOf(parse(`${markdown}\nThe end`));
  const of = (type) => nodes.filter((node) => node.type === type);
  const html = of('html').map((node) => node.value);
  const offending = [
    ...nodes.filter(({ type }) =>
      /image|definition|Reference|delete|blockquote|thematicBreak|break/.test(type),
    ),
    ...of('text').filter((node) => LIVE_TEXT.test(node.value.replace('#4242', ''))),
    ...html.filter((text) => !OUR_HTML.test(text)),
    ...of('link').filter(({ url }) => !url.startsWith('https://github.example/')),
    ...of('list').filter(
      (list) =>
        list.ordered ||
        nodesOf(list)
          .slice(1)
          .some(({ type }) => type === 'list'),
    ),
    ...of('table').filter(({ children }) => new Set(children.map((row) => row.children.length)).size > 1),
    ...of('code').filter(({ lang }) => !['diff', 'text', 'sh', 'hcl', 'mermaid'].includes(lang)),
    ...of('code').flatMap(({ lang, value }) =>
      lang === 'mermaid' ? value.split('\n').filter((line) => !MERMAID_LINE.test(line)) : [],
    ),
  ];
  expect(offending).toEqual([]);
  expect(html.join().split('<details>').length).toBe(html.join().split('</details>').length);
  expect(nodes.at(-1)).toMatchObject({ type: 'text', value: 'The end' });
}

describe('text from plans and paths', () => {
  const details = {
    commit,
    repository: 'acme/app',
    repositoryUrl: 'https://github.example/acme/app',
    applyWorkflow: 'apply.yml',
  };

  test('stays text in every document, at any limit', () => {
    const limits = fc.oneof(fc.integer({ min: 1000, max: 5000 }), fc.constant(65_536));
    const property = fc.property(reports, limits, ({ plan, apply, drift, checks }, limit) => {
      const state = { environment: plan.environment, since: '2026-01-02T03:04:05Z' };
      const documents = [
        renderComment({ ...plan, checks, unplanned: plan.units.slice(2) }, limit),
        renderDetection(plan, limit),
        renderApply(apply, limit),
        renderChecks({ ...plan, checks }, limit),
        renderDrift(drift, limit),
        renderDriftIssue(drift.units[0], state, details, limit),
        renderSummaryIssue(drift.units, state, details, limit),
        renderPlanDifference(
          { pullRequest: 4242, reviewed: plan.units.slice(1), merged: plan.units.slice(0, 2) },
          limit,
        ),
      ];
      for (const document of documents) expectInert(document, limit);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('stays inside its span, cell, sentence and fence', () => {
    const property = fc.property(hostile, (text) => {
      const cells = table(['a', 'b'], [tableRow([code(text), prose(text)])]);
      expectInert(
        [code(text), prose(text), `- ${prose(text)}`, cells, fence('text', [text])].join('\n\n'),
        Infinity,
      );
      expect(parse(code(text)).children).toMatchObject([{ children: [{ type: 'inlineCode' }] }]);
    });
    fc.assert(property, { seed: 2, numRuns: 600 });
  });

  test('is shown as it was written, when it is printable', () => {
    for (const text of ['a|b', 'a`b', '`', '@team #1 <b>&amp;', 'aws_x.y["ü *"]', 'C:\\dir\\']) {
      const [, row] = parse(table(['name'], [tableRow([code(text)])])).children[0].children;
      expect(row.children[0].children).toMatchObject([{ type: 'inlineCode', value: text }]);
    }
    expect(prose('inputs.size changed (a.yaml), so run `terrace plan`.')).toBe(
      '`inputs.size` changed (`a.yaml`), so run `terrace plan`.',
    );
  });

  test('cannot drive a terminal or a runner, break a graph or mention anyone from a title', () => {
    const style = { color: false };
    const property = fc.property(reports, ({ plan, apply, drift, checks }) => {
      const texts = [
        detectionText(plan.units, plan.problems, style),
        planText(plan, style),
        applyText(apply, style),
        driftText(drift, style),
        checkText(checks, style),
      ];
      expect(texts.join('')).not.toMatch(TERMINAL_ESCAPE);
      expect(texts.join('')).not.toMatch(/^\s*::|##\[/m);
      for (const line of mermaidGraph(plan.units).trimEnd().split('\n')) expect(line).toMatch(MERMAID_LINE);
      expect(issueTitle(drift.units[0])).not.toMatch(/[@#`:<\p{C}]|gh-\d/iu);
    });
    fc.assert(property, { seed: 3, numRuns: 100 });
  });
});
