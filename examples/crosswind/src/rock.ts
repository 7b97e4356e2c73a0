import { Graphics, type PointData, type Size } from 'pixi.js';
import { between, wrapped } from './maths';

const CORNERS = 9;

export class Rock extends Graphics {
  readonly radius = between(20, 44);
  private readonly velocity = { x: between(-30, 30), y: between(-30, 30) };
  private readonly spinRadPerSec = between(-0.6, 0.6);

  /** It fades in, well away from the ship. */
  constructor({ width, height }: Size, ship: PointData) {
    super({ x: wrapped(ship.x + between(0.25, 0.75) * width, width), y: between(0, height), alpha: 0 });
    const { radius } = this;
    const outline = Array.from({ length: CORNERS }, (_, corner) => {
      const [angle, reach] = [(corner / CORNERS) * 2 * Math.PI, radius * between(0.8, 1.1)];
      return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
    });
    this.poly(outline).fill('#2b2f57').stroke({ color: '#6f78b8', width: 2, join: 'round' });
    this.circle(radius * 0.25, -radius * 0.2, radius * 0.22).fill('#20234a');
    this.circle(-radius * 0.35, radius * 0.25, radius * 0.13).fill('#20234a');
  }

  drift({ width, height }: Size, wind: number, seconds: number): void {
    this.x = wrapped(this.x + (this.velocity.x + wind / 10) * seconds, width, this.radius);
    this.y = wrapped(this.y + this.velocity.y * seconds, height, this.radius);
    this.rotation += this.spinRadPerSec * seconds;
    this.alpha = Math.min(this.alpha + 2 * seconds, 1);
  }

  touches({ x, y }: PointData, reach: number): boolean {
    return Math.hypot(x - this.x, y - this.y) < this.radius + reach;
  }
}
