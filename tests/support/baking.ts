import { PNG } from 'pngjs';
import { frameSetOf } from '#shared/atlas/frame-set';
import { bakeClip } from '#shared/bake/bake-clip';
import { chooseSheets } from '#shared/bake/sheets';
import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { loadInThisThread } from '../../electron/cli/load-code';
import { asEffect, bornAt, life, once, programOf, system, tint } from './effects';
import { pixelAt, WHITE_SQUARE } from './images';
import { mean } from './numbers';

export const ANY_BLEND = { blends: ['normal', 'add', 'premultiplied'], light: 'srgb' };
export const PLAIN = { ...ANY_BLEND, oneSheet: true };

const cpu = new CpuBackend(loadInThisThread, new SoftwarePainter());

/** A system that shows one square of an even colour for a second. */
export const square = (color, { size = 16, at = [0, 0], nodes = {}, ...rest } = {}) =>
  system(
    { ...life(1), ...bornAt(at), ...tint(color), ...nodes },
    { emitter: once(1), sprite: { size, texture: 'white' }, ...rest },
  );

/** Of an effect, or of a system or a list of them. The texture `white` is at hand. */
export function reelOn(backend, subject, image = WHITE_SQUARE) {
  const program = programOf({ ...asEffect(subject), textures: { white: { file: 'white.png' } } });
  return { backend, program, images: new Map([['white.png', frameSetOf(image)]]), options: {} };
}

/** The take, and each layer that `drawing` is given, with its frames decoded. `frames` are the first layer's. */
export async function bake(subject, settings = {}, { backend = cpu, drawing = PLAIN, image, ...job } = {}) {
  const made = [];
  const take = await bakeClip({
    reel: reelOn(backend, subject, image),
    settings: { ...(!settings.budget && { size: [32, 32] }), ...settings },
    drawings: [drawing],
    onFrame: async (sheets) => void made.push(sheets),
    ...job,
  });
  const choice = chooseSheets(take, drawing, settings.alpha);
  const layers = choice.sheets.map(({ kind, blend }) => ({
    blend,
    boxes: made.map((sheets) => sheets.get(kind).box),
    frames: made.map((sheets) => PNG.sync.read(Buffer.from(sheets.get(kind).png))),
  }));
  return { take, layers, frames: layers[0].frames, notes: [...take.notes, ...choice.notes] };
}

export const alphas = ({ data }) => [...data].filter((_, at) => at % 4 === 3);

/** The highest alpha that any of these frames has within so many pixels of its edge. */
export const mostAlphaWithin = (frames, borderPx) =>
  Math.max(
    ...frames.map((frame) => {
      const { width, height } = frame;
      const isNearEdge = (x, y) => Math.min(x, y, width - 1 - x, height - 1 - y) < borderPx;
      return Math.max(...alphas(frame).filter((_, at) => isNearEdge(at % width, Math.floor(at / width))));
    }),
  );

export const pixelOf = ({ data, width }, x, y) => pixelAt(data, width, x, y);

export function centroid(frame) {
  const weights = alphas(frame);
  const along = (place) => mean(weights.map((weight, at) => weight * (place(at) + 0.5))) / mean(weights);
  return [along((at) => at % frame.width), along((at) => Math.floor(at / frame.width))];
}

/** A pixel of the first frame as an engine draws it on a grey, from 0 to 255. `decode` gives what it blends. */
export function drawnOver(grey, layers, x, y, decode = (value) => value) {
  return layers
    .reduce(
      (under, { blend, frames }) => {
        const [red, green, blue, alpha] = pixelOf(frames[0], x, y).map((byte) => byte / 255);
        const [gain, kept] = { normal: [alpha, 1 - alpha], add: [alpha, 1], premultiplied: [1, 1 - alpha] }[
          blend
        ];
        return [red, green, blue].map((part, index) => decode(part) * gain + under[index] * kept);
      },
      Array(3).fill(decode(grey / 255)),
    )
    .map((part) => 255 * Math.min(part, 1));
}

/** The largest difference between two frames, over black and in alpha. */
export const distance = (a, b) =>
  [...a.data].reduce((most, _, at) => {
    const shown = ({ data }) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
    return Math.max(most, Math.abs(shown(a) - shown(b)));
  }, 0);
