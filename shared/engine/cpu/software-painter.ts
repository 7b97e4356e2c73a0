import type { Light } from '../../light';
import { madeBy } from '../../lookup';
import type { RenderTarget, View } from '../backend';
import type { Canvas } from './ink';
import type { Painter, SpriteBatch } from './painter';
import { rasterise } from './rasterise';

export class SoftwareTarget implements RenderTarget, Canvas {
  readonly pixels: Float32Array;
  /** That of the picture last drawn on it. */
  light: Light = 'srgb';

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Float32Array(width * height * 4);
  }

  read(): Promise<Float32Array> {
    return Promise.resolve(this.pixels.slice());
  }

  destroy(): void {}
}

/** The rasteriser, on the calling thread. */
export class SoftwarePainter implements Painter {
  readonly concurrency = 1;

  createTarget(width: number, height: number): SoftwareTarget {
    return new SoftwareTarget(width, height);
  }

  paint(target: RenderTarget, view: View, batches: readonly SpriteBatch[]): void {
    const own = madeBy(SoftwareTarget, target);
    own.light = view.light ?? 'srgb';
    rasterise(own, view, batches);
  }
}
