import type { Vec2 } from '../../document/values';
import type { RgbaImage } from '../../image';
import { readPicture } from './engines/read-back';
import { describeLayers, PLAIN_PICTURES } from './plain-pictures';
import type { ClipTarget, Layer, Output } from './target';

const framePath = (layer: string, index: number): string =>
  `frames/${layer}/${String(index).padStart(4, '0')}.png`;

const outputOf = (layer: Layer, [width, height]: Vec2): Output => ({
  inputs: [layer.name, layer.digest],
  pixels: width * height,
  async make(files) {
    let index = 0;
    for await (const png of layer.readPngs()) await files.write(framePath(layer.name, index++), png);
  },
});

/** A PNG a frame, untrimmed. */
export const framesTarget: ClipTarget = {
  title: 'Frames',
  effort: 0.03,
  drawing: PLAIN_PICTURES,

  plan: ({ clips }) => ({
    outputs: clips.flatMap(({ layers, size }) => layers.map((layer) => outputOf(layer, size))),
    entries: new Map(
      clips.map(({ name, layers }) => [name, { files: layers.map((layer) => framePath(layer.name, 0)) }]),
    ),
  }),

  howToLoad: () =>
    [
      'Each folder holds a clip as numbered pictures of one size, from `0000.png` on.',
      "Import it as an image sequence, and take its `fps`, `loop` and `pivot` from the export's `manifest.json`.",
      '',
      describeLayers('frames'),
    ].join('\n'),

  async readBack({ layers, frames, size: [width, height] }, read) {
    const readLayer = ({ name }: { name: string }): Promise<RgbaImage[]> =>
      Promise.all(
        Array.from({ length: frames }, (_, index) =>
          readPicture(read, framePath(name, index), width * height),
        ),
      );
    return Promise.all(layers.map(readLayer));
  },
};
