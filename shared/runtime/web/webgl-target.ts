import type { RenderTarget } from '../../engine/backend';
import type { Scratch } from '../../engine/glow-scratch';
import type { Light } from '../../light';
import { createTexture } from './webgl-objects';

export type Size = Pick<RenderTarget, 'width' | 'height'>;

/** In 16-bit floats where the context can render to them, and otherwise in bytes. */
export class WebGlTarget implements RenderTarget {
  readonly texture: WebGLTexture;
  /** That of the picture last drawn on it. */
  light: Light = 'srgb';
  /** For its glow. */
  scratch: Scratch<WebGlTarget> | undefined;
  private readonly framebuffer: WebGLFramebuffer;
  readonly holdsFloats: boolean;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly width: number,
    readonly height: number,
  ) {
    this.holdsFloats = Boolean(
      gl.getExtension('EXT_color_buffer_float') ?? gl.getExtension('EXT_color_buffer_half_float'),
    );
    this.texture = createTexture(gl, this.holdsFloats ? gl.RGBA16F : gl.RGBA8, width, height);
    this.framebuffer = gl.createFramebuffer();
    this.bind();
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
  }

  bind(): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.framebuffer);
    this.gl.viewport(0, 0, this.width, this.height);
  }

  read(): Promise<Float32Array> {
    const { gl, width, height, holdsFloats } = this;
    const pixels = new (holdsFloats ? Float32Array : Uint8Array)(width * height * 4);
    this.bind();
    gl.readPixels(0, 0, width, height, gl.RGBA, holdsFloats ? gl.FLOAT : gl.UNSIGNED_BYTE, pixels);
    return Promise.resolve(
      pixels instanceof Float32Array ? pixels : Float32Array.from(pixels, (byte) => byte / 255),
    );
  }

  destroy(): void {
    this.scratch?.destroy();
    this.gl.deleteFramebuffer(this.framebuffer);
    this.gl.deleteTexture(this.texture);
  }
}
