import type { EffectProgram } from '#shared/compiler/program';
import type { Backend, RenderTarget } from '#shared/engine/backend';
import { type Images, Player, type PlayerState } from '#shared/engine/player';
import type { Counts, FrameReport, FrameRequest } from './preview-engine';

/** Does what the preview asks of an effect, on any back end. With no effect it draws the background. */
export class PreviewPlayer {
  private player: Player | undefined;
  /** Counts the requests for a new player, so that only the latest is kept. */
  private playerRequests = 0;

  constructor(private readonly backend: Backend) {}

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

  draw(target: RenderTarget, { scene, lag }: FrameRequest): void {
    const { centerWorldPx: center, devicePxPerWorldPx: scale, background } = scene;
    const view = { center, scale, background, lag };
    if (this.player) this.player.draw(target, view, scene.hiddenSystems);
    else this.backend.draw(target, view, []);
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
