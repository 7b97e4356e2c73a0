import type { EffectProgram } from '#shared/compiler/program';
import type { Rgba } from '#shared/document/values';
import type { Backend, RenderTarget } from '#shared/engine/backend';
import type { Images } from '#shared/engine/images';
import type { Player } from '#shared/engine/player';
import { Scrubber, type ScrubberState } from '#shared/timeline/scrubber';
import { Instruments, type Timing } from './inspect/instruments';
import { NO_READINGS, type Readings } from './inspect/readings';
import type { Counts, FrameReport, FrameRequest, SeekRequest } from './preview-engine';

/** A seek gives way this often, to a newer target or an edit. */
const SEEK_SLICE_MS = 40;

/** Does what the preview asks of an effect, on any back end. With no effect it draws the background. */
export class PreviewPlayer {
  private scrubber: Scrubber | undefined;
  /** Counts the requests for a new player, so that only the latest is kept. */
  private playerRequests = 0;
  private readonly instruments: Instruments;

  constructor(
    private readonly backend: Backend,
    timing: Timing,
  ) {
    this.instruments = new Instruments(backend, timing);
  }

  private get player(): Player | undefined {
    return this.scrubber?.player;
  }

  async show(program: EffectProgram, images: Images): Promise<void> {
    if (this.scrubber) return this.scrubber.swap(program, images);
    const request = ++this.playerRequests;
    const scrubber = await Scrubber.create(this.backend, program, images);
    if (request === this.playerRequests) this.scrubber = scrubber;
    else scrubber.destroy();
  }

  clear(): void {
    this.playerRequests++;
    this.scrubber?.destroy();
    this.scrubber = undefined;
  }

  async seek({ scene, step, keepsCheckpoints }: SeekRequest): Promise<number> {
    const { scrubber } = this;
    const endMs = performance.now() + SEEK_SLICE_MS;
    await scrubber?.seek(step, scene, { keepsCheckpoints, mustYield: () => performance.now() >= endMs });
    return scrubber?.player.stepCount ?? 0;
  }

  advance({ scene, jump, steps }: FrameRequest): FrameReport {
    const { player } = this;
    if (!player) return { stepCount: 0, emissionOver: false };
    this.scrubber?.point(scene.hand);
    this.scrubber?.play(steps, scene, jump);
    return { stepCount: player.stepCount, emissionOver: player.emissionOver };
  }

  draw(target: RenderTarget, { scene, lag }: FrameRequest, background: Rgba = scene.background): void {
    const { centerWorldPx: center, devicePxPerWorldPx: scale } = scene;
    const view = { center, scale, background, lag };
    if (this.player) this.player.draw(target, view, scene.hiddenSystems);
    else this.backend.draw(target, view, []);
  }

  /** Measures the frame that was just drawn. Nothing may advance until it is done. */
  async inspect({ scene, lag }: FrameRequest): Promise<Readings> {
    return this.player ? this.instruments.read(this.player, scene, lag) : NO_READINGS;
  }

  async readCounts(): Promise<Counts> {
    return this.player?.readCounts() ?? {};
  }

  async save(): Promise<ScrubberState | undefined> {
    return this.scrubber?.save();
  }

  restore(state: ScrubberState): void {
    this.scrubber?.restore(state);
  }
}
