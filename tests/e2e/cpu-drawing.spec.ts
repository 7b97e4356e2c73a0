import { encode } from 'fast-png';
import { BLOCKS, frameScene, LOOK_SCENES } from '../support/look-scenes';
import { dotSystem, effectOf, painted } from './support/effects';
import { type Machine, MACHINES, workersOf } from './support/machines';
import { colorFromCenter, expectColor } from './support/pixels';
import { expect, type Studio, test } from './support/studio';
import { WindowDriver } from './support/window';

const GREY = 0.4;
const TINT = [0.8, 0.4, 0.2];
const ALPHA = 0.5;

/** What a colour at `ALPHA` leaves over `GREY`. */
const BLENDS = {
  normal: (color: number) => color * ALPHA + GREY * (1 - ALPHA),
  add: (color: number) => color * ALPHA + GREY,
  screen: (color: number) => 1 - (1 - color * ALPHA) * (1 - GREY),
  multiply: (color: number) => GREY * (color * ALPHA + 1 - ALPHA),
};

const IMAGES = {
  white: { width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) },
  faint: { width: 1, height: 1, data: Uint8Array.of(255, 60, 0, 2) },
  // Two frames of one column each: red over blue, and green.
  cells: {
    width: 2,
    height: 2,
    data: Uint8Array.of(255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 0, 255, 0, 255),
  },
  blocks: BLOCKS,
  noise: {
    width: 16,
    height: 16,
    data: Uint8Array.from({ length: 1024 }, (_, at) => (at * at * 37 + at * 11) % 251),
  },
};
const TEXTURES = {
  white: { file: 'white.png' },
  faint: { file: 'faint.png' },
  cells: { file: 'cells.png', columns: 2 },
  noise: { file: 'noise.png', columns: 2, rows: 2 },
  blocks: { file: 'blocks.png', slice: 'islands' },
};

function square(id: string, position: number[], color: number[], rest: Record<string, unknown> = {}) {
  const { count = 1, size = 40, texture = 'white', blend, nodes } = rest;
  return dotSystem(
    id,
    { blend, emitter: { mode: 'once', count, position }, sprite: { size, texture, play: 'stretch' } },
    { ...painted(color), ...(nodes as object) },
  );
}
const backdrop = (nodes = {}) => square('backdrop', [0, 0], [GREY, GREY, GREY, 1], { size: 4000, nodes });

test.beforeEach(({ studio }) => {
  for (const [name, image] of Object.entries(IMAGES)) studio.write(`${name}.png`, encode(image));
});

async function openAtStep(studio: Studio, machine: Machine, systems: object[], steps: number, rest = {}) {
  const { page } = await studio.show(effectOf(systems, { textures: TEXTURES, ...rest }), machine);
  const workers = workersOf(page);
  const ui = new WindowDriver(page);
  await expect(ui.figure('Time')).not.toHaveText('0.00 s');
  await ui.showStep(steps);
  await expect(ui.adapter).toHaveText(MACHINES[machine].adapter);
  return { ui, workers };
}

function meanDifference(a: Uint8Array, b: ArrayLike<number>, channel: number) {
  let sum = 0;
  for (let at = channel; at < a.length; at += 4) sum += Math.abs(a[at] - b[at]);
  return sum / (a.length / 4);
}

for (const machine of ['without WebGPU', 'without float targets', 'without WebGPU or WebGL2'] as const) {
  test(`${machine}, sprites have the colours that the rules give`, async ({ studio }) => {
    const blends = Object.entries(BLENDS).map(([blend, over], index) => ({
      blend,
      over,
      x: index * 60 - 90,
    }));
    const endless = {
      huge: { kind: 'math.mul', in: { a: 1e30, b: 1e30 } },
      scale: { kind: 'output.writeScale', in: { scale: { from: 'huge.out' } } },
    };
    const quarterTurn = { turn: { kind: 'output.initRotation', in: { rot: Math.PI / 2 } } };
    const systems = [
      backdrop(),
      ...blends.map(({ blend, x }) => square(blend, [x, -60], [...TINT, ALPHA], { blend })),
      square('cells', [-90, 60], [1, 1, 1, 1], { texture: 'cells' }),
      square('turned', [-30, 60], [1, 1, 1, 1], { texture: 'cells', nodes: quarterTurn }),
      square('faint', [30, 60], [50, 50, 50, 1], { texture: 'faint', blend: 'add' }),
      square('layers', [90, 60], [1, 0, 0, 1 / 1024], { count: 100, blend: 'add' }),
      square('endless', [0, 0], [1, 0, 0, 1], { nodes: endless }),
    ];
    const { ui } = await openAtStep(studio, machine, systems, 1);
    const picture = await ui.picture();
    const expectAt = (x: number, y: number, color: number[]) =>
      expectColor(
        colorFromCenter(picture, x, y),
        color.map((part) => part * 255),
        1,
        `${x}, ${y}`,
      );

    for (const { over, x } of blends) expectAt(x, -60, TINT.map(over));
    expectAt(0, 0, [GREY, GREY, GREY]);
    // Beside the green frame, none of which may bleed in.
    expectAt(-90 + 18, 60 - 18, [1, 0, 0]);
    expectAt(-90 + 18, 60 + 18, [0, 0, 1]);
    expectAt(-30 + 18, 60 + 18, [1, 0, 0]);
    expectAt(-30 - 18, 60 + 18, [0, 0, 1]);
    expectAt(
      30,
      60,
      [255, 60, 0].map((byte) => GREY + (byte / 255) * (2 / 255) * 50),
    );
    // Each layer is a quarter of a byte's step.
    if (machine !== 'without float targets') expectAt(90, 60, [GREY + 100 / 1024, GREY, GREY]);
  });
}

/** By default neither does anything. Taken in turns they make new code, and so a new worker with a new context. */
const IDLE_KINDS = ['output.killIf', 'output.initVelocity'];

async function expectSameWithoutWebGl(studio: Studio, scenes: Record<string, object[]>, steps: number) {
  for (const [index, [name, [swarm, rest]]] of Object.entries(scenes).entries()) {
    await test.step(name, async () => {
      // Prewarmed, because each click on Step draws a picture.
      const warm = { ...swarm, emitter: { ...swarm.emitter, prewarm: (steps - 1) / 60 } };
      const systems = [backdrop({ idle: { kind: IDLE_KINDS[index % 2] } }), warm];
      const { ui, workers } = await openAtStep(studio, 'without WebGPU', systems, 1, rest);
      const byWebGl = await ui.picture();
      await workers.loseWebGl();
      await expect(ui.adapter).toHaveText(MACHINES['without WebGPU or WebGL2'].adapter);
      const inSoftware = await ui.picture();

      const bare = inSoftware.data.map(() => GREY * 255);
      expect(meanDifference(inSoftware.data, bare, 0), 'how much the swarm changes').toBeGreaterThan(5);
      for (const channel of [0, 1, 2]) {
        expect(meanDifference(byWebGl.data, inSoftware.data, channel)).toBeLessThan(0.5);
      }
    });
  }
}

test('the rasteriser takes over from a lost WebGL2 context with the same picture', ({ studio }) => {
  const swarmOf = (blend: string) =>
    dotSystem(
      'swarm',
      { blend, emitter: { mode: 'flow', rate: 1200 }, sprite: { size: [70, 45], texture: 'noise', fps: 30 } },
      {
        area: { kind: 'shape.rectangle', in: { size: [900, 400] } },
        spawn: { kind: 'output.spawnPosition', in: { pos: { from: 'area.pos' } } },
        angle: { kind: 'gen.randomRange', in: { max: 6.28 } },
        turn: { kind: 'output.initRotation', in: { rot: { from: 'angle.out' } } },
        ...painted([...TINT, 0.9]),
      },
    );
  const scenes = Object.keys(BLENDS).map((blend) => [blend, [swarmOf(blend)]]);
  return expectSameWithoutWebGl(studio, Object.fromEntries(scenes), 12);
});

test('WebGL2 and the rasteriser agree on every look', ({ studio }) => {
  test.slow();
  const scenes = { ...LOOK_SCENES, 'blended frames of several sizes': [frameScene('nearest')] };
  return expectSameWithoutWebGl(studio, scenes, 24);
});
