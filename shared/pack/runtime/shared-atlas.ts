import { packAtlas } from '../../atlas/pack';
import { DEFAULT_PACK_SETTINGS } from '../../atlas/pack-settings';
import { decodePng } from '../../bake/decode-png';
import { encodePng } from '../../bake/png';
import { fromBase64 } from '../../base64';
import type { Vec2 } from '../../document/values';
import type { PackedFrame } from '../../runtime/pack-format';
import type { ShippedEffect } from './ship-effect';

export interface SharedAtlas {
  /** PNG files. */
  readonly pages: readonly Uint8Array[];
  /** By the frame as its effect holds it. */
  readonly places: ReadonlyMap<string, PackedFrame>;
}

/** Each distinct frame once. Frames are copied out of it and never sampled there, so they lie edge to edge. */
export function sharedAtlas(effects: readonly ShippedEffect[], pageSize: Vec2): SharedAtlas {
  const pngs = new Set(effects.flatMap(({ systems }) => systems.flatMap(({ sheet }) => sheet.frames)));
  const frames = [...pngs].map((png) => ({ name: png, image: decodePng(fromBase64(png)) }));
  const maxSize = frames.reduce<Vec2>(
    ([width, height], { image }) => [Math.max(width, image.width), Math.max(height, image.height)],
    pageSize,
  );
  const settings = { ...DEFAULT_PACK_SETTINGS, padding: 0, extrude: 0, bleed: false, maxSize };
  const { pages, regions } = packAtlas({ frames, animations: [] }, settings);
  return {
    pages: pages.map(encodePng),
    places: new Map(
      regions.map(({ name, page, at, size, offset, sourceSize }) => [
        name,
        [page, at, size, offset, sourceSize],
      ]),
    ),
  };
}
