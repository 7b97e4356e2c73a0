import { describe, onTestFinished } from 'vitest';
import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { Player } from '#shared/engine/player';
import { OwnGpuBackend } from '#shared/engine/gpu/own-gpu-backend';
import { openDawn } from '../../electron/cli/dawn';
import { loadInThisThread } from '../../electron/cli/load-code';
import { pollDawnByTimer } from './dawn-polling';
import { asEffect, programOf } from './effects';
import { framesOf } from './frames';
import { quantitiesOf } from './quantities';

pollDawnByTimer();
export const gpu = await OwnGpuBackend.request(await openDawn());
if (!gpu) console.warn('No WebGPU adapter was found, so the tests on the GPU are skipped.');

export const cpu = new CpuBackend(loadInThisThread, new SoftwarePainter());

/** Ways to run an effect, or a system or a list of them, on one back end. */
export function benchOn(backend) {
  const play = async (subject, steps = 0, { images = new Map(), ...options } = {}) => {
    const player = await Player.create(backend, programOf(asEffect(subject)), framesOf(images), options);
    onTestFinished(() => player.destroy());
    await player.advanceTo(steps);
    return player;
  };

  /** Premultiplied floats. */
  const pictureOf = async (player, { size = [32, 32], ...view } = {}) => {
    const target = backend.createTarget(...size);
    player.draw(target, { center: [0, 0], scale: 1, background: [0, 0, 0, 0], ...view });
    const pixels = await target.read();
    target.destroy();
    return pixels;
  };

  return {
    backend,
    play,
    pictureOf,
    swap: (player, subject, images = new Map()) =>
      player.swap(programOf(asEffect(subject)), framesOf(images)),
    run: async (subject, steps, options) => stateOf(await play(subject, steps, options)),
    draw: async (subject, view = {}, options = {}) => pictureOf(await play(subject, 1, options), view),
  };
}

export function onEachBackend(defineTests) {
  describe('on the CPU', () => defineTests(benchOn(cpu)));
  describe.skipIf(!gpu)('on the GPU', () => defineTests(benchOn(gpu)));
}

/** A system's counts, and a list for each quantity of its living particles. */
export async function stateOf(player, id = 'main') {
  const particles = (await player.readParticles())[id];
  return { ...(await player.readCounts())[id], ...quantitiesOf(particles) };
}

export { spritesOf } from './sprites';
