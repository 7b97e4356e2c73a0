import { Bounds, type Container, ExternalSource, Matrix, Rectangle } from 'pixi.js';
import type { Backend, Layer, Placement } from '../../../engine/backend';
import { GLOW_REACH } from '../../../engine/glow';
import type { GpuTarget } from '../../../engine/gpu/gpu-target';
import type { Instance } from '../../instance';
import { type Plate, platesOf } from '../../plates';
import type { WebGlTarget } from '../webgl-target';
import type { Bridge, PixiRenderer } from './bridge';
import { Overlay } from './overlay';

export type Shown = Container & { readonly instance: Instance<object> };

interface PlacedView {
  readonly instance: Instance<object>;
  readonly placement: Placement;
  readonly boundsArea: Rectangle | undefined;
}

/** A float target, as a texture of Pixi's. It serves any number of times in a frame. */
interface Film {
  readonly target: GpuTarget | WebGlTarget;
  readonly source: ExternalSource;
  /** The last render that used it. */
  usedIn: number;
}

/** A game may render to several targets in a frame, each with films of its own size. */
const RENDERS_TO_KEEP = 8;

/** Then one alpha cannot say how much of each colour behind it shows. */
const tintsBackdrop = ({ pool }: Layer): boolean => ['screen', 'multiply'].includes(pool.system.blend);

/**
 * The start and the length of a stretch of the viewport that covers what it has of another, given from its middle.
 * The length is the whole halved a number of times, so that few films serve for all.
 */
function spanOver(from: number, to: number, whole: number): [start: number, length: number] {
  const start = Math.max(Math.floor(from + whole / 2), 0);
  const needed = Math.min(to + whole / 2, whole) - start;
  const length = needed > 0 ? Math.ceil(whole / 2 ** Math.floor(Math.log2(whole / needed))) : 0;
  return [Math.min(start, whole - length), length];
}

export const compositors = new WeakMap<Backend, Compositor>();

/** Draws the views of one runtime, at their turn in Pixi's frame. */
export class Compositor {
  private readonly overlay: Overlay;
  private readonly matrix = new Matrix();
  private readonly films = new Map<string, Film>();
  private renders = 0;

  constructor(
    private readonly renderer: PixiRenderer,
    private readonly bridge: Bridge,
  ) {
    this.overlay = new Overlay(renderer, bridge.program);
  }

  /** Views with nothing else between them. */
  draw(views: readonly Shown[]): void {
    const { bridge, renderer } = this;
    if (bridge.runtime.isLost || ('context' in renderer && renderer.context.isLost)) return;
    const placed = views
      .filter((view) => view.isRenderable && !view.destroyed)
      .map((view) => ({
        instance: view.instance,
        placement: this.placementOf(view),
        boundsArea: view.boundsArea,
      }));
    for (const plate of platesOf(placed)) this.drawPlate(plate);
  }

  /** Pixi calls it, once it has submitted a frame. */
  postrender(): void {
    this.freeFilms(++this.renders - RENDERS_TO_KEEP);
  }

  /** Those last used before this render. */
  freeFilms(before = Infinity): void {
    for (const [key, { target, source, usedIn }] of this.films) {
      if (usedIn >= before) continue;
      this.films.delete(key);
      source.destroy();
      target.destroy();
    }
  }

  destroy(): void {
    this.freeFilms();
    this.overlay.destroy();
  }

  /** To pixels from the middle of Pixi's viewport, as its own shaders would place a sprite. */
  private placementOf(view: Container): Placement {
    const { projectionMatrix, worldTransformMatrix, worldColor, offset } =
      this.renderer.globalUniforms.globalUniformData;
    const { width, height } = this.renderer.renderTarget.viewport;
    const { a, b, c, d, tx, ty } = this.matrix
      .appendFrom(view.groupTransform, worldTransformMatrix)
      .translate(-offset.x, -offset.y)
      .prepend(projectionMatrix)
      .scale(width / 2, (this.bridge.down * height) / 2);
    // Pixi packs a colour with red in the lowest byte, and alpha in the highest.
    const channel = (shift: number): number =>
      (((worldColor >>> shift) & 255) * ((view.groupColorAlpha >>> shift) & 255)) / 255 ** 2;
    return { matrix: [a, b, c, d, tx, ty], tint: [channel(0), channel(8), channel(16), channel(24)] };
  }

  private drawPlate(plate: Plate<PlacedView>): void {
    const { layers, light, glow } = plate;
    const { viewport } = this.renderer.renderTarget;
    const area = this.areaOf(plate);
    const { x, y, width, height } = area;
    if (area.isEmpty()) return;
    const center = [x + (width - viewport.width) / 2, y + (height - viewport.height) / 2] as const;
    const isLinear = light === 'linear';
    // On clear, and perhaps on white.
    const levels = isLinear || layers.some(tintsBackdrop) ? [0, 1] : [0];
    const films = levels.map((level) => this.filmFor(width, height, level));
    this.bridge.aside(() =>
      films.forEach(({ target }, level) => {
        const background = [level, level, level, level] as const;
        this.bridge.runtime.backend.draw(target, { scale: 1, center, background, light, glow }, layers);
      }),
    );
    this.overlay.lay(area, isLinear, ...films.map(({ source }) => source));
  }

  /** The pixels of the viewport that a plate may show on, in the order of a film's rows. */
  private areaOf({ members, glow }: Plate<PlacedView>): Rectangle {
    const { viewport } = this.renderer.renderTarget;
    const bounds = new Bounds();
    for (const { boundsArea, placement } of members) {
      if (!boundsArea) return new Rectangle(0, 0, viewport.width, viewport.height);
      bounds.addRect(boundsArea, this.matrix.set(...placement.matrix));
    }
    bounds.pad(glow ? GLOW_REACH * glow.radiusPx : 0);
    const [x, width] = spanOver(bounds.minX, bounds.maxX, viewport.width);
    const [y, height] = spanOver(bounds.minY, bounds.maxY, viewport.height);
    return new Rectangle(x, y, width, height);
  }

  private filmFor(width: number, height: number, level: number): Film {
    const { renderer, films, renders } = this;
    const key = [width, height, level].join();
    let film = films.get(key);
    if (!film) {
      const target = this.bridge.runtime.backend.createTarget(width, height) as Film['target'];
      const source = new ExternalSource({ renderer, resource: target.texture, width, height });
      films.set(key, (film = { target, source, usedIn: renders }));
    }
    film.usedIn = renders;
    return film;
  }
}
