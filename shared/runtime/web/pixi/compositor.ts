import { type Container, ExternalSource, Matrix } from 'pixi.js';
import type { Rgba } from '../../../document/values';
import type { Backend, Placement } from '../../../engine/backend';
import type { GpuTarget } from '../../../engine/gpu/gpu-target';
import { DEFAULT_VIEW, type Instance } from '../../instance';
import { type Plate, platesOf } from '../../plates';
import type { WebGlTarget } from '../webgl-target';
import type { Bridge, PixiRenderer } from './bridge';
import { Overlay } from './overlay';

export type Shown = Container & { readonly instance: Instance<object> };

/** A float target, as a texture of Pixi's. */
interface Film {
  readonly target: GpuTarget | WebGlTarget;
  readonly source: ExternalSource;
  /** The last render that used it. */
  usedIn: number;
}

/** Floats blend as the studio does, but each costs a pass. After this many, what can go without does. */
const FILMS_BY_CHOICE = 4;
/** After this many a glow is given up too, or scattered explosions could take gigabytes. */
const FILMS_FOR_GLOW = 16;
/** A game may render to several targets in a frame, each with films of its own size. */
const RENDERS_TO_KEEP = 8;

export const compositors = new WeakMap<Backend, Compositor>();

/** Draws the views of one runtime, at their turn in Pixi's frame. */
export class Compositor {
  private readonly overlay: Overlay;
  private readonly matrix = new Matrix();
  private films: Film[] = [];
  private renders = 0;
  private filmsUsed = 0;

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
      .map((view) => ({ instance: view.instance, placement: this.placementOf(view) }));
    for (const plate of platesOf(placed)) {
      const isLinear = plate.light === 'linear';
      let [onClear, onWhite]: (ExternalSource | undefined)[] = [];
      bridge.aside(() => {
        const savesFilm = !isLinear && this.filmsUsed >= (plate.glow ? FILMS_FOR_GLOW : FILMS_BY_CHOICE);
        if (savesFilm && bridge.drawInPass(plate.layers)) return;
        onClear = this.expose(plate, [0, 0, 0, 0]);
        if (isLinear || plate.tintsBackdrop) onWhite = this.expose(plate, [1, 1, 1, 1]);
      });
      if (onClear) this.overlay.lay(onClear, onWhite, isLinear);
    }
  }

  /** Pixi calls it, once it has submitted a frame. */
  postrender(): void {
    this.bridge.endFrame?.();
    this.filmsUsed = 0;
    this.freeFilms(++this.renders - RENDERS_TO_KEEP);
  }

  /** Those last used before this render. */
  freeFilms(before = Infinity): void {
    this.films = this.films.filter(({ target, source, usedIn }) => {
      if (usedIn >= before) return true;
      source.destroy();
      target.destroy();
      return false;
    });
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

  /** WebGPU draws every film before Pixi's frame is submitted, so none can serve twice in it. */
  private expose({ layers, light, glow }: Plate, background: Rgba): ExternalSource {
    const { renderer, renders } = this;
    const { backend } = this.bridge.runtime;
    const { width, height } = renderer.renderTarget.viewport;
    let film = this.films.find(
      ({ target, usedIn }) => usedIn < renders && target.width === width && target.height === height,
    );
    if (!film) {
      const target = backend.createTarget(width, height) as Film['target'];
      const source = new ExternalSource({ renderer, resource: target.texture, width, height });
      this.films.push((film = { target, source, usedIn: renders }));
    }
    film.usedIn = renders;
    this.filmsUsed++;
    backend.draw(film.target, { ...DEFAULT_VIEW, background, light, glow }, layers);
    return film.source;
  }
}
