import presentFragment from '#shaders/present.frag.glsl?raw';
import presentVertex from '#shaders/present.vert.glsl?raw';
import type { RenderTarget } from '../../engine/backend';
import type { Light } from '../../light';
import { madeBy } from '../../lookup';
import type { CanvasScreen } from './canvas-screen';
import { linkProgram } from './webgl-objects';
import { WebGlPainter } from './webgl-painter';
import { inLight } from './webgl-surface';
import { WebGlTarget } from './webgl-target';

/** A painter that has its context's canvas to itself. */
export class WebGlScreen extends WebGlPainter implements CanvasScreen {
  private presenters: Partial<Record<Light, WebGLProgram>> = {};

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

  override destroy(): void {
    super.destroy();
    for (const program of Object.values(this.presenters)) this.gl.deleteProgram(program);
    this.presenters = {};
  }
}
