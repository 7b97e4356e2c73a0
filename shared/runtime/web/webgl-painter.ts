import presentFragment from '#shaders/present.frag.glsl?raw';
import presentVertex from '#shaders/present.vert.glsl?raw';
import { hasField } from '../../compiler/layout';
import type { BlendMode } from '../../document/schema';
import type { Rgba } from '../../document/values';
import type { RenderTarget, View } from '../../engine/backend';
import type { Painter, SpriteBatch } from '../../engine/cpu/painter';
import { backdropOf } from '../../engine/backdrop';
import { type Extensions, extensions as engineExtensions } from '../../engine/extensions';
import { premultipliedHalves } from '../../engine/gpu/half-floats';
import type { RgbaImage } from '../../image';
import { InputError } from '../../input-error';
import type { Light } from '../../light';
import { madeBy } from '../../lookup';
import type { WebGlGlow } from './webgl-glow';
import { createTexture, linkProgram, uploadData } from './webgl-objects';
import type { WebGlRibbons } from './webgl-ribbons';
import { WebGlSprites } from './webgl-sprites';
import { inLight, UNITS } from './webgl-surface';
import { type Size, WebGlTarget } from './webgl-target';

/** The painter's own are in the same table. */
const extensions = engineExtensions as Extensions & {
  WebGlGlow: typeof WebGlGlow;
  WebGlRibbons: typeof WebGlRibbons;
};

type Factor = 'ZERO' | 'ONE' | 'SRC_COLOR' | 'ONE_MINUS_SRC_COLOR' | 'ONE_MINUS_SRC_ALPHA';
type Factors = readonly [source: Factor, target: Factor];

const OVER: Factors = ['ONE', 'ONE_MINUS_SRC_ALPHA'];
/** Light covers nothing, so the target's alpha stays the share of the backdrop that is hidden. */
const KEEP: Factors = ['ZERO', 'ONE'];

const BLENDS: Record<BlendMode, { color: Factors; alpha: Factors }> = {
  normal: { color: OVER, alpha: OVER },
  add: { color: ['ONE', 'ONE'], alpha: KEEP },
  screen: { color: ['ONE', 'ONE_MINUS_SRC_COLOR'], alpha: KEEP },
  multiply: { color: ['ZERO', 'SRC_COLOR'], alpha: OVER },
};

function kept<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/** Draws the CPU back end's sprites with WebGL2. It takes the context's state for its own. */
export class WebGlPainter implements Painter {
  readonly concurrency = 1;
  /** The longest side of a target or an image. */
  readonly mostSidePx: number;
  private presenters: Partial<Record<Light, WebGLProgram>> = {};
  /** By their light and the names of their fields. */
  private readonly sprites = new Map<string, WebGlSprites>();
  private readonly ribbons = new Map<string, WebGlRibbons>();
  private glow: WebGlGlow | undefined;
  private ramp: WebGLTexture | undefined;
  /** WebGL frees a texture when it is collected, so each lasts as long as its image. */
  private textures = new WeakMap<RgbaImage | Float32Array, WebGLTexture>();
  private uploaded: WeakRef<WebGLTexture>[] = [];

  constructor(readonly gl: WebGL2RenderingContext) {
    this.mostSidePx = gl.getParameter(gl.MAX_TEXTURE_SIZE) as number;
  }

  createTarget(width: number, height: number): WebGlTarget {
    return new WebGlTarget(this.gl, width, height);
  }

  paint(target: RenderTarget, view: View, batches: readonly SpriteBatch[]): void {
    const { gl } = this;
    const own = madeBy(WebGlTarget, target);
    own.light = view.light ?? 'srgb';
    const drawOn = (backdrop: Rgba): void => {
      own.bind();
      gl.clearBufferfv(gl.COLOR, 0, backdrop);
      gl.enable(gl.BLEND);
      for (const batch of batches) if (batch.sprites.length > 0) this.drawBatch(own, view, batch);
    };
    const glow = view.glow && extensions.planGlow(view, target, batches);
    drawOn(glow?.firstClear ?? backdropOf(view));
    const addGlow = glow && (this.glow ??= new extensions.WebGlGlow(gl)).gather(own, glow);
    if (glow?.redraws) drawOn(backdropOf(view));
    addGlow?.();
  }

  /** Shows a target on the context's canvas, which must have the same size. With `isOver`, over what that holds. */
  present(target: RenderTarget, isOver = false): void {
    const { gl } = this;
    const { light, texture } = madeBy(WebGlTarget, target);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, target.width, target.height);
    const program = (this.presenters[light] ??= linkProgram(
      gl,
      presentVertex,
      inLight(presentFragment, light),
    ));
    gl.useProgram(program);
    gl.bindVertexArray(null);
    gl.enable(gl.BLEND);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    for (const part of isOver ? ([1, 2] as const) : ([0] as const)) {
      gl.uniform1i(gl.getUniformLocation(program, 'part'), part);
      gl.blendFunc(gl.ONE, ([gl.ZERO, gl.ONE_MINUS_SRC_ALPHA, gl.ONE] as const)[part]);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
  }

  /** Frees all but its targets, and leaves the context to its owner. If it paints again, it starts afresh. */
  destroy(): void {
    const { gl } = this;
    for (const drawer of [this.glow, ...this.sprites.values(), ...this.ribbons.values()]) drawer?.destroy();
    for (const program of Object.values(this.presenters)) gl.deleteProgram(program);
    for (const texture of [this.ramp, ...this.uploaded.map((each) => each.deref())])
      gl.deleteTexture(texture ?? null);
    this.sprites.clear();
    this.ribbons.clear();
    this.glow = this.ramp = undefined;
    this.presenters = {};
    this.textures = new WeakMap();
    this.uploaded = [];
  }

  private keep(data: RgbaImage | Float32Array, texture: WebGLTexture): void {
    this.textures.set(data, texture);
    this.uploaded = [...this.uploaded.filter((each) => each.deref()), new WeakRef(texture)];
  }

  private drawBatch(target: Size, view: View, batch: SpriteBatch): void {
    const { gl } = this;
    const { light, imageLight } = batch.style;
    const { color, alpha } = BLENDS[batch.blend];
    gl.blendFuncSeparate(gl[color[0]], gl[color[1]], gl[alpha[0]], gl[alpha[1]]);
    if (batch.ramp) {
      gl.activeTexture(gl.TEXTURE0 + UNITS.ramp);
      uploadData(gl, (this.ramp ??= gl.createTexture()), batch.ramp);
    }
    if (hasField(batch.layout, 'dissolve')) this.bindImage(UNITS.noise, extensions.dissolveNoise(), 'srgb');
    this.bindCells(batch.cells);
    this.bindImage(UNITS.picture, batch.image, imageLight);
    const { ribbons, layout } = batch;
    const key = light + layout.fields.map(({ name }) => name).join();
    if (ribbons) {
      const kind = `${key} ${ribbons.rungs} ${ribbons.isTextured}`;
      kept(this.ribbons, kind, () => new extensions.WebGlRibbons(gl, ribbons, light)).draw(
        target,
        view,
        batch,
        ribbons,
      );
    }
    kept(this.sprites, key, () => new WebGlSprites(gl, layout, light)).draw(target, view, batch);
  }

  private bindCells(cells: Float32Array): void {
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE0 + UNITS.cells);
    const known = this.textures.get(cells);
    if (known) return gl.bindTexture(gl.TEXTURE_2D, known);
    const texture = gl.createTexture();
    uploadData(gl, texture, cells);
    this.keep(cells, texture);
  }

  private bindImage(unit: number, image: RgbaImage, light: Light): void {
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, this.textures.get(image) ?? this.upload(image, light));
  }

  private upload(image: RgbaImage, light: Light): WebGLTexture {
    const { gl, mostSidePx } = this;
    const { width, height, data } = image;
    if (Math.max(width, height) > mostSidePx) {
      throw new InputError(`A texture is ${width}×${height}, and WebGL2 here takes ${mostSidePx} px a side.`);
    }
    const texture = createTexture(gl, gl.RGBA16F, width, height);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      0,
      width,
      height,
      gl.RGBA,
      gl.HALF_FLOAT,
      premultipliedHalves(data, light),
    );
    this.keep(image, texture);
    return texture;
  }
}
