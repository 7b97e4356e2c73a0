import {
  type Bounds,
  Container,
  type ContainerOptions,
  type DestroyOptions,
  type Instruction,
  type InstructionSet,
  type Renderer,
  type RenderLayer,
} from 'pixi.js';
import { InputError } from '../../../input-error';
import { Instance } from '../../instance';
import type { AnyKnobs } from '../../knob-values';
import { checkedPoint, type FollowOptions, type FollowTarget } from '../../motion';
import { type Compositor, compositors, type Shown } from './compositor';

export interface EffectViewOptions extends ContainerOptions {
  /** Destroys the view when its instance finishes. */
  readonly autoDestroy?: boolean;
}

/** Further than any screen reaches. */
const FAR_PX = 1e6;

/** Views that follow each other in the scene, as one instruction of Pixi's. */
class Run implements Instruction {
  readonly renderPipeId = 'customRender';
  readonly canBundle = false;
  readonly isRenderable = true;

  constructor(
    readonly compositor: Compositor,
    readonly views: Shown[],
  ) {}

  render(): void {
    this.compositor.draw(this.views);
  }
}

/** Shows an instance in a Pixi scene. Destroying either destroys the other. */
export class EffectView<Knobs extends object = AnyKnobs, SystemId extends string = string> extends Container {
  readonly instance: Instance<Knobs, SystemId>;
  private readonly compositor: Compositor;

  constructor(instance: Instance<Knobs, SystemId>, { autoDestroy, ...options }: EffectViewOptions = {}) {
    const compositor = instance instanceof Instance && compositors.get(instance.effect.stage.backend);
    if (!compositor || instance.isDestroyed)
      throw new InputError('A view needs a live instance: play an effect that createPixiRuntime has loaded.');
    super(options);
    this.instance = instance;
    this.compositor = compositor;
    instance.on('destroyed', () => this.destroy());
    if (autoDestroy) instance.on('finished', () => this.destroy());
  }

  /**
   * Moves the emitter with the target, and leaves the view and its particles where they are. A container may
   * be anywhere in the scene, and `offset` is then a point of its own space, which turns with it.
   */
  follow(target: Container | FollowTarget, options: FollowOptions = {}): void {
    if (!(target instanceof Container)) return this.instance.follow(target, options);
    const { offset = [0, 0], ...rest } = options;
    const [x, y] = checkedPoint(offset);
    this.instance.follow(() => (target.destroyed ? undefined : this.toLocal({ x, y }, target)), rest);
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    const { instance } = this;
    super.destroy(options);
    instance.destroy();
    if (instance.effect.stage.instances.size === 0) this.compositor.freeFilms();
  }

  /** Pixi calls it to list what it will draw. */
  override collectRenderablesSimple(list: InstructionSet, renderer: Renderer, layer: RenderLayer): void {
    // As any view does, it ends an advanced blend mode and the batch of sprites before it.
    renderer.renderPipes.blendMode.setBlendMode(this as never, 'normal', list);
    renderer.renderPipes.batch.break(list);
    const last = list.instructions[list.instructionSize - 1];
    if (last instanceof Run && last.compositor === this.compositor) last.views.push(this);
    else list.add(new Run(this.compositor, [this]));
    super.collectRenderablesSimple(list, renderer, layer);
  }

  /** Pixi calls it for the area of a filter or a mask. Only the GPU knows where particles are, so that is all. */
  override _getGlobalBoundsRecursive(withLayers: boolean, bounds: Bounds, layer: RenderLayer): void {
    super._getGlobalBoundsRecursive(withLayers, bounds, layer);
    if (!this.boundsArea && this.visible) bounds.addFrame(-FAR_PX, -FAR_PX, FAR_PX, FAR_PX);
  }
}
