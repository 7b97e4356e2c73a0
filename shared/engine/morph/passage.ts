import { clamp } from '../../clamp';
import type { EffectProgram, SystemProgram } from '../../compiler/program';
import type { Vec2 } from '../../document/values';
import type { Light } from '../../light';
import type { Layer, Pool } from '../backend';
import { NO_BIRTHS } from '../emission-clock';
import type { Travel } from '../emitter';
import type { Playback } from '../playback';
import type { RunningSystem } from '../running-system';
import type { Afterimage, Heir, Instant, Morpher, Rebirth } from './morpher';
import { drawsAlike, pairSystems } from './pairing';
import { mix, MorphClock, type Phase } from './phase';

/** What a morph reads of the playback on either side of it. */
type Side = Pick<Playback, 'systems' | 'stepCount' | 'travel'> & { readonly effect: EffectProgram };

/** A system of the old effect. Its pool stays for its texture and its table, and plays on if it has ribbons. */
interface Departure {
  readonly system: RunningSystem;
  readonly afterimage: Afterimage;
  /** Below 1 if it was still fading in. */
  readonly ribbonOpacity: number;
  readonly isReborn: boolean;
}

/** What one system draws, live or as it fades. */
interface Drawing {
  readonly program: SystemProgram;
  readonly layers: readonly Layer[];
  readonly isReborn: boolean;
}

/** One morph: the old effect's systems as they fade, and the pools that took over from them. */
interface Passage {
  readonly clock: MorphClock;
  readonly departures: readonly Departure[];
  /** Where the old effect was at the switch, and how many steps its ribbons have taken since. */
  readonly left: { readonly stepCount: number; readonly stepRate: number; readonly travel: Travel };
  ribbonSteps: number;
  /** On its own clock, when it was told to hurry. */
  hurriedSec?: number;
}

/** A live pool in a morph. */
interface Arrival {
  readonly heir: Heir;
  readonly clock: MorphClock;
  /** Its particles are pulled toward their homes. */
  readonly springs: boolean;
}

/** Each has buffers of its own, and a slider may start one in every frame. */
const MOST_PASSAGES = 8;
/** What has half of them after it fades out within this, so that little is left to drop. */
const HURRY_SEC = 0.25;

const AT_REST: Vec2 = [0, 0];

/** All the morphs under way in one instance. Each goes on to its own end, whatever starts after it. */
export class Passages {
  /** Oldest first. */
  private passages: Passage[] = [];
  private readonly heirs = new Map<Pool, Arrival>();

  constructor(private readonly morpher: Morpher) {}

  get isEmpty(): boolean {
    return this.passages.length === 0;
  }

  /**
   * `to` has played its head start. It may have kept pools of `from`, and the others now belong to this.
   * Within one effect, `rebirths` has an entry for each system.
   */
  begin(from: Side, to: Side, seconds: number, rebirths: readonly (Rebirth | undefined)[]): void {
    const { stepRate } = to.effect;
    const isShared = ({ pool }: RunningSystem): boolean =>
      [from, to].every(({ systems }) => systems.some((system) => system.pool === pool));
    const wasSpringing = from.systems.map(({ pool }) => this.heirs.get(pool)?.springs ?? false);
    const arriving = to.systems.filter((system) => !isShared(system));
    const departures = from.systems.flatMap((each, at) =>
      isShared(each) ? [] : this.depart(each, from, rebirths[at] !== undefined),
    );
    for (const { clock } of this.passages) clock.useStepRate(stepRate);
    if (departures.length + arriving.length === 0) return;

    const clock = new MorphClock(seconds, stepRate);
    const { to: place } = from.travel;
    const left = {
      stepCount: from.stepCount,
      stepRate: from.effect.stepRate,
      travel: { from: place, to: place },
    };
    this.passages.push({ clock, departures, left, ribbonSteps: 0 });
    // Added light is the same in any order, so only then may a sprite change its place among the others.
    const addsOnly = [...from.systems, ...to.systems].every(({ program }) => program.blend === 'add');
    const pairs = pairSystems(
      departures.map(({ system }) => system.program),
      arriving.map(({ program }) => program),
    );
    arriving.forEach((system, index) => {
      const now = instantOf(system, to, clock.at(0));
      const heir = this.morpher.heirOf({ pool: system.pool, inputs: now.inputs });
      const at = to.systems.indexOf(system);
      const rebirth = rebirths[at];
      const springs = rebirth !== 'resized' || Boolean(wasSpringing[at]);
      // A home that the system never reads is where it started, and not where a joiner now belongs.
      const housesJoiners = !springs && Boolean(system.program.lasting?.readsHome);
      this.heirs.set(system.pool, { heir, clock, springs });
      const donor = departures[pairs[index] ?? -1];
      if (!donor) return;
      const merges = addsOnly && drawsAlike(donor.system, system);
      const keepsOrder = donor.system.program === system.program;
      heir.graft(donor.afterimage, { merges, keepsOrder, rebirth, housesJoiners }, now);
    });
    for (const old of this.passages.slice(0, -MOST_PASSAGES / 2)) old.hurriedSec ??= old.clock.at(0).sinceSec;
    this.end(this.passages.slice(0, -MOST_PASSAGES));
  }

  /** To be called before each step, with the playback as the last one left it. */
  beforeStep(side: Side): void {
    for (const system of side.systems) {
      const { heir, clock, springs } = this.heirs.get(system.pool) ?? {};
      if (heir && clock)
        heir.beforeStep(instantOf(system, side, { ...clock.at(0), ...(!springs && { springRate: 0 }) }));
    }
    for (const { clock } of this.passages) clock.tick();
    this.end(this.passages.filter(({ clock }) => clock.isOver));
    for (const passage of this.passages) stepRibbons(passage);
  }

  /** To be called once this system has taken the step, and before its children do. */
  afterStep({ pool, inputs }: RunningSystem): void {
    const { heir, clock } = this.heirs.get(pool) ?? {};
    if (heir && clock) heir.afterStep({ ...clock.at(0), inputs, drift: AT_REST }, clock.at(1).sinceSec === 0);
  }

  /** What fades lies under what takes over, so the order is the old one at the switch and the new one at the end. */
  layers(side: Side, lag: number): Layer[] {
    const fading = this.passages.flatMap((passage) => this.fadingLayers(passage, lag, side.effect.light));
    const live = side.systems.map((system): Drawing => {
      const { program } = system;
      const { heir, clock } = this.heirs.get(system.pool) ?? {};
      const layer = system.layer(side.stepCount, side.travel, lag);
      if (!heir || !clock) return { program, layers: [layer], isReborn: false };
      const now = { ...clock.at(lag), inputs: layer.inputs, drift: AT_REST };
      const layers = [...this.ribbonLayers(system, layer, now.share), heir.layer(now)];
      return { program, layers, isReborn: false };
    });
    return stacked([...fading, ...live]);
  }

  /** Ends them all at once. */
  clear(): void {
    this.end(this.passages);
  }

  private depart(system: RunningSystem, side: Side, isReborn: boolean): Departure {
    const under = this.heirs.get(system.pool);
    const settled = { sinceSec: 0, share: 1, springRate: 0, stepSec: 1 / side.effect.stepRate };
    const now = instantOf(system, side, under?.clock.at(0) ?? settled);
    const heir = under?.heir ?? this.morpher.heirOf({ pool: system.pool, inputs: now.inputs });
    const afterimage = heir.capture(now);
    heir.destroy();
    this.heirs.delete(system.pool);
    return { system, afterimage, ribbonOpacity: now.share, isReborn };
  }

  private fadingLayers(
    { clock, departures, left, ribbonSteps, hurriedSec = Infinity }: Passage,
    lag: number,
    light: Light,
  ): Drawing[] {
    const due = clock.at(lag);
    const phase = { ...due, share: mix(due.share, 1, clamp((due.sinceSec - hurriedSec) / HURRY_SEC, 0, 1)) };
    const ribbonLag = clamp(ribbonSteps - phase.sinceSec * left.stepRate, 0, 1);
    return departures.map(({ system, afterimage, ribbonOpacity, isReborn }) => {
      const layer = system.layer(left.stepCount + ribbonSteps, left.travel, ribbonLag);
      const layers = [
        ...this.ribbonLayers(system, layer, ribbonOpacity * (1 - phase.share)),
        afterimage.layer(layer.inputs, phase, light),
      ];
      return { program: system.program, layers, isReborn };
    });
  }

  private ribbonLayers({ program }: RunningSystem, layer: Layer, opacity: number): Layer[] {
    return program.ribbon ? [this.morpher.ribbonsOf(layer, opacity)] : [];
  }

  private end(ended: readonly Passage[]): void {
    if (ended.length === 0) return;
    this.passages = this.passages.filter((passage) => !ended.includes(passage));
    for (const [pool, { heir, clock }] of this.heirs) {
      if (!ended.some((passage) => passage.clock === clock)) continue;
      heir.destroy();
      this.heirs.delete(pool);
    }
    for (const { system, afterimage } of ended.flatMap(({ departures }) => departures)) {
      afterimage.destroy();
      system.pool.destroy();
    }
  }
}

/** In their order, but what a reborn system left lies just under it, since the systems around it have stayed. */
function stacked(drawings: readonly Drawing[]): Layer[] {
  const placeOf = ({ program, isReborn }: Drawing, at: number): number =>
    isReborn
      ? drawings.findIndex((other, later) => later > at && other.program === program && !other.isReborn)
      : at;
  return drawings
    .map((drawing, at) => ({ ...drawing, place: placeOf(drawing, at) }))
    .sort((a, b) => a.place - b.place)
    .flatMap(({ layers }) => layers);
}

function instantOf(system: RunningSystem, { stepCount, travel }: Side, phase: Phase): Instant {
  const { inputs } = system.layer(stepCount, travel, 0);
  if (!system.program.isLocal) return { ...phase, inputs, drift: AT_REST };
  const { from, to } = system.emitter.travelWith(travel);
  return { ...phase, inputs, drift: [(to[0] - from[0]) / phase.stepSec, (to[1] - from[1]) / phase.stepSec] };
}

/** A ribbon is the path that its particle took, so it plays on under its old forces, with no births. */
function stepRibbons(passage: Passage): void {
  const { clock, departures, left } = passage;
  const due = Math.ceil(clock.at(0).sinceSec * left.stepRate - 1e-6);
  while (passage.ribbonSteps < due) {
    const step = left.stepCount + ++passage.ribbonSteps;
    for (const { system } of departures)
      if (system.program.ribbon) system.pool.step(system.layer(step, left.travel, 0).inputs, NO_BIRTHS);
  }
}
