import type { EffectProgram } from '../compiler/program';
import { historyLayout } from '../compiler/ribbon-layout';
import type { Backend } from '../engine/backend';
import type { Images } from '../engine/images';
import { Player } from '../engine/player';

/** By system id: how many are alive after each step, from step 0 on. */
export type Census = ReadonlyMap<string, Uint32Array>;

export interface CensusRequest {
  readonly program: EffectProgram;
  readonly images: Images;
  readonly seed: number;
  readonly steps: number;
}

/** Only drawing reads the points of ribbons, which can take gigabytes. */
const withoutHistory = (program: EffectProgram): EffectProgram => ({
  ...program,
  systems: program.systems.map((system) => ({
    ...system,
    ribbon: undefined,
    layout: { ...system.layout, history: historyLayout(0) },
  })),
});

/** Plays an effect unseen. After each step, `goesOn` may look at the counts so far, and stop it there. */
export async function takeCensus(
  backend: Backend,
  { program, images, seed, steps }: CensusRequest,
  goesOn: (soFar: () => Census) => boolean = () => true,
): Promise<Census> {
  const counted = backend.kind === 'cpu' ? withoutHistory(program) : program;
  const player = await Player.create(backend, counted, images, { seed });
  const alive = new Map(program.systems.map(({ id }) => [id, new Uint32Array(steps + 1)]));
  const soFar = (): Census =>
    new Map([...alive].map(([id, each]) => [id, each.slice(0, player.stepCount + 1)]));
  try {
    for (;;) {
      for (const [id, counts] of Object.entries(await player.readCounts()))
        alive.get(id)?.set([counts.alive], player.stepCount);
      if (player.stepCount >= steps || !goesOn(soFar)) return soFar();
      player.advance(1);
    }
  } finally {
    player.destroy();
  }
}
