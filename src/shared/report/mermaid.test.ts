import { expect, test } from 'vitest';
import { times } from '../../../test/support/reports.ts';
import { mermaidGraph } from './mermaid.ts';

const unit = (path, dependsOn = [], mark = undefined, environment = 'default') => ({
  path,
  environment,
  dependsOn,
  mark,
});

test('arrows follow the order of applying, within each environment, and affected units are marked', () => {
  const units = ['dev', 'prod'].flatMap((name) => [
    unit('net', [], name === 'dev' ? 'changed' : undefined, name),
    unit('app', ['net', 'missing'], undefined, name),
  ]);
  expect(mermaidGraph(units).split('\n').slice(0, 7)).toEqual([
    'flowchart LR',
    '  n0["net#32;#40;dev#41;<br>changed"]:::changed',
    '  n1["app#32;#40;dev#41;"]:::quiet',
    '  n2["net#32;#40;prod#41;"]:::quiet',
    '  n3["app#32;#40;prod#41;"]:::quiet',
    '  n0 --> n1',
    '  n2 --> n3',
  ]);
});

test.each([
  ['a chain', times(2000, (index) => unit(`live/u${index}`, [`live/u${index - 1}`], 'dependent'))],
  ['a hub', times(10_000, (index) => unit(`live/u${index}`, index > 0 ? ['live/u0'] : [], 'dependent'))],
  [
    'a dense graph',
    times(60, (index) =>
      unit(
        `u${index}`,
        times(index, (other) => `u${other}`),
      ),
    ),
  ],
  ['many environments', times(3000, (index) => unit('app', [], 'changed', `e${index}`))],
  ['long names', times(390, (index) => unit(`${'名'.repeat(200)}${index}`))],
])('%s stays within what GitHub renders, and every unit is counted', (_, units) => {
  const graph = mermaidGraph(units);
  expect(graph.length).toBeLessThan(50_000);
  expect(graph.split(' --> ').length).toBeLessThanOrEqual(500);
  const sizes = graph
    .match(/\[".*"\]/g)
    .map((label) => Number(/<br>([\d,]+) units/.exec(label)?.[1].replace(',', '') ?? 1));
  expect(sizes.reduce((sum, size) => sum + size)).toBe(units.length);
});

test('in a large repository the affected units keep their names', () => {
  const units = [
    unit('live/net', [], 'changed'),
    ...times(5000, (index) => unit(`live/apps/a${index}`, ['live/net'])),
  ];
  expect(mermaidGraph(units)).toContain(
    'n0["live/net<br>changed"]:::changed\n  n1["live/apps/#42;<br>5,000 units"]:::quiet\n  n0 --> n1',
  );
});
