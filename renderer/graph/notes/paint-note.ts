import { inset, paintText } from '../canvas/paint-text';
import type { Theme } from '../canvas/theme';
import { overlaps, type Rect } from '../scene/geometry';
import { COMMENT_LINE_PX, COMMENT_PADDING_PX, FRAME_HEADER_PX, type SceneNote } from './note-scene';

const CORNER_PX = { comment: 3, frame: 8 };
/** Zoomed out further, a comment's text is a blur that only costs time. */
const MIN_TEXT_SCALE = 0.3;
/** A frame's name is a landmark, so it keeps its size on screen for as long as its bar has room. */
const NAME_PX = { least: 13, most: 24, onScreen: 11 };

export function paintNotes(
  context: CanvasRenderingContext2D,
  theme: Theme,
  notes: readonly SceneNote[],
  area: Rect,
  scale: number,
): void {
  context.save();
  for (const note of notes.filter(({ rect }) => overlaps(rect, area))) {
    paintBox(context, theme, note, scale);
    if (note.kind === 'frame') paintName(context, theme, note, scale);
    else if (scale >= MIN_TEXT_SCALE) paintLines(context, theme, note);
  }
  context.restore();
}

function paintBox(context: CanvasRenderingContext2D, theme: Theme, note: SceneNote, scale: number): void {
  const { x, y, width, height } = note.rect;
  const [color, corner] = [theme.noteColors[note.color], CORNER_PX[note.kind]];
  const tint = (percent: number, ground = 'transparent'): string =>
    `color-mix(in srgb, ${color} ${percent}%, ${ground})`;
  if (note.kind === 'frame') {
    context.beginPath();
    context.roundRect(x, y, width, FRAME_HEADER_PX, [corner, corner, 0, 0]);
    context.fillStyle = tint(16);
    context.fill();
  }
  context.beginPath();
  context.roundRect(x, y, width, height, corner);
  context.fillStyle = note.kind === 'frame' ? tint(7) : tint(14, theme.background);
  context.fill();
  context.lineWidth = note.selected ? Math.max(2, 1.5 / scale) : 1;
  context.strokeStyle = note.selected ? theme.accent : tint(35);
  context.stroke();

  // The grip, which says that it can be resized.
  context.beginPath();
  for (const reach of [6, 10]) {
    context.moveTo(x + width - reach, y + height - 3);
    context.lineTo(x + width - 3, y + height - reach);
  }
  context.lineWidth = 1;
  context.strokeStyle = tint(55);
  context.stroke();
}

function paintName(context: CanvasRenderingContext2D, theme: Theme, note: SceneNote, scale: number): void {
  const sizePx = Math.round(Math.min(NAME_PX.most, Math.max(NAME_PX.least, NAME_PX.onScreen / scale)));
  const font = `600 ${sizePx}px ${theme.fontFamily}`;
  const bar = inset({ ...note.rect, height: FRAME_HEADER_PX }, 12);
  paintText(context, note.text, bar, { font, color: theme.noteColors[note.color], align: 'left' });
}

function paintLines(context: CanvasRenderingContext2D, theme: Theme, { lines, rect }: SceneNote): void {
  Object.assign(context, {
    font: theme.font,
    fillStyle: theme.text,
    textAlign: 'left',
    textBaseline: 'alphabetic',
  });
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText('');
  const baseline = rect.y + COMMENT_PADDING_PX + Math.floor((COMMENT_LINE_PX + ascent - descent) / 2);
  lines.forEach((line, row) =>
    context.fillText(line, rect.x + COMMENT_PADDING_PX, baseline + row * COMMENT_LINE_PX),
  );
}
