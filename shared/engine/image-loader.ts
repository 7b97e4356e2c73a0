import type { FrameSet } from '../atlas/frame-set';
import type { Diagnostic } from '../compiler/diagnostic';
import { imageKey, type ImageSource } from '../image';
import { InputError } from '../input-error';
import { ImageBudget } from './image-budget';
import { imageProblems, type ImageUse } from './image-uses';

/** Loads each of an effect's images once, and remembers why one could not be had. */
export class ImageLoader {
  private readonly failures = new Map<string, string>();
  private readonly budget = new ImageBudget();

  /** `images` is by `imageKey`. What it holds already is not read again. */
  constructor(
    private readonly read: (source: ImageSource) => Promise<FrameSet>,
    readonly images = new Map<string, FrameSet>(),
  ) {}

  async load(source: ImageSource): Promise<FrameSet | undefined> {
    const key = imageKey(source);
    if (!this.images.has(key) && !this.failures.has(key)) {
      try {
        this.images.set(key, await this.budget.spend(key, () => this.read(source)));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.failures.set(key, error.message);
      }
    }
    return this.images.get(key);
  }

  /** Gives a warning for each system that cannot have its image. */
  async loadFor(uses: readonly ImageUse[]): Promise<Diagnostic[]> {
    const sources = new Map(uses.map(({ source }) => [imageKey(source), source]));
    await Promise.all([...sources.values()].map((source) => this.load(source)));
    return imageProblems(uses, this.images, this.failures);
  }
}
