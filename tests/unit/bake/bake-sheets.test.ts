import { expect, test } from 'vitest';
import { chooseSheets } from '#shared/bake/sheets';
import { ANY_BLEND, bake, drawnOver, pixelOf, PLAIN, square } from '../../support/baking';
import { effectOf } from '../../support/effects';
import { expectNear } from '../../support/numbers';

const STILL = { frames: 1, fps: 30, zoom: 1, pivot: [0.5, 0.5] };
const STRAIGHT_ONLY = { blends: ['normal', 'add'], light: 'srgb' };
const NORMAL_ONLY = { blends: ['normal'], light: 'srgb' };

const smoke = square([0.2, 0.2, 0.2, 0.25], { size: 8 });
const fire = square([0.8, 0.4, 0, 1], { id: 'fire', blend: 'add' });

test.each([
  ['normal', ANY_BLEND, 'auto', 'straight normal', 0],
  ['additive', ANY_BLEND, 'auto', 'straight add', 0],
  ['mixed', ANY_BLEND, 'auto', 'premultiplied premultiplied', 0],
  ['mixed', STRAIGHT_ONLY, 'auto', 'cover normal,light add', 0],
  ['mixed', PLAIN, 'auto', 'straight normal', 1],
  ['mixed', PLAIN, 'twoSheets', 'cover normal,light add', 0],
  ['mixed', ANY_BLEND, 'straight', 'straight normal', 1],
  ['mixed', STRAIGHT_ONLY, 'premultiplied', 'cover normal,light add', 1],
  ['normal', NORMAL_ONLY, 'twoSheets', 'straight normal', 1],
  ['additive', NORMAL_ONLY, 'auto', 'straight normal', 1],
])('%s content for %j, asked for as %s, is %s', (content, drawing, alpha, expected, noteCount) => {
  const { sheets, notes } = chooseSheets({ content, light: 'srgb' }, drawing, alpha);
  expect(sheets.map(({ kind, blend }) => `${kind} ${blend}`).join()).toBe(expected);
  expect(notes).toHaveLength(noteCount);
});

test.each([
  ['normal', [smoke]],
  ['additive', [fire]],
  ['mixed', [smoke, fire]],
  ['additive', [square([1, 1, 1, 0]), fire]],
  ['normal', [square([0.1, 0.1, 0.1, 1], { size: 24 }), fire]],
  ['mixed', effectOf(square('#ffffff'), { glow: { strength: 1, threshold: 0.2 } })],
])('content is what the pictures hold: %s', async (content, subject) => {
  expect((await bake(subject, STILL)).take.content).toBe(content);
});

test.each([ANY_BLEND, STRAIGHT_ONLY])('mixed content is exact over any grey for %j', async (drawing) => {
  const { layers, notes } = await bake([smoke, fire], STILL, { drawing });
  for (const grey of [0, 128, 255]) {
    const clipped = (parts) => parts.map((part) => Math.min(part, 255));
    expectNear(
      drawnOver(grey, layers, 16, 16),
      clipped([204, 102, 0].map((light) => light + 12.75 + 0.75 * grey)),
      1.5,
    );
    expectNear(drawnOver(grey, layers, 10, 10), clipped([204, 102, 0].map((light) => light + grey)), 1.5);
  }
  expect(notes).toEqual([]);
});

test('one straight sheet is exact over black, and its error is measured', async () => {
  const { layers, notes } = await bake([smoke, fire], STILL);
  expectNear(drawnOver(0, layers, 10, 10), [204, 102, 0], 1);
  // The fire's alpha of 0.8 hides that much of the grey.
  expect(notes).toEqual([expect.stringMatching(/up to 102 of 255.*Set alpha to premultiplied/)]);
});

test('colour bleeds under a straight sheet, and a premultiplied one keeps its light at alpha 0', async () => {
  const straight = await bake(fire, STILL);
  expect(pixelOf(straight.frames[0], 6, 16)).toEqual([255, 128, 0, 0]);
  const premultiplied = await bake(fire, { ...STILL, alpha: 'premultiplied' });
  expect([6, 16].map((x) => pixelOf(premultiplied.frames[0], x, 16))).toEqual([
    [0, 0, 0, 0],
    [204, 102, 0, 0],
  ]);
  for (const { layers } of [straight, premultiplied])
    expect(layers[0].boxes).toEqual([{ at: [8, 8], size: [16, 16] }]);
});

test('each edge bleeds its own colour, and the rest is their mean', async () => {
  const pair = [
    square('#ff0000', { size: 4, at: [-8, 0] }),
    square('#0000ff', { size: 4, at: [8, 0], id: 'blue' }),
  ];
  const [frame] = (await bake(pair, STILL)).frames;
  expect([pixelOf(frame, 4, 12), pixelOf(frame, 27, 19), pixelOf(frame, 16, 0)]).toEqual([
    [255, 0, 0, 0],
    [0, 0, 255, 0],
    [128, 0, 128, 0],
  ]);
});

test('added pixel art keeps its colour at full alpha', async () => {
  const { layers, frames } = await bake(fire, { ...STILL, pixelArt: true });
  expect([layers[0].blend, pixelOf(frames[0], 16, 16)]).toEqual(['add', [204, 102, 0, 255]]);
});

test.each([
  ['a grey multiply', square([0.5, 0.5, 0.5, 1], { blend: 'multiply' }), undefined],
  // Red keeps all of the grey, where the sheet keeps a third.
  [
    'a coloured multiply',
    square([1, 0, 0, 1], { blend: 'multiply' }),
    /multiply blend of system "main".*85 of 255/,
  ],
  ['a screen', square([0.4, 0.4, 0.4, 1], { blend: 'screen' }), /screen blend of system "main".*51 of 255/],
])('what is said of %s', async (_, subject, note) => {
  const { notes } = await bake(subject, STILL, { drawing: ANY_BLEND });
  expect(notes).toEqual(note ? [expect.stringMatching(note)] : []);
});

test('colours above 1 are said to clip where an engine could use them, and sparks that pile up are not', async () => {
  const bright = square([3, 1, 0, 1], { blend: 'add' });
  const notesOf = async (systems, light) =>
    (await bake(effectOf(systems, { light }), STILL, { drawing: { ...ANY_BLEND, light } })).notes;
  expect(await notesOf(bright, 'linear')).toEqual([expect.stringContaining('3 times white is clipped')]);
  expect(await notesOf(bright, 'srgb')).toEqual([]);
  expect(await notesOf([fire, { ...fire, id: 'more' }], 'linear')).toEqual([]);
});

test('a linear effect in an sRGB engine is exact over black, a grey one over white too, and that is said', async () => {
  const linear = (color) => bake(effectOf(square(color), { light: 'linear' }), STILL);
  // Half of white's light is stored as 188.
  const [white, black] = [await linear([1, 1, 1, 0.5]), await linear([0, 0, 0, 0.5])];
  expectNear(drawnOver(0, white.layers, 16, 16), [188, 188, 188], 1);
  expectNear(drawnOver(255, black.layers, 16, 16), [188, 188, 188], 1);
  expect(white.notes).toEqual([expect.stringContaining('exact over black')]);
});

test('an sRGB effect in a linear engine keeps its sheets, with one note', () => {
  const { sheets, notes } = chooseSheets(
    { content: 'normal', light: 'srgb' },
    { ...ANY_BLEND, light: 'linear' },
  );
  expect([sheets, notes]).toEqual([
    [{ kind: 'straight', blend: 'normal' }],
    [expect.stringContaining('brighter')],
  ]);
});
