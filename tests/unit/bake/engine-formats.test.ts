import { describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { CLIP_TARGETS } from '#shared/bake/targets/index';
import { pixelAt } from '../../support/images';
import { bakedClip, bakedPack, writeTarget } from '../support/baked-packs';

// Frame 0 of each shows 8×6 pixels at 2, 1 in 16×12. The pivot is a quarter across and three quarters down.
const two = bakedClip('Feu é (1)+v1.2', { blends: ['normal', 'add'], loop: false });
const glow = bakedClip('123', { blends: ['premultiplied'], shade: 20 });
const pixels = bakedClip('true', { pixelArt: true, fps: 8, shade: 30 });
const FIRST_PIXEL = [14, 9, 0, 253];
const colorAt = ({ data, width }, x, y) => pixelAt(data, width, x, y);

/** Its frames fill their boxes, and are never read. */
function hugeClip(frames, sidePx) {
  const clip = bakedClip('huge', { frames });
  const box = { at: [0, 0], size: [sidePx, sidePx] };
  return { ...clip, size: box.size, layers: [{ ...clip.layers[0], boxes: Array(frames).fill(box) }] };
}

describe('pixi', () => {
  test('the list leads to sheets that differ in how they are loaded', async () => {
    const { json } = await writeTarget(CLIP_TARGETS.pixi, bakedPack([two, glow, pixels]));
    const { clips } = json('pixi/Pack.clips.json');
    expect(clips[0]).toMatchObject({ name: two.name, fps: 12.5, loop: false, pixelArt: false });
    expect(clips.map(({ layers }) => layers.map(({ blend }) => blend))).toEqual([
      ['normal', 'add'],
      ['premultiplied'],
      ['normal'],
    ]);
    expect(new Set(clips.flatMap(({ layers }) => layers.flatMap(({ sheets }) => sheets))).size).toBe(3);
    const { sheets, animation } = clips[0].layers[0];
    const { frames, animations, meta } = json(`pixi/${sheets[0]}`);
    expect(meta.scale).toBe('1');
    expect(frames[animations[animation][0]]).toMatchObject({
      ...{ trimmed: true, rotated: false, anchor: { x: 0.25, y: 0.75 } },
      ...{ spriteSourceSize: { x: 2, y: 1, w: 8, h: 6 }, sourceSize: { w: 16, h: 12 } },
    });
  });

  test('clips of one name in two packs have different frames in the cache', async () => {
    const names = [];
    for (const name of ['A', 'B']) {
      const { json, plan } = await writeTarget(CLIP_TARGETS.pixi, bakedPack([bakedClip('A')], { name }));
      names.push(...Object.keys(json(plan.entries.get('A').files[0]).frames));
    }
    expect(new Set(names).size).toBe(12);
  });

  test('an animation stays on one page up to the limit, and is then shared out with a note', () => {
    const planOf = (clip) => CLIP_TARGETS.pixi.plan(bakedPack([clip], { pageSize: [2048, 2048] }));
    const picturesOf = ({ entries }) => entries.get('huge').files.filter((path) => path.endsWith('.png'));
    const grown = planOf(hugeClip(16, 2000));
    expect(picturesOf(grown)).toHaveLength(1);
    expect(grown.notes).toEqual([expect.stringMatching(/^"huge" needs a page of 80\d\d×80\d\d/)]);
    const divided = planOf(hugeClip(17, 2000));
    expect(picturesOf(divided)).toHaveLength(17);
    expect(divided.notes).toEqual([expect.stringContaining('17 sheets each hold a part')]);
  });
});

test('phaser: animations carry the rate and the repeat, and name the atlas by its key', async () => {
  const { json } = await writeTarget(CLIP_TARGETS.phaser, bakedPack([two, pixels]));
  const { anims } = json('phaser/Pack.anims.json');
  expect(anims.map(({ key, frameRate, repeat }) => [key, frameRate, repeat])).toEqual([
    [`Pack/${two.name}`, 12.5, 0],
    [`Pack/${two.name}@add`, 12.5, 0],
    ['Pack/true', 8, -1],
  ]);
  expect(anims[2].frames[5]).toEqual({ key: 'Pack', frame: 'true/0005' });
});

describe('godot', () => {
  const write = () => writeTarget(CLIP_TARGETS.godot, bakedPack([two, glow, pixels]));

  test('SpriteFrames has each key that Godot asks for, and margins hold all that was trimmed', async () => {
    const { text, picture } = await write();
    const tres = text(`godot/${two.name}.tres`);
    expect(tres).toMatch(/^\[gd_resource type="SpriteFrames" format=3\]\n/);
    // Less its constructors and its mark for a name, the property is JSON.
    const animations = JSON.parse(
      tres
        .split('[resource]\nanimations = ')[1]
        .replaceAll(/SubResource\((".*?")\)/g, '$1')
        .replaceAll('&"', '"'),
    );
    const frames = Array(6).fill({ duration: 1, texture: expect.any(String) });
    expect(animations).toEqual([
      { name: two.name, speed: 12.5, loop: false, frames },
      { name: `${two.name}@add`, speed: 12.5, loop: false, frames },
    ]);
    const [first, empty] = animations[0].frames.map(({ texture }) => {
      expect(texture).toMatch(/^\w+$/);
      return tres.split(`[sub_resource type="AtlasTexture" id="${texture}"]\n`)[1].split('\n\n')[0];
    });
    expect(first).toContain('margin = Rect2(2, 1, 8, 6)');
    expect(empty).toMatch(/region = Rect2\(\d+, \d+, 1, 1\)\nmargin = Rect2\(0, 0, 15, 11\)/);
    const [, x, y] = /region = Rect2\((\d+), (\d+), 8, 6\)/.exec(first).map(Number);
    const [, image] = /\[ext_resource type="Texture2D" path="([^"/]+)"/.exec(tres);
    expect(colorAt(picture(`godot/${image}`), x, y)).toEqual(FIRST_PIXEL);
  });

  test('a scene plays each layer about the pivot, with its blend mode', async () => {
    const { text } = await write();
    const scene = text(`godot/${two.name}.tscn`);
    expect(scene).toContain(`[ext_resource type="SpriteFrames" path="${two.name}.tres"`);
    const valuesOf = (source, key) =>
      [...source.matchAll(new RegExp(`^${key} = (.*)`, 'gm'))].map((m) => m[1]);
    expect(scene.match(/^\[node .*/gm)).toEqual([
      '[node name="Feu é (1)+v1_2" type="AnimatedSprite2D"]',
      '[node name="Feu é (1)+v1_2_add" type="AnimatedSprite2D" parent="."]',
    ]);
    expect(valuesOf(scene, 'autoplay')).toEqual([`"${two.name}"`, `"${two.name}@add"`]);
    // The middle of the frame, 8, 6, is 4 right of and 3 above the pivot, 4, 9.
    expect(valuesOf(scene, 'offset')).toEqual(['Vector2(4, -3)', 'Vector2(4, -3)']);
    expect(valuesOf(scene, 'blend_mode')).toEqual(['0', '1']);
    expect(valuesOf(scene, 'texture_filter')).toEqual([]);
    expect(valuesOf(text('godot/123.tscn'), 'blend_mode')).toEqual(['4']);
    expect(valuesOf(text('godot/true.tscn'), 'texture_filter')).toEqual(['1']);
  });

  test('a premultiplied page, and no other, is kept from being touched on import', async () => {
    const { files, text } = await write();
    const [, image] = /path="(.*?)"/.exec(text('godot/123.tres'));
    expect([...files.keys()].filter((path) => path.endsWith('.import'))).toEqual([`godot/${image}.import`]);
    expect(text(`godot/${image}.import`).split('[params]')[1].split('\n')).toEqual(
      expect.arrayContaining([
        'compress/mode=0',
        'process/fix_alpha_border=false',
        'process/premult_alpha=false',
      ]),
    );
  });
});

describe('unity', () => {
  const metaOf = async (pack, name) =>
    parseYaml((await writeTarget(CLIP_TARGETS.unity, pack)).text(`unity/${name}.png.meta`));

  test('sprites are the cells of the grid, measured from the bottom', async () => {
    const pack = bakedPack([two]);
    const { picture, json } = await writeTarget(CLIP_TARGETS.unity, pack);
    const { guid, TextureImporter: importer } = await metaOf(pack, two.name);
    const sheet = picture(`unity/${two.name}.png`);
    const { grid } = json('unity/Pack.clips.json').clips[0].layers[0];
    expect([sheet.width, sheet.height, grid.columns * grid.rows]).toEqual([
      grid.columns * 16,
      grid.rows * 12,
      6,
    ]);
    expect(guid).toMatch(/^[\da-f]{32}$/);
    expect(importer).toMatchObject({ textureType: 8, spriteMode: 2, nPOTScale: 0, spriteMeshType: 0 });
    expect(importer).toMatchObject({ alphaIsTransparency: 1, textureSettings: { filterMode: 1 } });
    expect(importer.platformSettings[0].maxTextureSize).toBe(64);
    const { sprites, nameFileIdTable } = importer.spriteSheet;
    expect(sprites[0]).toMatchObject({
      ...{ name: `${two.name}_0000`, alignment: 9, pivot: { x: 0.25, y: 0.25 } },
      rect: { x: 0, y: sheet.height - 12, width: 16, height: 12 },
    });
    expect(sprites[5].rect).toMatchObject({ x: sheet.width - 16, y: 0 });
    expect(colorAt(sheet, 2, 1)).toEqual(FIRST_PIXEL);
    expect(nameFileIdTable).toEqual(Object.fromEntries(sprites.map((one) => [one.name, one.internalID])));
    expect(importer.internalIDToNameTable).toEqual(
      sprites.map((one) => ({ first: { 213: one.internalID }, second: one.name })),
    );
  });

  test('names stay text, light is not dilated, and pixel art is not filtered', async () => {
    const pack = bakedPack([glow, pixels]);
    const [lit, sharp] = [await metaOf(pack, '123'), await metaOf(pack, 'true')];
    expect(lit.TextureImporter.spriteSheet.sprites[1].name).toBe('123_0001');
    expect(lit.TextureImporter.alphaIsTransparency).toBe(0);
    expect(sharp.TextureImporter.textureSettings.filterMode).toBe(0);
  });

  test('ids survive new pixels, frames and neighbours, and differ from all others', async () => {
    const idsOf = async (pack, name = 'fire') => {
      const { guid, TextureImporter } = await metaOf(pack, name);
      const sprites = TextureImporter.spriteSheet.sprites.slice(0, 6);
      return {
        guids: [guid, ...sprites.map((one) => one.spriteID)],
        ids: sprites.map((one) => one.internalID),
      };
    };
    const first = await idsOf(bakedPack([bakedClip('fire')]));
    const later = bakedPack([glow, bakedClip('fire', { frames: 9, shade: 5, size: [20, 20] })]);
    expect(await idsOf(later)).toEqual(first);
    expect(new Set(first.ids).size).toBe(6);
    const others = [await idsOf(later, '123'), await idsOf({ ...later, name: 'Other' })];
    expect(new Set([first, ...others].flatMap(({ guids }) => guids)).size).toBe(21);
  });
});

describe('unreal', () => {
  const planOf = (frames, sidePx) => CLIP_TARGETS.unreal.plan(bakedPack([hugeClip(frames, sidePx)]));

  test.each([
    [32, 256, { columns: 8, rows: 4 }],
    [30, 256, { columns: 6, rows: 5 }],
    [31, 256, { columns: 31, rows: 1 }],
  ])('%i frames of %i pixels fill their grid', (frames, sidePx, grid) => {
    const { entries, notes } = planOf(frames, sidePx);
    expect([entries.get('huge').grid, notes]).toEqual([grid, []]);
  });

  test('frames that fill no grid are reported', () => {
    expect(planOf(37, 256).notes).toEqual([expect.stringContaining('End its SubUV animation at frame 36')]);
  });

  test('the sprite file has all that the Paper2D importer asks for', async () => {
    const { json, picture } = await writeTarget(CLIP_TARGETS.unreal, bakedPack([two]));
    const { frames, meta } = json(`unreal/${two.name}.paper2dsprites`);
    expect(meta).toMatchObject({ app: 'Sparkloom', image: `${two.name}.png`, target: 'paper2d' });
    expect(Object.keys(frames)).toEqual([0, 1, 2, 3, 4, 5].map((frame) => `${two.name}_000${frame}`));
    expect(frames[`${two.name}_0005`]).toMatchObject({
      frame: { x: meta.size.w - 16, y: meta.size.h - 12, w: 16, h: 12 },
      ...{ trimmed: false, rotated: false, pivot: { x: 0.25, y: 0.75 } },
    });
    expect(colorAt(picture(`unreal/${meta.image}`), 2, 1)).toEqual(FIRST_PIXEL);
    expect(json('unreal/Pack.clips.json').clips[0]).toMatchObject({ fps: 12.5, loop: false });
  });
});

test('libgdx: pages carry their filter and alpha, and frames an index and an offset from the bottom', async () => {
  const pack = bakedPack([bakedClip('fire_0001'), glow, pixels]);
  const { text, picture, json } = await writeTarget(CLIP_TARGETS.libgdx, pack);
  const pages = text('libgdx/Pack.atlas').split('\n\n');
  expect(pages.map((page) => page.match(/^(filter|pma):.*/gm))).toEqual([
    ['filter:Linear,Linear'],
    ['filter:Linear,Linear', 'pma:true'],
    ['filter:Nearest,Nearest'],
  ]);
  expect(pages[0].match(/^fire_0001\nindex:\d+$/gm)).toEqual(
    [0, 1, 2, 3, 4, 5].map((index) => `fire_0001\nindex:${index}`),
  );
  const [, x, y] = /index:0\nbounds:(\d+),(\d+),8,6\noffsets:2,5,16,12\n/.exec(pages[0]).map(Number);
  expect(colorAt(picture(`libgdx/${pages[0].split('\n')[0]}`), x, y)).toEqual(FIRST_PIXEL);
  expect(json('libgdx/Pack.clips.json').clips[2]).toMatchObject({
    name: 'true',
    fps: 8,
    pivot: [0.25, 0.75],
  });
});
