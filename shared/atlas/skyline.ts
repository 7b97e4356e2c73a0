import type { Vec2 } from '../document/values';

/** One way in which a rectangle can lie. */
export interface Pose {
  readonly item: number;
  readonly width: number;
  readonly height: number;
  readonly isTurned: boolean;
}

export interface Placement extends Pose {
  readonly at: Vec2;
}

/** Finds the first pose in a list that fits a gap. Each node of its tree knows the least width and height below it. */
export class Waiting {
  private readonly leaves: number;
  private readonly widths: Float64Array;
  private readonly heights: Float64Array;
  private readonly placesOfItem = new Map<number, number[]>();

  constructor(private readonly poses: readonly Pose[]) {
    this.leaves = 2 ** Math.ceil(Math.log2(Math.max(poses.length, 1)));
    this.widths = new Float64Array(2 * this.leaves).fill(Infinity);
    this.heights = new Float64Array(2 * this.leaves).fill(Infinity);
    poses.forEach(({ item, width, height }, place) => {
      this.set(place, width, height);
      this.placesOfItem.set(item, [...(this.placesOfItem.get(item) ?? []), place]);
    });
  }

  get isEmpty(): boolean {
    return this.widths[1] === Infinity;
  }

  /** The item then waits no longer, in any pose. */
  take(width: number, height: number): Pose | undefined {
    const pose = this.firstUnder(1, width, height);
    for (const place of this.placesOfItem.get(pose?.item ?? -1) ?? []) this.set(place, Infinity, Infinity);
    return pose;
  }

  private firstUnder(node: number, width: number, height: number): Pose | undefined {
    if ((this.widths[node] ?? Infinity) > width || (this.heights[node] ?? Infinity) > height)
      return undefined;
    if (node >= this.leaves) return this.poses[node - this.leaves];
    return this.firstUnder(2 * node, width, height) ?? this.firstUnder(2 * node + 1, width, height);
  }

  private set(place: number, width: number, height: number): void {
    const { widths, heights } = this;
    widths[this.leaves + place] = width;
    heights[this.leaves + place] = height;
    for (let node = (this.leaves + place) >> 1; node >= 1; node >>= 1) {
      widths[node] = Math.min(widths[2 * node] ?? Infinity, widths[2 * node + 1] ?? Infinity);
      heights[node] = Math.min(heights[2 * node] ?? Infinity, heights[2 * node + 1] ?? Infinity);
    }
  }
}

interface Ledge {
  x: number;
  y: number;
  width: number;
}

/**
 * Fills a page from the top: the highest ledge takes the first waiting pose that fits it, and is given up if none
 * does. Unlike a search of all free rectangles, it takes time in step with the number placed.
 */
export function fillPage(waiting: Waiting, [width, height]: Vec2): Placement[] {
  const ledges: Ledge[] = [{ x: 0, y: 0, width }];
  const placed: Placement[] = [];
  while (!waiting.isEmpty) {
    const ledge = ledges.reduce((highest, each) => (each.y < highest.y ? each : highest));
    if (ledge.y >= height) break;
    const index = ledges.indexOf(ledge);
    const [left, right] = [ledges[index - 1]?.y ?? height, ledges[index + 1]?.y ?? height];
    const pose = waiting.take(ledge.width, height - ledge.y);
    if (pose) {
      // Against the deeper neighbour, which leaves the rest beside the one that it can merge with sooner.
      const x = left >= right ? ledge.x : ledge.x + ledge.width - pose.width;
      placed.push({ ...pose, at: [x, ledge.y] });
      ledges.splice(left >= right ? index : index + 1, 0, { x, y: ledge.y + pose.height, width: pose.width });
      ledge.width -= pose.width;
      if (left >= right) ledge.x += pose.width;
    } else {
      ledge.y = Math.min(left, right);
    }
    mergeLedges(ledges);
  }
  return placed;
}

function mergeLedges(ledges: Ledge[]): void {
  let kept = 0;
  for (const ledge of ledges) {
    const last = ledges[kept - 1];
    if (last?.y === ledge.y) last.width += ledge.width;
    else if (ledge.width > 0) ledges[kept++] = ledge;
  }
  ledges.length = kept;
}
