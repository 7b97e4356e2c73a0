import { bakeClip, type Take, weightOfBake } from '../bake/bake-clip';
import type { Backend } from '../engine/backend';
import { type ClipStore, hasSheetsFor, type StoredClip } from './clip-store';
import { keyOf } from './digest';
import type { PackJob } from './job';
import { LoadedEffect } from './loaded-effect';
import { drawingsOf, clipTargetsOf } from './targets-of';
import type { PlannedClip } from './variants';

/** A clip that is compiled, and ready to bake. */
export interface ReadyClip {
  /** As `weightOfBake` gives it. */
  readonly weight: number;
  bake(onProgress: (share: number) => void): Promise<StoredClip>;
}

/** Finds a job's clips in the store, and bakes them into it. It holds only the effects that it is working on. */
export class Bakery {
  private latest: { file: string; effect: Promise<LoadedEffect> } | undefined;
  private backend: Promise<Backend> | undefined;
  /** By key, since clips with the same inputs share a bake. */
  private readonly bakes = new Map<string, Promise<StoredClip>>();

  constructor(
    private readonly job: PackJob,
    private readonly store: ClipStore,
  ) {}

  /** The bake of these very inputs, if there is one. Throws an InputError if the clip cannot be exported. */
  async findBaked(clip: PlannedClip): Promise<StoredClip | undefined> {
    const { backendKind, shard, dryRun } = this.job;
    const stored = await this.store.find(await this.keyOf(clip), { inShards: Boolean(shard ?? dryRun) });
    if (!stored || stored.backend !== (backendKind ?? stored.backend)) return undefined;
    this.checkTake(stored.take);
    return drawingsOf(this.job).every((drawing) => hasSheetsFor(stored, drawing)) ? stored : undefined;
  }

  /** Throws what `prepare` would say of the effect itself. */
  async check(clip: PlannedClip): Promise<void> {
    await (await this.effectOf(clip)).compile(clip.knobs);
  }

  /** Call it for one clip at a time. What it gives may then bake side by side. */
  async prepare(clip: PlannedClip): Promise<ReadyClip> {
    const { job, bakes } = this;
    const { settings, seed, knobs } = clip;
    const { program, images, warnings } = await (await this.effectOf(clip)).compile(knobs);
    const key = await this.keyOf(clip);
    const backend = await (this.backend ??= job.openBackend());
    const reel = { backend, program, images, options: { seed } };
    const order = { reel, settings, drawings: drawingsOf(job), crew: job.crew };
    const bakeAnew: ReadyClip['bake'] = async (onProgress) => {
      const writer = this.store.begin(key, { asShard: job.shard !== undefined });
      const take = await bakeClip({
        ...order,
        onTake: (planned) => this.checkTake(planned),
        onFrame: (sheets) => writer.addFrame(sheets),
        onProgress,
      });
      return writer.finish({ take, alpha: settings.alpha, backend: backend.kind, warnings });
    };
    return {
      weight: weightOfBake(order),
      bake(onProgress) {
        const baked = bakes.get(key) ?? bakeAnew(onProgress);
        bakes.set(key, baked);
        return baked;
      },
    };
  }

  private checkTake(take: Take): void {
    for (const [, target] of clipTargetsOf(this.job.pack)) target.check?.(take);
  }

  private effectOf({ file }: PlannedClip): Promise<LoadedEffect> {
    if (this.latest?.file !== file) this.latest = { file, effect: LoadedEffect.load(this.job.effects, file) };
    return this.latest.effect;
  }

  private async keyOf(clip: PlannedClip): Promise<string> {
    const { knobs, seed, settings } = clip;
    const given = Object.entries(settings).filter(([, value]) => value !== undefined);
    // A budget must hold all of a target's sheets, so only then do the targets shape the pictures.
    const drawings = settings.budget && drawingsOf(this.job);
    return keyOf([(await this.effectOf(clip)).inputsWith(knobs), seed, given.sort(), drawings]);
  }
}
