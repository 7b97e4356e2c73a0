import type { Vec2 } from '../document/values';
import type { View } from '../engine/backend';
import type { SpriteBatch } from '../engine/cpu/painter';
import { rasterise } from '../engine/cpu/rasterise';
import type { RgbaImage } from '../image';
import { present } from '../lookup';
import type { ChoreName } from './chores';
import { develop, type Recipe, type SheetFrame } from './develop';
import type { SheetKind } from './sheets';

/** A batch whose image crosses to a thread only if that thread does not hold it. */
export interface BatchOrder extends Omit<SpriteBatch, 'image'> {
  readonly imageId: number;
  readonly newImage: RgbaImage | undefined;
}

/** What each thread of a `Crew` does. */
export interface CrewMember {
  /** It first lets go of the images with the `spentIds`. */
  paint(size: Vec2, view: View, orders: readonly BatchOrder[], spentIds: readonly number[]): Float32Array;
  develop(drawn: Float32Array, recipe: Recipe): Map<SheetKind, SheetFrame>;
  run(name: ChoreName, args: readonly unknown[]): Promise<unknown>;
}

export function createCrewMember(): CrewMember {
  const images = new Map<number, RgbaImage>();
  return {
    develop,
    // Imported late, so that a thread starts drawing sooner.
    run: async (name, args) => (await import('./chores')).doChore(name, args),
    paint([width, height], view, orders, spentIds) {
      for (const id of spentIds) images.delete(id);
      const batches = orders.map(({ imageId, newImage, ...batch }) => {
        if (newImage) images.set(imageId, newImage);
        return { ...batch, image: present(images.get(imageId), 'an image') };
      });
      const pixels = new Float32Array(width * height * 4);
      rasterise({ width, height, pixels }, view, batches);
      return pixels;
    },
  };
}
