import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readEffect } from '#shared/document/read';
import { EXAMPLES_FOLDER } from '../../../electron/host/examples';
import { ASSETS_FOLDER } from '../../../electron/host/paths';
import { loadTexture } from '../../../electron/host/frame-sets';
import { SAMPLE_EXAMPLES } from '../../support/examples';
import { setUpWindow } from '../support/host-windows';
import { onePixelPng } from '../support/pngs';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];

const effectText = (file: string) => `{
  "sparkloom": 1, // kept
  "textures": { "drop": { "file": ${JSON.stringify(file)} /* kept too */ } },
  "systems": [],
}`;

function setUp() {
  const window = setUpWindow();
  const open = async (name: string, text: string) =>
    (await window.host.open(window.folder.write(name, text))).id;
  return { ...window, open };
}

describe('saving', () => {
  test('writes the same bytes to the opened file, without asking, even with its texture missing', async () => {
    const { folder, host, asked, open } = setUp();
    const text = effectText('.\\art\\gone.png');
    const id = await open('a.sparkloom', text);
    rmSync(folder.path('a.sparkloom'));
    await host.saveDocument(id, text, 'A');
    expect(folder.read('a.sparkloom')).toBe(text);
    expect(asked).toHaveLength(1);
  });

  test('keeps what another program wrote, until the user picks that file to replace', async () => {
    const { folder, host, answers, open } = setUp();
    const id = await open('a.sparkloom', effectText('opened.png'));
    folder.write('a.sparkloom', effectText('theirs.png'));
    await expect(host.saveDocument(id, effectText('ours.png'), 'A')).rejects.toThrow('another program');
    expect(folder.read('a.sparkloom')).toBe(effectText('theirs.png'));

    answers.push(folder.path('a.sparkloom'));
    await host.saveDocumentAs(id, effectText('ours.png'), 'A');
    await Promise.all(
      ['1.png', '2.png', '3.png'].map((file) => host.saveDocument(id, effectText(file), 'A')),
    );
    expect(folder.read('a.sparkloom')).toBe(effectText('3.png'));
  });

  test('elsewhere rewrites only the texture paths, on that save and on later ones', async () => {
    const { folder, host, answers, open } = setUp();
    folder.write('fx/art/drop.png', onePixelPng(RED));
    const text = effectText('art/drop.png');
    const id = await open('fx/a.sparkloom', text);

    answers.push(folder.path('other/deep/b'));
    expect(await host.saveDocumentAs(id, text, 'A')).toEqual({
      name: 'b.sparkloom',
      path: folder.path('other/deep/b.sparkloom'),
    });
    expect(folder.read('other/deep/b.sparkloom')).toBe(effectText('../../fx/art/drop.png'));

    await host.saveDocument(id, `${text}\n`, 'A');
    expect(folder.read('other/deep/b.sparkloom')).toBe(`${effectText('../../fx/art/drop.png')}\n`);
    expect(folder.read('fx/a.sparkloom')).toBe(text);
  });

  test('a new effect asks where, with a safe name, and finds its picked texture from there', async () => {
    const { folder, host, answers, asked } = setUp();
    const { id } = await host.createDocument('effect');
    answers.push(folder.write('art/drop.png', onePixelPng(BLUE)), folder.path('fx/new.sparkloom'));
    await host.saveDocument(id, effectText((await host.pickTexture(id))!), '../Fire: big?');
    expect(asked[1].suggestedName).toBe('Fire  big.sparkloom');
    expect(folder.read('fx/new.sparkloom')).toBe(effectText('../art/drop.png'));
  });

  test('writes nothing when the user cancels, or when the added extension would hit a file', async () => {
    const { folder, host, answers } = setUp();
    folder.write('taken.sparkloom', 'kept');
    const { id } = await host.createDocument('effect');
    expect(await host.saveDocument(id, effectText('a.png'), 'A')).toBeUndefined();
    answers.push(folder.path('taken'));
    await expect(host.saveDocument(id, effectText('a.png'), 'A')).rejects.toThrow(/already exists/);
    expect(readdirSync(folder.root)).toEqual(['taken.sparkloom']);
    expect(folder.read('taken.sparkloom')).toBe('kept');
  });

  test("copies one of the studio's own textures, without replacing a different file of that name", async () => {
    const { folder, host, answers } = setUp();
    const name = readdirSync(join(ASSETS_FOLDER, 'textures')).find((file) => file.endsWith('.png'))!;
    const source = join(ASSETS_FOLDER, 'textures', name);
    const copy = `textures/${name.replace('.png', '-2.png')}`;
    folder.write(`textures/${name}`, 'mine');
    const { id } = await host.createDocument('effect');
    answers.push(source, folder.path('a.sparkloom'));
    const text = effectText((await host.pickTexture(id))!);

    await host.saveDocument(id, text, 'A');
    await host.saveDocument(id, text, 'A');
    expect(folder.read('a.sparkloom')).toBe(effectText(copy));
    expect(readFileSync(folder.path(copy)).equals(readFileSync(source))).toBe(true);
    expect(folder.read(`textures/${name}`)).toBe('mine');
    expect(readdirSync(folder.path('textures'))).toHaveLength(2);
  });
});

describe('examples', () => {
  test('each opens without a file, and its saved copy stands on its own', async () => {
    const { folder, host, answers } = setUp();
    const names = await host.listExamples();
    expect(names).toEqual(expect.arrayContaining(SAMPLE_EXAMPLES));
    for (const name of SAMPLE_EXAMPLES) {
      const { id, text, file } = await host.openExample(name);
      expect(file).toBeUndefined();
      const path = folder.path(`${name}/copy.sparkloom`);
      answers.push(path);
      await host.saveDocument(id, text!, name);
      for (const texture of Object.values(readEffect(readFileSync(path, 'utf8')).textures ?? {})) {
        expect(texture.file).toMatch(/^textures\//);
        expect((await loadTexture(path, texture.file)).frames[0].image.width).toBeGreaterThan(0);
      }
    }
  });

  test('one is never saved over, and no other file opens as one', async () => {
    const { host, answers } = setUp();
    const { id, text } = await host.openExample('campfire');
    answers.push(join(EXAMPLES_FOLDER, 'campfire.sparkloom'));
    await expect(host.saveDocument(id, text!, 'A')).rejects.toThrow(/one of the examples/);
    await expect(host.openExample('../effects/campfire')).rejects.toThrow(/no example/);
  });
});

describe('the host touches only what the user opened or picked', () => {
  test('images', async () => {
    const { folder, host, answers, open } = setUp();
    folder.write('named.png', onePixelPng(RED));
    const other = folder.write('other.png', onePixelPng(BLUE));
    const id = await open('a.sparkloom', effectText('named.png'));

    expect([...(await host.loadTexture(id, 'named.png')).frames[0].image.data]).toEqual(RED);
    await expect(host.loadTexture(id, 'other.png')).rejects.toThrow(/file dialog/);
    answers.push(other);
    expect(await host.pickTexture(id)).toBe('other.png');
    expect([...(await host.loadTexture(id, 'other.png')).frames[0].image.data]).toEqual(BLUE);
  });

  test('export folders', async () => {
    const { folder, host, answers } = setUp();
    const out = folder.path('out');
    await expect(host.writeExportFile(out, 'a.png', Uint8Array.of(65), 0)).rejects.toThrow(/dialog/);
    expect(existsSync(out)).toBe(false);
    answers.push(out);
    await host.pickExportFolder();
    await host.writeExportFile(out, 'a.png', Uint8Array.of(65), 0);
    expect(folder.read('out/a.png')).toBe('A');
  });
});

test('a file that is not an effect is refused with its name and line', async () => {
  const { open } = setUp();
  await expect(open('cut.sparkloom', '{\n"sparkloom": 1,\n"systems": [')).rejects.toThrow(
    /cut\.sparkloom: line 3/,
  );
});
