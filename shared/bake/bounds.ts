/** A box in the effect's pixels, which grows to hold what it is given. */
export class Bounds {
  left = Infinity;
  right = -Infinity;
  top = Infinity;
  bottom = -Infinity;

  get isEmpty(): boolean {
    return this.left > this.right;
  }

  get width(): number {
    return this.right - this.left;
  }

  get height(): number {
    return this.bottom - this.top;
  }

  include(x: number, y: number, reachX = 0, reachY = reachX): this {
    this.left = Math.min(this.left, x - reachX);
    this.right = Math.max(this.right, x + reachX);
    this.top = Math.min(this.top, y - reachY);
    this.bottom = Math.max(this.bottom, y + reachY);
    return this;
  }

  includeAll({ left, right, top, bottom, isEmpty }: Bounds, marginPx = 0): this {
    return isEmpty ? this : this.include(left, top, marginPx).include(right, bottom, marginPx);
  }

  /** Gives up what lies outside `limit`, which it must overlap. */
  keepWithin(limit: Bounds): this {
    this.left = Math.max(this.left, limit.left);
    this.right = Math.min(this.right, limit.right);
    this.top = Math.max(this.top, limit.top);
    this.bottom = Math.min(this.bottom, limit.bottom);
    return this;
  }
}
