import type { Vec2 } from '#shared/document/values';
import type { Linger } from '#shared/engine/fade';
import { CanvasPresenter } from '#shared/engine/gpu/canvas-presenter';
import type { GpuBackend } from '#shared/engine/gpu/gpu-backend';
import { lingerOnGpu } from '#shared/engine/gpu/gpu-linger';
import { openGpuStopwatch } from '#shared/engine/gpu/gpu-stopwatch';
import type { GpuTarget } from '#shared/engine/gpu/gpu-target';
import { type Lap, type Stopwatch, WallStopwatch } from '#shared/engine/stopwatch';
import { present } from '#shared/lookup';
import type { FrameCost, Timed } from '#shared/stage/figures';
import { QueueStopwatch } from '#shared/stage/queue-stopwatch';
import type { FrameWork, Surface } from './surface';

/** One is drawn while the next is recorded. More would only pile up on a slow GPU. */
const MOST_FRAMES_UNDER_WAY = 2;

const totalMs = (laps: readonly Lap[]): number => laps.reduce((sum, { ms }) => sum + ms, 0);

const costOf = (laps: readonly Lap[]): FrameCost => ({
  workMs: totalMs(laps),
  simulationMs: totalMs(laps.filter(({ label }) => label === 'simulation')),
});

/** All that it holds goes with the device. */
export class GpuSurface implements Surface {
  readonly adapterName: string;
  readonly linger: Linger;
  private readonly canvas = new OffscreenCanvas(1, 1);
  private readonly context = present(this.canvas.getContext('webgpu') ?? undefined, 'a WebGPU context');
  private readonly presenter: CanvasPresenter;
  private readonly script = new WallStopwatch(() => performance.now());
  private readonly stopwatch: Stopwatch;
  private readonly underWay: Promise<unknown>[] = [];
  private readonly costs: FrameCost[] = [];
  private target: GpuTarget | undefined;

  constructor(private readonly backend: GpuBackend) {
    const format = navigator.gpu.getPreferredCanvasFormat();
    this.context.configure({ device: backend.device, format, alphaMode: 'opaque' });
    this.presenter = new CanvasPresenter(backend.device, format);
    this.adapterName = backend.adapterName;
    this.linger = lingerOnGpu(backend.gpu);
    this.stopwatch =
      openGpuStopwatch(backend) ??
      new QueueStopwatch(
        () => backend.finished(),
        () => performance.now(),
      );
  }

  async render(sizePx: Vec2, work: FrameWork): ReturnType<Surface['render']> {
    const { stopwatch, script } = this;
    if (this.underWay.length >= MOST_FRAMES_UNDER_WAY) await this.underWay.shift();
    this.backend.gpu.throwIfFailed();
    const target = this.targetOfSize(sizePx);
    const timed: Timed = (part, run) => script.time(part, () => stopwatch.time(part, run));
    work.play(timed);
    timed('drawing', () => work.draw(target));
    const laps = Promise.all([script.laps(), stopwatch.laps()]);
    const noted = laps.then((both) => work.isMeasured && this.costs.push(costOf(both.flat())));
    // It fails only with the device, which the next frame or `untilLost` reports.
    this.underWay.push(noted.catch(() => {}));
    // Not timed, since taking a canvas's texture may wait for the display to let one go.
    this.presenter.present(target, this.context.getCurrentTexture());
    return { picture: this.canvas.transferToImageBitmap(), costs: this.costs.splice(0) };
  }

  private targetOfSize([width, height]: Vec2): GpuTarget {
    if (this.target?.width === width && this.target.height === height) return this.target;
    this.target?.destroy();
    Object.assign(this.canvas, { width, height });
    return (this.target = this.backend.createTarget(width, height));
  }
}
