import { expect, test } from 'vitest';
import { bakeClip } from '#shared/bake/bake-clip';
import { createCrewMember } from '#shared/bake/crew-member';
import { planTake } from '#shared/bake/plan-take';
import { playing, seek } from '#shared/bake/reel';
import { reelOf, stepOfFrame, viewOf } from '#shared/bake/take';
import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import { loadInThisThread } from '../../../electron/cli/load-code';
import { alphas, bake, PLAIN, reelOn, square } from '../../support/baking';
import { bornAt, flow, randomLife, spray, system } from '../../support/effects';
import { expectNear, range } from '../../support/numbers';
import { newCpuBackend } from '../support/cpu';
import { afterTasks, unorderedCrew } from '../support/unordered-crew';

const puff = system({ ...randomLife(0.5, 1), ...spray(40), ...bornAt([5, 0]) }, { emitter: flow(20.2) });

function crewOf(size, calls = []) {
  const crew = unorderedCrew(size, calls);
  return { crew, backend: new CpuBackend(loadInThisThread, crew) };
}

test('a crew gives the same bytes in the same order', async () => {
  const settings = { fps: 2, motionBlur: 0.1, supersample: 2 };
  const bytesOf = ({ frames }) => frames.map(({ data }) => data.toString('hex'));
  expect(bytesOf(await bake(puff, settings, crewOf(3)))).toEqual(bytesOf(await bake(puff, settings)));
});

test('drawing waits for a slow writer, and stops when it fails', async () => {
  const calls = [];
  const { crew, backend } = crewOf(2, calls);
  let written = 0;
  const onFrame = async () => {
    // The crew answers within two, so it has time to run ahead.
    await afterTasks(20);
    if (++written === 5) throw new Error('The disk is full.');
  };
  const job = { reel: reelOn(backend, puff), settings: { size: [8, 8] }, drawings: [PLAIN], crew, onFrame };
  await expect(bakeClip({ ...job, onTake: () => calls.splice(0) })).rejects.toThrow('disk is full');
  expect(calls.filter(([name]) => name === 'paint').length).toBeLessThanOrEqual(5 + 2 * crew.concurrency);
});

test("a thread is sent an effect's image once, and lets it go for the next effect's", async () => {
  const member = createCrewMember();
  const calls = [];
  const means = crewOf(1, calls);
  for (const subject of [square('#ffffff'), system(), square('#ffffff')])
    await bake(subject, { frames: 2, fps: 30 }, means);
  const paints = calls.filter(([name]) => name === 'paint').map(([, ...args]) => args);
  expect(paints.filter(([, , [order]]) => order.newImage)).toHaveLength(3);
  for (const args of paints) member.paint(...args);
  expect(() => member.paint(...paints[1])).toThrow(/an image/);
});

test('a take alone is enough to draw any frame live', async () => {
  const backend = newCpuBackend();
  const [reel, settings] = [reelOn(backend, puff), { fps: 7, size: [32, 32] }];
  const take = await planTake({ reel, settings, drawings: [PLAIN] });
  const baked = await bake(puff, settings);
  expect(take).toEqual(baked.take);
  const target = backend.createTarget(...take.size);
  await playing(reelOf(reel, take), async (player) =>
    player.draw(target, { ...viewOf(take), lag: await seek(player, stepOfFrame(take, 3)) }),
  );
  const live = await target.read();
  expectNear(
    alphas(baked.frames[3]),
    range(32 * 32, (pixel) => 255 * live[4 * pixel + 3]),
    2,
  );
});
