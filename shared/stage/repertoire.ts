import type { CodeLoader } from '../engine/cpu/system-code';
import type { CompiledEffect, Effect, Runtime } from '../runtime';
import { withMask } from '../runtime/masks';
import { textOf } from './controls';
import type { Cue } from './cue';
import type { World } from './world';

/** Loads each world once, and once more for each text that it is given to spell. */
export class Repertoire {
  private readonly plain = new Map<World, Promise<Effect>>();
  private lettered: { readonly world: World; readonly text: string | undefined; readonly effect: Effect }[] =
    [];

  constructor(
    private readonly runtime: Runtime,
    private readonly loadCode: CodeLoader,
  ) {}

  /** One at a time. Other texts that nothing plays are let go. */
  async effectOf(world: World, { text, lettering }: Cue): Promise<Effect> {
    const own = textOf(world);
    if (own === undefined || !lettering || text === own) {
      const effect = this.plain.get(world) ?? this.runtime.load(this.compiledOf(world));
      this.plain.set(world, effect);
      return effect;
    }
    const known = this.lettered.find((each) => each.world === world && each.text === text);
    if (known) return known.effect;
    for (const { effect } of this.lettered) if (effect.instances.length === 0) effect.destroy();
    const effect = await this.runtime.load(
      withMask(this.compiledOf(world), own, lettering, { shrinksToFit: true }),
    );
    this.lettered = [...this.lettered.filter((each) => !each.effect.isDestroyed), { world, text, effect }];
    return effect;
  }

  private compiledOf({ name, program, sheets }: World): CompiledEffect {
    return {
      name,
      program,
      code: () => Promise.all(program.systems.map(async (system) => this.loadCode(system.js, system))),
      sheets: () => sheets,
    };
  }
}
