import type { RenderTarget } from './backend';
import type { GlowPass } from './glow';

/** A picture for each pass of a glow. They are kept while the target's size is, since glows of many radii take turns. */
export class Scratch<Picture extends Pick<RenderTarget, 'width' | 'height' | 'destroy'>> {
  private readonly pictures: Picture[] = [];

  constructor(private readonly make: (width: number, height: number) => Picture) {}

  fit(passes: readonly GlowPass[]): readonly Picture[] {
    const { pictures } = this;
    const taken: Picture[] = [];
    for (const { size } of passes) {
      const fits = (each: Picture): boolean =>
        each.width === size[0] && each.height === size[1] && !taken.includes(each);
      if (taken.length === 0 && pictures[0] && !fits(pictures[0])) this.destroy();
      const picture = pictures.find(fits) ?? this.make(...size);
      if (!pictures.includes(picture)) pictures.push(picture);
      taken.push(picture);
    }
    return taken;
  }

  destroy(): void {
    for (const picture of this.pictures.splice(0)) picture.destroy();
  }
}
