import type { PreparedEffect } from '../engine/playback';
import { InputError } from '../input-error';
import type { CompiledEffect } from './compiled-effect';
import { forAll } from './events';
import { Instance, type PlayOptions } from './instance';
import type { AnyKnobs } from './knob-values';
import type { Stage } from './stage';

/** An effect whose code and textures are ready, and shared by all its instances. */
export class Effect<Knobs extends object = AnyKnobs, SystemId extends string = string> {
  /** @internal */
  constructor(
    /** @internal */
    readonly stage: Stage,
    /** @internal */
    readonly compiled: CompiledEffect<object>,
    private shared: PreparedEffect | undefined,
    private readonly release: () => void,
  ) {}

  get name(): string {
    return this.compiled.name;
  }

  get isDestroyed(): boolean {
    return !this.shared;
  }

  /** Those that are not destroyed, oldest first. */
  get instances(): Instance<Knobs, SystemId>[] {
    return [...this.stage.instances].filter(({ effect }) => effect === this) as Instance<Knobs, SystemId>[];
  }

  /** @internal */
  get prepared(): PreparedEffect {
    if (!this.shared) throw new InputError(`The effect "${this.name}" was destroyed. Load it again.`);
    return this.shared;
  }

  /** Starts an instance. Nothing is compiled or uploaded for it. */
  play(options: PlayOptions<Knobs> = {}): Instance<Knobs, SystemId> {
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
