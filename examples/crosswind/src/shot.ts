import { type Container, Graphics } from 'pixi.js';

const SPEED_PX_PER_SEC = 620;

export class Shot extends Graphics {
  private lifeSec = 0.55;

  constructor({ position, rotation }: Container) {
    super({ position, rotation });
    this.roundRect(0, -1.5, 18, 3, 1.5).fill('#ffe9a8');
  }

  fly(seconds: number): void {
    this.x += Math.cos(this.rotation) * SPEED_PX_PER_SEC * seconds;
    this.y += Math.sin(this.rotation) * SPEED_PX_PER_SEC * seconds;
    this.lifeSec -= seconds;
    if (this.lifeSec <= 0) this.destroy();
  }
}
