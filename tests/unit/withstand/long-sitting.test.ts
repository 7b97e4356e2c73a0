import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { createPinia, setActivePinia } from 'pinia';
import { expect, onTestFinished, test } from 'vitest';
import { create, globals } from 'webgpu';
import { frameSetOf } from '#shared/atlas/frame-set';
import { History, MAX_STEPS } from '#shared/document/history';
import { readEffect } from '#shared/document/read';
import { MOST_KEPT } from '#shared/engine/compiled-cache';
import { planGlow } from '#shared/engine/glow';
import { Scratch } from '#shared/engine/glow-scratch';
import { OwnGpuBackend } from '#shared/engine/gpu/own-gpu-backend';
import { useDocumentStore } from '../../../renderer/document/document-store';
import { withPlaceholders } from '../../../renderer/preview/placeholder';
import { PreviewPlayer } from '../../../renderer/preview/preview-player';
import { Draw } from '../../support/edit-draws/draw';
import { drawnEdit, editsOf } from '../../support/edit-draws/edits';
import { EFFECT_DRAWS } from '../../support/edit-draws/effect';
import { EFFECT_TEXT } from '../../support/edit-draws/files';
import { WHITE_SQUARE } from '../../support/images';
import { SEED } from '../../support/seed';
import { watch, watchMemory } from '../../support/watch-device';

const ROUNDS = 40;
const EDITS_A_ROUND = 50;
/** Over the last thousand edits. The history is full by then, but the cache still takes in shaders' texts. */
const MOST_GROWTH_BYTES = 4e6;
const IMAGES = new Map([['spark.png', frameSetOf(WHITE_SQUARE)]]);
const SCENE = {
  seed: 1,
  originWorldPx: [0, 0],
  heldKnobs: {},
  centerWorldPx: [0, 0],
  devicePxPerWorldPx: 1,
  background: [0, 0, 0, 1],
  hiddenSystems: [],
};

Object.assign(globalThis, globals);
// It checks every call and runs no shader. Dawn crashes if this is collected while its device is in use.
const nullDawn = create(['backend=null']);

setFlagsFromString('--expose-gc');
async function collectGarbage() {
  await setImmediate();
  runInNewContext('gc')();
}

/** Counts what these methods of a device made, and nothing has let go of. */
function watchHeld(...methods) {
  let made = [];
  for (const method of methods)
    watch(GPUDevice.prototype, method, async (each) => {
      const held = new WeakRef(await each);
      made.push(held);
    });
  return () => (made = made.filter((each) => each.deref())).length;
}

async function openBackend() {
  const backend = await OwnGpuBackend.request(nullDawn);
  onTestFinished(() => backend.destroy());
  return backend;
}

test('the pipelines that were used least recently are let go of', async () => {
  const { pipelines } = (await openBackend()).gpu;
  const countPipelines = watchHeld('createComputePipelineAsync');
  const nth = (index) => pipelines.compute([], [`@compute @workgroup_size(1) fn main() { _ = ${index}; }`]);
  const first = await nth(0);
  for (let index = 1; index < MOST_KEPT + 20; index++) await Promise.all([nth(index), nth(0)]);
  await collectGarbage();
  expect([countPipelines(), nth(0) === first]).toEqual([MOST_KEPT, true]);
});

test('glows of every radius keep pictures of less than 5/3 of their target, and none once it goes', () => {
  const target = { width: 4096, height: 4096 };
  let heldPixels = 0;
  const scratch = new Scratch((width, height) => {
    heldPixels += width * height;
    return { width, height, destroy: () => (heldPixels -= width * height) };
  });
  for (let radiusPx = 1; radiusPx <= 2000; radiusPx++) {
    const view = { scale: 1, background: [0, 0, 0, 1], glow: { strength: 1, radiusPx, threshold: 0 } };
    scratch.fit(planGlow(view, target, []).passes);
  }
  // A halving and the two blurs of each of two lobes, at each of a quarter, a sixteenth and so on.
  expect(heldPixels).toBeGreaterThan(0);
  expect(heldPixels).toBeLessThan((5 / 3) * target.width * target.height);
  scratch.destroy();
  expect(heldPixels).toBe(0);
});

test('2,000 random edits leave memory, buffers and pipelines flat', { timeout: 300_000 }, async () => {
  const backend = await openBackend();
  const memory = watchMemory();
  let target = backend.createTarget(16, 16);
  const countPipelines = watchHeld('createComputePipelineAsync', 'createRenderPipelineAsync');
  const countBindings = watchHeld('createShaderModule', 'createBindGroup', 'createSampler');

  setActivePinia(createPinia());
  const document = useDocumentStore();
  const start = { ...readEffect(EFFECT_TEXT), glow: { strength: 1 } };
  const history = new History(start);
  document.show(history);
  const player = new PreviewPlayer(backend, {});
  let shown;
  async function playFrame() {
    if (shown !== document.program)
      await player.show(...withPlaceholders((shown = document.program), IMAGES));
    const frame = { scene: SCENE, jump: false, steps: 1, lag: 0 };
    player.advance(frame);
    player.draw(target, frame);
  }

  const [edits, names] = [editsOf('effect'), Object.keys(EFFECT_DRAWS)];
  const draw = new Draw(fc.sample(fc.noBias(fc.nat(9999)), { seed: SEED, numRuns: 30_011 }));
  async function editAtRandom() {
    const before = document.effect;
    while (document.effect === before) {
      const name = draw.one(names);
      document.apply(name, drawnEdit('effect', edits[name], EFFECT_DRAWS[name], draw)(before));
    }
    // An effect with an error gives the player nothing new.
    if (document.stale) document.undo();
    await playFrame();
  }

  // Each round ends on the first effect again, so what is held there is what the edits left behind.
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (let edit = 0; edit < EDITS_A_ROUND; edit++) await editAtRandom();
    history.replace('Start again', start);
    document.refresh();
    // A target keeps pictures for each radius of glow that it met, up to the bound of the test above.
    target.destroy();
    target = backend.createTarget(16, 16);
    await playFrame();
    await player.seek({ scene: SCENE, step: 1, keepsCheckpoints: false });
    await backend.finished();
    if (round % 10 !== 9) continue;
    await collectGarbage();
    const held = [memory.size, countBindings()];
    await collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    rounds.push({ held, pipelines: countPipelines(), bytes: heapUsed + arrayBuffers });
  }

  for (const { held } of rounds) expect(held).toEqual(rounds[0].held);
  expect(rounds[0].pipelines, 'the edits made new code').toBeGreaterThan(40);
  expect(rounds.at(-1).pipelines).toBeLessThanOrEqual(MOST_KEPT);
  expect(rounds.at(-1).bytes - rounds[1].bytes).toBeLessThan(MOST_GROWTH_BYTES);

  let undoSteps = 0;
  for (; history.undoLabel; history.undo()) undoSteps++;
  expect(undoSteps).toBe(MAX_STEPS);
});
