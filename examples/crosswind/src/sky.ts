import { Container, type Size, Sprite, Texture } from 'pixi.js';
import { between, wrapped } from './maths';

/** Its place is in shares of the screen, so that the sky fills a window of any size. */
interface Mote {
  readonly sprite: Sprite;
  readonly nearness: number;
  x: number;
  readonly y: number;
}

/** Specks that the wind carries and draws out, the near ones fastest. */
export class Sky extends Container {
  private readonly motes = Array.from({ length: 160 }, (): Mote => {
    const nearness = between(0.4, 1) ** 3;
    const sprite = new Sprite({ texture: Texture.WHITE, tint: '#aab8ff', alpha: 0.15 + 0.5 * nearness });
    return { sprite: this.addChild(sprite), nearness, x: Math.random(), y: Math.random() };
  });

  drift({ width, height }: Size, wind: number, seconds: number): void {
    for (const mote of this.motes) {
      const speed = wind * mote.nearness * 0.5;
      mote.x = wrapped(mote.x + (speed * seconds) / width, 1);
      mote.sprite.position.set(mote.x * width, mote.y * height);
      mote.sprite.setSize(1.5 + Math.abs(speed) * 0.08, 1.5);
    }
  }
}
