import { createHash } from 'node:crypto';
import { PNG } from 'pngjs';
import { THIS_THREAD } from '#shared/bake/chores';
import { encodePng } from '#shared/bake/png';
import { imageOf } from '../../support/images';

/** Off centre, of a size of its own, and with no two pixels alike. Frame 1 is empty. */
function frameOf([width, height], frame, blend, shade, sidePx) {
  const box = { at: [2 + (frame % 2), 1], size: [sidePx - (frame % 3), sidePx - 2] };
  const isInside = (x, y) =>
    frame !== 1 && [x, y].every((at, axis) => at >= box.at[axis] && at < box.at[axis] + box.size[axis]);
  // A hole in a straight frame is clear and black. In a premultiplied one it is light.
  const hole = blend === 'premultiplied' ? [200, 100, 0, 0] : [0, 0, 0, 0];
  const image = imageOf(width, height, (x, y) => {
    if (!isInside(x, y)) return [0, 0, 0, 0];
    return x === 4 && y === 2 ? hole : [x * 7, y * 9, shade + frame, 255 - x];
  });
  return { image, box: frame === 1 ? undefined : box };
}

/** A clip as a target is given it. What shows in a frame is about `sidePx` wide. */
export function bakedClip(name, { blends = ['normal'], shade = 0, sidePx = 8, ...settings } = {}) {
  const take = { frames: 6, fps: 12.5, loop: true, size: [16, 12], pivot: [0.25, 0.75], scale: 1 };
  const clip = { name, ...take, content: 'mixed', light: 'srgb', pixelArt: false, ...settings };
  const layers = blends.map((blend, index) => {
    const frames = Array.from({ length: clip.frames }, (_, frame) =>
      frameOf(clip.size, frame, blend, shade + 100 * index, sidePx),
    );
    const pngs = [];
    const hash = frames.reduce((sum, { image }) => sum.update(image.data), createHash('sha256'));
    return {
      ...{ name: index ? `${name}@add` : name, blend, boxes: frames.map(({ box }) => box) },
      digest: hash.digest('hex'),
      readPng: async (frame) => (pngs[frame] ??= encodePng(frames[frame].image)),
      async *readPngs() {
        for (const frame of frames.keys()) yield this.readPng(frame);
      },
      readFrame: async (frame) => frames[frame].image,
    };
  });
  return { ...clip, layers };
}

export const bakedPack = (clips, settings = {}) => ({
  name: 'Pack',
  pageSize: [128, 128],
  clips,
  ...settings,
});

/** Makes all of a target's outputs, in memory. */
export async function writeTarget(target, pack) {
  const plan = target.plan(pack);
  const files = new Map();
  const write = async (path, content) => {
    if (files.has(path)) throw new Error(`${path} is written twice`);
    files.set(path, Buffer.from(content));
  };
  for (const output of plan.outputs) await output.make({ write }, THIS_THREAD);
  const text = (path) => files.get(path).toString();
  return {
    ...{ plan, files, text },
    json: (path) => JSON.parse(text(path)),
    picture: (path) => PNG.sync.read(files.get(path)),
    readBack: (clip) =>
      target.readBack({ ...clip, ...plan.entries.get(clip.name) }, async (path) => files.get(path)),
  };
}
