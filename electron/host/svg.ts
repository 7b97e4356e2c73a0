import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import type * as Library from '@resvg/resvg-wasm';
import { PNG } from 'pngjs';
import { LIMITS } from '#shared/document/limits';
import { type RgbaImage, SVG_SIDE_PX } from '#shared/image';
import { InputError } from '#shared/input-error';
import { withMemoryCap } from './cap-wasm-memory';
import { asRgbaImage } from './rgba-image';

// Importing this module compiles the rasteriser, so it is imported only when there is something to draw.
// The WASM is given no access to files or the network, so an SVG has neither, and no font but this one.
const packageFile = (name: string): Promise<Buffer> => readFile(createRequire(import.meta.url).resolve(name));
const WASM = await WebAssembly.compile(
  withMemoryCap(await packageFile('@resvg/resvg-wasm/index_bg.wasm'), LIMITS.svgMemoryBytes),
);
export const FONT = await packageFile('@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf');

type Drawing = InstanceType<typeof Library.Resvg>;
type Draw = (svg: Uint8Array | string, fitTo?: Library.ResvgRenderOptions['fitTo']) => Drawing;

/** Each image gets its own: a WASM memory never shrinks, and a drawing that is cut off leaves it unusable. */
export async function newRasteriser(): Promise<Draw> {
  // The library keeps its one instance in its module.
  const load = createRequire(import.meta.url);
  const { initWasm, Resvg } = load('@resvg/resvg-wasm') as typeof Library;
  delete load.cache[load.resolve('@resvg/resvg-wasm')];
  await initWasm(WASM);
  return (svg, fitTo) => new Resvg(svg, { font: { fontBuffers: [FONT] }, fitTo });
}

export function pixelsOf(drawing: Drawing): RgbaImage {
  const rendered = drawing.render();
  // By way of PNG, because its own pixels are premultiplied.
  const decoded = PNG.sync.read(Buffer.from(rendered.asPng()));
  rendered.free();
  return asRgbaImage(decoded);
}

function causeOf(error: unknown, mostSec: number): string {
  const { name, message, code } = error as NodeJS.ErrnoException;
  if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return `it takes more than the limit of ${mostSec} s`;
  if (name !== 'RuntimeError') return message;
  return `it is damaged, or needs more than the limit of ${LIMITS.svgMemoryBytes / 2 ** 20} MiB of memory`;
}

export async function rasteriseSvg(svg: Uint8Array, mostSec: number = LIMITS.svgSec): Promise<RgbaImage> {
  const draw = await newRasteriser();
  const rasterise = (): RgbaImage => {
    const measured = draw(svg);
    const mode = measured.width >= measured.height ? 'width' : 'height';
    measured.free();
    return pixelsOf(draw(svg, { mode, value: SVG_SIDE_PX }));
  };
  try {
    // Nothing else can interrupt a call on this thread.
    return runInNewContext('rasterise()', { rasterise }, { timeout: 1000 * mostSec }) as RgbaImage;
  } catch (error) {
    throw new InputError(`this SVG image cannot be drawn: ${causeOf(error, mostSec)}`, { cause: error });
  }
}
