import { describe, expect, test } from 'vitest';
import { encodePng } from '#shared/bake/png';
import { InputError } from '#shared/input-error';
import { readAtlasFile } from '../../../electron/host/atlas-files';
import { loadFrameSet } from '../../../electron/host/frame-sets';
import { imageOf } from '../../support/images';
import { tempFolder } from '../../support/temp-folder';

/** Its red channel reads 1 2 3 over 4 5 6. */
const PAGE = encodePng(imageOf(3, 2, (x, y) => [1 + x + 3 * y, 0, 0, 255]));

const reds = ({ image: { width, height, data } }) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => data[(y * width + x) * 4]).join(''),
  ).join(' ');

function read(text, { file = 'sheet.txt', others = { 'page.png': PAGE } } = {}) {
  return readAtlasFile(tempFolder(others).write(file, text));
}

const json = (frames, meta = {}) => JSON.stringify({ frames, meta: { image: 'page.png', ...meta } }, null, 1);
const cell = (x, rest = {}) => ({ frame: { x, y: 0, w: 1, h: 1 }, ...rest });
const xml = (body) => `<?xml version="1.0"?>\n<TextureAtlas imagePath="page.png">\n${body}\n</TextureAtlas>`;
const strings = (fields) =>
  Object.entries(fields)
    .map(([key, value]) => `<key>${key}</key>${value === true ? '<true/>' : `<string>${value}</string>`}`)
    .join('\n');
const plist = (format, fields) => `<?xml version="1.0"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist><dict><key>frames</key><dict><key>a</key><dict>${strings(fields)}</dict></dict><key>metadata</key>
<dict><key>format</key><integer>${format}</integer>${strings({ textureFileName: 'page.png' })}</dict></dict></plist>`;

// In each, the page is one frame of 2×3 that was turned, and lies at the top right of a whole frame of 3×4.
const FROM_CLOCKWISE = '036 025 014 000';
const FROM_COUNTERCLOCKWISE = '041 052 063 000';
const turned = {
  frame: { x: 0, y: 0, w: 2, h: 3 },
  rotated: true,
  spriteSourceSize: { x: 1, y: 0, w: 2, h: 3 },
  sourceSize: { w: 3, h: 4 },
};
const FILES = {
  'JSON hash': [json({ a: turned }), FROM_CLOCKWISE],
  'JSON array': [json([{ filename: 'a', ...turned }]), FROM_CLOCKWISE],
  Phaser: [
    JSON.stringify({ textures: [{ image: 'page.png', frames: [{ filename: 'a', ...turned }] }] }),
    FROM_CLOCKWISE,
  ],
  Starling: [
    xml(
      '<SubTexture name="a" x="0" y="0" width="3" height="2" rotated="true" frameX="-1" frameY="0" frameWidth="3" frameHeight="4"/>',
    ),
    FROM_CLOCKWISE,
  ],
  'Cocos 2': [
    plist(2, { frame: '{{0,0},{2,3}}', rotated: true, offset: '{0.5,0.5}', sourceSize: '{3,4}' }),
    FROM_CLOCKWISE,
  ],
  'Cocos 3': [
    plist(3, {
      textureRect: '{{0, 0}, {2, 3}}',
      textureRotated: true,
      spriteOffset: '{0.5, 0.5}',
      spriteSourceSize: '{3, 4}',
    }),
    FROM_CLOCKWISE,
  ],
  libGDX: ['page.png\nsize:3,2\na\nbounds:0,0,2,3\noffsets:1,1,3,4\nrotate:90\n', FROM_COUNTERCLOCKWISE],
  'old libGDX': [
    '\npage.png\nformat: RGBA8888\na\n  rotate: true\n  xy: 0, 0\n  size: 2, 3\n  orig: 3, 4\n  offset: 1, 1\n  index: -1\n',
    FROM_COUNTERCLOCKWISE,
  ],
  'Spine, three quarters': ['page.png\na\nbounds:0,0,2,3\noffsets:1,1,3,4\nrotate:270', FROM_CLOCKWISE],
  'Spine, a half': ['page.png\na\nbounds:0,0,3,2\noffsets:1,1,4,3\nrotate:180', '0654 0321 0000'],
};

describe.each(Object.entries(FILES))('%s', (_, [text, expected]) => {
  test('is known by its content, and comes out upright and untrimmed', async () => {
    const { frames, warnings } = await read(text);
    expect([frames.map(reds), frames[0].name, warnings]).toEqual([[expected], 'a', []]);
  });

  test('reads the same as Windows saves it', async () => {
    const path = text.startsWith('{') ? 'C:\\\\Art\\\\page.png' : 'C:\\Art\\page.png';
    const saved = `\uFEFF${text.replace('page.png', path).replaceAll('\n', '\r\n')}\r\n\r\n`;
    expect((await read(saved, { others: { 'Page.PNG': PAGE } })).frames.map(reds)).toEqual([expected]);
  });

  test('reads the same in UTF-16 and Windows-1252, with a page whose accent a Mac has spelt', async () => {
    const saved = text.replace('page.png', 'pagé 1.png');
    for (const bytes of [Buffer.from(`\uFEFF${saved}`, 'utf16le'), Buffer.from(saved, 'latin1')]) {
      const { frames, warnings } = await read(bytes, { others: { 'page\u0301 1.png': PAGE } });
      expect([frames.map(reds), warnings]).toEqual([[expected], []]);
    }
  });

  test('cut short anywhere, it reads or is refused as bad input', async () => {
    for (let length = 0; length < text.length; length += 7) {
      await read(text.slice(0, length)).catch((error) => expect(error).toBeInstanceOf(InputError));
    }
  });
});

test('comments and trailing commas are passed over', async () => {
  const texts = [
    '// Mine\n{ "frames": { "a": { "frame": { "x": "1", "y": 0, "w": 1, "h": 1, }, }, }, /* ! */ "meta": { "image": "page.png" } }',
    `\n${xml('<!-- <SubTexture name="old"/> --><SubTexture name="a" x="1" y="0" width="1" height="1"/>')}`,
    '# Made by: me\npage.png\n# the only one\n\na\nbounds: 1, 0, 1, 1\n',
  ];
  for (const text of texts) expect((await read(text)).frames.map(reds)).toEqual(['2']);
});

test('an atlas is a texture like any other', async () => {
  const folder = tempFolder();
  const files = [folder.write('Sheet.JSON', json({ a: cell(2) })), folder.write('page.png', PAGE)];
  const set = await loadFrameSet(files[0]);
  expect([set.frames.map(reds), set.files]).toEqual([['3'], files]);
});

test('pivots are shares of the whole frame, y down', async () => {
  const pivots = async (text) => (await read(text)).frames.map(({ pivot }) => pivot);
  expect(await pivots(json({ a: cell(0, { anchor: { x: 0, y: 1 } }), b: cell(1) }))).toEqual([
    [0, 1],
    undefined,
  ]);
  expect(await pivots(plist(3, { textureRect: '{{0,0},{1,1}}', anchor: '{0.25,0.25}' }))).toEqual([
    [0.25, 0.75],
  ]);
  const place = 'x="0" y="0" width="2" height="2"';
  const animate = `<SubTexture name="run0000" ${place} pivotX="1" pivotY="2"/><SubTexture name="run0001" ${place}/><SubTexture name="hop0000" ${place}/>`;
  expect(await pivots(xml(animate))).toEqual([[0.5, 1], [0.5, 1], undefined]);
});

test('a premultiplied page gives straight alpha', async () => {
  const others = { 'page.png': encodePng(imageOf(1, 1, () => [51, 17, 0, 51])) };
  const { frames } = await read('page.png\npma:true\na\nbounds:0,0,1,1', { others });
  expect([...frames[0].image.data]).toEqual([255, 85, 0, 51]);
});

describe("Aseprite's tags", () => {
  const timed = [0, 1, 2].map((x) => ({ filename: `f${x}`, ...cell(x, { duration: 100 * (x + 1) }) }));

  test.each([
    ['forward', [0, 1, 2], [0.1, 0.2, 0.3]],
    ['reverse', [2, 1, 0], [0.3, 0.2, 0.1]],
    ['pingpong', [0, 1, 2, 1], [0.1, 0.2, 0.3, 0.2]],
    ['pingpong_reverse', [2, 1, 0, 1], [0.3, 0.2, 0.1, 0.2]],
  ])('%s', async (direction, frames, durationsSec) => {
    const { animations } = await read(json(timed, { frameTags: [{ name: 't', from: 0, to: 2, direction }] }));
    expect(animations).toEqual([{ name: 't', frames, durationsSec }]);
  });

  test('a range past the frames gets a warning that names the tag, and the frames that exist are usable', async () => {
    const frameTags = [
      { name: 'long', from: 1, to: 4_000_000_000 },
      { name: 'gone', from: 7, to: 9 },
    ];
    const { animations, warnings } = await read(json(timed, { frameTags }));
    expect(animations).toMatchObject([{ name: 'long', frames: [1, 2] }]);
    expect(warnings).toEqual([expect.stringContaining('"long"'), expect.stringContaining('"gone"')]);
  });

  test('they count frames in the order of the file, even with names of digits', async () => {
    const text = json({ A: cell(0), B: cell(1) }, { frameTags: [{ name: 't', from: 0, to: 0 }] });
    const { frames, animations } = await read(text.replace('"A"', '"9"').replace('"B"', '"1"'));
    expect(frames[animations[0].frames[0]].name).toBe('9');
  });
});

test('an absent page gives way to the image with the name of the file, and is otherwise named', async () => {
  const text = json({ a: cell(0) });
  const { frames, warnings } = await read(text, { others: { 'sheet.png': PAGE } });
  expect([frames.map(reds), warnings]).toEqual([['1'], [expect.stringMatching(/"page.png".*"sheet.png"/)]]);
  await expect(read(text, { others: {} })).rejects.toThrow('sheet.txt: its page image "page.png" is missing');
});

test('frames with one name are both kept', async () => {
  const { frames, warnings } = await read(json([0, 1].map((x) => ({ filename: 'a', ...cell(x) }))));
  expect([frames.map(({ name }) => name), frames.map(reds), warnings.length]).toEqual([
    ['a', 'a (2)'],
    ['1', '2'],
    1,
  ]);
});

const withEntities = (entities) =>
  `<!DOCTYPE TextureAtlas [${entities}]><TextureAtlas imagePath="page.png"><SubTexture name="&e9;" width="1" height="1"/></TextureAtlas>`;
const nestedEntities = Array.from(
  { length: 10 },
  (_, n) => `<!ENTITY e${n} "${n ? `&e${n - 1};`.repeat(10) : 'x'}">`,
);
const huge = { sourceSize: { w: 8192, h: 8192 } };

test.each([
  ['nothing', ' \n', 'the file is empty'],
  ['other JSON', '{"name":"x"}', 'this is not an atlas'],
  ['no frames', json({}), 'no frames'],
  ['a rectangle off the page', json({ a: cell(3) }), '"a", 1×1 at 3, 0, lies off its page of 3×2'],
  ['a negative place', json({ a: cell(-1) }), 'lies off its page'],
  ['an absurd size', json({ a: cell(0, { sourceSize: { w: 1e9, h: 1 } }) }), '"a" is 1000000000×1 pixels'],
  [
    'too many pixels',
    json(Object.fromEntries([...'abcde'].map((name) => [name, cell(0, huge)]))),
    'pixels in its frames',
  ],
  ['a word for a number', json({ a: cell('left') }), '"frame.x" of the frame "a" must be a number'],
  ['a missing field', xml('<SubTexture name="a" width="1"/>'), '"height" of the frame "a" is missing'],
  ['an unclosed tag', xml('<SubTexture name="a" width="1" height="1">'), /line \d: this is not valid XML/],
  ['a short list', 'page.png\na\nbounds:0,0,1', '"bounds" of the frame "a" on line 2 must be 4 numbers'],
  ['a damaged binary plist', 'bplist00', 'this binary property list is damaged'],
  ['a vast integer', plist('9'.repeat(19), {}), 'must be 2 or 3'],
  ['deeply nested XML', xml('<a>'.repeat(20_000) + '</a>'.repeat(20_000)), 'no frames'],
  ['an old plist', plist(0, {}), '"metadata.format" of the file must be 2 or 3'],
  [
    'a missing second page',
    json({ a: cell(0) }, { related_multi_packs: ['two.json'] }),
    '"two.json" is missing',
  ],
  ['entities that multiply', withEntities(nestedEntities.join('')), 'not valid XML'],
  ['an entity in a file', withEntities('<!ENTITY e9 SYSTEM "page.png">'), 'not valid XML'],
  [
    'deep nesting',
    `<plist>${'<array>'.repeat(20_000)}${'</array>'.repeat(20_000)}</plist>`,
    'nested too deeply',
  ],
])('%s is refused clearly', async (_, text, message) => {
  const reading = read(text);
  await expect(reading).rejects.toThrow(message);
  await expect(reading).rejects.toBeInstanceOf(InputError);
});
