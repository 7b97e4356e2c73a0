import presentFragment from '#shaders/present.frag.glsl?raw';
import presentVertex from '#shaders/present.vert.glsl?raw';
import spritesFragment from '#shaders/sprites.frag.glsl?raw';
import spritesVertex from '#shaders/sprites.vert.glsl?raw';
import { SPRITE_LAYOUT } from '../../compiler/sprite-layout';
import type { BlendMode } from '../../document/schema';
import type { RenderTarget, View } from '../../engine/backend';
import type { Painter, SpriteBatch } from '../../engine/cpu/painter';
import { premultipliedHalves } from '../../engine/gpu/half-floats';
import type { RgbaImage } from '../../image';
import { InputError } from '../../input-error';
import { widthOf } from '../../ir/types';
import { madeBy } from '../../lookup';
import { createTexture, linkProgram } from './webgl-objects';
import { WebGlTarget } from './webgl-target';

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

/** Draws the CPU back end's sprites with WebGL2. It takes the context's state for its own. */
export class WebGlPainter implements Painter {
  readonly concurrency = 1;
  /** The longest side of a target or an image. */
  readonly mostSidePx: number;
  private readonly spriteProgram: WebGLProgram;
  private readonly presentProgram: WebGLProgram;
  private readonly spriteBuffer: WebGLBuffer;
  private readonly spriteAttributes: WebGLVertexArrayObject;
  /** WebGL frees a texture when it is collected, so each lasts as long as its image. */
  private readonly textures = new WeakMap<RgbaImage, WebGLTexture>();

  constructor(readonly gl: WebGL2RenderingContext) {
    this.mostSidePx = gl.getParameter(gl.MAX_TEXTURE_SIZE) as number;
    this.spriteProgram = linkProgram(gl, spritesVertex, spritesFragment);
    this.presentProgram = linkProgram(gl, presentVertex, presentFragment);
    this.spriteBuffer = gl.createBuffer();
    this.spriteAttributes = gl.createVertexArray();
    gl.bindVertexArray(this.spriteAttributes);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.spriteBuffer);
    for (const { name, type, word } of SPRITE_LAYOUT.fields) {
      const location = gl.getAttribLocation(this.spriteProgram, name);
      if (location < 0) continue;
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(
        location,
        widthOf(type),
        gl.FLOAT,
        false,
        SPRITE_LAYOUT.strideWords * 4,
        word * 4,
      );
      gl.vertexAttribDivisor(location, 1);
    }
  }

  createTarget(width: number, height: number): WebGlTarget {
    return new WebGlTarget(this.gl, width, height);
  }

  paint(target: RenderTarget, { background, center, scale }: View, batches: readonly SpriteBatch[]): void {
    const { gl } = this;
    const [red, green, blue, alpha] = background;
    madeBy(WebGlTarget, target).bind();
    gl.clearBufferfv(gl.COLOR, 0, [red * alpha, green * alpha, blue * alpha, alpha]);
    gl.useProgram(this.spriteProgram);
    gl.bindVertexArray(this.spriteAttributes);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.spriteBuffer);
    gl.enable(gl.BLEND);
    gl.uniform2f(this.uniform('viewCenter'), ...center);
    gl.uniform2f(this.uniform('clipPerPx'), (2 * scale) / target.width, (2 * scale) / target.height);
    for (const batch of batches) if (batch.sprites.length > 0) this.drawBatch(batch);
  }

  /** Shows a target on the context's canvas, which must have the same size. */
  present(target: RenderTarget): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, target.width, target.height);
    gl.useProgram(this.presentProgram);
    gl.bindVertexArray(null);
    gl.disable(gl.BLEND);
    gl.bindTexture(gl.TEXTURE_2D, madeBy(WebGlTarget, target).texture);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  private drawBatch({ sprites, image, style, blend }: SpriteBatch): void {
    const { gl } = this;
    const { color, alpha } = BLENDS[blend];
    gl.blendFuncSeparate(gl[color[0]], gl[color[1]], gl[alpha[0]], gl[alpha[1]]);
    gl.bindTexture(gl.TEXTURE_2D, this.textures.get(image) ?? this.upload(image));
    gl.uniform1i(this.uniform('columns'), style.columns);
    gl.uniform1f(this.uniform('brightest'), style.brightest);
    gl.uniform2f(this.uniform('cellSize'), 1 / style.columns, 1 / style.rows);
    gl.uniform2fv(
      this.uniform('halfTexel'),
      style.framePx.map((sidePx) => 0.5 / Math.max(sidePx, 1)),
    );
    gl.uniform1i(this.uniform('multiplies'), Number(blend === 'multiply'));
    gl.bufferData(gl.ARRAY_BUFFER, sprites, gl.STREAM_DRAW);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, sprites.length / SPRITE_LAYOUT.strideWords);
  }

  private uniform(name: string): WebGLUniformLocation | null {
    return this.gl.getUniformLocation(this.spriteProgram, name);
  }

  private upload(image: RgbaImage): WebGLTexture {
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
      premultipliedHalves(data),
    );
    this.textures.set(image, texture);
    return texture;
  }
}
