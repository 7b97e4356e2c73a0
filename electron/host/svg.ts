import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg, type ResvgRenderOptions } from '@resvg/resvg-wasm';
import { PNG } from 'pngjs';
import { type RgbaImage, SVG_SIDE_PX } from '#shared/image';
import { InputError } from '#shared/input-error';

// Importing this module loads the rasteriser, so it is imported only when there is something to draw.
// The WASM is given no access to files or the network, so an SVG has neither, and no font but this one.
const packageFile = (name: string): Promise<Buffer> => readFile(createRequire(import.meta.url).resolve(name));
await initWasm(packageFile('@resvg/resvg-wasm/index_bg.wasm'));
export const FONT = await packageFile('@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf');

type Drawing = InstanceType<typeof Resvg>;

export function withDrawing<T>(
  svg: Uint8Array | string,
  use: (drawing: Drawing) => T,
  fitTo?: ResvgRenderOptions['fitTo'],
): T {
  const drawing = new Resvg(svg, { font: { fontBuffers: [FONT] }, fitTo });
  try {
    return use(drawing);
  } finally {
    drawing.free();
  }
}

export function pixelsOf(drawing: Drawing): RgbaImage {
  const rendered = drawing.render();
  // By way of PNG, because its own pixels are premultiplied.
  const { width, height, data } = PNG.sync.read(Buffer.from(rendered.asPng()));
  rendered.free();
  return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.byteLength) };
}

export function rasteriseSvg(svg: Uint8Array): RgbaImage {
  try {
    const mode = withDrawing(svg, ({ width, height }) => (width >= height ? 'width' : 'height'));
    return withDrawing(svg, pixelsOf, { mode, value: SVG_SIDE_PX });
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new InputError(`this SVG image cannot be drawn: ${cause}`, { cause: error });
  }
}
