import type { EffectProgram } from '#shared/compiler/program';
import type { Vec2 } from '#shared/document/values';
import { CanvasPresenter } from '#shared/engine/gpu/canvas-presenter';
import { OwnGpuBackend } from '#shared/engine/gpu/own-gpu-backend';
import { openGpuStopwatch } from '#shared/engine/gpu/gpu-stopwatch';
import type { GpuTarget } from '#shared/engine/gpu/gpu-target';
import type { Images } from '#shared/engine/images';
import { GpuBackdrop } from './backdrop/gpu-backdrop';
import type { Counts, FrameReport, FrameRequest, PreviewEngine, SeekRequest } from './preview-engine';
import { PreviewPlayer } from './preview-player';

/** Owns every WebGPU object of the preview. */
export class GpuPreviewEngine implements PreviewEngine {
  readonly adapterName: string;
  readonly lost: Promise<unknown>;
  private readonly presenter: CanvasPresenter;
  private readonly player: PreviewPlayer;
  private target: GpuTarget | undefined;
  private backdrop: GpuBackdrop | undefined;

  /** Undefined where the machine offers no WebGPU. */
  static async open(canvas: HTMLCanvasElement): Promise<GpuPreviewEngine | undefined> {
    const backend = navigator.gpu && (await OwnGpuBackend.request(navigator.gpu));
    const context = backend && canvas.getContext('webgpu');
    return context ? new GpuPreviewEngine(backend, context) : undefined;
  }

  private constructor(
    private readonly backend: OwnGpuBackend,
    private readonly context: GPUCanvasContext,
  ) {
    const format = navigator.gpu.getPreferredCanvasFormat();
    context.configure({ device: backend.device, format, alphaMode: 'opaque' });
    this.presenter = new CanvasPresenter(backend.device, format);
    this.player = new PreviewPlayer(backend, { openStopwatch: () => openGpuStopwatch(backend) });
    this.adapterName = backend.adapterName;
    this.lost = backend.device.lost;
    // Every effect needs it and it is the slowest to compile, so that starts while the first is read. `show` meets any failure.
    Promise.resolve(backend.gpu.pipelines.plan()).catch(() => {});
  }

  show(program: EffectProgram, images: Images): Promise<void> {
    return this.player.show(program, images);
  }

  clear(): void {
    this.player.clear();
  }

  seek(request: SeekRequest): Promise<number> {
    return this.player.seek(request);
  }

  async render(frame: FrameRequest): Promise<FrameReport> {
    const target = this.targetOfSize(frame.scene.sizeDevicePx);
    const report = this.player.advance(frame);
    this.paint(target, frame);
    const [readings] = await Promise.all([this.player.inspect(frame), this.backend.finished()]);
    return { ...report, readings };
  }

  readCounts(): Promise<Counts> {
    return this.player.readCounts();
  }

  destroy(): void {
    this.clear();
    this.target?.destroy();
    this.backdrop?.destroy();
    this.backend.destroy();
  }

  private paint(target: GpuTarget, frame: FrameRequest): void {
    const { backdrop } = frame.scene;
    const canvasTexture = this.context.getCurrentTexture();
    if (backdrop) {
      this.backdrop ??= new GpuBackdrop(this.backend, canvasTexture.format);
      this.backdrop.present(target, backdrop, canvasTexture, (on, color) =>
        this.player.draw(on, frame, color),
      );
      return;
    }
    this.backdrop?.destroy();
    this.backdrop = undefined;
    this.player.draw(target, frame);
    this.presenter.present(target, canvasTexture);
  }

  /** Resizing blanks a canvas, so it waits for the frame that will paint it. */
  private targetOfSize(sizePx: Vec2): GpuTarget {
    const { canvas } = this.context;
    const width = Math.min(sizePx[0], this.backend.device.limits.maxTextureDimension2D);
    const height = Math.min(sizePx[1], this.backend.device.limits.maxTextureDimension2D);
    if (this.target && canvas.width === width && canvas.height === height) return this.target;
    this.target?.destroy();
    Object.assign(canvas, { width, height });
    return (this.target = this.backend.createTarget(width, height));
  }
}
