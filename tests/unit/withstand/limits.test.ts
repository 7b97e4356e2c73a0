import { expect, test } from 'vitest';
import { LISTING_LIMITS } from '#shared/atlas/formats/limits';
import { readListing } from '#shared/atlas/formats/read-listing';
import { compileEffect } from '#shared/compiler/compile';
import { LIMITS } from '#shared/document/limits';
import { readEffect } from '#shared/document/read';
import { EMITTER_RANGES } from '#shared/document/setting-ranges';
import { ImageLoader } from '#shared/engine/image-loader';
import { nameOf } from '#shared/file-names';
import { titleOf } from '#shared/importers/match-name';
import { PACK_LIMITS } from '#shared/pack/pack';
import { listClips } from '#shared/pack/variants';
import { MOST_TEXT_CHARACTERS } from '#shared/stage/setup';
import { MAX_IMAGE_FILE_BYTES } from '../../../electron/host/textures';
import { effectOf, force, node, system } from '../../support/effects';
import { range } from '../../support/numbers';
import { readManual } from '../../support/manual';

test("the manual's table has each limit, as the source has it", () => {
  const asked = new Set();
  const noting = (limits, name) =>
    new Proxy(limits, { get: (_, key) => (asked.add(`${name}.${key}`), limits[key]) });
  const groups = { most: LIMITS, atlas: LISTING_LIMITS, pack: PACK_LIMITS };
  const [most, atlas, pack] = Object.entries(groups).map(([name, limits]) => noting(limits, name));
  const MIB = 2 ** 20;
  const expected = {
    "An effect, a pack, an atlas's data or an SVG image": [most.fileBytes / MIB],
    "Another tool's effect": [most.importBytes / MIB],
    'Any other image': [MAX_IMAGE_FILE_BYTES / MIB],
    'Nesting in JSON': [most.nesting],
    'Values in JSON': [most.jsonValues],
    'Elements and attributes in XML': [most.xmlParts],
    'Files and folders that an import looks through': [most.importEntries],
    Systems: [most.systems],
    'Nodes, with each use of a subgraph written out': [most.nodesPerSystem, most.nodesFromSubgraphs],
    'Operations that the nodes come to': [most.operations, most.compileWork],
    Subgraphs: [most.subgraphs, most.subgraphDepth, most.ports],
    Capacity: [most.capacity, most.totalCapacity],
    Ribbons: [most.ribbonSec, most.ribbonPieces],
    'Living ribbons that the CPU draws': [most.cpuRibbonPieces],
    Births: [most.births],
    'Births over distance': [EMITTER_RANGES.rateOverDistance.max],
    'Children of one event': [most.childrenPerEvent],
    'Step rate': [most.stepRate],
    Prewarm: [most.prewarmSec],
    'The `duration` of an emitter that repeats `whenDead`': [most.scoreSec],
    'Keys in a curve, a gradient or a knob': [most.keys],
    "The time of a knob's key": [most.keySec],
    'Points in a list': [most.points, most.pointPx],
    'Entries of a `gen.list`': [most.listValues, most.totalListValues],
    "An expression's source": [most.expressionLength, most.expressionNesting, most.totalExpressionLength],
    'Named attributes in a system': [most.attributes],
    'Masks in a system': [most.masks],
    'A text mask': [most.textCharacters, most.textLines],
    'Notes that a graph shows': [most.notes, most.noteCharacters],
    'Problems that are reported': [most.problems],
    'A side': [most.imageSidePx],
    'All that one effect reads': [most.effectPixels],
    'The same in the studio': [most.studioPixelsPerGiB],
    'A folder of frames': [most.imageSidePx ** 2],
    'Frames in a grid, a folder, a `.sparkatlas` or a clip': [most.frames],
    'Drawing an SVG image': [most.svgSec, most.svgMemoryBytes / MIB],
    'An image in an imported file, unpacked from gzip or zlib': [most.unpackedBytes / MIB],
    'An imported TIFF': [most.tiffSidePx],
    Pages: [atlas.pages],
    Frames: [atlas.frames],
    Pixels: [atlas['pixels in its pages'], atlas['pixels in its frames']],
    'Steps of animation': [atlas['steps of animation']],
    Effects: [pack.effects],
    'Clips, with variants multiplied out': [pack.clips],
    'Values of knobs, over all its clips': [pack.knobValues],
    "A variant's scale": [pack.scale],
    Text: [MOST_TEXT_CHARACTERS],
  };
  const page = readManual('docs/limits.md');
  const rows = /^(\|.*\r?\n)+/m.exec(page)[0].trim().split('\n').slice(2);
  const stated = rows.map((row) => {
    const [, , what, figures] = row.split('|');
    return [what.trim(), figures.replaceAll(',', '').match(/\d+/g).map(Number)];
  });
  expect(Object.fromEntries(stated)).toEqual(expected);
  expect(asked).toEqual(
    new Set(
      Object.entries(groups).flatMap(([name, limits]) => Object.keys(limits).map((key) => `${name}.${key}`)),
    ),
  );
});

const named = (count, value) => Object.fromEntries(range(count, (at) => [`n${at}`, value]));
const systems = (count, nodes, rest = {}) => range(count, (at) => system(nodes, { id: `s${at}`, ...rest }));
const usesOf = (inner, count, systemCount = 1) =>
  effectOf(systems(systemCount, named(count, node('subgraph.part'))), {
    subgraphs: { part: { nodes: { inner } } },
  });
const ribbons = (capacity, detail) =>
  effectOf(systems(2, { trail: node('output.ribbon', {}, { detail }) }, { capacity }));
const longExpression = node('math.expression', {}, { source: 'out a = 1;'.padEnd(4000) });

test.each([
  ['10,800,000 characters', usesOf(longExpression, 900, 3)],
  ['16,100,000 values', usesOf(node('gen.list', {}, { values: Array(100_000).fill(0) }), 161)],
  ['576,000,000 pieces', ribbons(3_000_000, 'high')],
])('an effect of %s is refused with that figure alone', (figure, effect) => {
  expect(compileEffect(effect).diagnostics).toMatchObject([
    { code: 'limit', message: expect.stringContaining(figure) },
  ]);
});

test('an effect of few enough nodes, which are too much work, is refused', () => {
  const eddies = Object.assign({}, ...range(990, (at) => force(`eddy${at}`, 'field.turbulence')));
  expect(compileEffect(effectOf(systems(24, eddies))).diagnostics).toMatchObject([
    { code: 'limit', message: expect.stringContaining('operations, past the limit of 1,000,000') },
  ]);
});

test.each([
  ['ribbons on the largest capacity', ribbons(8_000_000, 'medium')],
  ['5,000 knobs', effectOf(system(), { knobs: named(5000, { type: 'f32', value: 1 }) })],
  ['60 of the longest expressions', effectOf(system(named(60, longExpression)))],
])('an effect with %s compiles', (_, effect) => {
  expect(compileEffect(effect).program).toBeDefined();
});

test('no file of the largest size can hold too many values, or characters of expressions', () => {
  expect(LIMITS.jsonValues).toBeGreaterThan(LIMITS.fileBytes / '0,'.length);
  expect(LIMITS.totalExpressionLength).toBeGreaterThan(LIMITS.fileBytes);
});

test('a flood of errors is cut short, and one of warnings neither stops an effect nor hides an error', () => {
  const { diagnostics } = compileEffect(effectOf(system({ sum: node('math.add', named(5000, 1)) })));
  expect([diagnostics.length, diagnostics.at(-1).message]).toEqual([
    1001,
    expect.stringContaining('stops at 1,000'),
  ]);
  const noisy = compileEffect(effectOf(system(), named(5000, 1)));
  expect([noisy.diagnostics.length, noisy.program !== undefined]).toEqual([1000, true]);
  expect(compileEffect(effectOf(system({}, { capacity: -1 }), named(5000, 1))).program).toBeUndefined();
});

test('a file with a great many wrong values is refused', () => {
  const text = `{ "sparkloom": 1, "systems": [\n${'0,'.repeat(200_000)}] }`;
  expect(() => readEffect(text)).toThrow('line 2, column 1: "systems.0" is not valid');
});

const MANY_WRONG = { right: node('math.add'), ...named(150_000, 0) };
const withNode = (sum) => effectOf({ id: 'a', nodes: { sum } });

test.each([
  ['systems.0.nodes.n0', effectOf({ id: 'a', nodes: MANY_WRONG })],
  ['systems.0.id', effectOf({ id: 0, nodes: named(2000, 0) })],
  ['systems.0.nodes.sum.runsAs.n0', withNode({ kind: 'math.add', runsAs: named(2000, 0) })],
  ['systems.0.nodes.sum.in.a.1', withNode(node('math.add', { a: [1, ...Array(2000).fill(null)] }))],
])('among very many faults, the first is placed: %s', (path, effect) => {
  const text = JSON.stringify(effect);
  const key = path.split('.').at(-1);
  const before = key === '1' ? '[1,' : `"${key}":`;
  const column = text.indexOf(before) + before.length + 1;
  expect(() => readEffect(text)).toThrow(`line 1, column ${column}: "${path}" is not valid`);
});

test.each([
  ['4,200,000 values', `{ "frames": [${'0,'.repeat(4.2e6)}] }`],
  ['500,000 elements', `<TextureAtlas>${'<a b=""/>'.repeat(250_000)}</TextureAtlas>`],
  ['16,384 frames', `page.png\nxy: 0, 0\n${'a\n'.repeat(50_000)}`],
])('a file of more than %s is refused before it is built', (limit, text) => {
  expect(() => readListing(Buffer.from(text))).toThrow(limit);
});

test('a name of a million letters is no trouble', () => {
  const folder = 'a'.repeat(1e6);
  expect([nameOf(`${folder}/b/`), titleOf(`${folder}/b.png?v=2`)]).toEqual(['b', 'b']);
});

test.each([
  [
    '20,020,000 values of knobs by "0"',
    { knobs: named(1001, 1), variants: { seeds: range(20_000, (seed) => seed) } },
  ],
  ['100,000 clips by "0"', { variants: { seeds: range(100_000, (seed) => seed) } }],
])('a pack is refused at %s', (message, defaults) => {
  const effects = range(4096, (at) => ({ file: String(at) }));
  expect(() => listClips({ sparkpack: 1, defaults, effects })).toThrow(message);
});

test('a clip may set and vary hundreds of knobs', () => {
  const entry = { file: 'a', knobs: named(500, 1), variants: { knobs: named(300, [2]) } };
  const [{ knobs }] = listClips({ sparkpack: 1, effects: [entry] });
  expect(knobs).toEqual({ ...named(500, 1), ...named(300, 2) });
});

test("once an effect's images reach the limit, the rest are not read", async () => {
  const loader = new ImageLoader(async () => ({ frames: [{ image: { width: 8192, height: 8192 } }] }));
  const sets = await Promise.all(range(50, (at) => loader.load({ file: `${at}.png` })));
  expect(sets.filter(Boolean)).toHaveLength(16);
});
