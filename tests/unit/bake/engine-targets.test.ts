import { describe, expect, test } from 'vitest';
import { CLIP_TARGETS } from '#shared/bake/targets/index';
import { InputError } from '#shared/input-error';
import { pixelAt } from '../../support/images';
import { bakedClip, bakedPack, writeTarget } from '../support/baked-packs';

const PAGED = ['pixi', 'phaser', 'godot', 'libgdx'];
const ODD_NAMES = ['Feu é (1)+v1.2', 'true', '123', 'fire_0001', 'fire', '__proto__', '__BASE', '-x', 'Pack'];

/** Colour under the clear pixels of a straight sheet is bled, and never seen. */
const seen = ({ width, height, data }, blend) => ({
  ...{ width, height },
  data: [...data].map((value, at) => (blend === 'premultiplied' || data[at | 3] ? value : 0)).join(),
});

async function expectReadBack(target, pack) {
  const written = await writeTarget(target, pack);
  for (const clip of pack.clips) {
    const layers = await written.readBack(clip);
    expect(layers).toHaveLength(clip.layers.length);
    for (const [index, { blend, boxes, readFrame }] of clip.layers.entries()) {
      const frames = await Promise.all(boxes.map((_, frame) => readFrame(frame)));
      expect(layers[index].map((each) => seen(each, blend))).toEqual(frames.map((each) => seen(each, blend)));
    }
  }
  return written;
}

const inputsOf = (target, pack) => target.plan(pack).outputs.map(({ inputs }) => JSON.stringify(inputs));

/** The files that an export of `after` makes again in a folder that holds `before`. */
async function remade(target, before, after) {
  const known = new Set(inputsOf(target, before));
  const paths = [];
  const write = async (path) => void paths.push(path);
  for (const output of target.plan(after).outputs) {
    if (!known.has(JSON.stringify(output.inputs))) await output.make({ write }, { run: () => undefined });
  }
  return paths;
}

describe.each([...PAGED, 'unity', 'unreal'])('%s', (name) => {
  const target = CLIP_TARGETS[name];
  const stacks = [['normal'], ['add'], ['normal', 'add'], ['premultiplied']].filter((blends) =>
    blends.every((blend) => target.drawing.blends.includes(blend)),
  );
  const clips = ODD_NAMES.map((clip, at) =>
    bakedClip(clip, { blends: stacks[at % stacks.length], shade: at }),
  );

  test('gives back every frame of every layer, whatever the clips are called', async () => {
    const { plan, files } = await expectReadBack(target, bakedPack(clips, { pageSize: [64, 64] }));
    const listed = new Set([...plan.entries.values()].flatMap((entry) => entry.files));
    expect([...listed].sort()).toEqual([...files.keys()].sort());
    for (const [path, bytes] of files) {
      expect(path).toMatch(new RegExp(`^${name}/[^/]+$`));
      if (!path.endsWith('.png')) expect(bytes.toString()).not.toMatch(/\.\.\/|:\/\/|"\//);
    }
  });

  test('two packs share no file', async () => {
    const one = await writeTarget(target, bakedPack([bakedClip('fire')], { name: 'A' }));
    const other = await writeTarget(target, bakedPack([bakedClip('ice')], { name: 'A.clips' }));
    expect([...one.files.keys()].filter((path) => other.files.has(path))).toEqual([]);
  });

  test('plans without reading a pixel, and new pixels remake one picture', async () => {
    const unread = (clip) => ({
      ...clip,
      layers: clip.layers.map((one) => ({
        ...one,
        readFrame: undefined,
        readPng: undefined,
        readPngs: undefined,
      })),
    });
    const before = bakedPack(clips.map(unread), { pageSize: [64, 64] });
    const after = { ...before, clips: clips.with(0, bakedClip(ODD_NAMES[0], { shade: 50 })) };
    expect(await remade(target, before, after)).toEqual([expect.stringMatching(/\.png$/)]);
  });

  test('refuses frames that no sheet can hold', () => {
    expect(() => target.check({ frames: 4, size: [8192, 8192], fps: 30 })).toThrow(InputError);
    expect(() => target.check({ frames: 4, size: [4096, 4096], fps: 30 })).not.toThrow();
  });

  test('says so when a picture that it reads back is damaged', async () => {
    const { files, readBack } = await writeTarget(target, bakedPack([clips[0]]));
    for (const path of files.keys()) if (path.endsWith('.png')) files.set(path, Buffer.from('cut short'));
    await expect(readBack(clips[0])).rejects.toThrow(/\.png" is not the PNG that was exported/);
  });
});

describe('shared pages', () => {
  const pagesOf = async (pack) => {
    const { json, picture } = await writeTarget(CLIP_TARGETS.phaser, pack);
    return json('phaser/Pack.atlas.json').textures.map((page) => ({
      ...page,
      picture: picture(`phaser/${page.image}`),
    }));
  };

  test('hold several clips, with an empty frame as one clear pixel', async () => {
    const [page, ...others] = await pagesOf(bakedPack([bakedClip('a'), bakedClip('b', { blends: ['add'] })]));
    expect(others).toEqual([]);
    expect(page.frames).toHaveLength(12);
    expect(page.frames.some(({ rotated }) => rotated)).toBe(false);
    const { frame } = page.frames.find(({ filename }) => filename === 'b/0001');
    expect([frame.w, frame.h]).toEqual([1, 1]);
    expect(pixelAt(page.picture.data, page.picture.width, frame.x, frame.y)).toEqual([0, 0, 0, 0]);
  });

  test('ring each frame with its own edge, and bleed colour into its holes', async () => {
    const [{ frames, picture }] = await pagesOf(bakedPack([bakedClip('a'), bakedClip('b', { shade: 40 })]));
    const at = (x, y) => pixelAt(picture.data, picture.width, x, y);
    const clamp = (value, from, length) => Math.min(Math.max(value, from), from + length - 1);
    for (const { x, y, w, h } of frames.map(({ frame }) => frame)) {
      for (let row = y - 1; row <= y + h; row++) {
        for (let column = x - 1; column <= x + w; column++)
          expect(at(column, row)).toEqual(at(clamp(column, x, w), clamp(row, y, h)));
      }
    }
    const { frame } = frames.find(({ filename }) => filename === 'b/0000');
    expect(at(frame.x + 2, frame.y + 1).slice(2)).toEqual([40, 0]);
  });

  test('a clip that grows, comes or goes leaves most pages alone', async () => {
    const clips = Array.from({ length: 40 }, (_, at) => bakedClip(`clip ${at}`, { sidePx: 6 }));
    const packOf = (some) => bakedPack(some, { pageSize: [48, 40] });
    const pagesRemade = async (before, after) =>
      (await remade(CLIP_TARGETS.phaser, packOf(before), packOf(after))).filter((path) =>
        path.endsWith('.png'),
      );
    const total = (await pagesRemade([], clips)).length;
    expect(total).toBeGreaterThan(8);
    expect(total).toBeLessThanOrEqual(clips.length / 2);
    let remadeByLeaving = 0;
    for (const [at, { name }] of clips.entries()) {
      // At worst it is cut off from those on its page, on both sides.
      const grown = await pagesRemade(clips, clips.with(at, bakedClip(name, { sidePx: 12 })));
      expect(grown.length).toBeLessThanOrEqual(3);
      remadeByLeaving += (await pagesRemade(clips, clips.toSpliced(at, 1))).length;
    }
    // Pages filled in turn would remake half of them on average.
    expect(remadeByLeaving / clips.length).toBeLessThan(total / 4);
  });

  test.each(['phaser', 'godot', 'libgdx'])(
    '%s spreads a long clip over pages of the size asked for',
    async (name) => {
      const pack = bakedPack([bakedClip('long', { frames: 21 })], { pageSize: [32, 24] });
      const { files, picture, plan } = await expectReadBack(CLIP_TARGETS[name], pack);
      const pages = [...files.keys()].filter((path) => path.endsWith('.png')).map(picture);
      expect(pages.length).toBeGreaterThan(3);
      expect(pages.filter(({ width, height }) => width > 32 || height > 24)).toEqual([]);
      expect(plan.notes).toEqual([]);
    },
  );

  test.each(PAGED)('%s grows a page for a frame that is larger, and says so once', async (name) => {
    const { plan } = await expectReadBack(
      CLIP_TARGETS[name],
      bakedPack([bakedClip('big')], { pageSize: [4, 4] }),
    );
    expect(plan.notes).toEqual([expect.stringMatching(/^"big" needs a page of \d+×\d+, past .* 4×4\.$/)]);
  });
});
