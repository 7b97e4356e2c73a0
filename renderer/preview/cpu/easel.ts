import type { Rgba, Vec2 } from '#shared/document/values';
import type { RenderTarget, View } from '#shared/engine/backend';
import type { Painter, SpriteBatch } from '#shared/engine/cpu/painter';
import { lingerInSoftware } from '#shared/engine/cpu/software-linger';
import { SoftwarePainter, SoftwareTarget } from '#shared/engine/cpu/software-painter';
import type { Linger } from '#shared/engine/fade';
import { encodePicture } from '#shared/light';
import { madeBy } from '#shared/lookup';
import { useWebGlExtensions } from '#shared/runtime/web/webgl-extensions';
import { lingerWithWebGl } from '#shared/runtime/web/webgl-linger';
import { WebGlScreen } from '#shared/runtime/web/webgl-screen';
import { WebGlTarget } from '#shared/runtime/web/webgl-target';
import { BLACK, layOver, type TiledBackdrop, WHITE } from '../backdrop/tiled-backdrop';
import { WebGlBackdrop } from '../backdrop/webgl-backdrop';
import type { DrawingMeans } from './preview-protocol';

/** Draws the effect, on a colour of the easel's choosing if it gives one. */
type Draw = (target: RenderTarget, background?: Rgba) => void;

/** Makes opaque pictures with WebGL2 for as long as it has a context, and otherwise with the rasteriser. */
export class Easel implements Painter {
  readonly concurrency = 1;
  private readonly canvas = new OffscreenCanvas(1, 1);
  private painter: WebGlScreen | SoftwarePainter;
  private target: RenderTarget | undefined;
  /** For a backdrop. */
  private onWhite: RenderTarget | undefined;
  private glBackdrop: WebGlBackdrop | undefined;
  private glLinger: Linger | undefined;

  constructor(onContextLost: () => void) {
    const gl = this.canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
    useWebGlExtensions();
    this.painter = gl ? new WebGlScreen(gl) : new SoftwarePainter();
    this.canvas.addEventListener('webglcontextlost', onContextLost);
  }

  get means(): DrawingMeans {
    return this.painter instanceof WebGlScreen ? 'WebGL2' : 'software';
  }

  createTarget(width: number, height: number): RenderTarget {
    return this.painter.createTarget(width, height);
  }

  paint(target: RenderTarget, view: View, batches: readonly SpriteBatch[]): void {
    this.painter.paint(target, view, batches);
  }

  readonly linger: Linger = (...what) => {
    const { painter } = this;
    if (painter instanceof WebGlScreen) (this.glLinger ??= lingerWithWebGl(painter.gl))(...what);
    else lingerInSoftware(...what);
  };

  /** `draw` is called again if the context is lost under it. */
  async picture(sizePx: Vec2, backdrop: TiledBackdrop | undefined, draw: Draw): Promise<ImageBitmap> {
    if (this.painter instanceof WebGlScreen) {
      const picture = this.pictureByWebGl(this.painter, sizePx, backdrop, draw);
      if (picture) return picture;
      this.painter = new SoftwarePainter();
      this.target = this.onWhite = undefined;
    }
    const target = this.targetOfSize(...sizePx);
    if (backdrop) {
      const [onBlack, onWhite] = this.drawTwice(target, draw);
      const bytes = layOver(madeBy(SoftwareTarget, onBlack), madeBy(SoftwareTarget, onWhite), backdrop);
      return createImageBitmap(new ImageData(bytes, target.width, target.height));
    }
    draw(target);
    return createImageBitmap(toOpaqueImage(madeBy(SoftwareTarget, target)));
  }

  /** Returns once all that has been painted is drawn. */
  settle(): void {
    if (!(this.painter instanceof WebGlScreen)) return;
    const { gl } = this.painter;
    // Reading a pixel waits for the GPU, which `finish` does not.
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  /** A page may hold only so many contexts, and one that is merely dropped counts until it is collected. */
  destroy(): void {
    if (this.painter instanceof WebGlScreen)
      this.painter.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  private drawTwice(onBlack: RenderTarget, draw: Draw): [onBlack: RenderTarget, onWhite: RenderTarget] {
    const onWhite = (this.onWhite ??= this.createTarget(onBlack.width, onBlack.height));
    draw(onBlack, BLACK);
    draw(onWhite, WHITE);
    return [onBlack, onWhite];
  }

  private pictureByWebGl(
    painter: WebGlScreen,
    sizePx: Vec2,
    backdrop: TiledBackdrop | undefined,
    draw: Draw,
  ): ImageBitmap | undefined {
    const { gl, mostSidePx } = painter;
    if (gl.isContextLost()) return undefined;
    const target = this.targetOfSize(Math.min(sizePx[0], mostSidePx), Math.min(sizePx[1], mostSidePx));
    if (backdrop) {
      const [onBlack, onWhite] = this.drawTwice(target, draw);
      this.glBackdrop ??= new WebGlBackdrop(gl);
      this.glBackdrop.present(madeBy(WebGlTarget, onBlack), madeBy(WebGlTarget, onWhite), backdrop);
    } else {
      draw(target);
      painter.present(target);
    }
    // Frames would otherwise pile up on the GPU.
    this.settle();
    return gl.isContextLost() ? undefined : this.canvas.transferToImageBitmap();
  }

  private targetOfSize(width: number, height: number): RenderTarget {
    if (this.target?.width === width && this.target.height === height) return this.target;
    this.target?.destroy();
    this.onWhite?.destroy();
    this.onWhite = undefined;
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
