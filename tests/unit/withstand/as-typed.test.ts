import { expect, test } from 'vitest';
import { compileExpression } from '#shared/expression/compile';
import { convertFile } from '#shared/importers/convert';
import { setupOfHash } from '#shared/stage/link';
import { readSource } from '../../../electron/cli/export/read-source';
import { loadTexture } from '../../../electron/host/frame-sets';
import { effectOf, system } from '../../support/effects';
import { FOREIGN_FILES } from '../../support/foreign-files';
import { redPng } from '../support/pngs';
import { tempFolder } from '../../support/temp-folder';

/** With a byte order mark, CRLF, a comment, and in JSON trailing commas. */
function typed(text) {
  const noted = text.startsWith('<')
    ? text.replace('\n', '\n<!-- Étincelle -->\n')
    : `// Étincelle\n${text.replaceAll(/([^\s[{])(\n\s*[}\]])/g, '$1, /* last */$2')}`;
  return `\uFEFF${noted.replaceAll('\n', '\r\n')}\r\n`;
}

const pretty = (data) => typed(JSON.stringify(data, null, 2));

test.each(['NFC', 'NFD'])(
  'a pack finds its effect, and that its atlas and image, with accents in %s on disk',
  async (form) => {
    const folder = tempFolder();
    const write = (name, content) => folder.write(name.normalize(form), content);
    const spelt = (path) => path.normalize(form === 'NFC' ? 'NFD' : 'NFC');
    const file = spelt('mes effets\\été.sparkloom');
    const pack = write('Mon jeu.SPARKPACK', pretty({ sparkpack: 1, effects: [{ file }] }));
    write('Mes effets/Été.SPARKLOOM', pretty(effectOf(system(), { name: 'Été' })));
    const frames = [{ name: 'fumée', file: spelt('.\\fumée 1.png') }];
    write('Décor/Fumée.SPARKATLAS', pretty({ sparkatlas: 1, frames }));
    write('Décor/fumée 1.PNG', redPng(7));

    const { effects } = await readSource(pack, {}, {}, new Set());
    expect((await effects.read(file)).name).toBe('Été');
    const atlas = await effects.loadImage(file, { file: spelt('..\\décor\\fumée.sparkatlas') });
    expect([atlas.frames[0].image.data[0], atlas.warnings]).toEqual([7, []]);
  },
);

// Elsewhere a disk cannot be relied on to hold both.
test.runIf(process.platform === 'linux')(
  'of two files that differ only in case, neither is guessed',
  async () => {
    const folder = tempFolder();
    folder.write('dot.png', redPng(1));
    folder.write('DOT.png', redPng(2));
    const load = (file) => loadTexture(folder.path('a.sparkloom'), file);
    expect((await load('DOT.png')).frames[0].image.data[0]).toBe(2);
    await expect(load('Dot.png')).rejects.toThrow('Dot.png: there is no such file');
  },
);

test.each(Object.entries(FOREIGN_FILES))('%s is imported the same as people type it', async (name, text) => {
  const shouted = name.replace(/\.\w+$/, (extension) => extension.toUpperCase());
  expect(await convertFile(shouted, Buffer.from(typed(text)))).toEqual(
    await convertFile(name, Buffer.from(text)),
  );
});

test.each(['\n', '\r\n', '\r'])(
  'an expression may have comments, trailing commas and accents, with lines that end in %j',
  (end) => {
    const name = 'durée'.normalize('NFD');
    const lines = [
      '\uFEFF// Étincelle',
      `in ${name} = 1; // How long.`,
      `out a = max(${name}, /* or */ 2,);`,
    ];
    const { problem, inputs, outputs } = compileExpression(lines.join(end));
    expect([problem, inputs[name].help, Object.keys(outputs)]).toEqual([undefined, 'How long.', ['a']]);
  },
);

test('a link may be pasted with what surrounds it, and have spaces and accents typed in', () => {
  const worlds = [
    { id: 'first', variants: {} },
    { id: 'second', variants: {} },
  ];
  const setup = setupOfHash('\uFEFF stage/index.html#x=Bel été&w=second\r\n', worlds);
  expect(setup).toMatchObject({ world: 'second', text: 'Bel été' });
});
