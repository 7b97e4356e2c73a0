import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { build, buildBinary } from 'plist';
import { describe, expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { decodeForeignText } from '#shared/foreign/text';
import { ForeignFile } from '#shared/importers/foreign-file';
import { PARTICLE_DESIGNER } from '#shared/importers/particle-designer/index';
import { ImageFinder } from '../../../electron/host/import/image-finder';
import { draftOf } from '../../../electron/host/import/read-foreign';
import { range } from '../../support/numbers';
import { pexOf } from '../../support/particle-designer';
import { effectSamples } from '../../support/samples';
import { tiffOf } from '../support/tiffs';

const WHITE = Object.fromEntries(
  ['start', 'finish'].flatMap((end) =>
    ['Red', 'Green', 'Blue', 'Alpha'].map((part) => [`${end}Color${part}`, 1]),
  ),
);
const PLAIN = {
  maxParticles: 100,
  particleLifespan: 2,
  startParticleSize: 16,
  finishParticleSize: 16,
  ...WHITE,
};

const forSolar2d = (config) => JSON.stringify({ ...config, yCoordFlipped: -1 });
const fileOf = (text) => new ForeignFile('sparks.plist', text);
const convertText = (text) => PARTICLE_DESIGNER.convert(fileOf(text));
const convert = (changes) => convertText(build({ ...PLAIN, ...changes }));
const systemOf = async (changes) => (await convert(changes)).effect.systems[0];
const messagesOf = ({ remarks }) => remarks.map(({ message }) => message);

describe('reading', () => {
  test('what is zero or stays the same gets no node', async () => {
    expect(await convert({ speed: 50, angle: 90, gravityy: -20 })).toEqual({
      effect: {
        sparkloom: 1,
        name: 'sparks',
        systems: [
          {
            id: 'sparks',
            capacity: 102,
            emitter: { mode: 'flow', rate: 50 },
            sprite: { size: 16 },
            nodes: {
              life: { kind: 'output.initLife', in: { life: 2 } },
              spawn: { kind: 'output.spawnPosition' },
              launch: { kind: 'output.initVelocity', in: { vel: [0, -50] } },
              gravity: { kind: 'field.gravity', in: { g: [0, 20] } },
              fall: { kind: 'output.addForce', in: { force: { from: 'gravity.force' } } },
            },
          },
        ],
      },
      images: {},
      remarks: [],
    });
  });

  test('a plist reads the same as XML, as binary, as JSON and with its numbers as text', async () => {
    const config = { ...PLAIN, configName: 'Jet', speed: 7.5, speedVariance: 2, rotationIsDir: true };
    const asText = Object.fromEntries(
      Object.entries(config).map(([key, value]) => [key, ` ${value}`.trim()]),
    );
    const wanted = await convertText(build(config));
    expect(wanted.effect.systems[0]).toMatchObject({ id: 'Jet', nodes: { face: {} } });
    for (const file of [
      fileOf(decodeForeignText(buildBinary(config))),
      fileOf(JSON.stringify(config)),
      fileOf(build(asText)),
      fileOf(build({ ...config, rotationIsDir: 1 }).replaceAll('real>', 'integer>')),
    ]) {
      expect(PARTICLE_DESIGNER.recognises(file)).toBe(true);
      expect(await PARTICLE_DESIGNER.convert(file)).toEqual(wanted);
    }
  });

  test("a pex's keys may be spelt as its several writers spell them", async () => {
    const text = pexOf({
      ...PLAIN,
      particleLifespanVariance: 1,
      finishParticleSizeVariance: 4,
      radialAccelVariance: 9,
    });
    const respelt = text
      .replaceAll('Lifespan', 'LifeSpan')
      .replace('finishParticleSizeVariance', 'FinishParticleSizeVariance')
      .replace('radialAccelVariance', 'radialAccelerationVariance');
    expect(await convertText(respelt)).toEqual(await convertText(text));
    expect(messagesOf(await convertText(respelt))).toEqual([]);
  });

  test.each([
    ['an atlas', build({ frames: {}, metadata: { format: 3 } })],
    ["PixiJS's emitter", '{ "maxParticles": 10, "lifetime": { "min": 1, "max": 2 } }'],
    ['other XML', '<TextureAtlas/>'],
    ['an empty plist', '<plist/>'],
    ['plain text', 'maxParticles'],
  ])('%s is not recognised', (_, text) => expect(PARTICLE_DESIGNER.recognises(fileOf(text))).toBe(false));

  test.each([
    [{ speed: 'fast' }, '"speed" must be a number: it is "fast"'],
    [{ gravityx: '1,5' }, '"gravityx" must be a number'],
    [{ angle: NaN }, '"angle" must be a number'],
    [{ speed: 1e30 }, '"speed" must be within ±1,000,000,000'],
    [{ emitterType: 2 }, '"emitterType" must be 0 for gravity or 1 for radius'],
  ])('%o is refused by name', (changes, message) => expect(convert(changes)).rejects.toThrow(message));

  test('a binary plist whose lists each hold the next twice is refused before it is written out', () => {
    const levels = range(40);
    const objects = [...levels.flatMap((level) => [0xa2, level + 1, level + 1]), 0x09];
    const offsets = range(levels.length + 1, (index) => 8 + 3 * index);
    const trailer = new Uint8Array(32);
    Object.assign(trailer, { 6: 1, 7: 1, 15: offsets.length, 31: 8 + objects.length });
    const bytes = Uint8Array.from([...Buffer.from('bplist00'), ...objects, ...offsets, ...trailer]);
    expect(() => decodeForeignText(bytes)).toThrow('holds too much');
  });

  test.each([
    [{ wobble: 3 }, /"wobble" is not known/],
    [{ sourcePositionx: 160, sourcePositiony: 240 }, /"sourcePosition" \(160, 240\)/],
    [{ yCoordFlipped: -1 }, /"yCoordFlipped"/],
    [{ absolutePosition: true }, /"absolutePosition"/],
    [{ maxParticles: -5 }, /"maxParticles" is not above zero/],
    [{ maxParticles: 9e8 }, /"maxParticles" is lowered to the limit of 8,000,000/],
  ])('%o gets a remark', async (changes, message) => {
    expect((await convert(changes)).remarks).toEqual([
      { system: 'sparks', message: expect.stringMatching(message) },
    ]);
  });

  test('only a flip that its engine does not expect gets a remark', async () => {
    const saidOf = async (write, yCoordFlipped) =>
      messagesOf(await convertText(write({ ...PLAIN, yCoordFlipped }))).join();
    expect(await saidOf(pexOf, 1)).toContain('upside down');
    expect(await saidOf(pexOf, -1)).toBe('');
    expect(await saidOf(JSON.stringify, -1)).not.toContain('yCoordFlipped');
  });

  test('any numbers give an effect that compiles', async () => {
    const varied = [
      'particleLifespan',
      'speed',
      'angle',
      'startParticleSize',
      'finishParticleSize',
      'maxRadius',
    ];
    const others = [
      'maxParticles',
      'duration',
      'emissionRate',
      'radialAcceleration',
      'startColorRed',
      'rotationEnd',
    ];
    const keys = [...varied, ...varied.map((key) => `${key}Variance`), ...others];
    const number = fc.constantFrom(0, 1, -1, 0.001, 1e-30, -40, 700, 1e9, -1e9);
    const configs = fc.record({
      ...Object.fromEntries(keys.map((key) => [key, number])),
      emitterType: fc.constantFrom(0, 1),
    });
    const compiles = fc.asyncProperty(
      configs,
      fc.constantFrom(build, pexOf, forSolar2d),
      async (config, write) => {
        const { diagnostics } = compileEffect((await convertText(write({ ...config }))).effect);
        expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      },
    );
    await fc.assert(compiles, { numRuns: 40, seed: 9 });
  });
});

test.each([
  [1, 771, undefined, undefined],
  [770, 771, undefined, /alpha twice/],
  [770, 1, 'add', /alpha twice/],
  [770, 772, 'add', /\(SRC_ALPHA, DST_ALPHA\).*opaque background/],
  [1, 1, 'add', /no notice of a particle's alpha/],
  [1, 769, 'screen', /no notice of a particle's alpha/],
  [775, 1, 'screen', /no notice of a particle's alpha/],
  [774, 771, 'multiply', /no equal/],
  [0, 768, 'multiply', /no equal/],
  [768, 1, 'add', /no equal/],
  [1, 12, undefined, /\(ONE, 12\) has no equal/],
])('the blend function %i, %i is %s', async (blendFuncSource, blendFuncDestination, blend, remark) => {
  const conversion = await convert({ blendFuncSource, blendFuncDestination });
  expect(conversion.effect.systems[0].blend).toBe(blend);
  expect(messagesOf(conversion)).toEqual(remark ? [expect.stringMatching(remark)] : []);
});

/** One row of two RGBA pixels, big-endian as a Mac writes it. */
const twoPixelTiff = (samples, changes = {}, isLittle = false) =>
  tiffOf([2, 1], [samples], { 262: 2, 277: 4, 338: 2, ...changes }, { isLittle });

describe('textures', () => {
  const base64 = (bytes) => Buffer.from(bytes).toString('base64');
  const pictureOf = async (textureImageData) => (await convert({ textureImageData })).images.sparks.image[0];
  const STRAIGHT = [255, 100, 0, 51, 10, 20, 30, 255];
  const pixels = (data) => ({ pixels: { width: 2, height: 1, data: Uint8Array.from(data) } });

  test('the embedded image comes before the named file, which names the texture', async () => {
    const changes = { textureFileName: 'art\\hot spark.png', textureImageData: base64([137, 80]) };
    expect((await convert(changes)).images).toEqual({
      'hot spark': { image: [{ bytes: Uint8Array.of(137, 80) }, { named: 'art\\hot spark.png' }] },
    });
    expect((await systemOf(changes)).sprite.texture).toBe('hot spark');
  });

  test.each([
    ['gzip', gzipSync],
    ['zlib', deflateSync],
    ['nothing', (bytes) => bytes],
  ])('an image may be packed with %s, and its base64 wrapped', async (_, pack) => {
    const jpeg = Uint8Array.of(0xff, 0xd8, 0xff, 0xe0);
    expect(await pictureOf(base64(pack(jpeg)))).toEqual({ bytes: jpeg });
    expect(await pictureOf(base64(pack(twoPixelTiff(STRAIGHT))).replace(/.{20}/g, '$&\n\t'))).toEqual(
      pixels(STRAIGHT),
    );
  });

  test.each([
    ['little-endian', twoPixelTiff(STRAIGHT, {}, true), STRAIGHT],
    ['premultiplied', twoPixelTiff([51, 20, 0, 51, 0, 0, 0, 0], { 338: 1 }), [255, 100, 0, 51, 0, 0, 0, 0]],
    ['deflated', twoPixelTiff(deflateSync(Uint8Array.from(STRAIGHT)), { 259: 8 }), STRAIGHT],
    [
      'in PackBits',
      twoPixelTiff([2, 255, 100, 0, 128, 256 - 4, 51], { 259: 32773 }),
      [255, 100, 0, 51, 51, 51, 51, 51],
    ],
    [
      'premultiplied, in PackBits',
      twoPixelTiff([3, 51, 20, 0, 51, 256 - 127, 0], { 259: 32773, 338: 1 }),
      [255, 100, 0, 51, 0, 0, 0, 0],
    ],
    ['opaque', twoPixelTiff([1, 2, 3, 4, 5, 6], { 277: 3, 338: undefined }), [1, 2, 3, 255, 4, 5, 6, 255]],
    ['grey', twoPixelTiff([9, 80, 7, 60], { 262: 1, 277: 2 }), [9, 9, 9, 80, 7, 7, 7, 60]],
    [
      '16-bit',
      twoPixelTiff(
        STRAIGHT.flatMap((byte) => [byte, byte]),
        { 258: 16 },
      ),
      STRAIGHT,
    ],
  ])('a TIFF may be %s', async (_, bytes, wanted) =>
    expect(await pictureOf(base64(bytes))).toEqual(pixels(wanted)),
  );

  test('a pex keeps the proportions of its texture, and a plist draws it on a square', async () => {
    const config = { ...PLAIN, textureImageData: base64(twoPixelTiff(STRAIGHT)) };
    const sizeFrom = async (text) => {
      const converted = { ...(await convertText(text)), format: '' };
      const { effect } = await draftOf(converted, '', new ImageFinder(expect.unreachable, []));
      return effect.systems[0].sprite.size;
    };
    expect([await sizeFrom(pexOf(config)), await sizeFrom(build(config))]).toEqual([[16, 8], 16]);
  });

  const samples = effectSamples(/\.(plist|pex)$/);
  test.skipIf(samples.size === 0)("the samples' TIFFs have the pixels that ImageMagick reads", async () => {
    const embeddedIn = async (path) => {
      const { images } = await convertText(readFileSync(samples.get(path), 'utf8'));
      return Object.values(images)[0].image[0];
    };
    // From `convert FILE -depth 8 rgba:- | sha256sum`.
    for (const [path, digest] of [
      ['plist/BoilingFoam.plist', 'bf87c2459a5f'],
      ['plist-external/ex.plist', 'b6a05be8263a'],
      ['pex-embedded/Winner Stars.pex', '28347860a389'],
    ]) {
      const { pixels } = await embeddedIn(path);
      expect(createHash('sha256').update(pixels.data).digest('hex').slice(0, 12)).toBe(digest);
    }
    expect(await embeddedIn('plist/ExplodingRing.plist')).toHaveProperty('damaged');
  });

  const packed = gzipSync(twoPixelTiff(STRAIGHT));
  test.each([
    ['is not base64', () => 'H4s*', /base64/],
    ['is cut short', () => base64(packed.subarray(0, -12)), /cut short/],
    [
      'fails its checksum',
      () => base64(packed.map((byte, at) => (at === packed.length - 6 ? ~byte : byte))),
      /damaged/,
    ],
    ['unpacks without measure', () => base64(gzipSync(new Uint8Array(33 * 2 ** 20))), /more than 32 MiB/],
    ['lacks pixels', () => base64(twoPixelTiff([1, 2, 3])), /TIFF image is cut short/],
    ['lacks packed pixels', () => base64(twoPixelTiff([7, 1, 2], { 259: 32773 })), /TIFF image is cut short/],
    [
      'claims a huge size',
      () => base64(twoPixelTiff(STRAIGHT, { 256: 60_000, 257: 60_000 })),
      /from 1 to 4096/,
    ],
    ['is in planes', () => base64(twoPixelTiff(STRAIGHT, { 284: 2 })), /strips of whole pixels/],
  ])('one that %s is damaged, and the effect still imports', async (_, dataOf, cause) => {
    expect(await pictureOf(dataOf())).toEqual({ damaged: expect.stringMatching(cause) });
  });
});
