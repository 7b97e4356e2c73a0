import ribbonsFragment from '#shaders/ribbons.frag.glsl?raw';
import ribbonsVertex from '#shaders/ribbons.vert.glsl?raw';
import type { RibbonProgram } from '../../compiler/program';
import type { View } from '../../engine/backend';
import type { RibbonBatch, SpriteBatch } from '../../engine/cpu/painter';
import { ribbonFeatures } from '../../engine/shader-features';
import { widthOf } from '../../ir/types';
import type { Light } from '../../light';
import { DATA_ROW_TEXELS, uploadData } from './webgl-objects';
import { SurfaceProgram, UNITS } from './webgl-surface';
import type { Size } from './webgl-target';

/** A macro for each field of the vertex's rung. Two vertices share a rung, which attributes cannot do. */
function printFetches({ layout, rungs }: RibbonProgram): string {
  const macros = layout.fields.map(({ name, type, word }) => {
    const lanes = 'xyzw'.slice(word % 4, (word % 4) + widthOf(type));
    return `#define rung_${name} fetchRung(${word >> 2}).${lanes}`;
  });
  return `uniform highp sampler2D rungs;
vec4 fetchRung(int texel) {
  int at = (gl_InstanceID * ${rungs} + gl_VertexID / 2) * ${layout.strideWords / 4} + texel;
  return texelFetch(rungs, ivec2(at % DATA_ROW_TEXELS, at / DATA_ROW_TEXELS), 0);
}
${macros.join('\n')}
`;
}

/** Draws ribbons of one kind, an instance each. */
export class WebGlRibbons {
  private readonly surface: SurfaceProgram;
  private readonly texture: WebGLTexture;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    kind: RibbonProgram,
    light: Light,
  ) {
    const vertex = printFetches(kind) + ribbonsVertex;
    this.surface = new SurfaceProgram(gl, vertex, ribbonsFragment, ribbonFeatures(kind), light);
    this.texture = gl.createTexture();
  }

  draw(target: Size, view: View, batch: SpriteBatch, { words, layout, rungs }: RibbonBatch): void {
    const { gl, surface } = this;
    surface.use(target, view, batch);
    gl.bindVertexArray(null);
    gl.activeTexture(gl.TEXTURE0 + UNITS.rungs);
    const ribbonWords = rungs * layout.strideWords;
    // Every WebGL2 takes a square of data this large.
    const turnWords = Math.floor((4 * DATA_ROW_TEXELS ** 2) / ribbonWords) * ribbonWords;
    for (let at = 0; at < words.length; at += turnWords) {
      const part = words.subarray(at, at + turnWords);
      uploadData(gl, this.texture, part);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 2 * rungs, part.length / ribbonWords);
    }
    gl.activeTexture(gl.TEXTURE0 + UNITS.picture);
  }

  destroy(): void {
    this.gl.deleteProgram(this.surface.program);
    this.gl.deleteTexture(this.texture);
  }
}
