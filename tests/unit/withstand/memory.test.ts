import { expect, onTestFinished, test } from 'vitest';
import { Crew } from '#shared/bake/crew';
import { compileEffect } from '#shared/compiler/compile';
import { LIMITS } from '#shared/document/limits';
import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import { rasterise } from '#shared/engine/cpu/rasterise';
import { SoftwarePainter, SoftwareTarget } from '#shared/engine/cpu/software-painter';
import { texelsAtHand } from '#shared/engine/cpu/texels';
import { sheetImageOf } from '#shared/engine/frames/sheet-image';
import { Player } from '#shared/engine/player';
import { InputError } from '#shared/input-error';
import { takeCensus } from '#shared/timeline/census';
import { loadInThisThread } from '../../../electron/cli/load-code';
import { effectOf, flow, from, life, node, once, programOf, spray, system } from '../../support/effects';
import { range } from '../../support/numbers';

const VIEW = { center: [0, 0], scale: 1, background: [0, 0, 0, 0] };

/** The real ones take gigabytes to reach. */
function lowerLimits(lower) {
  const before = { ...LIMITS };
  Object.assign(LIMITS, lower);
  onTestFinished(() => void Object.assign(LIMITS, before));
}

const playerOf = (effect, painter = new SoftwarePainter()) =>
  Player.create(new CpuBackend(loadInThisThread, painter), programOf(effect), new Map());

/** Each solid works the radius out anew, from where the one before it left the particle. */
function solids(id, count) {
  const source = `in p: vec2; out radius = ${range(100, (at) => `sin(p.x * ${at + 2})`).join(' + ')};`;
  const circle = node('output.collideCircle', { radius: from('sum.radius') });
  const nodes = {
    at: node('input.position'),
    sum: node('math.expression', { p: from('at.out') }, { source }),
  };
  return system({ ...nodes, ...Object.fromEntries(range(count, (at) => [`c${at}`, circle])) }, { id });
}

test('few operations that are written out many times are refused, at their system', () => {
  lowerLimits({ compileWork: 30_000 });
  expect(compileEffect(effectOf(solids('a', 1))).diagnostics).toEqual([]);
  // Three hundred operations, in a step and in a newborn's part of one, for each solid.
  expect(compileEffect(effectOf([solids('a', 1), solids('b', 50)]))).toMatchObject({
    program: undefined,
    diagnostics: [{ code: 'limit', system: 'b', message: expect.stringContaining('30,000 operations') }],
  });
});

test('an effect that is edited a system at a time meets that limit where it would on opening', () => {
  lowerLimits({ compileWork: 20_000 });
  let effect = effectOf(range(4, (at) => system({}, { id: `s${at}` })));
  let { program } = compileEffect(effect);
  const compiles = range(4, (at) => {
    effect = { ...effect, systems: effect.systems.with(at, solids(`s${at}`, 3)) };
    const edited = compileEffect(effect, program).program;
    program = edited ?? program;
    expect(Boolean(edited)).toBe(Boolean(compileEffect(effect).program));
    return Boolean(edited);
  });
  expect([compiles[0], compiles[3]]).toEqual([true, false]);
});

test('the CPU simulates more ribbons than it draws, and counts the living of all systems', async () => {
  lowerLimits({ cpuRibbonPieces: 10 * 32 });
  const trail = node('output.ribbon', {}, { detail: 'medium' });
  const played = async (...counts) => {
    const systems = counts.map((count, at) => system({ trail }, { id: `s${at}`, emitter: once(count) }));
    const player = await playerOf(effectOf(systems));
    player.advance(2);
    return player;
  };
  (await played(5, 5)).draw(new SoftwareTarget(4, 4), VIEW);
  const player = await played(5, 6);
  expect(() => player.draw(new SoftwareTarget(4, 4), VIEW)).toThrow('"s1", the living ribbons come to 352');
  await expect(player.readRibbons()).rejects.toThrow(InputError);
});

test('a census counts particles with ribbons as playing does, and keeps none of their points', async () => {
  const effect = effectOf(system({ trail: node('output.ribbon'), ...life(0.1) }, { emitter: flow(90) }));
  const pools = [];
  const backend = new CpuBackend((js, each) => (pools.push(each), loadInThisThread(js)), undefined);
  const census = await takeCensus(backend, {
    program: programOf(effect),
    images: new Map(),
    seed: 1,
    steps: 60,
  });
  const player = await playerOf(effect);
  player.advance(60);
  expect(census.get('main')[60]).toBe((await player.readCounts()).main.alive);
  expect(pools.map(({ layout }) => layout.history.strideWords)).toEqual([0]);
});

test('an image that is too large to keep as floats is drawn from its bytes, to the same picture', async () => {
  let batch;
  const painter = { paint: (_target, _view, batches) => ([batch] = batches) };
  const player = await playerOf(effectOf(system(spray(100), { emitter: once(5) })), painter);
  player.advance(5);
  player.draw(undefined, VIEW);
  const vast = { ...batch.image, height: 2 ** 26 };
  const [fromFloats, fromBytes] = [batch.image, vast].map((image) => {
    const target = new SoftwareTarget(32, 32);
    rasterise(target, VIEW, [{ ...batch, image }]);
    return target.pixels;
  });
  expect([batch.image, vast].map((image) => texelsAtHand(image) !== undefined)).toEqual([true, false]);
  expect(Math.max(...fromFloats)).toBeGreaterThan(0.5);
  expect(fromBytes).toEqual(fromFloats);
});

test('an image with no room for mipmaps is not copied to make its sheet', () => {
  const image = { width: LIMITS.imageSidePx, height: 4, data: new Uint8Array(16 * LIMITS.imageSidePx) };
  expect(sheetImageOf([image]).image.data).toBe(image.data);
});

test.each([
  [4, 2 ** 20],
  [2, 2 ** 29],
  [1, 2 ** 32],
])('%i of four threads get a copy of images of %i bytes', (wanted, length) => {
  let hired = 0;
  const crew = new Crew(4, () => (hired++, { paint: () => new Promise(() => {}) }));
  const batch = { image: { data: { length } }, sprites: new Float32Array() };
  for (let frame = 0; frame < 8; frame++) crew.paint(crew.createTarget(1, 1), VIEW, [batch]);
  expect(hired).toBe(wanted);
});
