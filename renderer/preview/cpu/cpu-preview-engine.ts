import type { EffectProgram } from '#shared/compiler/program';
import type { Images } from '#shared/engine/images';
import type { RgbaImage } from '#shared/image';
import { present } from '#shared/lookup';
import type { ScrubberState } from '#shared/timeline/scrubber';
import type { Connection } from '../../workers/connect';
import { startWithCode } from '../../workers/generated-code';
import type { Counts, FrameReport, FrameRequest, PreviewEngine, SeekRequest } from '../preview-engine';
import type { DrawingMeans, DrawnFrame, PreviewOwner, PreviewWorker } from './preview-protocol';
import workerUrl from './preview-worker?worker&url';

const ADAPTER_NAMES: Record<DrawingMeans, string> = {
  WebGL2: 'CPU back end, drawn with WebGL2',
  software: 'CPU back end, drawn in software',
};

const NO_IMAGE: RgbaImage = { width: 0, height: 0, data: new Uint8Array() };

/** A worker, and what it has been given. */
class Runner {
  readonly connection: Connection<PreviewWorker>;
  readonly ready: Promise<DrawingMeans>;
  private images: Images | undefined;
  private backdropImage: RgbaImage | undefined;

  constructor(
    private readonly sources: readonly string[],
    owner: PreviewOwner,
  ) {
    this.connection = startWithCode(workerUrl, sources, owner);
    this.ready = this.connection.remote.drawingMeans();
  }

  /** A backdrop's image is sent once, since a copy of a screenshot would cost more than a frame. */
  async render(frame: FrameRequest): Promise<DrawnFrame> {
    const { remote } = this.connection;
    const { backdrop } = frame.scene;
    if (!backdrop) return remote.render(frame);
    if (backdrop.image !== this.backdropImage)
      await remote.keepBackdrop((this.backdropImage = backdrop.image));
    return remote.render({ ...frame, scene: { ...frame.scene, backdrop: { ...backdrop, image: NO_IMAGE } } });
  }

  hasCodeFor({ systems }: EffectProgram): boolean {
    return systems.every(({ js }) => this.sources.includes(js));
  }

  show(program: EffectProgram, images: Images, state?: ScrubberState): Promise<void> {
    const newImages = images === this.images ? undefined : images;
    this.images = images;
    return this.connection.remote.show(program, newImages, state);
  }
}

/** Plays the preview in a worker. New code needs a new worker, which takes over once it is ready. */
export class CpuPreviewEngine implements PreviewEngine {
  readonly lost: Promise<unknown>;
  private reportLoss: (reason: unknown) => void = () => {};
  private next: Runner | undefined;
  /** Counts the edits, so that one that was overtaken is dropped. */
  private edits = 0;
  private lastTurn: Promise<unknown> = Promise.resolve();

  static async open(canvas: HTMLCanvasElement, owner: PreviewOwner): Promise<CpuPreviewEngine> {
    const context = present(canvas.getContext('bitmaprenderer') ?? undefined, 'an unused canvas');
    const runner = new Runner([], owner);
    return new CpuPreviewEngine(context, owner, runner, await runner.ready);
  }

  private constructor(
    private readonly context: ImageBitmapRenderingContext,
    private readonly owner: PreviewOwner,
    private current: Runner,
    private means: DrawingMeans,
  ) {
    this.lost = new Promise((resolve) => (this.reportLoss = resolve));
    void current.connection.crashed.then(this.reportLoss);
  }

  get adapterName(): string {
    return ADAPTER_NAMES[this.means];
  }

  async show(program: EffectProgram, images: Images): Promise<void> {
    const edit = ++this.edits;
    const runner = this.runnerFor(program);
    try {
      if (runner === this.next) await runner.ready;
      await this.inTurn(async () => {
        if (edit !== this.edits) return;
        await (runner === this.current
          ? runner.show(program, images)
          : this.handOver(runner, program, images));
      });
    } catch (error) {
      if (edit !== this.edits) return;
      this.dropNext();
      throw error;
    }
  }

  clear(): void {
    this.edits++;
    this.dropNext();
    // It fails only if the worker has ended, which `lost` reports.
    this.inTurn(() => this.current.connection.remote.clear()).catch(() => {});
  }

  seek(request: SeekRequest): Promise<number> {
    return this.inTurn(() => this.current.connection.remote.seek(request));
  }

  async render(frame: FrameRequest): Promise<FrameReport> {
    const { report, picture, means } = await this.inTurn(() => this.current.render(frame));
    const { canvas } = this.context;
    const { width, height } = picture;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.context.transferFromImageBitmap(picture);
    this.means = means;
    return report;
  }

  readCounts(): Promise<Counts> {
    return this.inTurn(() => this.current.connection.remote.readCounts());
  }

  destroy(): void {
    this.edits++;
    this.dropNext();
    this.current.connection.stop();
  }

  private runnerFor(program: EffectProgram): Runner {
    if (this.next?.hasCodeFor(program) && !this.current.hasCodeFor(program)) return this.next;
    this.dropNext();
    if (this.current.hasCodeFor(program)) return this.current;
    const sources = program.systems.map(({ js }) => js);
    return (this.next = new Runner(sources, this.owner));
  }

  private dropNext(): void {
    this.next?.connection.stop();
    this.next = undefined;
  }

  /** The old worker keeps its particles to the last, so nothing is lost if the new one fails or is dropped. */
  private async handOver(runner: Runner, program: EffectProgram, images: Images): Promise<void> {
    await runner.show(program, images, await this.current.connection.remote.save());
    if (runner !== this.next) return;
    this.current.connection.stop();
    this.current = runner;
    this.next = undefined;
    void runner.connection.crashed.then(this.reportLoss);
  }

  /** One at a time, so that no step is taken while the particles are between two workers. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(work);
    this.lastTurn = turn.catch(() => {});
    return turn;
  }
}
