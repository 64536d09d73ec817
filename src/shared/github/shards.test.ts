import fc from 'fast-check';
import { expect, it } from 'vitest';
import { detectOutputs } from './detect-outputs.ts';
import { makeShards } from './shards.ts';

function environment(name, count, upstreamOf = () => undefined) {
  const path = (index) => `live/${name}/eu-central-1/services/service-${index}`;
  const units = Array.from({ length: count }, (_, index) => {
    const dependsOn = [upstreamOf(index) ?? []].flat().map(path);
    return { path: path(index), environment: name, status: 'changed', reasons: [], dependsOn };
  });
  const planCloud = {
    'aws-role': `arn:aws:iam::123456789012:role/terrace-plan-${name}`,
    'aws-region': 'eu-central-1',
  };
  return { name, units, planCloud, tools: '' };
}

it('puts each unit in one job, with everything that it depends on', () => {
  const upstreams = fc.array(fc.option(fc.nat(39), { nil: undefined, freq: 2 }), {
    minLength: 40,
    maxLength: 40,
  });
  const property = fc.property(upstreams, fc.integer({ min: 1, max: 50 }), (edges, size) => {
    const prod = environment('prod', 40, (index) => (edges[index] < index ? edges[index] : undefined));
    const shards = makeShards([prod], size);
    const jobOf = new Map(
      shards.flatMap(({ id, units }) => units.map((unit) => [unit.slice('prod:'.length), id])),
    );
    expect([jobOf.size, shards.flatMap(({ units }) => units).length]).toEqual([40, 40]);
    for (const { path, dependsOn } of prod.units) {
      for (const upstream of dependsOn) expect(jobOf.get(upstream)).toBe(jobOf.get(path));
    }
  });
  fc.assert(property, { seed: 5, numRuns: 50 });
});

it("keeps 10,000 units within GitHub's matrix and output limits", () => {
  const environments = [
    environment('chain', 2000, (index) => (index > 0 ? index - 1 : undefined)),
    environment('large', 6000),
  ];
  for (let index = 0; index < 100; index++) environments.push(environment(`tenant-${index}`, 20));
  const shards = makeShards(environments, 10);
  expect(shards.length).toBeGreaterThan(200);
  expect(shards.length).toBeLessThanOrEqual(256);
  expect(shards.filter((shard) => shard.environment === 'chain')).toHaveLength(1);
  const sizes = shards.filter((shard) => shard.environment === 'large').map(({ units }) => units.length);
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);

  const outputs = detectOutputs({ environments, shards });
  expect(outputs).toMatchObject({ count: 10_000, units: '', plan: true });
  expect(JSON.stringify(outputs).length * 2).toBeLessThan(200_000);
});

it('refuses more environments than a matrix holds', () => {
  const environments = Array.from({ length: 257 }, (_, index) => environment(`e${index}`, 1));
  expect(() => makeShards(environments, 50)).toThrow('257 environments have units to plan');
});
