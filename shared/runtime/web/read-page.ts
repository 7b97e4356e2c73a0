import { clearImage } from '../../atlas/pixels';
import type { RgbaImage } from '../../image';
import { InputError } from '../../input-error';

const IDAT = 0x49444154;
/** From the depth on: 8 bits, RGBA, and the only compression and filtering that there are. */
const PLAIN_RGBA = 0x08060000;

export type RequestPage = (url: URL) => Promise<Response>;

/**
 * Reads a page of a pack's atlas: a PNG of 8-bit RGBA with unfiltered rows. The browser's own decoder gives
 * pixels only through a canvas, which premultiplies them and so loses the colour of faint ones.
 */
export async function readPage(url: URL, request: RequestPage = fetch): Promise<RgbaImage> {
  const refuse = (why: string): never => {
    throw new InputError(`The atlas ${url} ${why}. Serve it as it was exported.`);
  };
  const response = await request(url);
  if (!response.ok) refuse(`gave status ${response.status}`);
  const file = await response.arrayBuffer();
  const view = new DataView(file);
  if (file.byteLength < 28 || view.getUint32(24) !== PLAIN_RGBA) refuse('was changed');
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const parts: ArrayBuffer[] = [];
  for (let at = 8; at + 8 < file.byteLength; at += 12 + view.getUint32(at))
    if (view.getUint32(at + 4) === IDAT) parts.push(file.slice(at + 8, at + 8 + view.getUint32(at)));
  const inflated = new Response(new Blob(parts).stream().pipeThrough(new DecompressionStream('deflate')));
  const rows = new Uint8Array(await inflated.arrayBuffer().catch(() => refuse('is damaged')));
  const page = clearImage([width, height]);
  for (let row = 0, at = 0; row < height; row++) {
    if (rows[at++] !== 0) refuse('was changed');
    page.data.set(rows.subarray(at, (at += width * 4)), row * width * 4);
  }
  return page;
}
