import { buildBinary } from 'plist';
import { describe, expect, test } from 'vitest';
import { convertFile, NotAnEffectError } from '#shared/importers/convert';
import { OLD_PIXI, pexOf } from '../../support/foreign-effects';
import { redPng } from '../support/pngs';

describe('recognising', () => {
  const convert = (content) => convertFile('a.dat', Buffer.from(content));

  test.each([
    ['a byte order mark', `\uFEFF${pexOf()}`, 'Particle Designer'],
    ['UTF-16', Buffer.from(`\uFEFF${OLD_PIXI}`, 'utf16le'), 'PixiJS particle-emitter'],
    ['UTF-16 with no mark', Buffer.from(pexOf(), 'utf16le'), 'Particle Designer'],
    ['big-endian UTF-16 with no mark', Buffer.from(pexOf(), 'utf16le').swap16(), 'Particle Designer'],
    ['a comment above the XML declaration', `<!-- Kim -->\r\n${pexOf()}`, 'Particle Designer'],
    ['Latin-1', Buffer.from(pexOf('étoile.png'), 'latin1'), 'Particle Designer'],
    ['a repeated name', OLD_PIXI.replace('{', '{ "frequency": 1, // twice\n'), 'PixiJS particle-emitter'],
    ['a binary plist', buildBinary({ maxParticles: 5, particleLifespan: 1.5 }), 'Particle Designer'],
  ])('takes %s', async (_, content, format) => {
    expect((await convert(content)).format).toBe(format);
  });

  test.each([
    ['{ "sparkloom": 1, "systems": [] }', 'a Sparkloom effect already'],
    ['{ "sparkpack": 1, "effects": [] }', 'a Sparkloom pack already'],
    ['{ "frames": { "a": { "frame": { "x": 0, "y": 0, "w": 1, "h": 1 } } } }', 'a texture atlas'],
    [buildBinary({ frames: {}, metadata: { format: 2 } }), 'a texture atlas'],
    [redPng(), 'binary data'],
    ['bplist00 and no more', 'damaged'],
    [' \n', 'empty'],
    ['{ "lifetime": {\n', 'line 2'],
    ['[1, 2]', 'not an effect from'],
    ['Dear Kim,', 'not an effect from'],
  ])('refuses %#: says what it is instead', async (content, message) => {
    await expect(convert(content)).rejects.toThrow(message);
  });

  test.each([
    ['a.json', '{ "lifetime": {', true],
    ['a.xml', pexOf().slice(0, 90), true],
    ['a.pylinka', '{ "format": "pylinka/v1", "frames": [', true],
    ['a.json', '{ "frames": {', false],
    ['a.plist', '<plist><dict><key>frames</key>', false],
    ['a.xml', '<TextureAtlas>', false],
  ])('tells a broken effect from another broken file: %s, %#', async (name, text, isEffect) => {
    const error = await convertFile(name, Buffer.from(text)).catch((thrown) => thrown);
    expect([error.message, error instanceof NotAnEffectError]).toEqual([
      expect.stringContaining('line'),
      !isEffect,
    ]);
  });
});
