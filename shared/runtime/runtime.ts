import type { SystemProgram } from '../compiler/program';
import type { Backend, RenderTarget } from '../engine/backend';
import type { Eventually } from '../engine/compiled-cache';
import type { CodeLoader, SystemCode } from '../engine/cpu/system-code';
import { extensions } from '../engine/extensions';
import type { GpuBackend } from '../engine/gpu/gpu-backend';
import type { PreparedEffect } from '../engine/playback';
import { InputError } from '../input-error';
import { present } from '../lookup';
import type { CompiledEffect } from './compiled-effect';
import { Effect } from './effect';
import { forAll, Listeners } from './events';
import { DEFAULT_VIEW, type DrawView, type Instance, updateAll } from './instance';
import type { Stage } from './stage';

const codeBySystem = new WeakMap<SystemProgram, SystemCode>();

/** What the CPU back end of a runtime loads its code with. */
export const loadedCode: CodeLoader = (_, system) => present(codeBySystem.get(system));

/** Takes the code that this back end runs, and no other's. */
async function prepare(
  backend: Backend,
  compiled: CompiledEffect<object>,
): Promise<Omit<PreparedEffect, 'sheets'>> {
  const isGpu = backend.kind === 'gpu';
  const program = (isGpu && (await compiled.gpuProgram?.())) || compiled.program;
  const code = isGpu ? [] : await compiled.code();
  code.forEach((each, index) => codeBySystem.set(present(program.systems[index]), each));
  return {
    program,
    makers: await Promise.all(program.systems.map(async (system) => backend.prepare(system))),
  };
}

/** `open` is called only if the options are sound. The runtime owns what it gives. */
export async function runtimeOn(
  open: () => Eventually<Backend>,
  maxFrameSec: number | undefined,
): Promise<Runtime> {
  if (maxFrameSec !== undefined && !(Number.isFinite(maxFrameSec) && maxFrameSec > 0))
    throw new InputError(`maxFrameSec is ${maxFrameSec}. Give a finite number above 0.`);
  return new Runtime({
    backend: await open(),
    maxFrameSec,
    instances: new Set(),
    isLost: false,
    isDestroyed: false,
  });
}

/** Loads effects, and steps all their instances together. */
export class Runtime {
  private readonly effects = new Set<Effect<object>>();
  private readonly targets = new Set<RenderTarget>();
  private readonly listeners = new Listeners('lost');

  /** @internal */
  constructor(private readonly stage: Stage) {
    // The game's device outlives the runtime, and must not keep it in memory.
    Runtime.watch(this.device, new WeakRef(this));
  }

  private static watch(device: GPUDevice | undefined, weak: WeakRef<Runtime>): void {
    void device?.lost.then(() => {
      const runtime = weak.deref();
      if (!runtime || runtime.isDestroyed) return;
      runtime.stage.isLost = true;
      runtime.listeners.emit('lost');
    });
  }

  get kind(): 'gpu' | 'cpu' {
    return this.backend.kind;
  }

  /** @internal For drawers. */
  get backend(): Backend {
    return this.stage.backend;
  }

  /** Undefined on the CPU. */
  get device(): GPUDevice | undefined {
    return (this.backend as Partial<GpuBackend>).device;
  }

  /** Those that are not destroyed, oldest first. */
  get instances(): Instance<object>[] {
    return [...this.stage.instances];
  }

  /** The device is gone. Instances still keep time and finish, but nothing is drawn. */
  get isLost(): boolean {
    return this.stage.isLost;
  }

  get isDestroyed(): boolean {
    return this.stage.isDestroyed;
  }

  /** Returns a function that removes the listener. */
  on(event: 'lost', listener: () => void): () => void {
    return this.listeners.add(event, listener);
  }

  /** Compiles the effect's shaders and uploads its textures, once for all its instances. */
  async load<Knobs extends object, SystemId extends string = string>(
    compiled: CompiledEffect<Knobs, SystemId>,
  ): Promise<Effect<Knobs, SystemId>> {
    const { backend } = this;
    this.checkUsable();
    if (typeof (compiled as Partial<CompiledEffect> | undefined)?.sheets !== 'function')
      throw new InputError('That is not a compiled effect. Load one from a pack, or from the builder.');
    const [sheets, { program, makers }] = await Promise.all([compiled.sheets(), prepare(backend, compiled)]);
    this.checkUsable();
    // Now, so that a knob which turns the glow on compiles nothing.
    if (backend.kind === 'gpu' && (program.glow.strength.kind === 'knob' || extensions.glowOf?.(program)))
      (backend as GpuBackend).prepareGlow();
    const releases = program.systems.map((system, index) => backend.retain?.(system, present(sheets[index])));
    const effect: Effect<Knobs, SystemId> = new Effect(
      this.stage,
      compiled,
      { program, sheets, makers },
      () => {
        this.effects.delete(effect);
        for (const release of releases) release?.();
      },
    );
    this.effects.add(effect);
    return effect;
  }

  /** Runs the steps that every instance is owed, in one submit, and then tells of those that finished. */
  update(seconds: number): void {
    updateAll(this.stage, this.instances, seconds);
  }

  /** A picture to draw on. It lasts until its `destroy`, or the runtime's. */
  createTarget(width: number, height: number): RenderTarget {
    this.checkUsable();
    if (![width, height].every((side) => Number.isInteger(side) && side > 0))
      throw new InputError(`The size is ${width}x${height}. Give whole numbers above 0.`);
    const target = this.backend.createTarget(width, height);
    const destroy = target.destroy.bind(target);
    target.destroy = () => void (this.targets.delete(target) && destroy());
    this.targets.add(target);
    return target;
  }

  /** Clears the target and draws the instances in order. The first that glows sets the glow for all. */
  draw(
    target: RenderTarget,
    view: DrawView = {},
    instances: readonly Instance<object>[] = this.instances,
  ): void {
    if (this.isDestroyed) return;
    const pictures = instances.map((instance) => instance.picture());
    const light = pictures[0]?.light;
    if (pictures.some((picture) => picture.light !== light))
      throw new InputError('Effects in linear light and in sRGB cannot share a target. Draw them apart.');
    const glow = pictures.find((picture) => picture.glow)?.glow;
    const layers = pictures.flatMap((picture) => picture.layers);
    this.backend.draw(target, { ...DEFAULT_VIEW, ...view, glow, light }, layers);
  }

  /** Destroys all that it made. A device that the game gave it is left as it was. */
  destroy(): void {
    if (this.isDestroyed) return;
    this.stage.isDestroyed = true;
    this.listeners.clear();
    forAll([...this.effects, ...this.targets, this.backend], (owned) => owned.destroy());
  }

  private checkUsable(): void {
    if (this.isDestroyed || this.isLost)
      throw new InputError(
        `The runtime ${this.isDestroyed ? 'was destroyed' : 'lost its device'}. Create another.`,
      );
  }
}
