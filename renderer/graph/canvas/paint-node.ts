import type { ValueType } from '#shared/document/values';
import {
  type Caption,
  HEADER_HEIGHT_PX,
  type Hover,
  MIN_DETAIL_SCALE,
  NODE_WIDTH_PX,
  type Port,
  type SceneNode,
  worstSeverity,
} from '../scene/scene';
import { paintField } from './paint-field';
import { paintOverview } from './paint-overview';
import { inset, paintText } from './paint-text';
import { familyColor, type Theme, typeColor } from './theme';

const CORNER_PX = 6;
const BYPASSED_OPACITY = 0.55;
/** Zoomed out further, a port is less than a pixel or two. */
const MIN_PORT_SCALE = 0.25;

/** SVG paths around the port's centre, so that types can be told apart without colour. */
const PORT_SHAPES: Record<ValueType | 'unknown', string> = {
  f32: 'M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z',
  vec2: 'M0-5.8 5.8 0 0 5.8-5.8 0z',
  vec4: 'M-5.5 0-2.75-4.8h5.5L5.5 0 2.75 4.8h-5.5z',
  color: 'M-4.25-4.25h8.5v8.5h-8.5z',
  bool: 'M-4-5.2 5.5 0-4 5.2z',
  unknown: 'M-2.5-5h5v10h-5z',
};

/** Draws a node with its top left corner at the origin. */
export function paintNode(
  context: CanvasRenderingContext2D,
  theme: Theme,
  node: SceneNode,
  hover: Hover | undefined,
  scale: number,
): void {
  paintCard(context, theme, node, scale);

  const hovered = hover?.node === node.id ? hover.part : undefined;
  const faulty = new Set(
    node.problems.filter(({ severity }) => severity === 'error').map(({ port }) => port),
  );
  if (scale >= MIN_DETAIL_SCALE) paintHeading(context, theme, node);
  context.globalAlpha = node.bypassed ? BYPASSED_OPACITY : 1;
  if (scale < MIN_DETAIL_SCALE) {
    paintOverview(context, theme, node, scale);
  } else {
    for (const caption of node.captions) paintCaption(context, theme, caption);
    for (const field of node.fields) {
      paintField(context, theme, field, { hovered: field === hovered, faulty: faulty.has(field.name) });
    }
  }
  context.globalAlpha = 1;
  if (scale < MIN_PORT_SCALE) return;
  for (const port of node.ports) {
    const ring = port.side === 'input' && faulty.has(port.name) ? theme.error : theme.background;
    paintPort(context, theme, port, port === hovered ? theme.text : ring, port === hovered ? 1.25 : 1);
  }
}

function paintCard(context: CanvasRenderingContext2D, theme: Theme, node: SceneNode, scale: number): void {
  context.beginPath();
  context.roundRect(0, 0, NODE_WIDTH_PX, node.height, CORNER_PX);
  context.fillStyle = node.bypassed ? theme.background : theme.node;
  context.fill();

  context.beginPath();
  if (scale < MIN_DETAIL_SCALE) context.roundRect(0, 0, NODE_WIDTH_PX, node.height, CORNER_PX);
  else context.roundRect(0, 0, NODE_WIDTH_PX, HEADER_HEIGHT_PX, [CORNER_PX, CORNER_PX, 0, 0]);
  context.fillStyle = node.bypassed ? theme.border : familyColor(theme, node.kind);
  context.globalAlpha = 0.3;
  context.fill();
  context.globalAlpha = 1;

  const severity = worstSeverity(node.problems);
  const emphasis = node.selected ? theme.accent : severity && theme[severity];
  const lineWidth = emphasis ? Math.max(2, 1.5 / scale) : 1;
  context.beginPath();
  context.roundRect(
    -lineWidth / 2,
    -lineWidth / 2,
    NODE_WIDTH_PX + lineWidth,
    node.height + lineWidth,
    CORNER_PX + 1,
  );
  context.lineWidth = lineWidth;
  context.strokeStyle = emphasis ?? (node.bypassed ? theme.mutedText : theme.border);
  if (node.bypassed) context.setLineDash([5 / scale, 4 / scale]);
  context.stroke();
  if (node.bypassed) context.setLineDash([]);
}

function paintHeading(context: CanvasRenderingContext2D, theme: Theme, node: SceneNode): void {
  const header = inset({ x: 0, y: 0, width: NODE_WIDTH_PX, height: HEADER_HEIGHT_PX }, 10);
  const aside = { font: theme.smallFont, color: theme.mutedText, align: 'right' } as const;
  const room = paintText(
    context,
    node.title,
    node.bypassed ? paintText(context, 'bypassed', header, aside) : header,
    {
      font: theme.titleFont,
      color: node.bypassed ? theme.mutedText : theme.text,
      align: 'left',
    },
  );
  // Messages name a node by its id. A stub of one would say nothing.
  if (
    !node.bypassed &&
    room.width > 32 &&
    node.id.toLowerCase() !== node.title.replaceAll(' ', '').toLowerCase()
  ) {
    paintText(context, node.id, room, aside);
  }
}

function paintCaption(
  context: CanvasRenderingContext2D,
  theme: Theme,
  { text, unit, side, rect }: Caption,
): void {
  const align = side === 'input' ? 'left' : 'right';
  const room = paintText(context, text, inset(rect, 2), { font: theme.font, color: theme.text, align });
  if (unit) paintText(context, unit, room, { font: theme.smallFont, color: theme.mutedText, align: 'right' });
}

function paintPort(
  context: CanvasRenderingContext2D,
  theme: Theme,
  port: Port,
  ring: string,
  size: number,
): void {
  const shape = new Path2D(PORT_SHAPES[port.type ?? 'unknown']);
  context.save();
  context.translate(...port.center);
  context.scale(size, size);
  context.lineWidth = 3;
  context.lineJoin = 'round';
  context.strokeStyle = ring;
  context.stroke(shape);
  context.fillStyle = typeColor(theme, port.type);
  context.fill(shape);
  context.restore();
}
