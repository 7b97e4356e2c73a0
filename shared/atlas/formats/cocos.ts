import { build, parse, type PlistValue } from 'plist';
import { z } from 'zod';
import type { Vec2 } from '../../document/values';
import { flag, numberList, numeric, readFields } from '../../foreign/fields';
import { NOT_XML } from '../../foreign/xml';
import { InputError } from '../../input-error';
import type { Region } from '../atlas';
import { CATALOG } from './catalog';
import { type AtlasFormat, type Listing, pagesOf, tidy } from './format';
import { PROTOTYPE_KEY } from './json-frames';
import { frameCalled, POLYGONS_WARNING } from './reading';

const braced = (count: number, example: string): z.ZodType<number[]> =>
  numberList(count, `must be like ${example}`, (text) => text.replace(/[{}\s]/g, ''));

const pair = braced(2, '{1,2}').transform(([x = 0, y = 0]): Vec2 => [x, y]);
const rectangle = braced(4, '{{1,2},{3,4}}').transform(([x = 0, y = 0, width = 0, height = 0]) => ({
  at: [x, y] as Vec2,
  size: [width, height] as Vec2,
}));

const fileSchema = z.object({
  frames: z.record(z.string(), z.unknown()),
  metadata: z.object({
    format: numeric.pipe(z.literal([1, 2, 3], 'must be 2 or 3')),
    textureFileName: z.string().optional(),
    realTextureFileName: z.string().optional(),
    size: pair.optional(),
    premultiplyAlpha: flag.optional(),
    relatedAtlases: z.array(z.string()).optional(),
  }),
});

const format2Schema = z.object({
  frame: rectangle,
  offset: pair.optional(),
  rotated: flag.optional(),
  sourceColorRect: rectangle.optional(),
  sourceSize: pair.optional(),
  anchor: pair.optional(),
  aliases: z.array(z.string()).optional(),
  triangles: z.unknown().optional(),
});

const format3Schema = format2Schema
  .pick({ anchor: true, aliases: true, triangles: true })
  .extend({
    textureRect: rectangle,
    textureRotated: flag.optional(),
    spriteOffset: pair.optional(),
    spriteSize: pair.optional(),
    spriteSourceSize: pair.optional(),
  })
  .transform(({ textureRect, spriteSize, ...rest }): z.infer<typeof format2Schema> => ({
    ...rest,
    // Zwoptex lists a turned frame's rectangle as it lies on the page, and TexturePacker upright.
    frame: { at: textureRect.at, size: spriteSize ?? textureRect.size },
    offset: rest.spriteOffset,
    rotated: rest.textureRotated,
    sourceSize: rest.spriteSourceSize,
  }));

function regionOf(name: string, fields: z.infer<typeof format2Schema>): Region {
  const { frame, sourceColorRect: kept, sourceSize = frame.size, offset: shift = [0, 0], anchor } = fields;
  const [width, height] = frame.size;
  // The shift is from centre to centre, y up, and some writers round it.
  const offset: Vec2 =
    kept?.size[0] === width && kept.size[1] === height
      ? kept.at
      : [(sourceSize[0] - width) / 2 + shift[0], (sourceSize[1] - height) / 2 - shift[1]];
  const turn = fields.rotated ? 'clockwise' : 'none';
  return {
    name,
    page: 0,
    ...frame,
    turn,
    offset,
    sourceSize,
    ...(anchor && { pivot: [anchor[0], 1 - anchor[1]] }),
  };
}

function readPropertyList(text: string): unknown {
  try {
    return parse(text, { bigint: false });
  } catch (error) {
    const cause = error instanceof RangeError ? 'it is nested too deeply' : (error as Error).message;
    throw new InputError(`this is not a valid property list: ${cause}`, { cause: error });
  }
}

export function readCocos(text: string): Listing {
  const { frames, metadata } = readFields(fileSchema, readPropertyList(text), 'the file');
  const schema = metadata.format === 3 ? format3Schema : format2Schema;
  const entries = Object.entries(frames).map(
    ([name, entry]) => [name, readFields(schema, entry, frameCalled(name))] as const,
  );
  const image = metadata.realTextureFileName || metadata.textureFileName;
  return {
    pages: [{ image, size: metadata.size, isPremultiplied: metadata.premultiplyAlpha }],
    regions: entries.flatMap(([name, fields]) =>
      [name, ...(fields.aliases ?? [])].map((alias) => regionOf(alias, fields)),
    ),
    related: metadata.relatedAtlases,
    warnings: entries.some(([, fields]) => fields.triangles) ? [POLYGONS_WARNING] : [],
  };
}

const printPair = ([x, y]: Vec2): string => `{${tidy(x)},${tidy(y)}}`;
const printRectangle = (at: Vec2, size: Vec2): string => `{${printPair(at)},${printPair(size)}}`;

function frameOf({ at, size, turn, offset, sourceSize, pivot }: Region, version: 2 | 3): PlistValue {
  const shift = printPair([
    offset[0] - (sourceSize[0] - size[0]) / 2,
    (sourceSize[1] - size[1]) / 2 - offset[1],
  ]);
  if (version === 2) {
    return {
      frame: printRectangle(at, size),
      offset: shift,
      rotated: turn !== 'none',
      sourceColorRect: printRectangle(offset, size),
      sourceSize: printPair(sourceSize),
    };
  }
  return {
    aliases: [],
    ...(pivot && { anchor: printPair([pivot[0], 1 - pivot[1]]) }),
    spriteOffset: shift,
    spriteSize: printPair(size),
    spriteSourceSize: printPair(sourceSize),
    textureRect: printRectangle(at, size),
    textureRotated: turn !== 'none',
  };
}

const cocos = (version: 2 | 3): AtlasFormat => ({
  ...CATALOG[`cocos${version}`],
  holdsPivots: version === 3,
  holdsAnimations: false,
  keepsExtensions: true,
  unspellable: new RegExp(`${NOT_XML.source}|${PROTOTYPE_KEY.source}`, 'gu'),
  write: (atlas, baseName) =>
    pagesOf(atlas, baseName).map(({ name, otherNames, image, size, regions }) => {
      const frames = Object.fromEntries(regions.map((region) => [region.name, frameOf(region, version)]));
      const metadata = {
        format: version,
        pixelFormat: 'RGBA8888',
        premultiplyAlpha: false,
        realTextureFileName: image,
        // Cocos has no list of an atlas's other pages, and passes over this key of ours.
        ...(otherNames.length > 0 && { relatedAtlases: otherNames.map((other) => `${other}.plist`) }),
        size: printPair(size),
        textureFileName: image,
      };
      return { path: `${name}.plist`, text: `${build({ frames, metadata })}\n` };
    }),
});

export const cocos2 = cocos(2);
export const cocos3 = cocos(3);
