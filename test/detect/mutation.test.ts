import fc from 'fast-check';
import { expect, test } from 'vitest';
import { render } from './render.ts';
import { apply, arrange, ROOT } from './scenario.ts';

const READS = [
  'yamldecode(file("@/data.yaml")).one',
  'yamldecode(file("@/data.yaml"))[local.pick]',
  'jsondecode(file("@/data.json")).list[1]',
  'read_terragrunt_config(find_in_parent_folders("env.hcl")).locals.size',
  'include.root.locals.sizes[local.pick]',
  'try(file("@/optional.txt"), "none")',
  '[for name in fileset("@/teams", "*.txt") : file("@/teams/${name}")]',
  'templatefile("@/page.tftpl", { pick = local.pick })',
  'jsondecode(read_tfvars_file("@/data.tfvars")).two',
];
const UNITS = ['live/eu/a', 'live/us/b', 'live/us/c'];

/** Each knob is one small number that stands in one place of the repository. Zero deletes an optional file. */
function repositoryOf({ shapes, knobs }) {
  let next = 0;
  const knob = () => knobs[next++];
  const optional = (path, text = (n) => `${n}`, n = knob()) => (n === 0 ? {} : { [path]: text(n) });
  const env = (n) => `locals {\n  size = ${n}\n}\n`;
  const units = shapes.map(({ reads, strategy }, index) => [
    `${UNITS[index]}/terragrunt.hcl`,
    `include "root" {
  path           = find_in_parent_folders("root.hcl")
  expose         = true
  merge_strategy = "${strategy}"
}
terraform {
  source = "@/modules//plain"
}
locals {
  pick = "${knob() % 2 ? 'one' : 'two'}"
}
inputs = { v = [${reads.join(', ')}], tags = { own = 1 } }
`,
  ]);
  return {
    'data.yaml': `base: &base {n: ${knob()}}\none: {<<: *base, m: ${knob()}}\ntwo: ${knob()}\n`,
    'data.json': `{"list": [${knob()}, ${knob()}]}`,
    'data.tfvars': `one = ${knob()}\ntwo = ${knob()}\n`,
    'page.tftpl': `%{ if pick == "one" }${knob()}%{ else }${knob()}%{ endif }`,
    'live/root.hcl': `${ROOT}locals {\n  sizes = { one = ${knob()}, two = ${knob()} }\n}\ninputs = { tags = { shared = ${knob()} } }\n`,
    'live/env.hcl': env(knob()),
    ...optional('live/us/env.hcl', env),
    ...optional('optional.txt'),
    ...optional('teams/red.txt'),
    ...Object.fromEntries(units),
  };
}

const KNOBS = 19;
const shape = fc.record({
  reads: fc.subarray(READS, { minLength: 1, maxLength: 3 }),
  strategy: fc.constantFrom('shallow', 'deep', 'no_merge'),
});
const scenario = fc.record({
  shapes: fc.array(shape, { minLength: UNITS.length, maxLength: UNITS.length }),
  knobs: fc.array(fc.nat(2), { minLength: KNOBS, maxLength: KNOBS }),
  mutations: fc.array(fc.uniqueArray(fc.nat(KNOBS - 1), { minLength: 3, maxLength: 5 }), {
    minLength: 3,
    maxLength: 3,
  }),
});

async function renderAll(repository) {
  const rendered = await Promise.all(UNITS.map((unit) => render(repository, unit)));
  return rendered.map(({ inputs, terraform, remote_state }) =>
    JSON.stringify([inputs, terraform, remote_state]),
  );
}

test('exactly the units whose rendered configuration changed are selected', async () => {
  const outcomes = { selected: 0, spared: 0 };
  const property = fc.asyncProperty(scenario, async ({ shapes, knobs, mutations }) => {
    let files = repositoryOf({ shapes, knobs });
    const { repository, detect } = await arrange({ ...files, 'live/bystander': '' });
    let before = await renderAll(repository);
    for (const turned of mutations) {
      const base = repository.commit();
      knobs = knobs.map((knob, index) => (turned.includes(index) ? (knob + 1) % 3 : knob));
      apply(repository, Object.fromEntries(Object.keys(files).map((name) => [name, null])));
      apply(repository, (files = repositoryOf({ shapes, knobs })));
      const after = await renderAll(repository);
      const changed = UNITS.filter((_, index) => before[index] !== after[index]);
      expect((await detect({ base })).selected.map(({ unit }) => unit.path)).toEqual(changed);
      outcomes.selected += changed.length;
      outcomes.spared += UNITS.length - changed.length;
      before = after;
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 6, endOnFailure: true });
  expect(Math.min(outcomes.selected, outcomes.spared)).toBeGreaterThan(5);
});
