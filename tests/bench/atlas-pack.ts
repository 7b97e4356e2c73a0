import { occupancyOf, packAtlas } from '#shared/atlas/pack';
import { DEFAULT_PACK_SETTINGS } from '#shared/atlas/pack-settings';
import { demand, growth, interleave, memoryInUse } from './measure';

const SAMPLES = 9;
const LEAST_FULL = 0.9;
/** With no gaps between frames, a page's occupancy is the packer's doing alone. */
const SETTINGS = { ...DEFAULT_PACK_SETTINGS, padding: 0, extrude: 0, maxSize: [1024, 1024] };

/** Ovals of 16 to 127 pixels a side, in clear frames of 128. Every 200 have the same sizes, and no two one colour. */
function frameNumber(index) {
  const [width, height] = [
    16 + (((index % 200) * 37) % 112),
    16 + (((index % 200) * 61 + (index % 200) ** 2) % 112),
  ];
  const data = new Uint8Array(128 * 128 * 4);
  for (let pixel = 0; pixel < 128 * 128; pixel++) {
    const [x, y] = [((pixel % 128) - 63.5) / width, ((pixel >> 7) - 63.5) / height];
    if (Math.hypot(x, y) < 0.5) data.set([index & 255, index >> 8, 200, 255], pixel * 4);
  }
  return { name: `frame${index}`, image: { width: 128, height: 128, data } };
}

export async function measureAtlasPack() {
  const frames = Array.from({ length: 2000 }, (_, index) => frameNumber(index));
  const pack = (count) => packAtlas({ frames: frames.slice(0, count), animations: [] }, SETTINGS);
  const atlas = pack(2000);
  const fullness = atlas.pages.slice(0, -1).map((_, page) => occupancyOf(atlas, page));
  const least = Math.min(...fullness);
  demand(fullness.length > 0 && least >= LEAST_FULL, `a page is only ${least} full`);
  const times = await interleave({ ours: () => pack(2000), baseline: () => pack(200) }, SAMPLES);
  const note = `the emptiest of ${fullness.length} pages before the last is ${(100 * least).toFixed(1)}% full`;
  return { oursMs: times.ours, baselineMs: times.baseline, note };
}

/** What the process holds as packing ends: the pages, and the working copies that are not yet collected. */
async function bytesToPack(frames) {
  const bytesOf = ({ heapUsed, arrayBuffers }) => heapUsed + arrayBuffers;
  const before = await memoryInUse();
  const atlas = packAtlas({ frames, animations: [] }, SETTINGS);
  const after = process.memoryUsage();
  demand(atlas.regions.length === frames.length, 'not all frames were packed');
  return bytesOf(after) - bytesOf(before);
}

export async function measureMoreFrames() {
  const { oursMs, baselineMs } = await measureAtlasPack();
  const frames = Array.from({ length: 2000 }, (_, index) => frameNumber(index));
  return growth([baselineMs, oursMs], [await bytesToPack(frames.slice(0, 200)), await bytesToPack(frames)]);
}
