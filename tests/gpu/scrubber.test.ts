import { expect, onTestFinished, test, vi } from 'vitest';
import { Scrubber } from '#shared/timeline/scrubber';
import { onEachBackend } from '../support/backends';
import {
  effectOf,
  flow,
  force,
  from,
  node,
  once,
  programOf,
  randomLife,
  spray,
  system,
} from '../support/effects';

const PLAIN = { seed: 1, originWorldPx: [0, 0], heldKnobs: {} };
const NO_IMAGES = new Map();
const keys = (...pairs) => pairs.map(([time, value]) => ({ time, value }));

/** Deaths, overflow, children, ribbons, prewarm, a path, local space, a score and keyed knobs, all at once. */
function busyEffect({ gravity = 300, colors = ['#ff0000', '#0000ff'], size = 8, curve = [1, 2] } = {}) {
  const rocket = system(
    {
      ...randomLife(0.2, 0.7),
      ...spray(80),
      weight: node(
        'gen.curveOverLife',
        {},
        {
          curve: [
            [0, curve[0] * gravity],
            [1, curve[1] * gravity],
          ],
        },
      ),
      ...force('fall', 'field.directional', { strength: from('weight.out') }),
      ribbon: node('output.ribbon', { length: 0.2 }),
      hue: node('gen.gradientOverLife', {}, { gradient: colors.map((color, at) => [at, color]) }),
      tint: node('output.writeColor', { color: from('hue.out') }),
    },
    {
      capacity: 25,
      sprite: { size: { knob: 'size' } },
      emitter: flow(
        { knob: 'rate' },
        {
          prewarm: 0.3,
          position: { knob: 'place' },
          space: 'local',
          path: 'circle',
          pathSpeed: { knob: 'laps' },
        },
      ),
    },
  );
  const spark = system(
    { ...randomLife(0.1, 0.3), ...spray(50), burst: node('output.deathBurst') },
    { id: 'spark', capacity: 60, emitter: { parent: 'main' } },
  );
  const puff = system(randomLife(0.1, 0.3), {
    id: 'puff',
    emitter: once({ knob: 'rate' }, { repeat: 'whenDead', pause: 0.1 }),
  });
  const knobs = {
    rate: { type: 'f32', value: 1, keys: keys([0, 30], [1, 170], [2, 20]) },
    laps: { type: 'f32', value: 1, keys: keys([0.2, 0.1], [1.7, 0.9]) },
    place: { type: 'vec2', value: [0, 0], keys: keys([0.5, [0, 0]], [2, [90, 30]]) },
    size: { type: 'f32', value: size },
  };
  return effectOf([rocket, spark, puff], { knobs });
}

/** Every stored bit, and all that would be drawn between two steps. */
async function bitsOf(player) {
  const { systems, stepCount } = await player.save();
  const hex = (words) => Buffer.from(words.buffer, words.byteOffset, words.byteLength).toString('hex');
  return {
    stepCount,
    tallies: systems.map(({ tally }) => tally),
    stored: systems.map(({ particles }) =>
      Object.values(particles.groups).map(({ integers }) => hex(integers)),
    ),
    sprites: Object.values(await player.readSprites(0.25)).map(hex),
    ribbons: Object.values(await player.readRibbons(0.25)).map(hex),
  };
}

onEachBackend(({ backend, play }) => {
  async function scrubberOf(effect = busyEffect(), budgetBytes = undefined) {
    const scrubber = await Scrubber.create(backend, programOf(effect), NO_IMAGES, budgetBytes);
    onTestFinished(() => scrubber.destroy());
    return scrubber;
  }
  const played = async (step, effect = busyEffect()) => bitsOf(await play(effect, step));
  async function sought(scrubber, step, conditions = PLAIN) {
    expect(await scrubber.seek(step, conditions)).toBe(true);
    return bitsOf(scrubber.player);
  }

  test('seeking both ways gives the bits that playing gives, from the nearest checkpoint', async () => {
    const steps = [130, 64, 0, 97, 33, 32, 129, 5];
    const reference = await play(busyEffect());
    const expected = new Map();
    for (const step of steps.toSorted((a, b) => a - b)) {
      await reference.advanceTo(step);
      expected.set(step, await bitsOf(reference));
    }
    for (const { owed, born } of expected.get(130).tallies.slice(0, 2)) expect(owed).toBeGreaterThan(born);

    const scrubber = await scrubberOf();
    for (const step of steps)
      expect(await sought(scrubber, step), `step ${step}`).toEqual(expected.get(step));
    const advance = vi.spyOn(scrubber.player, 'advance');
    await scrubber.seek(100, PLAIN);
    expect(advance.mock.calls.reduce((sum, [count]) => sum + count, 0)).toBe(100 - 96);
    scrubber.play(30, PLAIN);
    expect(await bitsOf(scrubber.player)).toEqual(expected.get(130));
  });

  test('an edit of the look keeps the checkpoints, and one of the motion drops them', async () => {
    const scrubber = await scrubberOf();
    await scrubber.seek(40, PLAIN);
    for (const [edit, kept] of [
      [{ colors: ['#00ff00', '#ffffff'], size: 3 }, 2],
      [{ curve: [2, 1] }, 0],
    ]) {
      await scrubber.swap(programOf(busyEffect(edit)), NO_IMAGES);
      expect(scrubber.checkpoints.all).toHaveLength(kept);
      expect(await sought(scrubber, 35)).toEqual(await played(35, busyEffect(edit)));
    }
  });

  test('after a drag, a held knob or a new seed, a seek plays from the start as things now stand', async () => {
    const scrubber = await scrubberOf();
    await scrubber.seek(35, PLAIN);
    const conditions = { seed: 1, originWorldPx: [50, -20], heldKnobs: { laps: 2 } };
    scrubber.play(5, conditions);
    for (const seed of [1, 9]) {
      const reference = await play(busyEffect(), 0, { seed });
      reference.jumpTo([50, -20]);
      reference.holdKnobs({ laps: 2 });
      await reference.advanceTo(40);
      expect(await sought(scrubber, 40, { ...conditions, seed })).toEqual(await bitsOf(reference));
    }
  });

  test('a seek yields when asked, takes a new target, and stays within its budget', async () => {
    const budgetBytes = 150_000;
    const scrubber = await scrubberOf(busyEffect(), budgetBytes);
    expect(await scrubber.seek(1e6, PLAIN, { mustYield: () => true })).toBe(false);
    expect(scrubber.player.stepCount).toBe(1);
    await scrubber.seek(135, PLAIN);
    expect(scrubber.checkpoints.bytes).toBeLessThanOrEqual(budgetBytes);
    expect(scrubber.checkpoints.all.map(({ stepCount }) => stepCount)).toEqual([0, 128]);

    const successor = await scrubberOf();
    successor.restore(structuredClone(await scrubber.save()));
    expect(successor.checkpoints.all).toHaveLength(2);
    expect(await sought(successor, 130)).toEqual(await sought(scrubber, 130));
  });
});
