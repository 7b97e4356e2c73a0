import { describe, expect, test } from 'vitest';
import { setUpWindows } from '../support/host-windows';
import { onePixelPng, redPng } from '../support/pngs';

const effectWith = (texture: string) =>
  JSON.stringify({ sparkloom: 1, textures: { dot: { file: texture } }, systems: [] });

const PACK = `{
  "sparkpack": 1,
  // The hero's own.
  "effects": [{ "file": "fx/fire.sparkloom", "fps": 12 }],
}
`;

function setUp() {
  const { folder, answers, openWindow } = setUpWindows({
    'a.sparkpack': PACK,
    'fx/fire.sparkloom': effectWith('../red.png'),
    'red.png': redPng(),
  });
  return { folder, answers, start: (file = 'a.sparkpack') => openWindow(file) };
}

describe('the host of a pack', () => {
  test('opens the startup file as what its extension says', async () => {
    const { folder, start } = setUp();
    folder.write('b.sparkatlas', '{ "sparkatlas": 1, "frames": [] }');
    const kindOf = async (file: string) => (await start(file).openStartupFile()).kind;
    expect(await kindOf('fx/fire.sparkloom')).toBe('effect');
    expect(await kindOf('b.sparkatlas')).toBe('atlas');
    expect(await kindOf('a.sparkpack')).toBe('pack');
  });

  test('reads only the effects that were named or picked, and only their textures', async () => {
    const { folder, answers, start } = setUp();
    folder.write('more/deep/10.sparkloom', effectWith('x.png'));
    folder.write('more/deep/9.sparkloom', effectWith('x.png'));
    folder.write('more/.hidden.sparkloom', effectWith('x.png'));
    folder.write('private.png', onePixelPng([1, 2, 3, 4]));
    const host = start();
    const { id } = await host.openStartupFile();

    await expect(host.readPackEffect(id, 'more/deep/9.sparkloom')).rejects.toThrow('dialog first');
    answers.push('more');
    expect(await host.pickPackEffects(id, 'folder')).toEqual([
      'more/deep/9.sparkloom',
      'more/deep/10.sparkloom',
    ]);
    expect(await host.readPackEffect(id, 'more/deep/9.sparkloom')).toBe(effectWith('x.png'));

    await host.readPackEffect(id, 'fx/fire.sparkloom');
    const { frames } = await host.loadPackTexture(id, 'fx/fire.sparkloom', '../red.png');
    expect([...frames[0].image.data]).toEqual([255, 0, 0, 255]);
    await expect(host.loadPackTexture(id, 'fx/fire.sparkloom', '../private.png')).rejects.toThrow(
      'does not name',
    );

    folder.write('fx/fire.sparkloom', '{ "password": "not an effect" }');
    await expect(host.readPackEffect(id, 'fx/fire.sparkloom')).rejects.toThrow('fire.sparkloom');
  });

  test('names the effect whose texture has changed', async () => {
    const { folder, start } = setUp();
    const host = start();
    const { id } = await host.openStartupFile();
    await host.readPackEffect(id, 'fx/fire.sparkloom');
    await host.loadPackTexture(id, 'fx/fire.sparkloom', '../red.png');
    folder.write('red.png', onePixelPng([0, 0, 255, 255]));
    expect(await host.awaitPackChanges(id)).toEqual(['fx/fire.sparkloom']);
    const waiting = host.awaitPackChanges(id);
    await host.closeDocument(id);
    expect(await waiting).toEqual([]);
  });

  test('Save as rewrites the paths and nothing else', async () => {
    const { folder, answers, start } = setUp();
    const host = start();
    const { id, text } = await host.openStartupFile();
    answers.push('packs/b.sparkpack');
    await host.saveDocumentAs(id, text);
    expect(folder.read('packs/b.sparkpack')).toBe(PACK.replace('fx/', '../fx/'));
  });

  test('remembers the export folder of each pack, outside the pack and out of the window’s reach', async () => {
    const { folder, answers, start } = setUp();
    const first = start();
    answers.push('out');
    await first.pickPackFolder((await first.openStartupFile()).id);
    const forged = { anglesInDegrees: true, exportFolders: { [folder.path('a.sparkpack')]: folder.root } };
    await first.writePreferences(forged);
    expect(await first.readPreferences()).toEqual({ anglesInDegrees: true });

    const second = start();
    const { id, text } = await second.openStartupFile();
    const write = () => second.writeExportFile(folder.path('out'), 'a.txt', new TextEncoder().encode('a'), 0);
    await expect(write()).rejects.toThrow('dialog first');
    expect(await second.recallPackFolder(id)).toBe(folder.path('out'));
    await write();
    expect([folder.read('out/a.txt'), folder.read('a.sparkpack')]).toEqual(['a', PACK]);

    answers.push('copy.sparkpack');
    await second.saveDocumentAs(id, text);
    expect(await second.recallPackFolder(id)).toBeUndefined();
  });
});
