import { hasField } from '../../compiler/layout';
import type { BlendMode } from '../../document/schema';
import type { Rgba } from '../../document/values';
import { backdropOf } from '../../engine/backdrop';
import type { RenderTarget, View } from '../../engine/backend';
import type { Painter, SpriteBatch } from '../../engine/cpu/painter';
import { premultipliedHalves } from '../../engine/gpu/half-floats';
import type { RgbaImage } from '../../image';
import { InputError } from '../../input-error';
import type { Light } from '../../light';
import { getOrInsert, madeBy } from '../../lookup';
import type { WebGlGlow } from './webgl-glow';
import { createTexture, uploadData } from './webgl-objects';
import { extensions } from './webgl-parts';
import type { WebGlRibbons } from './webgl-ribbons';
import { WebGlSprites } from './webgl-sprites';
import { UNITS } from './webgl-surface';
import { type Size, WebGlTarget } from './webgl-target';

type Factors = readonly [color: GLenum, targetColor: GLenum, alpha: GLenum, targetAlpha: GLenum];

/** Light covers nothing, so under it the target's alpha stays the share of the backdrop that is hidden. */
const blendFactors = (gl: WebGL2RenderingContext): Record<BlendMode, Factors> => ({
  normal: [gl.ONE, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA],
  add: [gl.ONE, gl.ONE, gl.ZERO, gl.ONE],
  screen: [gl.ONE, gl.ONE_MINUS_SRC_COLOR, gl.ZERO, gl.ONE],
  multiply: [gl.ZERO, gl.SRC_COLOR, gl.ONE, gl.ONE_MINUS_SRC_ALPHA],
});

/** Draws the CPU back end's sprites with WebGL2. It takes the context's state for its own. */
export class WebGlPainter implements Painter {
  readonly concurrency = 1;
  /** The longest side of a target or an image. */
  readonly mostSidePx: number;
  private readonly blends: Record<BlendMode, Factors>;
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
    this.blends = blendFactors(gl);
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

  /** Frees all but its targets, and leaves the context to its owner. If it paints again, it starts afresh. */
  destroy(): void {
    const { gl } = this;
    for (const drawer of [this.glow, ...this.sprites.values(), ...this.ribbons.values()]) drawer?.destroy();
    for (const texture of [this.ramp, ...this.uploaded.map((each) => each.deref())])
      gl.deleteTexture(texture ?? null);
    this.sprites.clear();
    this.ribbons.clear();
    this.glow = this.ramp = undefined;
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
    gl.blendFuncSeparate(...this.blends[batch.blend]);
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
      getOrInsert(this.ribbons, kind, () => new extensions.WebGlRibbons(gl, ribbons, light)).draw(
        target,
        view,
        batch,
        ribbons,
      );
    }
    getOrInsert(this.sprites, key, () => new WebGlSprites(gl, layout, light)).draw(target, view, batch);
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
