import type { EffectProgram } from '#shared/compiler/program';
import type { Rgba } from '#shared/document/values';
import type { Backend, RenderTarget } from '#shared/engine/backend';
import { type Images, Player, type PlayerState } from '#shared/engine/player';
import { Instruments, type Timing } from './inspect/instruments';
import { NO_READINGS, type Readings } from './inspect/readings';
import type { Counts, FrameReport, FrameRequest } from './preview-engine';

/** Does what the preview asks of an effect, on any back end. With no effect it draws the background. */
export class PreviewPlayer {
  private player: Player | undefined;
  /** Counts the requests for a new player, so that only the latest is kept. */
  private playerRequests = 0;
  private readonly instruments: Instruments;

  constructor(
    private readonly backend: Backend,
    timing: Timing,
  ) {
    this.instruments = new Instruments(backend, timing);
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

  advance({ scene, restart, jump, steps }: FrameRequest): FrameReport {
    const { player } = this;
    if (!player) return { stepCount: 0, emissionOver: false };
    if (restart) player.restart();
    if (jump || player.stepCount === 0) player.jumpTo(scene.originWorldPx);
    else player.moveTo(scene.originWorldPx);
    player.advance(steps);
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

  async save(): Promise<PlayerState | undefined> {
    return this.player?.save();
  }

  restore(state: PlayerState): void {
    this.player?.restore(state);
  }
}
