import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { effectOf, once } from '../support/effects';
import { pixelAt } from '../support/images';
import { expectNear, range } from '../support/numbers';
import { shapeSystem } from '../support/shapes';
import { runCommand } from '../support/command';
import { tempFolder } from '../support/temp-folder';

const svgOf = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4">${body}</svg>`;

function setUp(kind, inputs, options) {
  const folder = tempFolder();
  const subject = { ...shapeSystem(kind, inputs, options, once(4000)), sprite: { size: 4 } };
  folder.write('a.sparkloom', JSON.stringify(effectOf(subject, { textures: { art: { file: 'art.svg' } } })));
  const sparkloom = (command, ...args) => runCommand(folder.root, command, 'a.sparkloom', ...args);
  const simulate = () => sparkloom('simulate', '--steps=1', '--backend=cpu', '--json');
  return { folder, sparkloom, simulate };
}

test('simulate, render and export all use an SVG mask', () => {
  const { folder, sparkloom, simulate } = setUp('shape.mask', { width: 80 }, { image: 'art' });
  folder.write('art.svg', svgOf('<rect x="2" width="2" height="1"/>'));
  const { min, max } = JSON.parse(simulate().stdout).systems.main;
  expectNear([min.x, min.y, max.x, max.y], [0, -40, 40, -20], 0.3);

  sparkloom('render', '--steps=1', '--size=100x100', '--out=a.png', '--backend=cpu');
  const { data } = PNG.sync.read(readFileSync(folder.path('a.png')));
  expect([pixelAt(data, 100, 70, 20)[3] > 200, pixelAt(data, 100, 50, 50)[3]]).toEqual([true, 0]);

  sparkloom(
    'export',
    '--out=out',
    '--target=frames',
    '--frames=1',
    '--fps=30',
    '--size=64x64',
    '--backend=cpu',
  );
  const frame = PNG.sync.read(readFileSync(folder.path('out/frames/a/0000.png')));
  const inked = range(64 * 64).filter((pixel) => frame.data[pixel * 4 + 3] > 128);
  const extentOf = (placeOf) => new Set(inked.map(placeOf)).size;
  expectNear(extentOf((pixel) => pixel % 64) / extentOf((pixel) => pixel >> 6), 2, 0.25);
});

test('text is as high as its font size says, and centred', () => {
  const { min, max } = JSON.parse(setUp('shape.text', { size: 200 }, { text: 'H' }).simulate().stdout).systems
    .main;
  // Inter's capitals are 1490 of its 2048 units high, and a pixel of the mask is 2 px here.
  expectNear([min.y, max.y, min.x + max.x], [-72.75, 72.75, 0], 2.1);
});

test.each([
  ['a missing mask', 'shape.mask', { image: 'art' }, undefined, /mask cannot be read.*art\.svg/],
  ['a blank mask', 'shape.mask', { image: 'art' }, svgOf(''), /art\.svg is blank/],
  ['a character that the font lacks', 'shape.text', { text: 'a火' }, undefined, /the font has no "火"/],
])('%s is a warning on its system, and stops a run', (_, kind, options, svg, message) => {
  const { folder, sparkloom, simulate } = setUp(kind, {}, options);
  if (svg) folder.write('art.svg', svg);
  expect(JSON.parse(sparkloom('check', '--json').stdout)).toMatchObject({
    ok: true,
    diagnostics: [{ severity: 'warning', system: 'main', message: expect.stringMatching(message) }],
  });
  expect(simulate()).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});
