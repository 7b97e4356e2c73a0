import type { RgbaImage } from '#shared/image';
import { InputError } from '#shared/input-error';
import { present } from '#shared/lookup';
import { Director } from '#shared/stage/director';
import type { BackendChoice, StageEngine } from '#shared/stage/engine-api';
import { bufferSizePx } from '#shared/stage/screen';
import type { LooseSetup } from '#shared/stage/setup';
import type { StageState } from '#shared/stage/stage-state';
import type { World } from '#shared/stage/world';
import { messageOf } from '../../files/message-of';
import { screenOf, watchPointer, watchScreen } from './watch-canvas';

export type OpenEngine = (
  worlds: readonly World[],
  backend: BackendChoice,
) => Promise<StageEngine<ImageBitmap>>;

/** What differs between the studio and the exported page. */
export interface StageSource {
  /** At least one. The first is shown unless the set-up names another. */
  readonly worlds: readonly World[];
  readonly openEngine: OpenEngine;
  /** In white, for a world that spells a text. */
  drawText(text: string): Promise<RgbaImage>;
}

export interface StagePlayerOptions extends StageSource {
  readonly setup?: LooseSetup;
  readonly backend?: BackendChoice;
  onChange?(state: StageState): void;
}

/**
 * Plays a set-up on a canvas that CSS sizes, and listens to the pointer there. The canvas only shows finished
 * pictures, so it outlives a lost device and a change of back end, and can be given to another player.
 */
export class StagePlayer extends Director<ImageBitmap> {
  private readonly listening = new AbortController();

  constructor(
    readonly canvas: HTMLCanvasElement,
    { worlds, openEngine, drawText, setup, backend, onChange = () => {} }: StagePlayerOptions,
  ) {
    const context = present(canvas.getContext('bitmaprenderer') ?? undefined, 'a context for pictures');
    super(
      {
        reducesMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
        screen: () => screenOf(canvas),
        nowMs: () => performance.now(),
        requestFrame: (onFrame) => requestAnimationFrame(onFrame),
        show(picture, screen) {
          // Its own size is the governor's to undercut, never to change.
          const [width, height] = bufferSizePx(screen);
          if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
          context.transferFromImageBitmap(picture);
        },
        openEngine: (choice) => openEngine(worlds, choice),
        drawText,
        describe: messageOf,
        onChange,
      },
      worlds,
      setup,
      backend,
    );
    watchScreen(canvas, this.listening.signal, () => this.noteScreen());
    watchPointer(canvas, this.listening.signal, (gesture) => this.point(gesture));
  }

  /** A PNG at the canvas's own size, whatever the governor has taken. */
  snapshot(): Promise<Blob> {
    return this.atFullQuality(async () => {
      const isShown = this.state.status === 'running' && !this.listening.signal.aborted;
      const png = isShown && (await new Promise<Blob | null>((resolve) => this.canvas.toBlob(resolve)));
      if (!png) throw new InputError('The stage has no picture to save.');
      return png;
    });
  }

  override destroy(): void {
    this.listening.abort();
    super.destroy();
  }
}
