import { NODE_WIDTH_PX, type SceneNode } from '../scene/scene';
import { paintCurve, paintGradient } from './paint-ramp';
import { paintText } from './paint-text';
import type { Theme } from './theme';

const TITLE_ON_SCREEN_PX = 11;
/** Two lines of this fill the shortest node. */
const LARGEST_TITLE_PX = 25;
/** Zoomed out further, even a title is a blur that only costs time. */
const MIN_TITLE_SCALE = 0.2;
const PADDING_PX = 9;
const THUMBNAIL_HEIGHT_PX = 44;

/** What a node shows from afar, in place of its rows: a title that can still be read, and its curve or gradient. */
export function paintOverview(
  context: CanvasRenderingContext2D,
  theme: Theme,
  node: SceneNode,
  scale: number,
): void {
  if (scale < MIN_TITLE_SCALE) return;
  const linePx = Math.min(LARGEST_TITLE_PX, Math.round(TITLE_ON_SCREEN_PX / scale));
  const style = { font: `500 ${linePx}px ${theme.fontFamily}`, color: theme.text, align: 'left' } as const;
  const room = { x: PADDING_PX, y: 3, width: NODE_WIDTH_PX - 2 * PADDING_PX, height: linePx };
  context.font = style.font;
  const lines = twoLines(node.title, (text) => context.measureText(text).width <= room.width);
  lines.forEach((line, index) => paintText(context, line, { ...room, y: room.y + index * linePx }, style));

  const height = Math.min(THUMBNAIL_HEIGHT_PX, node.height - lines.length * linePx - PADDING_PX);
  const below = { ...room, x: PADDING_PX - 3, y: node.height - height - 4, height };
  const ramp = node.fields.find(({ kind }) => kind === 'curve' || kind === 'gradient');
  if (ramp?.kind === 'curve') paintCurve(context, theme, ramp.keys, below);
  if (ramp?.kind === 'gradient') paintGradient(context, theme, ramp.stops, below);
}

function twoLines(title: string, fits: (text: string) => boolean): string[] {
  const words = title.slice(0, 64).split(' ');
  let count = words.length;
  while (count > 1 && !fits(words.slice(0, count).join(' '))) count--;
  return [words.slice(0, count).join(' '), words.slice(count).join(' ')].filter(Boolean);
}
