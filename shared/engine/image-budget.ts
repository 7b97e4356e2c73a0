import type { FrameSet } from '../atlas/frame-set';
import { LIMITS } from '../document/limits';
import { InputError } from '../input-error';
import { figure } from '../messages';

/** Enough to hide a server's delay, and few enough that the limit is never passed by much. */
const READS_AT_ONCE = 4;

/** Keeps one effect's images within a limit, since a short file can name a large one hundreds of times. */
export class ImageBudget {
  private readonly pixelsByKey = new Map<string, number>();
  private readonly lanes: Promise<unknown>[] = [];

  /** Reading a key again replaces what it counted for. */
  spend<T extends FrameSet>(key: string, read: () => Promise<T>): Promise<T> {
    const turn = this.lanes.length < READS_AT_ONCE ? undefined : this.lanes.shift();
    const reading = Promise.resolve(turn).then(() => this.readIfRoom(key, read));
    this.lanes.push(reading.catch(() => undefined));
    return reading;
  }

  private async readIfRoom<T extends FrameSet>(key: string, read: () => Promise<T>): Promise<T> {
    this.pixelsByKey.delete(key);
    if ([...this.pixelsByKey.values()].reduce((sum, pixels) => sum + pixels, 0) >= LIMITS.effectPixels) {
      throw new InputError(
        `the effect's other images reach the limit of ${figure(LIMITS.effectPixels)} pixels`,
      );
    }
    const set = await read();
    const images = [...new Set(set.frames.map(({ image }) => image))];
    this.pixelsByKey.set(
      key,
      images.reduce((sum, { width, height }) => sum + width * height, 0),
    );
    return set;
  }
}
