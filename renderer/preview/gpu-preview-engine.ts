import type { EffectProgram } from '#shared/compiler/program';
import type { Rgba, Vec2 } from '#shared/document/values';
import { CanvasPresenter } from '#shared/engine/gpu/canvas-presenter';
import { GpuBackend } from '#shared/engine/gpu/gpu-backend';
import type { GpuTarget } from '#shared/engine/gpu/gpu-target';
import { type Images, Player } from '#shared/engine/player';
import type { Counts, FrameReport, FrameRequest, PreviewEngine } from './preview-engine';

/** Owns every WebGPU object of the preview. */
export class GpuPreviewEngine implements PreviewEngine {
  readonly adapterName: string;
  readonly lost: Promise<unknown>;
  private readonly presenter: CanvasPresenter;
  private target: GpuTarget | undefined;
  private player: Player | undefined;
  /** Counts the requests for a new player, so that only the latest is kept. */
  private playerRequests = 0;

  /** Undefined where the machine offers no WebGPU. */
  static async open(canvas: HTMLCanvasElement): Promise<GpuPreviewEngine | undefined> {
    const backend = navigator.gpu && (await GpuBackend.request(navigator.gpu));
    const context = backend && canvas.getContext('webgpu');
    return context ? new GpuPreviewEngine(backend, context) : undefined;
  }

  private constructor(
    private readonly backend: GpuBackend,
    private readonly context: GPUCanvasContext,
  ) {
    const format = navigator.gpu.getPreferredCanvasFormat();
    context.configure({ device: backend.device, format, alphaMode: 'opaque' });
    this.presenter = new CanvasPresenter(backend.device, format);
    this.adapterName = backend.adapterName;
    this.lost = backend.device.lost;
  }

  async show(program: EffectProgram, images: Images): Promise<void> {
    if (this.player) return this.player.swap(program, images);
    const request = ++this.playerRequests;
    const player = await Player.create(this.backend, program, images);
    if (request === this.playerRequests) this.player = player;
    else player.destroy();
  }

  clear(): void {
    this.playerRequests++;
    this.player?.destroy();
    this.player = undefined;
  }

  async render({ scene, restart, jump, steps, lag }: FrameRequest): Promise<FrameReport> {
    const { player } = this;
    const target = this.targetOfSize(scene.sizeDevicePx);
    if (player) {
      if (restart) player.restart();
      if (jump || player.stepCount === 0) player.jumpTo(scene.originWorldPx);
      else player.moveTo(scene.originWorldPx);
      player.advance(steps);
      player.draw(target, {
        center: scene.centerWorldPx,
        scale: scene.devicePxPerWorldPx,
        background: scene.background,
        lag,
      });
      this.presenter.present(target, this.context.getCurrentTexture());
    } else {
      this.fillCanvas(scene.background);
    }
    const report = { stepCount: player?.stepCount ?? 0, emissionOver: player?.emissionOver ?? false };
    await this.backend.finished();
    return report;
  }

  async readCounts(): Promise<Counts> {
    return this.player?.readCounts() ?? {};
  }

  destroy(): void {
    this.clear();
    this.target?.destroy();
    this.backend.destroy();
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

  private fillCanvas(color: Rgba): void {
    const { device } = this.backend;
    const view = this.context.getCurrentTexture().createView();
    const encoder = device.createCommandEncoder();
    encoder
      .beginRenderPass({
        colorAttachments: [{ view, clearValue: [...color], loadOp: 'clear', storeOp: 'store' }],
      })
      .end();
    device.queue.submit([encoder.finish()]);
  }
}
