import backdropFragment from '#shaders/backdrop.frag.glsl?raw';
import presentVertex from '#shaders/present.vert.glsl?raw';
import type { RgbaImage } from '#shared/image';
import type { Light } from '#shared/light';
import { createTexture, linkProgram } from '#shared/runtime/web/webgl-objects';
import { inLight } from '#shared/runtime/web/webgl-surface';
import type { WebGlTarget } from '#shared/runtime/web/webgl-target';
import type { TiledBackdrop } from './tiled-backdrop';

/** Shows an effect over a picture, on the canvas of a WebGL2 context. */
export class WebGlBackdrop {
  private readonly programs: Partial<Record<Light, WebGLProgram>> = {};
  private readonly textures = new WeakMap<RgbaImage, WebGLTexture>();

  constructor(private readonly gl: WebGL2RenderingContext) {}

  present(onBlack: WebGlTarget, onWhite: WebGlTarget, { image, cornerPx, pxPerTexel }: TiledBackdrop): void {
    const { gl } = this;
    const { light, width, height } = onBlack;
    const program = (this.programs[light] ??= linkProgram(
      gl,
      presentVertex,
      inLight(backdropFragment, light),
    ));
    const bound = Object.entries({
      onBlack: onBlack.texture,
      onWhite: onWhite.texture,
      picture: this.textures.get(image) ?? this.upload(image),
    });
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, width, height);
    gl.useProgram(program);
    gl.uniform2f(gl.getUniformLocation(program, 'cornerPx'), ...cornerPx);
    gl.uniform1f(gl.getUniformLocation(program, 'pxPerTexel'), pxPerTexel);
    bound.forEach(([name, texture], unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.uniform1i(gl.getUniformLocation(program, name), unit);
    });
    gl.bindVertexArray(null);
    gl.disable(gl.BLEND);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    // A target that is still bound as a texture could not be drawn on.
    for (let unit = bound.length - 1; unit >= 0; unit--) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, null);
    }
  }

  private upload(image: RgbaImage): WebGLTexture {
    const { gl } = this;
    const { width, height, data } = image;
    const texture = createTexture(gl, gl.RGBA8, width, height);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    this.textures.set(image, texture);
    return texture;
  }
}
