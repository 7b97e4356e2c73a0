import type { PreparedEffect } from '../engine/playback';
import { InputError } from '../input-error';
import { forAll } from './events';
import { Instance, type PlayOptions } from './instance';
import type { AnyKnobs } from './knob-values';
import type { Stage } from './stage';

/** An effect whose code and textures are ready, and shared by all its instances. */
export class Effect<Knobs extends object = AnyKnobs> {
  /** @internal */
  constructor(
    /** @internal */
    readonly stage: Stage,
    readonly name: string,
    private shared: PreparedEffect | undefined,
    private readonly release: () => void,
  ) {}

  get isDestroyed(): boolean {
    return !this.shared;
  }

  /** Those that are not destroyed, oldest first. */
  get instances(): Instance<Knobs>[] {
    return [...this.stage.instances].filter(({ effect }) => effect === this) as Instance<Knobs>[];
  }

  /** @internal */
  get prepared(): PreparedEffect {
    if (!this.shared) throw new InputError(`The effect "${this.name}" was destroyed. Load it again.`);
    return this.shared;
  }

  /** Starts an instance. Nothing is compiled or uploaded for it. */
  play(options: PlayOptions<Knobs> = {}): Instance<Knobs> {
    return new Instance(this.stage, this, options);
  }

  /** Destroys its instances, and frees its tables and textures. */
  destroy(): void {
    if (!this.shared) return;
    this.shared = undefined;
    try {
      forAll(this.instances, (instance) => instance.destroy());
    } finally {
      this.release();
    }
  }
}
