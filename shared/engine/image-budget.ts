import type { FrameSet } from '../atlas/frame-set';
import { LIMITS } from '../document/limits';
import { InputError } from '../input-error';
import { figure } from '../messages';

/** Enough to hide a server's delay, and few enough that those under way take little memory. */
const READS_AT_ONCE = 4;

/** Nothing is wrong with the image itself. */
export class NoRoomError extends InputError {}

export const pixelsIn = ({ frames }: FrameSet): number =>
  [...new Set(frames.map(({ image }) => image))].reduce((sum, { width, height }) => sum + width * height, 0);

/** Keeps one effect's images within a limit, since a short file can name a large one hundreds of times. */
export class ImageBudget {
  private readonly pixelsByKey = new Map<string, number>();
  private readonly lanes: Promise<unknown>[] = [];

  /** Only the images that the effect still `names` count. */
  constructor(
    private readonly mostPixels: number = LIMITS.effectPixels,
    private readonly names: (key: string) => boolean = () => true,
  ) {}

  /** Reading a key again replaces what it counted for. */
  spend<T extends FrameSet>(key: string, read: () => Promise<T>): Promise<T> {
    const turn = this.lanes.length < READS_AT_ONCE ? undefined : this.lanes.shift();
    const reading = Promise.resolve(turn).then(() => this.readIfRoom(key, read));
    this.lanes.push(reading.catch(() => undefined));
    return reading;
  }

  get hasRoom(): boolean {
    const counted = [...this.pixelsByKey].filter(([key]) => this.names(key));
    return counted.reduce((sum, [, pixels]) => sum + pixels, 0) < this.mostPixels;
  }

  private async readIfRoom<T extends FrameSet>(key: string, read: () => Promise<T>): Promise<T> {
    this.claimRoom(key);
    const set = await read();
    // Others were read meanwhile.
    this.claimRoom(key);
    this.pixelsByKey.set(key, pixelsIn(set));
    return set;
  }

  private claimRoom(key: string): void {
    this.pixelsByKey.delete(key);
    if (this.hasRoom) return;
    throw new NoRoomError(`the effect's other images reach the limit of ${figure(this.mostPixels)} pixels`);
  }
}
