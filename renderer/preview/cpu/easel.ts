import type { Vec2 } from '#shared/document/values';
import type { RenderTarget, View } from '#shared/engine/backend';
import type { Painter, SpriteBatch } from '#shared/engine/cpu/painter';
import { SoftwarePainter, SoftwareTarget } from '#shared/engine/cpu/software-painter';
import { encodePicture } from '#shared/light';
import { madeBy } from '#shared/lookup';
import { WebGlPainter } from '#shared/runtime/web/webgl-painter';
import type { DrawingMeans } from './preview-protocol';

/** Makes opaque pictures with WebGL2 for as long as it has a context, and otherwise with the rasteriser. */
export class Easel implements Painter {
  readonly concurrency = 1;
  private readonly canvas = new OffscreenCanvas(1, 1);
  private painter: WebGlPainter | SoftwarePainter;
  private target: RenderTarget | undefined;

  constructor(onContextLost: () => void) {
    const gl = this.canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
    this.painter = gl ? new WebGlPainter(gl) : new SoftwarePainter();
    this.canvas.addEventListener('webglcontextlost', onContextLost);
  }

  get means(): DrawingMeans {
    return this.painter instanceof WebGlPainter ? 'WebGL2' : 'software';
  }

  createTarget(width: number, height: number): RenderTarget {
    return this.painter.createTarget(width, height);
  }

  paint(target: RenderTarget, view: View, batches: readonly SpriteBatch[]): void {
    this.painter.paint(target, view, batches);
  }

  /** `draw` is called again if the context is lost under it. */
  async picture(sizePx: Vec2, draw: (target: RenderTarget) => void): Promise<ImageBitmap> {
    if (this.painter instanceof WebGlPainter) {
      const picture = this.pictureByWebGl(this.painter, sizePx, draw);
      if (picture) return picture;
      this.painter = new SoftwarePainter();
      this.target = undefined;
    }
    const target = this.targetOfSize(...sizePx);
    draw(target);
    return createImageBitmap(toOpaqueImage(madeBy(SoftwareTarget, target)));
  }

  private pictureByWebGl(
    painter: WebGlPainter,
    sizePx: Vec2,
    draw: (target: RenderTarget) => void,
  ): ImageBitmap | undefined {
    const { gl, mostSidePx } = painter;
    if (gl.isContextLost()) return undefined;
    const target = this.targetOfSize(Math.min(sizePx[0], mostSidePx), Math.min(sizePx[1], mostSidePx));
    draw(target);
    painter.present(target);
    // Reading a pixel waits for the GPU, which `finish` does not. Frames would otherwise pile up on it.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return gl.isContextLost() ? undefined : this.canvas.transferToImageBitmap();
  }

  private targetOfSize(width: number, height: number): RenderTarget {
    if (this.target?.width === width && this.target.height === height) return this.target;
    this.target?.destroy();
    Object.assign(this.canvas, { width, height });
    return (this.target = this.createTarget(width, height));
  }
}

function toOpaqueImage({ width, height, light, pixels: blended }: SoftwareTarget): ImageData {
  const pixels = encodePicture(blended, light);
  const bytes = new Uint8ClampedArray(pixels.length);
  for (let at = 0; at < bytes.length; at += 4) {
    bytes[at] = (pixels[at] ?? 0) * 255;
    bytes[at + 1] = (pixels[at + 1] ?? 0) * 255;
    bytes[at + 2] = (pixels[at + 2] ?? 0) * 255;
    bytes[at + 3] = 255;
  }
  return new ImageData(bytes, width, height);
}
