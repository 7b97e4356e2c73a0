import type { RenderTarget, View } from '../engine/backend';
import type { Painter, SpriteBatch } from '../engine/cpu/painter';
import type { RgbaImage } from '../image';
import { madeBy, present } from '../lookup';
import type { CrewMember } from './crew-member';
import type { Recipe, SheetFrame } from './develop';
import type { SheetKind } from './sheets';

/** A `CrewMember` on another thread. Calls reach it in order. */
export type RemoteMember = {
  readonly [Name in keyof CrewMember]: (
    ...args: Parameters<CrewMember[Name]>
  ) => Promise<ReturnType<CrewMember[Name]>>;
};

interface Hand {
  readonly member: RemoteMember;
  /** The images of its last picture, by the number that it knows them by. It keeps no others. */
  readonly images: Map<RgbaImage, number>;
  jobs: number;
}

class CrewTarget implements RenderTarget {
  picture: Promise<Float32Array> | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  read(): Promise<Float32Array> {
    return present(this.picture, 'a picture');
  }

  destroy(): void {}
}

/**
 * Spreads rasterising and encoding over threads. Each picture is one thread's work from start to end,
 * so the bytes cannot depend on how many threads there are.
 */
export class Crew implements Painter {
  private readonly hands: Hand[] = [];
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
    return new CrewTarget(width, height);
  }

  paint(target: RenderTarget, view: View, batches: readonly SpriteBatch[]): void {
    madeBy(CrewTarget, target).picture = this.assign(({ member, images }) => {
      for (const held of images.keys()) if (!batches.some(({ image }) => image === held)) images.delete(held);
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
      return member.paint([target.width, target.height], view, orders);
    });
  }

  develop(drawn: Float32Array, recipe: Recipe): Promise<Map<SheetKind, SheetFrame>> {
    return this.assign(({ member }) => member.develop(drawn, recipe));
  }

  encodePng(image: RgbaImage): Promise<Uint8Array> {
    return this.assign(({ member }) => member.encodePng(image));
  }

  private async assign<T>(job: (hand: Hand) => Promise<T>): Promise<T> {
    if (this.hands.length < this.size && this.hands.every(({ jobs }) => jobs > 0)) {
      this.hands.push({ member: this.hire(), images: new Map(), jobs: 0 });
    }
    const hand = this.hands.reduce((freest, each) => (each.jobs < freest.jobs ? each : freest));
    hand.jobs++;
    try {
      return await job(hand);
    } finally {
      hand.jobs--;
    }
  }
}
