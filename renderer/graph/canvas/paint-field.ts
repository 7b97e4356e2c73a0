import { fieldText } from '../scene/field-text';
import type { Rect } from '../scene/geometry';
import type { Field } from '../scene/scene';
import { paintCurve, paintGradient } from './paint-ramp';
import { inset, paintText, trimmed } from './paint-text';
import type { Theme } from './theme';

const CORNER_PX = 4;
const SWATCH_WIDTH_PX = 84;
const CHECKER_PX = 7;

// SVG paths around an icon's centre.
const CHEVRON = 'M-3-1.5 0 1.5 3-1.5';
const TICK = 'M-3 0-1 2.5 3-2.5';
const DIAL = 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0M0 0 2-2';

export function paintField(
  context: CanvasRenderingContext2D,
  theme: Theme,
  field: Field,
  { hovered, faulty }: { hovered: boolean; faulty: boolean },
): void {
  fillRounded(context, field.rect, hovered ? theme.fieldHover : theme.field);
  if (faulty) {
    context.lineWidth = 1;
    context.strokeStyle = theme.error;
    context.stroke();
  }
  const label = { font: theme.font, color: theme.mutedText, align: 'left' } as const;
  const room = inset(field.rect, 6);
  // A number matters more than its label, but a long name must not push the label out.
  if (field.kind === 'number')
    paintText(context, field.label, paintValue(context, theme, field, room), label);
  else paintValue(context, theme, field, paintText(context, field.label, room, label));
}

/** Draws against the right of `room`, and returns the room that is left. */
function paintValue(context: CanvasRenderingContext2D, theme: Theme, field: Field, room: Rect): Rect {
  const text = (within: Rect, color: string): Rect =>
    paintText(context, fieldText(field), within, { font: theme.font, color, align: 'right' });
  switch (field.kind) {
    case 'number': {
      const unitStyle = { font: theme.smallFont, color: theme.mutedText, align: 'right' } as const;
      return text(field.unit ? paintText(context, field.unit, room, unitStyle) : room, theme.text);
    }
    case 'option':
      return text(paintIcon(context, CHEVRON, room, theme.mutedText), theme.text);
    case 'summary':
      return text(room, theme.text);
    case 'knob':
      return text(paintIcon(context, DIAL, room, theme.accent), theme.accent);
    case 'curve':
      paintCurve(context, theme, field.keys, room);
      return room;
    case 'gradient':
      paintGradient(
        context,
        theme,
        field.stops,
        field.knob === undefined ? room : paintIcon(context, DIAL, room, theme.accent),
      );
      return room;
    case 'raw':
      return text(room, theme.error);
    case 'toggle': {
      const box = { x: room.x + room.width - 10, y: room.y + 4, width: 12, height: 12 };
      fillRounded(context, box, field.on ? theme.accent : theme.border, 3);
      return field.on ? paintIcon(context, TICK, room, theme.background) : room;
    }
    case 'color':
      return paintSwatch(context, theme, field.rgba, room);
  }
}

/** The colour itself on the left, and with its alpha over a checkerboard on the right. */
function paintSwatch(
  context: CanvasRenderingContext2D,
  theme: Theme,
  rgba: readonly number[],
  room: Rect,
): Rect {
  const width = Math.min(SWATCH_WIDTH_PX, room.width);
  const { x, y, height } = { x: room.x + room.width + 3 - width, y: room.y + 3, height: 2 * CHECKER_PX };
  const [red = 0, green = 0, blue = 0, alpha = 1] = rgba;
  // Dividing keeps the hue of a glow, which clipping would wash out to white.
  const rgb = [red, green, blue].map((part) => (255 * part) / Math.max(1, red, green, blue)).join(' ');

  context.save();
  context.beginPath();
  context.roundRect(x, y, width, height, 2);
  context.clip();
  context.fillStyle = theme.mutedText;
  for (let cell = Math.floor(width / 2 / CHECKER_PX); alpha < 1 && cell * CHECKER_PX < width; cell++) {
    context.fillRect(x + cell * CHECKER_PX, y + (cell % 2) * CHECKER_PX, CHECKER_PX, CHECKER_PX);
  }
  context.fillStyle = `rgb(${rgb} / ${alpha})`;
  context.fillRect(x, y, width, height);
  context.fillStyle = `rgb(${rgb})`;
  context.fillRect(x, y, width / 2, height);
  context.restore();
  return trimmed(room, 'right', width);
}

function paintIcon(context: CanvasRenderingContext2D, path: string, room: Rect, color: string): Rect {
  context.save();
  context.translate(room.x + room.width - 4, room.y + room.height / 2);
  context.lineWidth = 1.4;
  context.lineCap = context.lineJoin = 'round';
  context.strokeStyle = color;
  context.stroke(new Path2D(path));
  context.restore();
  return trimmed(room, 'right', 13);
}

function fillRounded(
  context: CanvasRenderingContext2D,
  rect: Rect,
  color: string,
  cornerPx = CORNER_PX,
): void {
  context.beginPath();
  context.roundRect(rect.x, rect.y, rect.width, rect.height, cornerPx);
  context.fillStyle = color;
  context.fill();
}
