import glowFragment from '#shaders/glow.frag.glsl?raw';
import coverVertex from '#shaders/present.vert.glsl?raw';
import { BRIGHTEST_SOURCE, type GlowPlan } from '../../engine/glow';
import { Scratch } from '../../engine/glow-scratch';
import { withFeatures } from '../../engine/shader-features';
import { present } from '../../lookup';
import { linkProgram } from './webgl-objects';
import { WebGlTarget } from './webgl-target';

const PRELUDE = `#version 300 es
precision highp float;
precision highp int;
const float BRIGHTEST_SOURCE = ${BRIGHTEST_SOURCE}.0;
`;

type Kind = 'halve' | 'blur' | 'add';

/** Runs the passes of a glow. */
export class WebGlGlow {
  private readonly programs: Record<Kind, WebGLProgram>;

  constructor(private readonly gl: WebGL2RenderingContext) {
    const link = (kind: Kind): WebGLProgram =>
      linkProgram(gl, coverVertex, PRELUDE + withFeatures(glowFragment, { [kind]: true }));
    this.programs = { halve: link('halve'), blur: link('blur'), add: link('add') };
  }

  /** Blurs the light of `target`, and returns what adds it back. */
  gather(target: WebGlTarget, plan: GlowPlan): () => void {
    const { gl } = this;
    target.scratch ??= new Scratch((width, height) => new WebGlTarget(gl, width, height));
    const pictures = target.scratch.fit(plan.passes);
    const pictureOf = (pass: number): WebGlTarget => (pass < 0 ? target : present(pictures[pass]));
    gl.disable(gl.BLEND);
    plan.passes.forEach(({ kind, from, threshold, backdrop, axis, sigmaTexels, reachTexels }, index) => {
      const uniform = this.begin(kind, pictureOf(index), [pictureOf(from)]);
      gl.uniform1f(uniform('threshold'), threshold);
      gl.uniform4f(uniform('backdrop'), ...backdrop);
      gl.uniform2f(uniform('axis'), ...axis);
      gl.uniform1f(uniform('sigmaTexels'), sigmaTexels);
      gl.uniform1f(uniform('reachTexels'), reachTexels);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    });
    return () => {
      const uniform = this.begin(
        'add',
        target,
        plan.lobes.map(({ from }) => pictureOf(from)),
      );
      gl.uniform1i(uniform('secondSource'), 1);
      gl.uniform2fv(
        uniform('pixelsPerTexel'),
        plan.lobes.map(({ pixelsPerTexel }) => pixelsPerTexel),
      );
      gl.uniform1f(uniform('weight'), plan.weight);
      gl.uniform1f(uniform('backdropAlpha'), plan.backdropAlpha);
      gl.enable(gl.BLEND);
      gl.blendFuncSeparate(gl.ONE, gl.ONE, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    };
  }

  destroy(): void {
    for (const program of Object.values(this.programs)) this.gl.deleteProgram(program);
  }

  private begin(
    kind: Kind,
    into: WebGlTarget,
    sources: readonly WebGlTarget[],
  ): (name: string) => WebGLUniformLocation | null {
    const { gl } = this;
    into.bind();
    gl.useProgram(this.programs[kind]);
    gl.bindVertexArray(null);
    sources.forEach(({ texture }, unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
    });
    gl.activeTexture(gl.TEXTURE0);
    return (name) => gl.getUniformLocation(this.programs[kind], name);
  }
}
