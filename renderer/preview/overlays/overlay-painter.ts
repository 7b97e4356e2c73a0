import { literalComponents, type Vec2 } from '#shared/document/values';
import { angleOf, lengthOf, minus, plus, polar, times } from '#shared/geometry/vectors';
import { readToken } from '../../ui/tokens';
import { type Camera, toScreen, viewBox } from '../camera';
import { ENVELOPE_CELLS } from '../inspect/opacity-envelope';
import type { Box, Envelope, Overdraw } from '../inspect/readings';
import type { ForceField } from './force-field';
import { gridGapPx, multiplesWithin } from './grid';
import { heatPixels } from './heat';

/** A particle's arrow is the way that it would go in this time. */
export const VELOCITY_SEC = 0.1;
const WASH_OPACITY = 0.14;
const HEAD_PX = 4;
const MARK_RADIUS_PX = 9;

/** Draws overlays on a canvas that lies over the preview, in CSS pixels from its middle. */
export class OverlayPainter {
  private readonly sizePx: Vec2;

  /** It clears the canvas. */
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly camera: Camera,
    [width, height]: Vec2,
    private readonly pixelRatio: number,
  ) {
    const { canvas } = context;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.reset();
    context.setTransform(pixelRatio, 0, 0, pixelRatio, width / 2, height / 2);
    this.sizePx = [width / pixelRatio, height / pixelRatio];
  }

  grid(): void {
    const { left, top, right, bottom } = viewBox(this.camera, this.sizePx);
    const gapPx = gridGapPx(this.camera.zoom);
    const rule = (xs: readonly number[], ys: readonly number[], opacity: number): void => {
      const path = new Path2D();
      for (const x of xs) this.line(path, this.crisp([x, top]), this.crisp([x, bottom]));
      for (const y of ys) this.line(path, this.crisp([left, y]), this.crisp([right, y]));
      this.stroke(path, '--text-faint', opacity, 1 / this.pixelRatio);
    };
    rule(
      multiplesWithin(left, right, gapPx),
      multiplesWithin(top, bottom, gapPx),
      0.2 * Math.sqrt(this.pixelRatio),
    );
    rule([0], [0], 0.5);
  }

  overdraw(overdraw: Overdraw): void {
    this.stretch(new ImageData(heatPixels(overdraw), overdraw.columns), overdraw.box);
  }

  /** Longer arrows are stronger, by the root, so that a weak force still shows beside a strong one. */
  forces({ arrows, gapPx, strongest }: ForceField): void {
    const path = new Path2D();
    for (const { at, acceleration } of arrows) {
      const lengthPx = 0.8 * gapPx * this.camera.zoom * Math.sqrt(lengthOf(acceleration) / strongest);
      const half = polar(angleOf(acceleration), lengthPx / 2);
      const middle = toScreen(this.camera, at);
      if (lengthPx >= 1) this.arrow(path, minus(middle, half), plus(middle, half));
    }
    this.cased(path, '--overlay-force', 0.7);
  }

  velocities(motions: Float32Array): void {
    const path = new Path2D();
    for (let at = 0; at < motions.length; at += 4) {
      const [x = 0, y = 0, vx = 0, vy = 0] = motions.subarray(at, at + 4);
      const tip = plus([x, y], times([vx, vy], VELOCITY_SEC));
      this.arrow(path, toScreen(this.camera, [x, y]), toScreen(this.camera, tip));
    }
    this.cased(path, '--overlay-velocity', 0.85);
  }

  envelope({ outline, opacity, box }: Envelope): void {
    const [red = 0, green = 0, blue = 0] = literalComponents(readToken('--overlay-envelope')).map(
      (part) => part * 255,
    );
    const wash = new ImageData(ENVELOPE_CELLS, ENVELOPE_CELLS);
    opacity.forEach(
      (peak, cell) => peak > 0 && wash.data.set([red, green, blue, peak * WASH_OPACITY], cell * 4),
    );
    this.stretch(wash, box);
    const path = new Path2D();
    for (let at = 0; at < outline.length; at += 4) {
      const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = outline.subarray(at, at + 4);
      this.line(path, toScreen(this.camera, [x0, y0]), toScreen(this.camera, [x1, y1]));
    }
    this.cased(path, '--overlay-envelope', 0.8);
  }

  bounds(box: Box): void {
    const path = new Path2D();
    path.rect(...this.rectangle(box));
    this.context.setLineDash([4, 3]);
    this.cased(path, '--text', 0.8);
    this.context.setLineDash([]);
  }

  mark(worldPx: Vec2): void {
    const path = new Path2D();
    path.arc(...toScreen(this.camera, worldPx), MARK_RADIUS_PX, 0, 2 * Math.PI);
    this.stroke(path, '--surface-preview', 1, 5);
    this.stroke(path, '--accent', 1, 2);
  }

  /** The middle of the nearest device pixel. */
  private crisp(worldPx: Vec2): Vec2 {
    const screenPx = toScreen(this.camera, worldPx);
    const along = (axis: 0 | 1): number => {
      const halfPx = this.sizePx[axis] / 2;
      return (Math.floor((screenPx[axis] + halfPx) * this.pixelRatio) + 0.5) / this.pixelRatio - halfPx;
    };
    return [along(0), along(1)];
  }

  private rectangle({
    left,
    top,
    right,
    bottom,
  }: Box): [x: number, y: number, width: number, height: number] {
    const corner = toScreen(this.camera, [left, top]);
    return [...corner, ...minus(toScreen(this.camera, [right, bottom]), corner)];
  }

  private stretch(cells: ImageData, box: Box): void {
    const picture = new OffscreenCanvas(cells.width, cells.height);
    picture.getContext('2d')?.putImageData(cells, 0, 0);
    this.context.drawImage(picture, ...this.rectangle(box));
  }

  private line(path: Path2D, from: Vec2, to: Vec2): void {
    path.moveTo(...from);
    path.lineTo(...to);
  }

  private arrow(path: Path2D, tail: Vec2, tip: Vec2): void {
    const back = minus(tail, tip);
    const barb = (turnRad: number): Vec2 =>
      plus(tip, polar(angleOf(back) + turnRad, Math.min(HEAD_PX, lengthOf(back) / 2)));
    this.line(path, tail, tip);
    this.line(path, barb(-0.5), tip);
    path.lineTo(...barb(0.5));
  }

  /** A dark edge keeps a line readable on a bright backdrop. */
  private cased(path: Path2D, token: `--${string}`, opacity: number): void {
    this.stroke(path, '--surface-preview', 0.5, 3);
    this.stroke(path, token, opacity);
  }

  private stroke(path: Path2D, token: `--${string}`, globalAlpha: number, lineWidth = 1): void {
    Object.assign(this.context, { strokeStyle: readToken(token), globalAlpha, lineWidth });
    this.context.stroke(path);
    this.context.globalAlpha = 1;
  }
}
