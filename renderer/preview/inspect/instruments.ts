import { BIRTH_NUMBER } from '#shared/compiler/layout';
import type { EffectProgram } from '#shared/compiler/program';
import type { Vec2 } from '#shared/document/values';
import type { Backend } from '#shared/engine/backend';
import { GLOW_REACH, glowOf } from '#shared/engine/glow';
import type { Particles } from '#shared/engine/particles';
import type { Player } from '#shared/engine/player';
import type { Stopwatch } from '#shared/engine/stopwatch';
import { viewBox } from '../camera';
import type { Scene } from '../preview-engine';
import { ENVELOPE_CELLS, OpacityEnvelope } from './opacity-envelope';
import { tableOf } from './particle-table';
import { boundsOf, overdrawOf } from './quads';
import type { Box, Envelope, Readings, Times, Wanted } from './readings';
import { SystemTimer } from './system-timer';

/** Of all systems together, so that a reading costs the same however many particles live. */
export const MOST_SAMPLED = 16_384;
const MOST_VECTORS = 1000;
const OVERDRAW_CELLS_ACROSS = 320;
const TEXT_INTERVAL_MS = 250;

/** How a back end's work is timed. */
export interface Timing {
  /** Undefined where it has no clock. */
  openStopwatch(): Stopwatch | undefined;
  /** Waits for a draw, where the stopwatch cannot see its end. */
  settle?(): void;
}

/** The frame that has just been drawn. */
interface Shown {
  readonly player: Player;
  readonly program: EffectProgram;
  readonly scene: Scene;
  readonly lag: number;
  /** The ids of the systems in the picture. */
  readonly visible: readonly string[];
}

/** Measures a playing effect between two frames, and changes nothing in it. */
export class Instruments {
  private envelope: OpacityEnvelope | undefined;
  /** The envelope starts afresh when any of these changes. */
  private envelopeOf: readonly unknown[] = [];
  private timer: SystemTimer | undefined;
  private textAtMs = -Infinity;

  constructor(
    private readonly backend: Backend,
    private readonly timing: Timing,
  ) {}

  async read(player: Player, scene: Scene, lag: number): Promise<Readings> {
    const program = player.programNow;
    const { wanted, hiddenSystems } = scene;
    const visible = program.systems.map(({ id }) => id).filter((id) => !hiddenSystems.includes(id));
    const shown = { player, program, scene, lag, visible };
    const isTextDue = !wanted.isPlaying || performance.now() - this.textAtMs >= TEXT_INTERVAL_MS;
    if (isTextDue) this.textAtMs = performance.now();
    const envelopeOf = [
      wanted.envelope,
      player.seed,
      program.systems,
      hiddenSystems.join(),
      scene.originWorldPx.join(),
    ];
    if (envelopeOf.some((part, index) => part !== this.envelopeOf[index])) this.envelope = undefined;
    this.envelopeOf = envelopeOf;
    return {
      seed: player.seed,
      knobs: program.knobs,
      emitters: player.emitterPlaces(),
      ...((wanted.bounds || wanted.overdraw || wanted.envelope) && (await this.readDrawn(shown, wanted))),
      ...(wanted.velocity && { velocities: await readVelocities(shown) }),
      ...(await readTable(shown, wanted, isTextDue)),
      times: await this.readTimes(shown, wanted.times, isTextDue),
    };
  }

  private async readDrawn(shown: Shown, wanted: Wanted): Promise<Partial<Readings>> {
    const { player, scene, lag, visible } = shown;
    const samples = Object.values(await player.sampleDrawn(visible, shareOf(visible), lag));
    const bounds = boundsOf(samples);
    const view = viewBox(
      { centerWorldPx: scene.centerWorldPx, zoom: scene.devicePxPerWorldPx },
      scene.sizeDevicePx,
    );
    const cellPx = Math.max(view.right - view.left, view.bottom - view.top) / OVERDRAW_CELLS_ACROSS;
    return {
      bounds,
      isEstimate: samples.some(({ sprites, ribbons }) => sprites.weight > 1 || ribbons.weight > 1),
      overdraw: wanted.overdraw ? overdrawOf(samples, view, cellPx) : undefined,
      envelope: wanted.envelope ? await this.readEnvelope(shown, bounds) : undefined,
    };
  }

  /** From a small picture, so that it follows textures, dissolves and glow, and not the quads that carry them. */
  private async readEnvelope({ player, program, scene, lag }: Shown, bounds?: Box): Promise<Envelope> {
    const envelope = (this.envelope ??= new OpacityEnvelope());
    if (!bounds) return envelope.read(program.light);
    envelope.makeRoomFor(bounds, (glowOf(program)?.radiusPx ?? 0) * GLOW_REACH);
    const target = this.backend.createTarget(ENVELOPE_CELLS, ENVELOPE_CELLS);
    try {
      const { center, cellPx } = envelope;
      player.draw(target, { center, scale: 1 / cellPx, background: [0, 0, 0, 0], lag }, scene.hiddenSystems);
      envelope.include(await target.read());
    } finally {
      target.destroy();
    }
    return envelope.read(program.light);
  }

  private async readTimes(shown: Shown, isWanted: boolean, isDue: boolean): Promise<Times | undefined> {
    const stopwatch = isWanted ? (this.timer?.stopwatch ?? this.timing.openStopwatch()) : undefined;
    if (!stopwatch) this.timer?.stopwatch.destroy();
    const timer = (this.timer = stopwatch && (this.timer ?? new SystemTimer(stopwatch)));
    shown.player.timeStep = timer?.timeStep;
    if (!timer) return isWanted ? { clock: 'none', systems: {} } : undefined;
    if (isDue) this.timeDraws(timer, shown);
    await timer.collect();
    const systems = shown.program.systems.map(({ id }) => [id, timer.timeOf(id)] as const);
    return isDue ? { clock: this.backend.kind, systems: Object.fromEntries(systems) } : undefined;
  }

  private timeDraws(timer: SystemTimer, { player, program, scene, lag }: Shown): void {
    const { centerWorldPx: center, devicePxPerWorldPx: scale, background, sizeDevicePx } = scene;
    const ids = program.systems.map(({ id }) => id);
    const target = this.backend.createTarget(...sizeDevicePx);
    timer.timeDraws(ids, (only) => {
      player.draw(
        target,
        { center, scale, background, lag },
        ids.filter((id) => id !== only),
      );
      this.timing.settle?.();
    });
    target.destroy();
  }
}

const shareOf = (ids: readonly string[]): number => Math.ceil(MOST_SAMPLED / Math.max(ids.length, 1));

/** Gives a particle's place in the picture, which is `lag` steps behind the pool, and its velocity. */
function motionOf(particles: Particles, { lag, program }: Shown): (index: number) => [...Vec2, ...Vec2] {
  const columns = (['x', 'y', 'vx', 'vy'] as const).map((name) => particles.quantity(name));
  const behindSec = lag / program.stepRate;
  return (index) => {
    const [x = 0, y = 0, vx = 0, vy = 0] = columns.map((values) => values[index]);
    return [x - vx * behindSec, y - vy * behindSec, vx, vy];
  };
}

async function readVelocities(shown: Shown): Promise<Float32Array> {
  const samples = Object.values(await shown.player.sampleParticles(shown.visible, shareOf(shown.visible)));
  const count = samples.reduce((sum, { records }) => sum + records.count, 0);
  const keptShare = MOST_VECTORS / count;
  return Float32Array.from(
    samples.flatMap(({ records }) => {
      const motion = motionOf(records, shown);
      // Chosen by number, so that a particle keeps its arrow from one frame to the next.
      const isKept = (number: number): boolean => (Math.imul(number, 0x9e3779b9) >>> 0) / 2 ** 32 < keptShare;
      return [...records.column(BIRTH_NUMBER)].flatMap((number, index) =>
        isKept(number) ? motion(index) : [],
      );
    }),
  );
}

async function readTable(
  shown: Shown,
  { table: id, followed }: Wanted,
  isDue: boolean,
): Promise<Partial<Readings>> {
  if (id === undefined || (!isDue && followed === undefined)) return {};
  const [sample] = Object.values(await shown.player.sampleParticles([id], MOST_SAMPLED));
  if (!sample) return {};
  const index = followed === undefined ? -1 : sample.records.column(BIRTH_NUMBER).indexOf(followed);
  const [x, y] = motionOf(sample.records, shown)(index);
  return { table: isDue ? tableOf(id, sample) : undefined, followedAt: index < 0 ? undefined : [x, y] };
}
