import { Geometry, type Rectangle, Shader, State, Texture, type TextureSource } from 'pixi.js';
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
    this.shader = Shader.from({ ...program, resources });
  }

  /** `area` is a part of the viewport, in the order of a film's rows. Without `onWhite`, alpha says how much is hidden. */
  lay(area: Rectangle, isLinear: boolean, ...[onClear, onWhite]: TextureSource[]): void {
    const { renderer, geometry, shader, state } = this;
    const { adaptor, renderTarget, viewport, mipLevel, layer } = renderer.renderTarget;
    const confine = (within: Rectangle): void =>
      adaptor.startRenderPass(renderTarget, false, undefined, within, mipLevel, layer);
    // Pixi counts from the top, and the rows of a WebGL canvas run from the bottom.
    if ('gl' in renderer && renderTarget.isRoot) area.y = viewport.height - area.bottom;
    confine(area.set(viewport.x + area.x, viewport.y + area.y, area.width, area.height));
    const form = isLinear ? 2 : onWhite ? 1 : 0;
    // Anywhere else light must bring some alpha with it, or a filter or the page would drop it.
    const isOpaque = renderTarget === renderer.view.renderTarget && renderer.background.alpha === 1;
    Object.assign(shader.resources, { onClear, onWhite: onWhite ?? onClear });
    for (const part of isOpaque && !onWhite ? ([0] as const) : ([1, 2] as const)) {
      state.blendMode = PARTS[part];
      renderer.encoder.draw({ geometry, shader, state, size: 3, start: 9 * form + 3 * part });
    }
    confine(viewport);
    // Pixi warns of a texture that is destroyed while a shader holds it.
    shader.resources.onClear = shader.resources.onWhite = Texture.EMPTY.source;
  }

  destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
  }
}
