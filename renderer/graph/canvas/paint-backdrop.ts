import type { Rect } from '../scene/geometry';
import type { Theme } from './theme';

const GRID_PITCH_PX = 24;
const MIN_PITCH_ON_SCREEN_PX = 16;
const DOT_ON_SCREEN_PX = 1.5;

/** Dots that thin out as the view zooms out, so that their number stays about the same. */
export function paintGrid(context: CanvasRenderingContext2D, theme: Theme, area: Rect, scale: number): void {
  let pitch = GRID_PITCH_PX;
  while (pitch * scale < MIN_PITCH_ON_SCREEN_PX) pitch *= 2;
  const dot = DOT_ON_SCREEN_PX / scale;
  context.fillStyle = theme.grid;
  const [left, top] = [Math.floor(area.x / pitch) * pitch, Math.floor(area.y / pitch) * pitch];
  // Counted from the corner: far from the origin, adding the pitch to a coordinate would not change it.
  for (let x = 0; x < area.width + pitch; x += pitch) {
    for (let y = 0; y < area.height + pitch; y += pitch) {
      context.fillRect(left + x, top + y, dot, dot);
    }
  }
}

export function paintSelectionBox(
  context: CanvasRenderingContext2D,
  theme: Theme,
  box: Rect,
  scale: number,
): void {
  context.fillStyle = context.strokeStyle = theme.accent;
  context.lineWidth = 1 / scale;
  context.strokeRect(box.x, box.y, box.width, box.height);
  context.globalAlpha = 0.1;
  context.fillRect(box.x, box.y, box.width, box.height);
  context.globalAlpha = 1;
}
