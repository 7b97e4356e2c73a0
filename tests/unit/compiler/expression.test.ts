import fc from 'fast-check';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { editCost } from '#shared/compiler/edit-cost';
import { setOption } from '#shared/document/edits/graph';
import { readEffect } from '#shared/document/read';
import { writeEffect } from '#shared/document/write';
import { BUILT_INS } from '#shared/expression/built-ins';
import { spanAt } from '#shared/expression/source-error';
import { tokenize } from '#shared/expression/tokens';
import { FUNCTIONS } from '#shared/maths/functions';
import { CATALOG, definitionOf } from '#shared/nodes/catalog';
import { bornAt, effectOf, from, node, programOf, system } from '../../support/effects';
import { readManual } from '../../support/manual';

const expression = (source, inputs = {}) => node('math.expression', inputs, { source });
const push = (port) => node('output.addForce', { force: from(port) });
const asForce = (source, inputs = {}, more = {}) =>
  effectOf(system({ code: expression(source, inputs), push: push('code.force'), ...more }));
const problemsOf = (effect) => compileEffect(effect).diagnostics;
const portsOf = (source) => definitionOf(expression(source));

/** An effect in which every output of the source is used. */
function using(source) {
  const sinks = Object.entries(portsOf(source).outputs).flatMap(([port, { types }], index) => {
    const result = types[0] === 'bool' ? 'select(0, 1, v)' : 'length(v)';
    return [
      [
        `use${index}`,
        expression(`in v: ${types[0]}; out force = vec2(${result});`, { v: from(`code.${port}`) }),
      ],
      [`push${index}`, push(`use${index}.force`)],
    ];
  });
  return effectOf(system({ code: expression(source), ...Object.fromEntries(sinks) }));
}

describe('ports', () => {
  test('have the types, defaults and help that the source gives', () => {
    const { inputs, outputs } = portsOf(`
      in pull = -2.5; // How hard.
      in center: vec2f = vec2(3);
      in tint: color = vec4(2, 1, 0, 1);
      in on: bool;
      out force = center * pull; // Wire it in.
      out glow = tint * 2;
      out far = pull > 1`);
    expect(inputs).toMatchObject({
      pull: { types: ['f32'], default: -2.5, help: 'How hard.' },
      center: { types: ['vec2'], default: [3, 3] },
      tint: { types: ['color'], default: [2, 1, 0, 1] },
      on: { types: ['bool'], default: false },
    });
    expect(outputs).toMatchObject({
      force: { types: ['vec2'], help: 'Wire it in.' },
      glow: { types: ['color'] },
      far: { types: ['bool'] },
    });
  });

  test('stay while another part of the source is broken', () => {
    const { inputs, outputs } = portsOf('in a = ;\nlet b = (1 +\nin c: vec2;\nout force = c *');
    expect([Object.keys(inputs), Object.keys(outputs)]).toEqual([['a', 'c'], ['force']]);
  });

  test.each([...BUILT_INS.keys()])('%s can be read', (name) => {
    expect(problemsOf(using(`out result = ${name};`))).toEqual([]);
  });

  test("a declared name hides one of the particle's", () => {
    expect(problemsOf(using('in age = 2; out velocity = velocity * age;'))).toEqual([]);
  });

  test("the particle's motion is not known at birth", () => {
    const effect = effectOf(system({ code: expression('out at = velocity;'), ...bornAt(from('code.at')) }));
    expect(problemsOf(effect)).toMatchObject([{ code: 'wrong-stage', node: 'spawn' }]);
  });
});

describe('a mistake', () => {
  // « and » mark where it is expected.
  test.each([
    ['let a = 1«»\nout force = vec2(a);', 'Add ";" here'],
    ['let a = 1;\r\nout force = «positon»;', 'Did you mean "position"?'],
    ['out force = vec2(«strength»);', 'in strength = 1;'],
    ['out force = vec2(«a»); let a = 1;', 'Declare it above'],
    ['let a = 1; let «a» = 2; out force = velocity;', 'Choose another name'],
    ['out force = «lerp»(position, velocity, 0.5);', 'Did you mean "mix"?'],
    ['out force = «normalise»(velocity);', 'Did you mean "normalize"?'],
    ['out force = «sin»;', 'sin(…)'],
    ['out force = «mix(position, velocity)»;', 'Write mix(a, b, t).'],
    ['out force = rotate(«1», 2);', 'Wrap it in vec2(…).'],
    ['out force = position + «#fff»;', 'cannot combine a vec2 with a colour'],
    ['out force = select(0, 1, «position» < 3);', 'such as .x'],
    ['out force = select(0, 1, «age»);', 'x > 0'],
    ['out force = velocity * «(age > 1)»;', 'select(0, 1, condition)'],
    ['out force: vec2 = «age * 2»;', 'declared as a vec2'],
    ['out force = «vec2(1, position)»;', 'has 2 components, but this gives it 3'],
    ['out force = position.«xz»;', 'Use the letters xy or rg.'],
    ['out force = #fff.«rgb»;', 'one, two or four'],
    ['out force = age.«xx»;', 'Only vectors'],
    ['out force = velocity «^» 2;', 'pow(a, b)'],
    ['out force = age > 1 «?» 1 : 0;', 'select(ifFalse, ifTrue, condition)'],
    ['out force = 0 < age «<» 1;', '"&&"'],
    ['out force = true && false «||» true;', 'Add brackets'],
    ['«var» a = 1;', '"let"'],
    ['out force = (velocity«;»', '")"'],
    ['out force = velocity; «/*» open', '"*/"'],
    ['in a: «vec3»; out force = a;', 'Did you mean "vec2"?'],
    ['in a = «age»; out force = vec2(a);', 'plain value'],
    ['in a: vec2 = «1»; out force = a;', 'vec2(0, 100)'],
    ['out force = vec2(«1e39»);', 'too large'],
    ['out force = «#ff88f».xy;', 'not a colour'],
    ['«»// Nothing.', 'out result'],
    ['in «__proto__» = 1; out force = velocity;', 'cannot be used as a name'],
    [`out force = ${'('.repeat(33)}«1»${')'.repeat(33)};`, 'limit of 32 levels'],
    [`${'out force = velocity;'.padEnd(4000)}«// »`, 'limit of 4,000 characters'],
  ])('%#: is placed, and suggests a fix', (marked, fix) => {
    const source = marked.replace(/[«»]/g, '');
    const lines = marked.slice(0, marked.indexOf('«')).split('\n');
    const [line, column] = [lines.length, lines.at(-1).length + 1];
    const length = marked.indexOf('»') - marked.indexOf('«') - 1;
    const problems = problemsOf(asForce(source));
    expect(problems).toMatchObject([
      { severity: 'error', code: 'expression', node: 'code', line, column, length },
    ]);
    expect(problems[0].message).toContain(`Line ${line}, column ${column}: `);
    expect(problems[0].message).toContain(fix);
  });

  test('is not made at the limits themselves', () => {
    const deep = `out force = ${'('.repeat(32)}velocity${')'.repeat(32)};`;
    const long = `out force = velocity${'+1'.repeat(1990)}`;
    expect(long).toHaveLength(4000);
    expect([deep, long].flatMap((source) => problemsOf(asForce(source)))).toEqual([]);
  });
});

test.each(['constructor', 'toString', 'hasOwnProperty', '__proto__'])('%s is just a name', (name) => {
  expect(problemsOf(using(`let ${name} = 2; out result = ${name};`))).toEqual([]);
  expect(problemsOf(using(`out ${name} = velocity;`))).toEqual([]);
  for (const use of [name, `${name}(1)`, `velocity.${name}`, `velocity ${name} 1`]) {
    expect(problemsOf(asForce(`out force = ${use};`))).toMatchObject([{ code: 'expression', line: 1 }]);
  }
  if (name === '__proto__') return;
  const file = JSON.stringify(asForce('in k = 1; out force = velocity * k;', { k: 3 }));
  const rename = setOption('main', 'code', 'source', `in ${name} = 1; out force = velocity * ${name};`);
  const saved = readEffect(writeEffect(produce(readEffect(file), rename), file));
  expect(Object.entries(saved.systems[0].nodes.code.in)).toEqual([[name, 3]]);
  expect(problemsOf(saved)).toEqual([]);
});

describe('an edit', () => {
  const SOURCE = 'in k = 3; let gap = vec2(0, 10) - position; out force = gap * k * 2;';

  test.each([
    ['a number', '* 2', '* 0', 'uniform'],
    ['the sign of a number', '10', '-1', 'uniform'],
    ['a number into a sum', '* 2', '* (PI / 2)', 'uniform'],
    ["an input's default", '3', '4', 'uniform'],
    ['a name', /gap/g, 'offset', 'none'],
    ["an input's name", /\bk\b/g, 'stiffness', 'none'],
    ['a comment', 'let', '/* fn main() */ // é\nlet', 'none'],
    ['an operator', '- position', '+ position', 'recompile'],
  ])('of %s', (_, old, next, cost) => {
    const [before, after] = [SOURCE, SOURCE.replace(old, next)].map((source) => programOf(asForce(source)));
    expect(editCost(before, after)).toBe(cost);
  });

  const wired = asForce(
    'in a = 1; in b = 1; out force = vec2(a, b);',
    { a: from('age.out'), b: 5 },
    { age: node('input.age') },
  );
  const edited = (source) => produce(wired, setOption('main', 'code', 'source', source));

  test('that removes a port keeps its wire, as an error, and drops its typed value', () => {
    const effect = edited('out force = velocity;');
    expect(effect.systems[0].nodes.code.in).toEqual({ a: from('age.out') });
    expect(problemsOf(effect)).toMatchObject([{ code: 'unknown-port', node: 'code', port: 'a' }]);
  });

  test('that removes an output keeps its wires, as errors', () => {
    const effect = edited('in a = 1; in b = 1; out speed = a;');
    expect(problemsOf(effect)).toMatchObject([{ code: 'unknown-port', node: 'push', port: 'force' }]);
  });

  test('that breaks the source keeps everything, and reports only the mistake', () => {
    const effect = edited('i');
    expect(effect.systems[0].nodes.code.in).toEqual(wired.systems[0].nodes.code.in);
    expect(problemsOf(effect)).toMatchObject([{ code: 'expression' }]);
  });

  test('that renames ports takes their wires along', () => {
    const { nodes } = edited('in x = 1; in b = 1; out shove = vec2(x, b);').systems[0];
    expect([nodes.code.in, nodes.push.in]).toEqual([
      { x: from('age.out'), b: 5 },
      { force: from('code.shove') },
    ]);
  });
});

const PAGE = readManual('docs/nodes/expressions.md');
const EXAMPLES = [...PAGE.matchAll(/```wgsl\n([^`]*)```/g)].map(([, source]) => source);

describe('the manual', () => {
  test.each(EXAMPLES)('has example %#, which compiles where it says to wire it', (source) => {
    const [port] = Object.keys(portsOf(source).outputs);
    const sinks = {
      force: { push: push('code.force') },
      offset: bornAt(from('code.offset')),
      place: { move: node('output.writePosition', { pos: from('code.place') }) },
    };
    expect(sinks).toHaveProperty(port);
    expect(problemsOf(effectOf(system({ code: expression(source), ...sinks[port] })))).toEqual([]);
  });

  test('names every function and built-in value', () => {
    const names = [...Object.keys(FUNCTIONS), ...BUILT_INS.keys()];
    expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(PAGE))).toEqual([]);
  });
});

test('a mutated source gives a program or a placed error', () => {
  const sources = [...EXAMPLES, ...CATALOG.get('math.expression').options.source.choices];
  const words = sources.flatMap((source) => tokenize(source).map(({ text }) => text));
  const piece = fc.oneof(
    fc.constantFrom('', '\n', '__proto__', 'constructor', ...words),
    fc.constantFrom(...Object.keys(FUNCTIONS), ...BUILT_INS.keys()),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const mutation = fc.record({ at: fc.nat(), piece, keepsToken: fc.boolean() });
  const outcomes = { programs: 0, errors: 0 };
  const holds = (original, mutations) => {
    const source = mutations.reduce((text, { at, piece, keepsToken }) => {
      const tokens = tokenize(text);
      const { start, end } = tokens[at % tokens.length];
      return `${text.slice(0, start)}${piece} ${text.slice(keepsToken ? start : end)}`;
    }, original);
    const { program, diagnostics } = compileEffect(using(source));
    outcomes[program ? 'programs' : 'errors']++;
    if (program) return;
    expect(diagnostics).toMatchObject([{ code: 'expression', node: 'code' }]);
    const [{ line, column }] = diagnostics;
    expect(column - 1).toBeLessThanOrEqual(source.split('\n')[line - 1].length);
    expect(spanAt(source, diagnostics[0]).end).toBeLessThanOrEqual(source.length);
  };
  const mutations = fc.array(mutation, { minLength: 1, maxLength: 3 });
  fc.assert(fc.property(fc.constantFrom(...sources), mutations, holds), { seed: 4, numRuns: 3000 });
  expect(Math.min(outcomes.programs, outcomes.errors)).toBeGreaterThan(50);
});
