import type { RgbaImage } from '../image';
import { present } from '../lookup';
import type { Atlas, Region } from './atlas';
import type { Frame } from './frame-set';
import { clearImage, wordsOf } from './pixels';
import { stridesOf } from './turn';

/** The region must lie on its page. Whatever its offset puts outside the whole frame is cut off. */
function cutOut(region: Region, page: Uint32Array, pageWidth: number): RgbaImage {
  const image = clearImage(region.sourceSize);
  const words = wordsOf(image);
  const { first, perColumn, perRow } = stridesOf(region, pageWidth);
  const [left, top] = region.offset;
  const endColumn = Math.min(region.size[0], image.width - left);
  for (let row = Math.max(-top, 0); row < Math.min(region.size[1], image.height - top); row++) {
    for (let column = Math.max(-left, 0); column < endColumn; column++) {
      words[(top + row) * image.width + left + column] = page[first + column * perColumn + row * perRow] ?? 0;
    }
  }
  return image;
}

/** Each frame upright and untrimmed. */
export function unpackAtlas({ pages, regions }: Pick<Atlas, 'pages' | 'regions'>): Frame[] {
  const words = pages.map(wordsOf);
  return regions.map((region) => {
    const image = cutOut(region, present(words[region.page], 'a page'), pages[region.page]?.width ?? 0);
    return { name: region.name, image, ...(region.pivot && { pivot: region.pivot }) };
  });
}
