import type { FrameSet } from '../atlas/frame-set';
import type { RgbaImage } from '../image';

/** What differs between a browser and Node. All its refusals are InputErrors. */
export interface ImageReader {
  /** What a relative `baseUrl` is relative to. */
  home(): string;
  decode(bytes: Uint8Array<ArrayBuffer>, name: string): Promise<RgbaImage>;
  /** White, at `TEXT_EM_PX`, and centred on its ink. */
  drawText(text: string): Promise<RgbaImage>;
  /** For a `file:` URL, which only Node can read. */
  readFromDisk?(url: string): Promise<FrameSet>;
}
