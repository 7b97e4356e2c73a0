import { DOMImplementation, type Element, XMLSerializer } from '@xmldom/xmldom';
import { z } from 'zod';
import type { Vec2 } from '../../document/values';
import { flag, numeric, readFields } from '../../foreign/fields';
import { NOT_XML } from '../../foreign/xml';
import type { Region } from '../atlas';
import { splitNumber } from '../numbered-frames';
import { CATALOG } from './catalog';
import { type AtlasFormat, isTrimmed, type Listing, pagesOf, sizeOnPage, tidy } from './format';
import { frameCalled } from './reading';

/** Starling has no list of an atlas's other pages, and passes over this attribute of ours. */
const RELATED = 'relatedAtlases';
const RELATED_SEPARATOR = '/';

const subTextureSchema = z.object({
  name: z.string(),
  x: numeric.default(0),
  y: numeric.default(0),
  width: numeric,
  height: numeric,
  rotated: flag.default(false),
  frameX: numeric.default(0),
  frameY: numeric.default(0),
  frameWidth: numeric.default(0),
  frameHeight: numeric.default(0),
  pivotX: numeric.optional(),
  pivotY: numeric.optional(),
});

export function readStarling(root: Element): Listing {
  // Adobe Animate gives a pivot to the first frame of each animation only.
  const pivotsPx = new Map<string, Vec2>();
  const regions = [...root.getElementsByTagName('SubTexture')].map((element): Region => {
    const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
    const subject = attributes.name === undefined ? 'a SubTexture' : frameCalled(attributes.name);
    const { name, pivotX, pivotY, ...place } = readFields(subTextureSchema, attributes, subject);
    const turn = place.rotated ? 'clockwise' : 'none';
    const size = sizeOnPage({ size: [place.width, place.height], turn });
    const sourceSize: Vec2 = [place.frameWidth || size[0], place.frameHeight || size[1]];
    const family = splitNumber(name)?.stem ?? name;
    if (pivotX !== undefined || pivotY !== undefined) pivotsPx.set(family, [pivotX ?? 0, pivotY ?? 0]);
    const pivotPx = pivotsPx.get(family);
    return {
      name,
      page: 0,
      at: [place.x, place.y],
      size,
      turn,
      offset: [-place.frameX, -place.frameY],
      sourceSize,
      ...(pivotPx && { pivot: [pivotPx[0] / (sourceSize[0] || 1), pivotPx[1] / (sourceSize[1] || 1)] }),
    };
  });
  return {
    pages: [{ image: root.getAttribute('imagePath') ?? undefined }],
    regions,
    related: root.getAttribute(RELATED)?.split(RELATED_SEPARATOR),
  };
}

type Attributes = Readonly<Record<string, string | number | boolean>>;

function subTexture(region: Region, hasPivot: boolean): Attributes {
  const { name, at, offset, sourceSize, pivot = [0.5, 0.5] } = region;
  const [width, height] = sizeOnPage(region);
  const [frameWidth, frameHeight] = sourceSize;
  return {
    ...{ name, x: at[0], y: at[1], width, height },
    ...(isTrimmed(region) && { frameX: -offset[0], frameY: -offset[1], frameWidth, frameHeight }),
    ...(hasPivot && { pivotX: tidy(pivot[0] * frameWidth), pivotY: tidy(pivot[1] * frameHeight) }),
    ...(region.turn !== 'none' && { rotated: true }),
  };
}

function printAtlas(rootAttributes: Attributes, subTextures: readonly Attributes[]): string {
  const document = new DOMImplementation().createDocument(null, '');
  const elementOf = (tag: string, attributes: Attributes): Element => {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    return element;
  };
  const root = elementOf('TextureAtlas', rootAttributes);
  for (const attributes of subTextures) {
    root.appendChild(document.createTextNode('\n  '));
    root.appendChild(elementOf('SubTexture', attributes));
  }
  root.appendChild(document.createTextNode('\n'));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(root)}\n`;
}

export const starling: AtlasFormat = {
  ...CATALOG.starling,
  holdsPivots: true,
  holdsAnimations: false,
  keepsExtensions: false,
  unspellable: NOT_XML,
  write(atlas, baseName) {
    // All or none, as a frame without one would inherit its neighbour's.
    const hasPivots = atlas.regions.some((region) => region.pivot);
    return pagesOf(atlas, baseName).map(({ name, otherNames, image, size, regions }) => {
      const related = otherNames.map((other) => `${other}.xml`).join(RELATED_SEPARATOR);
      const root = {
        imagePath: image,
        width: size[0],
        height: size[1],
        ...(related && { [RELATED]: related }),
      };
      const subTextures = regions.map((region) => subTexture(region, hasPivots));
      return { path: `${name}.xml`, text: printAtlas(root, subTextures) };
    });
  },
};
