import spritesFragment from '#shaders/sprites.frag.glsl?raw';
import spritesVertex from '#shaders/sprites.vert.glsl?raw';
import type { StructLayout } from '../../compiler/layout';
import type { View } from '../../engine/backend';
import type { SpriteBatch } from '../../engine/cpu/painter';
import { materialFeatures } from '../../engine/shader-features';
import { widthOf } from '../../ir/types';
import type { Light } from '../../light';
import { SurfaceProgram } from './webgl-surface';
import type { Size } from './webgl-target';

/** Draws sprites of one layout, an instance each. */
export class WebGlSprites {
  private readonly surface: SurfaceProgram;
  private readonly buffer: WebGLBuffer;
  private readonly attributes: WebGLVertexArrayObject;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    layout: StructLayout,
    light: Light,
  ) {
    this.surface = new SurfaceProgram(gl, spritesVertex, spritesFragment, materialFeatures(layout), light);
    this.buffer = gl.createBuffer();
    this.attributes = gl.createVertexArray();
    gl.bindVertexArray(this.attributes);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    for (const { name, type, word } of layout.fields) {
      const location = gl.getAttribLocation(this.surface.program, name);
      if (location < 0) continue;
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, widthOf(type), gl.FLOAT, false, layout.strideWords * 4, word * 4);
      gl.vertexAttribDivisor(location, 1);
    }
  }

  draw(target: Size, view: View, batch: SpriteBatch): void {
    const { gl } = this;
    this.surface.use(target, view, batch);
    gl.bindVertexArray(this.attributes);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    gl.bufferData(gl.ARRAY_BUFFER, batch.sprites, gl.STREAM_DRAW);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, batch.sprites.length / batch.layout.strideWords);
  }

  destroy(): void {
    this.gl.deleteProgram(this.surface.program);
    this.gl.deleteVertexArray(this.attributes);
    this.gl.deleteBuffer(this.buffer);
  }
}
