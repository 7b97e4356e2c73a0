import { Geometry, Shader, State, Texture, type TextureSource } from 'pixi.js';
import type { Bridge, PixiRenderer } from './bridge';

/** The blend mode of each part that scene.wgsl draws: all at once, or what it hides and then what it adds. */
const PARTS = ['normal', 'multiply', 'add'] as const;

/** Lays plates on Pixi's target. Pixi itself draws them, so its masks, filters and antialiasing hold. */
export class Overlay {
  private readonly state = State.for2d();
  private readonly geometry = new Geometry({
    attributes: { number: { buffer: Float32Array.from({ length: 27 }, (_, at) => at), format: 'float32' } },
  });
  private readonly shader: Shader;

  constructor(
    private readonly renderer: PixiRenderer,
    program: Bridge['program'],
  ) {
    const resources = { onClear: Texture.EMPTY.source, onWhite: Texture.EMPTY.source };
    this.shader = new Shader({ ...program, resources });
  }

  /** Without `onWhite`, the plate's alpha says how much it hides. */
  lay(onClear: TextureSource, onWhite: TextureSource | undefined, isLinear: boolean): void {
    const { renderer, geometry, shader, state } = this;
    const form = isLinear ? 2 : onWhite ? 1 : 0;
    // Anywhere else light must bring some alpha with it, or a filter or the page would drop it.
    const isOpaque =
      renderer.renderTarget.renderTarget === renderer.view.renderTarget && renderer.background.alpha === 1;
    Object.assign(shader.resources, { onClear, onWhite: onWhite ?? onClear });
    for (const part of isOpaque && !onWhite ? ([0] as const) : ([1, 2] as const)) {
      state.blendMode = PARTS[part];
      renderer.encoder.draw({ geometry, shader, state, size: 3, start: 9 * form + 3 * part });
    }
    // Pixi warns of a texture that is destroyed while a shader holds it.
    shader.resources.onClear = shader.resources.onWhite = Texture.EMPTY.source;
  }

  destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
  }
}
