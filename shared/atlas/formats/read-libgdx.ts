import { z } from 'zod';
import type { Vec2 } from '../../document/values';
import { flag, numberList, readFields } from '../../foreign/fields';
import { InputError } from '../../input-error';
import { groupedBy } from '../../lookup';
import { quote } from '../../messages';
import type { ListedAnimation, ListedPage, ListedRegion, Listing } from './format';
import { checkCount } from './limits';
import { frameCalled } from './reading';

/** A name on a line of its own, and the `key: value` lines below it. */
interface Block {
  readonly name: string;
  readonly line: number;
  readonly followsGap: boolean;
  readonly fields: Map<string, string>;
}

const numbers = (count: number): z.ZodType<number[]> =>
  numberList(count, `must be ${count} numbers with commas between`);

const pair = numbers(2).transform(([x = 0, y = 0]): Vec2 => [x, y]);
const twoPairs = numbers(4).transform(([x = 0, y = 0, width = 0, height = 0]): [Vec2, Vec2] => [
  [x, y],
  [width, height],
]);

const pageSchema = z.object({ size: pair.optional(), pma: flag.optional() });
const regionSchema = z.object({
  bounds: twoPairs.optional(),
  offsets: twoPairs.optional(),
  xy: pair.optional(),
  size: pair.optional(),
  offset: pair.optional(),
  orig: pair.optional(),
  rotate: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['false', 'true', '0', '90', '180', '270'], 'must be true, false, 90, 180 or 270'))
    .default('false'),
  index: z
    .string()
    .regex(/^-?\d+$/, 'must be a whole number')
    .default('-1'),
});

const TURNS = {
  false: 'none',
  0: 'none',
  180: 'none',
  true: 'counterclockwise',
  90: 'counterclockwise',
  270: 'clockwise',
} as const;

/** A drive's colon, as in C:\art\page.png, starts no value. */
const FIELD = /^([^:]+):(?![\\/])(.*)$/;

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let followsGap = true;
  for (const [index, padded] of text.split(/\r\n|\r|\n/).entries()) {
    const line = padded.trim();
    const [, key, value = ''] = FIELD.exec(line) ?? [];
    if (key !== undefined) blocks.at(-1)?.fields.set(key.trim(), value.trim());
    else if (line !== '') blocks.push({ name: line, line: index + 1, followsGap, fields: new Map() });
    followsGap = line === '';
    // Each frame may have a comment and a page of its own.
    checkCount(Math.ceil(blocks.length / 3), 'frames');
  }
  // Only a comment has no fields, or a page that leaves them all out.
  return blocks.filter(({ name, fields }) => fields.size > 0 || !/^(#|\/\/)/.test(name));
}

const isRegion = ({ fields }: Block): boolean => fields.has('bounds') || fields.has('xy');

export const looksLikeLibgdx = (text: string): boolean => /^[ \t]*(bounds|xy)[ \t]*:/m.test(text);

function readRegion({ name, line, fields }: Block, page: number): ListedRegion & { index?: number } {
  const subject = `${frameCalled(name)} on line ${line}`;
  const { rotate, index, ...place } = readFields(regionSchema, Object.fromEntries(fields), subject);
  const [at = [0, 0], size] = place.bounds ?? [place.xy, place.size];
  if (!size) throw new InputError(`${subject} has neither "bounds" nor "size"`);
  const [[left, bottom] = [0, 0], original = size] = place.offsets ?? [place.offset, place.orig];
  const sourceSize: Vec2 = [original[0] || size[0], original[1] || size[1]];
  return {
    // The index keeps its zeros, so that "walk_01" comes back as it went in.
    ...(index.startsWith('-') ? { name } : { name: `${name}_${index}`, index: Number(index) }),
    page,
    at,
    size,
    turn: TURNS[rotate],
    isUpsideDown: rotate === '180',
    offset: [left, sourceSize[1] - bottom - size[1]],
    sourceSize,
  };
}

/** Both syntaxes, which Spine shares. */
export function readLibgdx(text: string): Listing {
  const pages: ListedPage[] = [];
  const regions: ListedRegion[] = [];
  const indexed: { name: string; at: number; index: number }[] = [];
  for (const block of blocksOf(text)) {
    const { name, line, fields } = block;
    if (!isRegion(block) && (block.followsGap || pages.length === 0 || fields.has('filter'))) {
      const { size, pma } = readFields(pageSchema, Object.fromEntries(fields), `the page on line ${line}`);
      pages.push({ image: name, size, isPremultiplied: pma });
      continue;
    }
    if (pages.length === 0)
      throw new InputError(`line ${line}: ${quote(name)} comes before any page's image`);
    const { index, ...region } = readRegion(block, pages.length - 1);
    const at = regions.push(region) - 1;
    if (index !== undefined) indexed.push({ name, at, index });
  }
  const sequences = groupedBy(indexed, ({ name }) => name);
  const animations = [...sequences].map(([name, steps]): ListedAnimation => ({
    name,
    frames: steps.sort((a, b) => a.index - b.index).map(({ at }) => at),
  }));
  return { pages, regions, animations: animations.length > 0 ? animations : undefined };
}
