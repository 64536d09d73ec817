import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Evaluator } from './evaluator.ts';
import { withBudget } from './limits.ts';
import { HclSyntaxError, parseHcl } from './parser.ts';
import { attributesWithin, referencesOf } from './references.ts';
import { toPlain } from './values.ts';

const expression = (text, file = 'x.hcl') => parseHcl(text, file).attributes.get('a').value;
const evaluate = (node) =>
  withBudget(() => new Evaluator({ variable: () => undefined, call: () => undefined }).evaluate(node));
const valueOf = (text, file?) => toPlain(evaluate(expression(text, file)));
const seeded = { seed: 7, numRuns: 300 };

const escapeTemplates = (json) => json.replace(/([$%])\{/g, (_, mark) => `${mark}${mark}{`);
const text = fc.string({
  unit: fc.constantFrom('a', ' ', '"', '\\', '\n', '\t', '#', 'x${', 'x%{', '}', 'я', '😀'),
});
const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 3 },
    text,
    fc.integer(),
    fc.boolean(),
    fc.constant(null),
    fc.array(tie('data')),
    fc.dictionary(text, tie('data'), { noNullPrototype: true }),
  ),
}));

test('any data survives being written in either syntax', () => {
  fc.assert(
    fc.property(data, (value) => {
      expect(valueOf(`a = ${escapeTemplates(JSON.stringify(value, null, 2))}\n`)).toEqual(value);
      expect(valueOf(escapeTemplates(JSON.stringify({ a: value })), 'x.json')).toEqual(value);
    }),
    seeded,
  );
});

test('operators group as their precedence says', () => {
  const step = fc.tuple(fc.constantFrom('+', '-', '*'), fc.integer({ min: -9, max: 9 }));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
      const sum = `1 ${steps.flat().join(' ')}`;
      const source = `${sum} > 0 && true || false ? ${sum} : ${sum} == 0 ? 7 : 8`;
      expect(valueOf(`a = ${source}`)).toBe(new Function(`return ${source}`)());
    }),
    seeded,
  );
});

const SAMPLE = `# note
block "one" two {
  a = [for k, v in { x = 1e3, "y" : [1, 2][*] } : "\${k}%{ if v != null ~} b %{ endif }" if !false]
  b = <<-END
    \${upper("x")} /* text */
    END
  inner { c = try(f(1, [2]...).0.*.d, -1) }
}
`;

test('damaged input parses and evaluates, or gives a syntax error with a line', () => {
  const cut = fc.tuple(
    fc.nat(SAMPLE.length),
    fc.nat(6),
    fc.string({ unit: fc.constantFrom(...'{}[]()"$%~<-\\\n.*/#\0'), maxLength: 3 }),
  );
  let refused = 0;
  fc.assert(
    fc.property(
      fc.array(cut, { maxLength: 3 }),
      fc.constantFrom('x.hcl', 'x.hcl', 'x.json'),
      (cuts, file) => {
        const whole =
          file === 'x.json' ? JSON.stringify({ locals: { a: [SAMPLE, 1.5, { b: null }] } }) : SAMPLE;
        const damaged = cuts.reduce(
          (rest, [at, length, put]) => rest.slice(0, at) + put + rest.slice(at + length),
          whole,
        );
        try {
          for (const { value } of attributesWithin(parseHcl(damaged, file))) evaluate(value);
        } catch (error) {
          expect(error).toBeInstanceOf(HclSyntaxError);
          expect(error.line).toBeGreaterThan(0);
          refused++;
        }
      },
    ),
    { seed: 7, numRuns: 3000 },
  );
  expect(refused).toBeGreaterThan(100);
  expect(refused).toBeLessThan(3000);
});

test.each(['(', '[', '{a=', '!', '"${', 'f(', 'true?1:', 'x[*]['])(
  'nesting of %s is refused past the limit',
  (opening) => {
    expect(() => parseHcl(`a = ${opening.repeat(100_000)}`, 'x.hcl')).toThrow(/nested more than 256 deep/);
  },
);

test.each([
  ['a = 1\na = 2', 'x.hcl:2: the attribute a is set twice'],
  ['\n\na = "open\n"', 'x.hcl:3: this string is not closed'],
  ['a = <<E\ntext', 'a heredoc is never closed'],
  [Buffer.from('\uFEFFa = 1', 'utf16le').toString(), 'Save it as UTF-8'],
])('%j is refused with its cause', (source, message) => {
  expect(() => parseHcl(source, 'x.hcl')).toThrow(message);
});

test('references leave out the names that a loop binds', () => {
  const references = referencesOf(expression('a = [for x in var.list : "${x.y} ${local.map[var.key].z}"]'));
  expect(references).toEqual([
    ['var', 'list'],
    ['local', 'map'],
    ['var', 'key'],
  ]);
});

test.each([
  ['a = 1\rb = 2\r', 'CR alone'],
  ['```hcl\na = 1\n```\n', 'Markdown fence'],
  ['a = 1\nb =\u00a02\n', 'x.hcl:2: there is a no-break space'],
])('%j is refused with its cause', (source, cause) => {
  expect(() => parseHcl(source, 'x.hcl')).toThrow(cause);
});
