import type { RenderTarget } from '../../engine/backend';
import { DEFAULT_VIEW } from '../instance';
import type { Vec2 } from '../knob-values';
import { platesOf } from '../plates';
import type { RuntimeOptions } from '../create-runtime';
import type { Runtime } from '../runtime';
import { type CanvasScreen, openScreen } from './canvas-screen';

export interface CanvasPlayerOptions extends Omit<RuntimeOptions, 'painter'> {
  /** With `false`, the page calls `runtime.update` itself. The player still draws. */
  readonly autoUpdate?: boolean;
}

/** Takes the canvas over, and shows on it every instance that the player's runtime plays. */
export async function createCanvasPlayer(
  canvas: HTMLCanvasElement,
  { autoUpdate = true, ...options }: CanvasPlayerOptions = {},
): Promise<CanvasPlayer> {
  const { runtime, screen } = await openScreen(canvas, options);
  return new CanvasPlayer(canvas, runtime, screen, autoUpdate);
}

/** Keeps a canvas as sharp as the display, and draws while it can be seen and has something new to show. */
export class CanvasPlayer {
  /** The point of the effects' world that lies at the middle of the canvas. */
  center: Vec2 = [0, 0];
  /** CSS pixels to a pixel of the effects. */
  zoom = 1;
  private cssSize: Vec2 | undefined;
  private target: RenderTarget | undefined;
  /** All that the picture on the canvas depends on. */
  private shown: readonly unknown[] = [];
  private frameRequest = 0;
  private isContextLost = false;
  private readonly listening = new AbortController();
  private readonly observers: readonly (ResizeObserver | IntersectionObserver)[];

  /** @internal */
  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly runtime: Runtime,
    private readonly screen: CanvasScreen,
    private readonly autoUpdate: boolean,
  ) {
    // A canvas that CSS does not size is as large as its pixels, and would grow with each fit.
    const { width, height, style } = canvas;
    style.contain = 'size';
    style.containIntrinsicSize = `${width}px ${height}px`;
    if (!/^\d/.test(getComputedStyle(canvas).aspectRatio)) style.aspectRatio = `${width} / ${height}`;

    this.observers = [
      new ResizeObserver((entries) => {
        for (const { contentRect } of entries) this.cssSize = [contentRect.width, contentRect.height];
        // Now, or the page would show the old picture stretched for a frame.
        this.draw();
      }),
      new IntersectionObserver((entries) => {
        cancelAnimationFrame(this.frameRequest);
        if (entries.at(-1)?.isIntersecting) this.requestFrame();
      }),
    ];
    for (const observer of this.observers) observer.observe(canvas);
    const onLoss = (event: Event): void => {
      // Otherwise the browser never gives the context back.
      event.preventDefault();
      this.isContextLost = true;
      this.release();
    };
    canvas.addEventListener('webglcontextlost', onLoss, this.listening);
    canvas.addEventListener('webglcontextrestored', () => (this.isContextLost = false), this.listening);
  }

  /** Draws at once. It is needed only to read the canvas, which holds its picture until the task ends. */
  draw(): void {
    const { canvas, runtime, screen, center, zoom } = this;
    const [cssWidth, cssHeight] = this.cssSize ?? [canvas.clientWidth, canvas.clientHeight];
    if (runtime.isDestroyed || runtime.isLost || this.isContextLost || cssWidth * cssHeight === 0) return;
    const ratio = Math.min(devicePixelRatio, screen.mostSidePx / Math.max(cssWidth, cssHeight));
    const [width, height] = [Math.round(cssWidth * ratio) || 1, Math.round(cssHeight * ratio) || 1];
    if (this.target?.width !== width || this.target.height !== height) {
      this.target?.destroy();
      Object.assign(canvas, { width, height });
      this.target = runtime.createTarget(width, height);
    }
    const { target } = this;
    const plates = platesOf(runtime.instances.map((instance) => ({ instance })));
    // With no plate at all, the canvas is still to be cleared.
    for (const [index, { layers, ...look }] of (plates[0] ? plates : [{ layers: [] }]).entries()) {
      runtime.backend.draw(target, { ...DEFAULT_VIEW, center, scale: zoom * ratio, ...look }, layers);
      screen.present(target, index > 0);
    }
    this.shown = this.showing();
  }

  /** Destroys its runtime too. The canvas stays in the page. */
  destroy(): void {
    cancelAnimationFrame(this.frameRequest);
    this.listening.abort();
    for (const observer of this.observers) observer.disconnect();
    this.release();
    this.runtime.destroy();
  }

  private release(): void {
    this.target?.destroy();
    this.target = undefined;
    this.shown = [];
    this.screen.destroy();
  }

  private showing(): unknown[] {
    const moments = this.runtime.instances.flatMap(({ effect, state, time, seed, playback }) => [
      effect,
      state,
      time,
      seed,
      playback.overrides,
    ]);
    return [devicePixelRatio, this.zoom, ...this.center, ...moments];
  }

  private requestFrame(lastMs?: number): void {
    this.frameRequest = requestAnimationFrame((nowMs) => {
      if (this.runtime.isDestroyed) return this.destroy();
      // First, so that a listener that throws does not end the loop.
      this.requestFrame(nowMs);
      if (this.autoUpdate) this.runtime.update((nowMs - (lastMs ?? nowMs)) / 1000);
      const showing = this.showing();
      const { shown } = this;
      if (showing.length !== shown.length || showing.some((each, at) => each !== shown[at])) this.draw();
    });
  }
}
