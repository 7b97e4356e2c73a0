import { expect } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { benchOn, cpu, spritesOf, stateOf } from './backends';
import { embeddedFrames, imported, py, pyProject, pySystem } from './pylinka';

/** An import is made of ordinary nodes, which have tests of their own on both back ends. */
export const bench = benchOn(cpu);

export async function play(outputs, steps, system = {}, rest = {}) {
  const { effect, images, said } = imported(pyProject(pySystem(outputs, system), rest));
  expect(compileEffect(effect).diagnostics).toEqual([]);
  expect(said).not.toMatch(/not known|unknown|no such|has no (input|option)/);
  return bench.play(effect, steps, { images: await embeddedFrames(images) });
}
export const run = async (...args) => stateOf(await play(...args));
export const look = async (...args) => (await spritesOf(await play(...args)))[0];

export const many = (count) => ({ emitter: { mode: 'once', rate: count } });
export const bornAt = (pos) => py('output.spawnPosition', { pos });
export const launch = (vel) => py('output.initVelocity', { vel });
export const lives = (life) => py('output.initLife', { life });
export const push = (force) => py('output.addForce', { force });
/** Shows a value as the particle's velocity. */
export const shown = (vel) => py('output.setVelocity', { vel });
export const first = ({ x, y, vx, vy }) => [x[0], y[0], vx[0], vy[0]];
export const radii = ({ x, y }) => x.map((each, at) => Math.hypot(each, y[at]));
export const ends = (values) => [Math.min(...values), Math.max(...values)];
export const wired = (value) => py('math.add', { a: value });
