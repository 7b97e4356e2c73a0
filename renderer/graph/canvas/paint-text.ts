import type { Rect } from '../scene/geometry';

export interface TextStyle {
  readonly font: string;
  readonly color: string;
  readonly align: 'left' | 'right';
}

/** No node has room for more, and a name from a file can be megabytes long. */
const MAX_CHARACTERS = 64;

/** Draws one line against a side of `room`, cut short if it must be, and returns the room that is left. */
export function paintText(
  context: CanvasRenderingContext2D,
  text: string,
  room: Rect,
  style: TextStyle,
): Rect {
  context.font = style.font;
  context.fillStyle = style.color;
  context.textAlign = style.align;
  context.textBaseline = 'alphabetic';

  let shown = text.slice(0, MAX_CHARACTERS);
  let metrics = context.measureText(shown);
  for (let length = shown.length - 1; metrics.width > room.width && length >= 0; length--) {
    shown = length > 0 ? `${text.slice(0, length)}…` : '';
    metrics = context.measureText(shown);
  }

  const baseline =
    room.y + (room.height + metrics.fontBoundingBoxAscent - metrics.fontBoundingBoxDescent) / 2;
  context.fillText(shown, style.align === 'left' ? room.x : room.x + room.width, Math.round(baseline));
  return trimmed(room, style.align, metrics.width + 4);
}

export function trimmed(room: Rect, side: TextStyle['align'], byPx: number): Rect {
  return { ...room, x: side === 'left' ? room.x + byPx : room.x, width: room.width - byPx };
}

export const inset = (room: Rect, byPx: number): Rect => trimmed(trimmed(room, 'left', byPx), 'right', byPx);
