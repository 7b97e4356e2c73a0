import type { Vec2 } from '#shared/document/values';
import type { Linger } from '#shared/engine/fade';
import type { Easel } from '../../preview/cpu/easel';
import type { FrameWork, Surface } from './surface';

/** The easel waits for its own drawing, so the time on the wall is all of the work. */
export class CpuSurface implements Surface {
  constructor(private readonly easel: Easel) {}

  get linger(): Linger {
    return this.easel.linger;
  }

  get adapterName(): string {
    return `CPU back end, drawn ${this.easel.means === 'WebGL2' ? 'with WebGL2' : 'in software'}`;
  }

  async render(sizePx: Vec2, work: FrameWork): ReturnType<Surface['render']> {
    const startMs = performance.now();
    let simulationMs = 0;
    work.play((part, run) => {
      const partStartMs = performance.now();
      run();
      if (part === 'simulation') simulationMs += performance.now() - partStartMs;
    });
    const picture = await this.easel.picture(sizePx, undefined, (target) => work.draw(target));
    return { picture, costs: work.isMeasured ? [{ workMs: performance.now() - startMs, simulationMs }] : [] };
  }
}
