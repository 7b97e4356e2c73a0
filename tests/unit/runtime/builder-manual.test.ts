import { expect, onTestFinished, test, vi } from 'vitest';
import { gameFolder } from '../../support/game-folder';
import { samplesOf } from '../../support/manual';
import { DT, expectNear, range } from '../../support/numbers';

const SAMPLES = `${samplesOf('docs/runtime/from-code.md').join('\n')}
export { runtime, water, behaviours, floor, swirl, problems, ring, points, upload, chimney };`;

/** TypeScript must refuse each of these, after the page's samples. */
const SLIPS = [
  "node('field.gravty')",
  "node('field.gravity', { gee: [0, 1] })",
  "node('field.gravity', { g: 1 })",
  "node('input.age', { g: 1 })",
  "node('field.gravity').out",
  "node('field.gravity', {}, { space: 'world' })",
  "node('field.vortex', {}, { space: 'screen' })",
  "node('field.vortex', {}, { space: 'world', spce: 'world' })",
  "node('gen.alphaOverLife', {}, { ease: 'quad.inn' })",
  "node('gen.gradientOverLife', {}, { gradient: knobs.tint })",
  "node('output.addForce', { force: node('input.age').out })",
  "node('output.addForce', { force: node('field.gravity') })",
  "node('output.killIf', { cond: node('math.add').out })",
  "node('math.unary', { a: 1 }, { function: 'cos' })",
  "node('math.make', { angle: 1 })",
  "node('math.split', {}, { parts: 'rgba' }).x",
  "node('gen.noise', { scale: 9 }, { space: 'particle' })",
  "node('field.directional', { strength: knobs.wnd })",
  "node('field.directional', { strength: knobs.tint })",
  "node('field.directional', { strength: { knob: 'wnd' } })",
  "node('field.updraught')",
  "mine.node('field.updraught', { strenth: 1 })",
  "effect({ systems: [{ id: 'a', emitter: { path: 'wave' } }] })",
  "effect({ systems: [{ id: 'a', emitter: { rate: knobs.tint } }] })",
  "effect({ textures: { dot: 'a.png' }, systems: [{ id: 'a', sprite: { texture: 'dto' } }] })",
  "water.burst(1, { system: 'ring' })",
  "water.params.set('wind', 1)",
  "water.params.set('windPower', '#fff')",
];

const ALLOWED = [
  "(await runtime.load(await compile(text))).play().burst(1, { system: 'any' })",
  "ring.burst(1, { system: 'weights' })",
  "node('output.addForce', { force: node('math.mul', { a: node('input.velocity').out, b: -1 }).out })",
  "node('output.killIf', { cond: node('math.compare', { a: node('math.split').y }, { function: 'less' }).out })",
  "node('output.writeColor', { color: node('math.make', { w: 1 }, { function: 'vec4' }).out })",
  "node('output.writeScale', { scale: node('gen.noise', { scale: 9 }).vector })",
  "node('output.addForce', { force: node('math.expression', { k: 2 }, { source: '' }).force })",
  "node('gen.gradient', {}, { gradient: defineKnobs({ g: { type: 'gradient', value: ['#fff'] } }).g })",
  "node('gen.curveOverLife', {}, { curve: [[0, 0], [1, 1]] })",
  "effect({ systems: [{ id: 'a', emitter: { path: 'eight', position: defineKnobs({ at: [0, 1] }).at } }] })",
  "(await runtime.load(await compile<{ heat: number }>(text))).play().params.set('heat', 1)",
];

test("the manual's samples type-check, and TypeScript refuses each slip", () => {
  const lines = [...ALLOWED, ...SLIPS.map((slip) => `// @ts-expect-error ${slip}\n${slip}`)];
  expect(gameFolder({ 'game.ts': `${SAMPLES}\n${lines.join(';\n')}` }).typeErrors('game.ts')).toEqual([]);
});

test("the manual's samples run, and do what it says", async () => {
  const game = await gameFolder({ 'game.ts': SAMPLES }).run('game.ts');
  onTestFinished(() => game.runtime.destroy());
  range(30).forEach(() => game.runtime.update(DT));

  expect([game.water, game.ring, game.chimney].map(({ liveCount }) => liveCount)).toEqual([300, 67, 50]);
  expect([game.swirl, game.floor, 'gravity'].map((each) => game.behaviours.has(each))).toEqual([
    true,
    false,
    false,
  ]);
  expect(game.problems).toEqual(['unknown-kind']);

  const gl = { bufferSubData: vi.fn(), drawArrays: vi.fn() };
  game.upload(gl);
  const [, , data] = gl.bufferSubData.mock.calls[0];
  expect([gl.drawArrays.mock.calls[0][2], data.length, game.points.count]).toEqual([67, 134, 64]);
  const circle = range(64, (n) => [Math.cos, Math.sin].map((wave) => 60 * wave((n * Math.PI) / 32)));
  expectNear([...data.subarray(0, 128)], circle.flat(), 1e-3);
});
