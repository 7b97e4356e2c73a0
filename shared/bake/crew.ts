import type { RenderTarget, View } from '../engine/backend';
import type { Painter, SpriteBatch } from '../engine/cpu/painter';
import type { RgbaImage } from '../image';
import { madeBy, present } from '../lookup';
import type { ChoreArgs, ChoreName, ChoreResult, Workforce } from './chores';
import type { CrewMember } from './crew-member';
import type { Recipe, SheetFrame } from './develop';
import type { SheetKind } from './sheets';

/** A `CrewMember` on another thread. Calls reach it in order. */
export type RemoteMember = {
  readonly [Name in keyof CrewMember]: (
    ...args: Parameters<CrewMember[Name]>
  ) => Promise<Awaited<ReturnType<CrewMember[Name]>>>;
};

/** Each thread that paints gets a copy of the images, so fewer paint where those are large. */
const MOST_COPIED_BYTES = 2 ** 30;

interface Hand {
  readonly member: RemoteMember;
  /** The images that it holds, by the number that it knows them by. */
  readonly images: Map<RgbaImage, number>;
  jobs: number;
}

class CrewTarget implements RenderTarget {
  picture: Promise<Float32Array> | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly destroy: () => void,
  ) {}

  read(): Promise<Float32Array> {
    return present(this.picture, 'a picture');
  }
}

/**
 * Spreads rasterising and encoding over threads. Each picture is one thread's work from start to end,
 * so the bytes cannot depend on how many threads there are.
 */
export class Crew implements Painter, Workforce {
  private readonly hands: Hand[] = [];
  /** What each target last drew. Threads keep these images and no others, so clips may take turns. */
  private readonly drawn = new Map<RenderTarget, RgbaImage[]>();
  private imagesSent = 0;

  /** `hire` starts a thread. It is called only when all are busy, at most `size` times. */
  constructor(
    private readonly size: number,
    private readonly hire: () => RemoteMember,
  ) {}

  /** One more than there are threads, so that none waits while the next frame is simulated. */
  get concurrency(): number {
    return this.size + 1;
  }

  createTarget(width: number, height: number): RenderTarget {
    const target: RenderTarget = new CrewTarget(width, height, () => this.drawn.delete(target));
    return target;
  }

  paint(target: RenderTarget, view: View, batches: readonly SpriteBatch[]): void {
    this.drawn.set(
      target,
      batches.map(({ image }) => image),
    );
    const wanted = new Set([...this.drawn.values()].flat());
    const bytes = [...wanted].reduce((sum, { data }) => sum + data.length, 0);
    const painters = Math.min(Math.max(Math.floor(MOST_COPIED_BYTES / bytes), 1), this.size);
    madeBy(CrewTarget, target).picture = this.assign(({ member, images }) => {
      const spent = [...images].filter(([image]) => !wanted.has(image));
      for (const [image] of spent) images.delete(image);
      const orders = batches.map(({ image, sprites, ramp, ribbons, ...rest }) => {
        const isNew = !images.has(image);
        const imageId = images.get(image) ?? this.imagesSent++;
        images.set(image, imageId);
        // Copies, because sending a view would send the whole array behind it.
        return {
          ...rest,
          sprites: sprites.slice(),
          ramp: ramp?.slice(),
          ribbons: ribbons && { ...ribbons, words: ribbons.words.slice() },
          imageId,
          newImage: isNew ? image : undefined,
        };
      });
      return member.paint(
        [target.width, target.height],
        view,
        orders,
        spent.map(([, id]) => id),
      );
    }, painters);
  }

  develop(drawn: Float32Array, recipe: Recipe): Promise<Map<SheetKind, SheetFrame>> {
    return this.assign(({ member }) => member.develop(drawn, recipe));
  }

  run<Name extends ChoreName>(name: Name, ...args: ChoreArgs<Name>): Promise<ChoreResult<Name>> {
    return this.assign(({ member }) => member.run(name, args)) as Promise<ChoreResult<Name>>;
  }

  private async assign<T>(job: (hand: Hand) => Promise<T>, mostHands = this.size): Promise<T> {
    if (this.hands.length < mostHands && this.hands.every(({ jobs }) => jobs > 0)) {
      this.hands.push({ member: this.hire(), images: new Map(), jobs: 0 });
    }
    const hand = this.hands
      .slice(0, mostHands)
      .reduce((freest, each) => (each.jobs < freest.jobs ? each : freest));
    hand.jobs++;
    try {
      return await job(hand);
    } finally {
      hand.jobs--;
    }
  }
}
