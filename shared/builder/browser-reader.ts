import { LIMITS } from '../document/limits';
import { type RgbaImage, SVG_SIDE_PX, TEXT_EM_PX, TEXT_LINE_PX, TEXT_MARGIN_PX } from '../image';
import { InputError } from '../input-error';
import { present } from '../lookup';
import type { ImageReader } from './image-reader';

type Context = OffscreenCanvasRenderingContext2D;

function pixelsOf(width: number, height: number, draw: (context: Context) => void): RgbaImage {
  if (Math.max(width, height) > LIMITS.imageSidePx)
    throw new InputError(`the image is ${width}×${height} pixels, past ${LIMITS.imageSidePx} on a side`);
  const context = contextOf(width, height);
  draw(context);
  return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

function contextOf(width: number, height: number): Context {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  return Object.assign(present(context ?? undefined, 'a 2D context'), {
    font: `bold ${TEXT_EM_PX}px Inter, "Inter Variable", sans-serif`,
    textAlign: 'center',
    fillStyle: 'white',
  });
}

async function decodeBitmap(bytes: Uint8Array<ArrayBuffer>): Promise<RgbaImage> {
  // The studio takes the stored numbers too, whatever profile the file names.
  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: 'none' });
  try {
    return pixelsOf(bitmap.width, bitmap.height, (context) => context.drawImage(bitmap, 0, 0));
  } finally {
    bitmap.close();
  }
}

async function decodeSvg(bytes: Uint8Array<ArrayBuffer>): Promise<RgbaImage> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = SVG_SIDE_PX / Math.max(image.width, image.height);
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  return pixelsOf(width, height, (context) => context.drawImage(image, 0, 0, width, height));
}

function drawText(text: string): RgbaImage {
  const ruler = contextOf(1, 1);
  const lines = text
    .split(/\r?\n/)
    .map((line, index) => ({ line, y: index * TEXT_LINE_PX, ink: ruler.measureText(line) }))
    .filter(({ line }) => line.trim() !== '');
  const reach = (side: (line: (typeof lines)[number]) => number): number =>
    Math.max(...lines.map(side)) + TEXT_MARGIN_PX;
  const left = reach(({ ink }) => ink.actualBoundingBoxLeft);
  const top = reach(({ ink, y }) => ink.actualBoundingBoxAscent - y);
  const width = Math.ceil(left + reach(({ ink }) => ink.actualBoundingBoxRight));
  const height = Math.ceil(top + reach(({ ink, y }) => ink.actualBoundingBoxDescent + y));
  return pixelsOf(width, height, (context) => {
    for (const { line, y } of lines) context.fillText(line, left, top + y);
  });
}

/** The browser's own decoders, which need no WASM and so no more of the page's policy. */
export const BROWSER_READER: ImageReader = {
  home: () => globalThis.document?.baseURI ?? location.href,
  decode: (bytes, name) =>
    (/\.svg$/i.test(name) ? decodeSvg : decodeBitmap)(bytes).catch((cause: unknown) => {
      if (cause instanceof InputError) throw cause;
      throw new InputError('this is not an image that this browser can read', { cause });
    }),
  drawText: async (text) => drawText(text),
};
