import lightSource from '#shaders/light.glsl?raw';
import surfaceSource from '#shaders/surface.glsl?raw';
import type { View } from '../../engine/backend';
import type { SpriteBatch } from '../../engine/cpu/painter';
import { NOISE_TEXELS } from '../../engine/dissolve-noise';
import { LEVEL_BIAS, TEXEL_BIAS } from '../../engine/frames/mips';
import { placedView } from '../../engine/placement';
import { type Features, withFeatures } from '../../engine/shader-features';
import { PIECES } from '../../ir/table-size';
import type { Light } from '../../light';
import { DATA_ROW_TEXELS, linkProgram } from './webgl-objects';
import { extensions } from './webgl-parts';
import type { Size } from './webgl-target';

/** The texture unit of each sampler. */
export const UNITS = { picture: 0, ramp: 1, noise: 2, rungs: 3, cells: 4 } as const;

const PRELUDE = `#version 300 es
precision highp float;
precision highp int;
const float RAMP_PIECES = ${PIECES}.0;
const float NOISE_TEXELS = ${NOISE_TEXELS}.0;
const float LEVEL_BIAS = ${LEVEL_BIAS};
const float TEXEL_BIAS = ${TEXEL_BIAS};
const int DATA_ROW_TEXELS = ${DATA_ROW_TEXELS};
`;

/** A whole shader, with the transfer functions and the feature `LINEAR_LIGHT`. */
export const inLight = (source: string, light: Light, features: Features = {}): string =>
  withFeatures(PRELUDE + lightSource + source, { ...features, LINEAR_LIGHT: light === 'linear' });

/** A program whose stages start with surface.glsl. */
export class SurfaceProgram {
  readonly program: WebGLProgram;
  /** A game sets them for hundreds of systems a frame, and asking for one is slow. */
  private readonly uniforms: Record<string, WebGLUniformLocation | null> = {};

  constructor(
    private readonly gl: WebGL2RenderingContext,
    vertex: string,
    fragment: string,
    features: Features,
    light: Light,
  ) {
    const whole = (source: string): string =>
      inLight(surfaceSource + (extensions.glslMaterials ?? '') + source, light, features);
    this.program = linkProgram(gl, whole(vertex), whole(fragment));
    gl.useProgram(this.program);
    for (const [name, unit] of Object.entries(UNITS)) gl.uniform1i(this.uniform(name), unit);
  }

  use({ width, height }: Size, view: View, { image, style, blend, placement }: SpriteBatch): void {
    const { gl } = this;
    const { center, scale, axes, layerTint } = placedView(view, placement);
    gl.useProgram(this.program);
    gl.uniform2f(this.uniform('viewCenter'), ...center);
    gl.uniform2f(this.uniform('clipPerPx'), (2 * view.scale) / width, (2 * view.scale) / height);
    gl.uniform4f(this.uniform('axes'), ...axes);
    gl.uniform4f(this.uniform('layerTint'), ...layerTint);
    gl.uniform1f(this.uniform('scale'), scale);
    gl.uniform2f(this.uniform('sheetSize'), image.width, image.height);
    gl.uniform1i(this.uniform('isNearest'), Number(style.isNearest));
    gl.uniform1f(this.uniform('brightest'), style.brightest);
    gl.uniform1i(this.uniform('multiplies'), Number(blend === 'multiply'));
  }

  uniform(name: string): WebGLUniformLocation | null {
    return (this.uniforms[name] ??= this.gl.getUniformLocation(this.program, name));
  }
}
