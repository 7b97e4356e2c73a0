import lingerFragment from '#shaders/linger.frag.glsl?raw';
import coverVertex from '#shaders/present.vert.glsl?raw';
import type { Linger } from '../../engine/fade';
import { madeBy } from '../../lookup';
import { linkProgram } from './webgl-objects';
import { WebGlTarget } from './webgl-target';

/** In a target of bytes, a dim pixel that lost less than this would be rounded back, and never go out. */
const LEAST_BYTE_CUT = 0.6 / 255;

/** What it holds goes with the context. */
export function lingerWithWebGl(gl: WebGL2RenderingContext): Linger {
  const program = linkProgram(gl, coverVertex, lingerFragment);
  const fade = gl.getUniformLocation(program, 'fade');
  return (target, past, { kept, cut }) => {
    const own = madeBy(WebGlTarget, target);
    own.bind();
    gl.useProgram(program);
    gl.uniform4f(fade, kept, own.holdsFloats ? cut : Math.max(cut, LEAST_BYTE_CUT), own.width, own.height);
    gl.bindVertexArray(null);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, madeBy(WebGlTarget, past).texture);
    gl.enable(gl.BLEND);
    gl.blendEquation(gl.MAX);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.blendEquation(gl.FUNC_ADD);
  };
}
