import type { Vec2 } from '../document/values';
import type { View } from '../engine/backend';
import type { SpriteBatch } from '../engine/cpu/painter';
import { rasterise } from '../engine/cpu/rasterise';
import type { RgbaImage } from '../image';
import { present } from '../lookup';
import { develop, type Recipe, type SheetFrame } from './develop';
import { encodePng } from './picture';
import type { SheetKind } from './sheets';

/** A batch whose image crosses to a thread only if that thread's last picture did not use it. */
export interface BatchOrder extends Omit<SpriteBatch, 'image'> {
  readonly imageId: number;
  readonly newImage: RgbaImage | undefined;
}

/** What each thread of a `Crew` does. */
export interface CrewMember {
  paint(size: Vec2, view: View, orders: readonly BatchOrder[]): Float32Array;
  develop(drawn: Float32Array, recipe: Recipe): Map<SheetKind, SheetFrame>;
  encodePng(image: RgbaImage): Uint8Array;
}

export function createCrewMember(): CrewMember {
  let images = new Map<number, RgbaImage>();
  return {
    develop,
    encodePng,
    paint([width, height], view, orders) {
      const batches = orders.map(({ imageId, newImage, ...batch }) => {
        if (newImage) images.set(imageId, newImage);
        return { ...batch, image: present(images.get(imageId), 'an image') };
      });
      images = new Map(orders.map(({ imageId }) => [imageId, present(images.get(imageId), 'an image')]));
      const pixels = new Float32Array(width * height * 4);
      rasterise({ width, height, pixels }, view, batches);
      return pixels;
    },
  };
}
