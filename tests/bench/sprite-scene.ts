import { DEFAULT_DOT } from '#shared/engine/default-dot';
import { halved } from '#shared/engine/frames/mips';
import { bornAt, from, node, tint } from '../support/effects';

// The picture that `frame`, `instances` and `babylon` all draw.

export const [WIDTH, HEIGHT] = [1280, 720];
export const SPRITES = 100_000;
export const SIDE_PX = 8;
/** Faint, so that a pixel shows how many sprites cover it. */
export const COLOR = [1, 0.5, 0.25, 0.25];

export const scattered = (size) => ({
  area: node('shape.rectangle', { size }),
  ...bornAt(from('area.pos')),
  ...tint(COLOR),
});

/** The dot at the size that it is drawn. */
export function smallDot() {
  let dot = DEFAULT_DOT;
  while (dot.width > SIDE_PX) dot = halved(dot);
  return dot;
}
