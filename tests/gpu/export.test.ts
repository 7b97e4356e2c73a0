import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { exportEffect } from '#shared/bake/export-effect';
import { onEachBackend } from '../support/backends';
import {
  burst,
  effectOf,
  flow,
  force,
  from,
  launch,
  life,
  node,
  once,
  programOf,
  randomLife,
  spray,
  system,
  tint,
} from '../support/effects';
import { pixelAt } from '../support/images';
import { expectNear, mean, range } from '../support/numbers';

const alphas = ({ data }) => [...data].filter((_, at) => at % 4 === 3);
const distance = (a, b) => mean([...a.data].map((value, at) => Math.abs(value - b.data[at])));

function centroid(frame) {
  const weights = alphas(frame);
  const along = (place) => mean(weights.map((weight, at) => weight * (place(at) + 0.5))) / mean(weights);
  return [along((at) => at % frame.width), along((at) => Math.floor(at / frame.width))];
}

onEachBackend(({ backend }) => {
  const bake = async (systems, settings = {}, name = 'fx', files = new Map()) => {
    const folder = {
      write: async (path, bytes) => void files.set(path, Buffer.from(bytes)),
      readManifest: async () => files.get('manifest.json')?.toString(),
      removeLaterFrames: async () => {},
    };
    const report = await exportEffect({
      backend,
      program: programOf(effectOf(systems)),
      images: new Map(),
      name,
      settings: { targets: ['frames'], size: [48, 48], ...settings },
      folder,
    });
    const frames = [...files]
      .filter(([path]) => path.startsWith('frames/'))
      .map(([, png]) => PNG.sync.read(png));
    return { ...report, files, frames };
  };

  test('an effect that ends is baked to its end', async () => {
    const { clip, files } = await bake(system(life(0.5), { emitter: once(1, { delay: 0.25 }) }), { fps: 20 });
    expect(clip).toMatchObject({ name: 'fx', frames: 15, fps: 20, loop: false, size: [48, 48] });
    expect(JSON.parse(files.get('manifest.json'))).toEqual({ clips: [clip] });
    expect([...files.keys()]).toContain('frames/fx/0014.png');
  });

  test('empty frames are kept, so that the timing holds', async () => {
    const { frames } = await bake(system(life(0.7), { emitter: once(1, { delay: 0.3 }) }), { fps: 10 });
    expect(frames.map((frame) => Math.max(...alphas(frame)) > 0)).toEqual(range(10, (index) => index >= 3));
  });

  test('given only a number of frames, it spreads them over the whole effect', async () => {
    expect((await bake(system(life(0.5)), { frames: 8 })).clip).toMatchObject({ frames: 8, fps: 16 });
  });

  test('the motion fits the frame, and the pivot and scale say where the origin is', async () => {
    const { clip, frames } = await bake(system({ ...life(1), ...launch([200, -100]) }), {
      fps: 24,
      size: [128, 96],
    });
    for (const [index, frame] of frames.entries()) {
      const timeSec = (index + 0.5) / 24;
      const expected = [200, -100].map(
        (speed, axis) => clip.pivot[axis] * clip.size[axis] + speed * timeSec * clip.scale,
      );
      expectNear(centroid(frame), expected, 0.1);
      const border = alphas(frame).filter(
        (_, at) => at < 128 || at >= 95 * 128 || at % 128 === 0 || at % 128 === 127,
      );
      expect(Math.max(...border)).toBe(0);
    }
    expect(centroid(frames.at(-1))[0] - centroid(frames[0])[0]).toBeGreaterThan(110);
  });

  test('the grid holds the frames in rows from the top left, with no cell to spare', async () => {
    const puff = system({ ...life(0.4), ...spray(60), ...tint('#40c0ff') }, { emitter: once(20) });
    const { clip, files, frames } = await bake(puff, { targets: ['frames', 'grid'], size: [16, 16] });
    expect(clip.grid).toEqual({ columns: 4, rows: 3 });
    const sheet = PNG.sync.read(files.get('grid/fx.png'));
    for (const [index, frame] of frames.entries()) {
      const [left, top] = [(index % 4) * 16, Math.floor(index / 4) * 16];
      const cell = range(256, (at) => pixelAt(sheet.data, 64, left + (at % 16), top + (at >> 4)));
      expect(cell.flat()).toEqual([...frame.data]);
    }
  });

  /** A seam shows as a step from the last frame to the first that is larger than any other. */
  const expectNoSeam = (frames) => {
    const steps = frames.slice(1).map((frame, index) => distance(frame, frames[index]));
    expect(Math.min(...steps)).toBeGreaterThan(0);
    expect(distance(frames.at(-1), frames[0])).toBeLessThan(1.2 * Math.max(...steps));
  };
  const drifting = {
    ...randomLife(1.5, 2.4),
    ...spray(15),
    ...force('eddies', 'field.turbulence', { strength: 20 }),
  };

  test('an endless effect becomes a seamless loop of 2 s, and what was nudged is said', async () => {
    const { clip, frames, notes } = await bake([
      system(drifting, { emitter: flow(20.2), sprite: { size: 20 } }),
      system(drifting, { id: 'pulse', emitter: burst(3, 0.7) }),
    ]);
    expect(clip).toMatchObject({ frames: 60, fps: 30, loop: true });
    expect(notes).toEqual([
      expect.stringContaining('rate went from 20.2 to 20'),
      expect.stringContaining('interval went from 0.7 to 0.6667'),
    ]);
    expectNoSeam(frames);
  });

  test('a loop closes by itself with a path, repeats and children, however late it starts', async () => {
    const emitter = flow(30, { delay: 40, path: 'eight', pathSpeed: 0.6, pathScale: 0.3 });
    const trail = { ...drifting, trail: node('output.parentTrail', { rate: 2 }) };
    const pulse = once(4, { repeat: 'timed', pause: 0.9 });
    const { frames, notes } = await bake([
      system(randomLife(0.5, 1), { emitter }),
      system(trail, { id: 'trail', emitter: { parent: 'main' } }),
      system(drifting, { id: 'pulse', emitter: pulse }),
    ]);
    expect(notes).toEqual([
      expect.stringContaining('path speed went from 0.6 to 0.5'),
      expect.stringContaining('pause went from 0.9 to 1'),
    ]);
    expectNoSeam(frames);
  });

  test.each([
    ['alone', flow(0, { path: 'circle' })],
    ['with a rate and a delay', flow(7, { path: 'eight', delay: 0.31 })],
    ['on an open path', flow(0, { path: 'spline' })],
    [
      'in plays',
      flow(0, { path: 'spline', pathPlay: 'once', pathSpeed: 3, duration: 0.5, repeat: 'timed', pause: 0.5 }),
    ],
  ])('births by distance close a loop by themselves: %s', async (_, emitter) => {
    const trail = system({ ...life(0.8), ...spray(30) }, { emitter: { ...emitter, rateOverDistance: 0.1 } });
    const { clip, notes } = await bake([trail], { fps: 2 });
    expect(clip).toMatchObject({ loop: true, frames: 4 });
    expect(notes.join()).not.toContain('crossfaded');
  });

  test('births by distance end with a path that is ridden once', async () => {
    const emitter = flow(0, { path: 'circle', pathPlay: 'once', pathSpeed: 2, rateOverDistance: 0.5 });
    const { clip } = await bake([system(life(0.3), { emitter })], { fps: 10 });
    // Half a second's ride, and the life of the last.
    expect(clip).toMatchObject({ loop: false, frames: 8 });
  });

  test('a loop grows to hold a slow burst, rather than hurrying it', async () => {
    const { clip, notes } = await bake(system(life(1), { emitter: burst(1, 5) }), { fps: 4 });
    expect([clip.frames, notes]).toEqual([20, []]);
  });

  test('an effect ends when its last child does', async () => {
    const family = [system(life(0.5)), system(life(0.25), { id: 'child', emitter: { parent: 'main' } })];
    expect((await bake(family, { fps: 20 })).clip).toMatchObject({ frames: 15, loop: false });
  });

  test('what cannot repeat is crossfaded, and that is said', async () => {
    const growing = {
      ...drifting,
      time: node('input.time'),
      grow: node('output.writeScale', { scale: from('time.out') }),
    };
    const { frames, notes } = await bake(system(growing, { emitter: flow(10) }), { frames: 30 });
    expect(notes).toEqual([expect.stringContaining('crossfaded')]);
    expectNoSeam(frames);
  });

  test('the same inputs give the same bytes', async () => {
    const puff = system({ ...randomLife(0.1, 0.3), ...spray(60) }, { emitter: once(50) });
    expect((await bake(puff)).files).toEqual((await bake(puff)).files);
  });

  test("the manifest keeps the folder's other clips, and somebody else's manifest is not overwritten", async () => {
    const { files } = await bake(system(life(0.02)), {}, 'first');
    await bake(system(life(0.02)), {}, 'second', files);
    await bake(system(life(0.06)), {}, 'second', files);
    expect(JSON.parse(files.get('manifest.json')).clips).toMatchObject([
      { name: 'second', frames: 2 },
      { name: 'first', frames: 1 },
    ]);
    const webProject = new Map([['manifest.json', '{ "name": "My game" }']]);
    await expect(bake(system(life(0.02)), {}, 'fx', webProject)).rejects.toThrow(/another folder/);
    expect(webProject.size).toBe(1);
  });

  test('a name cannot lead out of the folder', async () => {
    const { files } = await bake(system(life(0.02)), {}, '../..\\a:b');
    expect([...files.keys()]).toEqual(['frames/_.._a_b/0000.png', 'manifest.json']);
  });

  test('a sheet past the size limit is refused before anything is written', async () => {
    const settings = { targets: ['frames', 'grid'], size: [4096, 4096], frames: 5, fps: 30 };
    await expect(bake(system(), settings)).rejects.toThrow(/do not fit on a sheet/);
  });
});
