import { Graphics, type PointData } from 'pixi.js';

const SPEED_PX_PER_SEC = 230;
const TURN_RAD_PER_SEC = 3.2;
const RELOAD_SEC = 0.45;

/** It points along its own x axis, and never stops. */
export class Ship extends Graphics {
  static readonly NOZZLE = { x: -13, y: 0 };
  private reloadSec = 0;

  constructor(position: PointData) {
    super({ position });
    this.poly([6, 0, -17, 17, -10, 0, -17, -17]).fill('#ff6b6b');
    this.poly([24, 0, 2, 7, -13, 5, -13, -5, 2, -7]).fill('#eef1ff');
    this.ellipse(6, 0, 6, 2.6).fill('#27407a');
  }

  fly(goal: PointData, wind: number, seconds: number): void {
    const off = Math.atan2(goal.y - this.y, goal.x - this.x) - this.rotation;
    const shortest = Math.atan2(Math.sin(off), Math.cos(off));
    this.rotation += Math.sign(shortest) * Math.min(Math.abs(shortest), TURN_RAD_PER_SEC * seconds);
    this.x += (Math.cos(this.rotation) * SPEED_PX_PER_SEC + wind / 8) * seconds;
    this.y += Math.sin(this.rotation) * SPEED_PX_PER_SEC * seconds;
  }

  /** True when it is time for a shot. */
  reload(seconds: number): boolean {
    this.reloadSec -= seconds;
    if (this.reloadSec > 0) return false;
    this.reloadSec = RELOAD_SEC;
    return true;
  }
}
