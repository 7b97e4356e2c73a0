import type { SystemProgram } from '../../compiler/program';
import { madeBy } from '../../lookup';
import type { Backend, Layer, PoolMaker, RenderTarget, View } from '../backend';
import { type Eventually, whenReady } from '../compiled-cache';
import { CpuPool } from './cpu-pool';
import type { Painter } from './painter';
import type { CodeLoader } from './system-code';

/** Runs effects as generated JavaScript. All its work is done by the time each call returns. */
export class CpuBackend implements Backend {
  readonly kind = 'cpu';
  readonly adapterName = 'CPU';

  constructor(
    readonly load: CodeLoader,
    private readonly painter: Painter,
  ) {}

  get concurrency(): number {
    return this.painter.concurrency;
  }

  prepare(system: SystemProgram): Eventually<PoolMaker> {
    return whenReady(
      this.load(system.js, system),
      (code): PoolMaker =>
        (sheet) =>
          new CpuPool(system, code, sheet),
    );
  }

  createTarget(width: number, height: number): RenderTarget {
    return this.painter.createTarget(width, height);
  }

  draw(target: RenderTarget, view: View, layers: readonly Layer[]): void {
    const batches = layers.map(({ pool, inputs, placement }) => ({
      ...madeBy(CpuPool, pool).batch(inputs),
      placement,
    }));
    this.painter.paint(target, view, batches);
  }

  flush(): void {}

  finished(): Promise<void> {
    return Promise.resolve();
  }

  destroy(): void {}
}
