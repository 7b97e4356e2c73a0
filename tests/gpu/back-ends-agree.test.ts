import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { toStraightAlpha } from '#shared/bake/picture';
import { readEffect } from '#shared/document/read';
import { CATALOG } from '#shared/nodes/catalog';
import { loadTexture } from '../../electron/host/frame-sets';
import { benchOn, cpu, gpu, spritesOf, stateOf } from '../support/backends';
import {
  effectOf,
  flow,
  force,
  from,
  node,
  programOf,
  randomLife,
  spray,
  system,
  tint,
} from '../support/effects';
import { exampleFile, SAMPLE_EXAMPLES } from '../support/examples';
import { laidOver } from '../support/images';
import { BLOCKS, frameScene, LOOK_SCENES } from '../support/look-scenes';
import { expectNear, mean } from '../support/numbers';
import { randomEffect } from '../support/random-graph';

const [onCpu, onGpu] = [benchOn(cpu), benchOn(gpu)];

/** WGSL allows its sine and cosine an error of 2^-11, and a few of them may follow one another. */
const TOLERANCE = 0.002;
/** A particle on the very edge of a comparison can fall on either side of it. */
const MOST_STRAYS = 0.02;
const GRAPHS_PER_KIND = Number(process.env.SPARKLOOM_GRAPH_SEEDS ?? 2);

/** The share of values that differ by more than the tolerance, taken of the largest of their kind or of 1. */
function shareOfStrays(ours, theirs) {
  if (ours.length !== theirs.length) return 1;
  const allowed = TOLERANCE * Math.max(1, ...ours.filter(Number.isFinite).map(Math.abs));
  // What a division by zero gives is left open by WGSL.
  const strays = ours.filter(
    (value, at) => Number.isFinite(value) && !(Math.abs(value - theirs[at]) <= allowed),
  );
  return strays.length / Math.max(ours.length, 1);
}

/** The counts, the motion and the sprites after 20 steps. */
async function outcomeOf({ play }, effect, origin = [0, 0]) {
  const player = await play(effect);
  player.jumpTo(origin);
  player.advance(20);
  const sprites = await spritesOf(player, 0.3);
  const fields = Object.keys(sprites[0] ?? {}).map((field) => [
    field,
    sprites.flatMap((sprite) => sprite[field]),
  ]);
  return { ...(await stateOf(player)), ...Object.fromEntries(fields) };
}

const differences = (ours, theirs, mostStrays = MOST_STRAYS) =>
  Object.keys(ours).filter((name) =>
    Array.isArray(ours[name])
      ? shareOfStrays(ours[name], theirs[name] ?? []) > mostStrays
      : ours[name] !== theirs[name],
  );

/**
 * Some graphs are chaotic, or take the direction of a rounding error, so that no two ways of rounding can agree.
 * They show on the CPU alone, by a result that changes when their numbers and place are nudged, and are drawn again.
 */
async function steadyEffect(kind, firstSeed, wishes) {
  for (let seed = firstSeed; ; seed += 100_003) {
    const effect = randomEffect(kind, seed, wishes);
    const nudged = structuredClone(effect);
    for (const each of Object.values(nudged.systems[0].nodes)) {
      const nudge = (_, value) =>
        typeof value === 'number' && !Number.isInteger(value) ? value * 1.0002 : value;
      each.in = JSON.parse(JSON.stringify(each.in), nudge);
    }
    const outcome = await outcomeOf(onCpu, effect);
    if (differences(outcome, await outcomeOf(onCpu, nudged, [3e-4, 2e-4]), 0).length === 0)
      return { effect, outcome };
  }
}

/** The kinds that lead to an output in a random graph, and what the back ends disagree on there. */
async function compare(kind, seed, wishes) {
  const { effect, outcome } = await steadyEffect(kind, seed, wishes);
  const kinds = programOf(effect).systems[0].liveNodes.map((id) => effect.systems[0].nodes[id].kind);
  expect(kinds).toContain(kind);
  return { effect, kinds, differing: differences(outcome, await outcomeOf(onGpu, effect)) };
}

function expectAgreement({ effect, differing }) {
  expect(differing, JSON.stringify(effect)).toEqual([]);
}

describe.skipIf(!gpu)('the CPU and the GPU', () => {
  // Each graph costs a shader's compile, so it counts for all of its kinds, and favours those that lack graphs.
  const KINDS = [...CATALOG.keys()];
  const compared = [];
  const graphsWith = (kind) => compared.filter(({ kinds }) => kinds.includes(kind));
  const lacksGraphs = (kind) => graphsWith(kind).length < GRAPHS_PER_KIND;

  const { choices: sources } = CATALOG.get('math.expression').options.source;
  test.each(sources)('agree on a random graph around the math.expression %j', async (source) => {
    const wishes = { chosen: { source }, favoured: KINDS.filter(lacksGraphs) };
    compared.push(await compare('math.expression', sources.indexOf(source), wishes));
    expectAgreement(compared.at(-1));
  });

  test.each(KINDS)('agree on random graphs with %s', async (kind) => {
    while (lacksGraphs(kind)) {
      const seed = KINDS.indexOf(kind) + 1000 * graphsWith(kind).length;
      compared.push(await compare(kind, seed, { favoured: KINDS.filter(lacksGraphs) }));
    }
    graphsWith(kind).forEach(expectAgreement);
  });

  const busy = system({ ...randomLife(0.1, 0.9), ...spray(200) }, { capacity: 9000, emitter: flow(20_000) });

  test('have the same births, deaths, overflow and random numbers', async () => {
    const [ours, theirs] = [await onCpu.run(busy, 120), await onGpu.run(busy, 120)];
    expect(ours).toMatchObject({
      alive: theirs.alive,
      born: theirs.born,
      overflowCount: theirs.overflowCount,
    });
    // A GPU may fuse a multiplication with an addition, which can change the last bit.
    expectNear(ours.vx, theirs.vx, 1e-4);
  });

  test.each([
    ['the CPU to the GPU', onCpu, onGpu],
    ['the GPU to the CPU', onGpu, onCpu],
  ])('can hand a running effect from %s', async (_, first, second) => {
    const saved = structuredClone(await (await first.play(busy, 40)).save());
    const heir = await second.play(busy);
    heir.restore(saved);
    await heir.advanceTo(80);
    const [handed, whole] = [await stateOf(heir), await second.run(busy, 80)];
    expect(handed).toMatchObject({
      alive: whole.alive,
      born: whole.born,
      overflowCount: whole.overflowCount,
    });
    expectNear(handed.x, whole.x, 1e-3);
  });

  async function expectSamePicture(subject, steps, options = {}) {
    const [ours, theirs] = await Promise.all(
      [onCpu, onGpu].map(async ({ play, pictureOf }) => {
        const view = {
          size: [256, 256],
          scale: 0.7,
          center: subject.focus ?? [0, 0],
          background: [0.3, 0.35, 0.4, 1],
        };
        const pixels = await pictureOf(await play(subject, steps, options), view);
        return laidOver(toStraightAlpha(pixels, view.size), [0, 0, 0]);
      }),
    );
    const changed = ours.filter((value, at) => Math.abs(value - ours[at % 3]) > 4);
    expect(changed.length / ours.length).toBeGreaterThan(0.05);
    expect(mean(ours.map((value, at) => Math.abs(value - theirs[at])))).toBeLessThan(0.5);
  }

  test.each(['normal', 'add', 'screen', 'multiply'])(
    'draw turning %s sprites within 0.5 of 255',
    async (blend) => {
      const nodes = {
        ...randomLife(0.5, 1),
        ...spray(250),
        ...force('eddies', 'field.turbulence'),
        fade: node('gen.colorOverLife', { from: '#ffc040c0', to: '#2040ff20' }),
        ...tint(from('fade.out')),
        spin: node('gen.spin'),
        turn: node('output.writeRotation', { rot: from('spin.out') }),
      };
      await expectSamePicture(system(nodes, { blend, emitter: flow(600), sprite: { size: [40, 14] } }), 50);
    },
  );

  test.each(Object.keys(LOOK_SCENES))('draw %s within 0.5 of 255', (name) =>
    expectSamePicture(effectOf(...LOOK_SCENES[name]), 24),
  );

  test.each(['linear', 'nearest'])(
    'draw blended frames of several sizes, %s, within 0.5 of 255',
    (filter) => {
      const textures = { blocks: { file: 'blocks.png', slice: 'islands' } };
      const images = new Map([['blocks.png', BLOCKS]]);
      return expectSamePicture(effectOf(frameScene(filter), { textures }), 24, { images });
    },
  );

  /** At step 40, one is over and the other has hardly begun. */
  const FULLEST_STEPS = { slash: 13, fireworks: 128 };
  test.each(SAMPLE_EXAMPLES)('draw %s within 0.5 of 255', async (name) => {
    const path = exampleFile(name);
    const effect = readEffect(readFileSync(path, 'utf8'));
    const files = Object.values(effect.textures ?? {}).map(({ file }) => file);
    const images = new Map(
      await Promise.all(files.map(async (file) => [file, await loadTexture(path, file)])),
    );
    await expectSamePicture(effect, FULLEST_STEPS[name] ?? 40, { images });
  });
});
