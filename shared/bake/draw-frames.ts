import type { Vec2 } from '../document/values';
import type { RenderTarget, View } from '../engine/backend';
import type { Player } from '../engine/player';
import { ahead, type Started } from './ahead';
import type { Sampling } from './develop';
import { exposureSteps } from './exposures';
import type { Plan } from './plan-take';
import { playing, type Reel, seek } from './reel';
import { reelOf, viewOf } from './take';

/** Pictures in floats are large, so fewer are under way at once when they are. */
export const MOST_PIXELS_UNDER_WAY = 2 ** 25;

export const lanesFor = (concurrency: number, [width, height]: Vec2): number =>
  Math.max(Math.min(concurrency, Math.floor(MOST_PIXELS_UNDER_WAY / (width * height))), 1);

/** Enlarged pixel art is drawn at the effect's own size, so that everything lies on one grid of blocks. */
export function samplingOf({ take, supersample }: Plan): { sampling: Sampling; view: View } {
  const { size, pivot, scale, pixelArt } = take;
  const view = { ...viewOf(take), snaps: pixelArt };
  if (!(pixelArt && Number.isInteger(scale))) {
    return {
      sampling: {
        size: [size[0] * supersample, size[1] * supersample],
        samples: supersample,
        blockPx: 1,
        overhang: [0, 0],
      },
      view: { ...view, scale: scale * supersample },
    };
  }
  const along = (axis: 0 | 1): { overhangPx: number; blocks: number; middle: number } => {
    const originPx = Math.round(pivot[axis] * size[axis]);
    const blocksBefore = Math.ceil(originPx / scale);
    const overhangPx = blocksBefore * scale - originPx;
    const blocks = Math.ceil((size[axis] + overhangPx) / scale);
    return { overhangPx, blocks, middle: blocks / 2 - blocksBefore };
  };
  const [x, y] = [along(0), along(1)];
  return {
    sampling: {
      size: [x.blocks, y.blocks],
      samples: 1,
      blockPx: scale,
      overhang: [x.overhangPx, y.overhangPx],
    },
    view: { ...view, center: [x.middle, y.middle], scale: 1 },
  };
}

/** One of the pictures whose weighted sum is a frame. */
interface Exposure {
  readonly picture: Float32Array;
  readonly weight: number;
  readonly isLast: boolean;
}

/** Hands `use` the picture of each frame in order, in premultiplied floats, at the size of `samplingOf`. */
export async function drawFrames(
  source: Reel,
  plan: Plan,
  use: (pictures: AsyncIterable<Float32Array>) => Promise<void>,
): Promise<void> {
  const reel = reelOf(source, plan.take);
  const { sampling, view } = samplingOf(plan);
  const { size } = sampling;
  const target = reel.backend.createTarget(...size);
  const run = (...players: Player[]): Promise<void> =>
    use(summed(ahead(expose(plan, players, target, view), lanesFor(reel.backend.concurrency, size))));
  try {
    await playing(reel, (player) =>
      plan.take.playback.fadeFrames > 0 ? playing(reel, (aPeriodOn) => run(player, aPeriodOn)) : run(player),
    );
  } finally {
    target.destroy();
  }
}

/** The second player, if there is one, is a period ahead of the first. */
async function* expose(
  { take: { frames, playback }, motionBlur, exposures }: Plan,
  players: readonly Player[],
  target: RenderTarget,
  view: View,
): AsyncGenerator<Started<Exposure>> {
  for (let frame = 0; frame < frames; frame++) {
    const ownShare = frame < playback.fadeFrames ? frame / playback.fadeFrames : 1;
    const shots = players.flatMap((player, periods) => {
      const share = periods === 0 ? ownShare : 1 - ownShare;
      const shown = frame + periods * frames;
      const count = share > 0 ? (exposures[shown] ?? 1) : 0;
      return exposureSteps(playback, shown, motionBlur, count).map((step) => ({
        player,
        step,
        weight: share / count,
      }));
    });
    for (const [index, { player, step, weight }] of shots.entries()) {
      player.draw(target, { ...view, lag: await seek(player, step) });
      // A read takes the picture as it is when asked for, so the target is free again at once.
      yield {
        result: target.read().then((picture) => ({ picture, weight, isLast: index === shots.length - 1 })),
      };
    }
  }
}

/** Always in the same order, so that the sums do not depend on which thread was first. */
async function* summed(exposures: AsyncIterable<Exposure>): AsyncGenerator<Float32Array> {
  let sum: Float32Array | undefined;
  for await (const { picture, weight, isLast } of exposures) {
    if (weight === 1) {
      yield picture;
      continue;
    }
    sum ??= new Float32Array(picture.length);
    for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] ?? 0) + (picture[at] ?? 0) * weight;
    if (!isLast) continue;
    yield sum;
    sum = undefined;
  }
}
