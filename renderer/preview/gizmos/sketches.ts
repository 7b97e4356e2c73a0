import type { Literal, Vec2 } from '#shared/document/values';
import { closeLoop } from '#shared/geometry/polyline';
import { angleOf, between, distance, lengthOf, minus, plus, polar, times } from '#shared/geometry/vectors';
import type { Gizmo, Hatching } from '#shared/nodes/gizmos';
import { TURN } from '#shared/nodes/shape-parts';
import { type Grain, type Line, roundPair, roundTo } from './figure';
import { pairOf } from './frame';
import { arcOf, arrow, boxOf, guide, HATCH, hatch, outline } from './lines';

/** A velocity is drawn as the way that it covers in half a second, and so is what a force gives in that time. */
export const REACH_SEC = 0.5;
const PX_PER_FORCE = REACH_SEC ** 2;
const ENDLESS_PX = 20_000;
/** How far from its point the handle of a direction lies. */
const LEVER_PX = 60;
const MOST_LATTICE_SIDE = 32;
const ORIGIN: Vec2 = [0, 0];

/** A handle in the gizmo's own coordinates. It is offered only if all its `ports` can be set. */
export interface Grip {
  readonly label: string;
  readonly at: Vec2;
  readonly look: 'place' | 'size';
  readonly ports: readonly string[];
  /** A value for each of the ports. */
  valuesAt(place: Vec2, grain: Grain): readonly Literal[];
}

export interface Sketch {
  readonly lines: readonly Line[];
  readonly grips: readonly Grip[];
}

/** What a node's inputs and options are now. */
export interface NodeValues {
  components(port: string): readonly number[];
  unit(port: string): string | undefined;
  readonly options: Readonly<Record<string, unknown>>;
  /** Of the image of a `texture` or `text` gizmo, when its `size` is 1. */
  imageShape(gizmo: Gizmo & { draw: 'texture' | 'text' }): Vec2 | undefined;
}

/** From 0 to half a turn. */
const angleBetween = (aRad: number, bRad: number): number => Math.acos(Math.cos(aRad - bRad));

/** Turns each kind of gizmo into lines and grips. */
export class Sketcher {
  constructor(private readonly values: NodeValues) {}

  sketch(gizmo: Exclude<Gizmo, { draw: 'points' }>): Sketch {
    switch (gizmo.draw) {
      case 'point':
        return this.marks(gizmo.at);
      case 'segment':
        return {
          lines: [outline([this.pair(gizmo.from), this.pair(gizmo.to)])],
          grips: [this.place(gizmo.from), this.place(gizmo.to)],
        };
      case 'circle':
        return this.circle(gizmo);
      case 'arc':
        return this.arc(gizmo);
      case 'box':
        return this.box(gizmo);
      case 'corners':
        return this.corners(gizmo);
      case 'line':
        return this.endless(gizmo.through, gizmo.direction, false);
      case 'plane':
        return this.endless(gizmo.through, gizmo.normal, true);
      case 'arrow':
        return this.arrow(gizmo);
      case 'push':
        return this.push(gizmo);
      case 'cone':
        return this.cone(gizmo);
      case 'texture':
      case 'text':
        return this.image(gizmo);
    }
  }

  /** A dot at a place, and its grip. */
  marks(port: string | undefined): Sketch {
    return port === undefined
      ? { lines: [], grips: [] }
      : { lines: [{ points: [this.pair(port)], look: 'dots' }], grips: [this.place(port)] };
  }

  pair(port: string | undefined): Vec2 {
    return port === undefined ? ORIGIN : pairOf(this.values.components(port));
  }

  number(port: string): number {
    return this.pair(port)[0];
  }

  private place(port: string): Grip {
    return {
      label: port,
      at: this.pair(port),
      look: 'place',
      ports: [port],
      valuesAt: (place, grain) => [roundPair(place, grain)],
    };
  }

  private grip(port: string, at: Vec2, valueAt: (place: Vec2, grain: Grain) => Literal): Grip {
    return {
      label: port,
      at,
      look: 'size',
      ports: [port],
      valuesAt: (place, grain) => [valueAt(place, grain)],
    };
  }

  /** Sets a number by how far it is from `center`. */
  private reach(port: string, center: Vec2, angleRad: number, pxPerUnit = 1): Grip {
    const value = this.number(port);
    return this.grip(port, plus(center, polar(angleRad, value * pxPerUnit)), (place, { stepPx }) =>
      roundTo(((value < 0 ? -1 : 1) * distance(center, place)) / pxPerUnit, stepPx),
    );
  }

  private turn(port: string, radius: number): Grip {
    return this.grip(port, polar(this.number(port), radius), (place, { stepRad }) =>
      roundTo(angleOf(place), stepRad),
    );
  }

  /** Turns a vector whose length plays no part, and keeps that length. */
  private aim(port: string, from: Vec2, middleRad: number, leverPx: number): Grip {
    return this.grip(port, plus(from, polar(middleRad, leverPx)), (place, { stepRad }) => {
      const aimed = polar(roundTo(angleOf(minus(place, from)), stepRad), lengthOf(this.pair(port)) || 1);
      return aimed.map((part) => roundTo(part, 1e-4));
    });
  }

  private spread(port: string, middleRad: number, radius: number): Grip {
    return this.grip(port, polar(middleRad + this.number(port) / 2, radius), (place, { stepRad }) =>
      roundTo(2 * angleBetween(angleOf(times(place, Math.sign(radius) || 1)), middleRad), stepRad),
    );
  }

  private hatched(loop: readonly Vec2[], hatching: Hatching | undefined): Line[] {
    const isOutside = hatching && this.values.options[hatching.option] === hatching.outsideIf;
    return [outline(loop), ...(hatching ? hatch(loop, isOutside ? 'left' : 'right') : [])];
  }

  private circle({ center, radius, hatch: hatching }: Gizmo & { draw: 'circle' }): Sketch {
    const [middle, marks] = [this.pair(center), this.marks(center)];
    return {
      lines: [...this.hatched(arcOf(middle, this.number(radius)), hatching), ...marks.lines],
      grips: [this.reach(radius, middle, 0), ...marks.grips],
    };
  }

  private arc({ radius, angle, spread }: Gizmo & { draw: 'arc' }): Sketch {
    const [radiusPx, middleRad] = [this.number(radius), this.number(angle)];
    const leverPx = Math.abs(radiusPx) + LEVER_PX / 2;
    return {
      lines: [
        outline(arcOf(ORIGIN, radiusPx, middleRad, spread === undefined ? TURN : this.number(spread))),
        guide(ORIGIN, polar(middleRad, leverPx)),
      ],
      grips: [
        ...(spread === undefined ? [] : [this.spread(spread, middleRad, radiusPx)]),
        this.reach(radius, ORIGIN, middleRad),
        this.turn(angle, leverPx),
      ],
    };
  }

  private box({ size, counts }: Gizmo & { draw: 'box' }): Sketch {
    const sides = this.pair(size);
    const grips = [
      this.grip(size, times(sides, 0.5), ([x, y], grain) =>
        roundPair([2 * Math.abs(x), 2 * Math.abs(y)], grain),
      ),
    ];
    const columnsAndRows = counts?.map((port) => Math.max(Math.round(this.number(port)), 1));
    if (!columnsAndRows || columnsAndRows.some((count) => count > MOST_LATTICE_SIDE))
      return { lines: [outline(boxOf(ORIGIN, sides))], grips };
    const [xs = [], ys = []] = columnsAndRows.map((count, axis) =>
      Array.from(
        { length: count },
        (_, at) => ((at - (count - 1) / 2) / Math.max(count - 1, 1)) * (sides[axis] ?? 0),
      ),
    );
    const points = ys.flatMap((y) => xs.map((x): Vec2 => [x, y]));
    return { lines: [guide(...boxOf(ORIGIN, sides)), { points, look: 'dots' }], grips };
  }

  private corners({ min, max, hatch: hatching }: Gizmo & { draw: 'corners' }): Sketch {
    const [low, high] = [this.pair(min), this.pair(max)];
    const middle = between(low, high, 0.5);
    const whole: Grip = {
      label: 'center',
      at: middle,
      look: 'place',
      ports: [min, max],
      valuesAt: (place, grain) =>
        [low, high].map((corner) =>
          plus(corner, roundPair(minus(place, middle), grain)).map((px) => roundTo(px, 1e-6)),
        ),
    };
    return {
      lines: this.hatched(boxOf(middle, minus(high, low)), hatching),
      grips: [{ ...this.place(min), look: 'size' }, { ...this.place(max), look: 'size' }, whole],
    };
  }

  private endless(through: string, vector: string, isPlane: boolean): Sketch {
    const [point, vectorRad] = [this.pair(through), angleOf(this.pair(vector))];
    const stretch = (reachPx: number): Vec2[] =>
      [-reachPx, reachPx].map((px) => plus(point, polar(vectorRad + (isPlane ? TURN / 4 : 0), px)));
    const behind = isPlane ? hatch(stretch((HATCH.most * HATCH.gapPx) / 2), 'right') : [];
    const aim = this.aim(vector, point, vectorRad, LEVER_PX);
    return {
      lines: [outline(stretch(ENDLESS_PX)), ...behind, arrow(point, aim.at)],
      grips: [aim, this.place(through)],
    };
  }

  private arrow({ vector, from }: Gizmo & { draw: 'arrow' }): Sketch {
    const pxPerUnit = this.values.unit(vector) === 'px/s' ? REACH_SEC : PX_PER_FORCE;
    const tail = this.pair(from);
    const tip = plus(tail, times(this.pair(vector), pxPerUnit));
    const grip = this.grip(vector, tip, (place, grain) =>
      roundPair(times(minus(place, tail), 1 / pxPerUnit), grain),
    );
    return { lines: [arrow(tail, tip)], grips: [grip] };
  }

  private push({ angle, strength }: Gizmo & { draw: 'push' }): Sketch {
    const tip = this.reach(strength, ORIGIN, this.number(angle), PX_PER_FORCE);
    const turn = this.turn(angle, lengthOf(tip.at) + LEVER_PX / 2);
    return { lines: [guide(ORIGIN, turn.at), arrow(ORIGIN, tip.at)], grips: [tip, turn] };
  }

  private cone({ direction, spread, speeds }: Gizmo & { draw: 'cone' }): Sketch {
    const middleRad = lengthOf(this.pair(direction)) > 0 ? angleOf(this.pair(direction)) : -TURN / 4;
    const [nearPx = 0, farPx = 0] = speeds.map((port) => this.number(port) * REACH_SEC);
    const [near = [], far = []] = [nearPx, farPx].map((px) =>
      arcOf(ORIGIN, px, middleRad, this.number(spread)),
    );
    const aim = this.aim(direction, ORIGIN, middleRad, Math.max(nearPx, farPx, 0) + LEVER_PX / 2);
    const isWhole = this.number(spread) >= TURN - 0.01;
    const sides = [near[0], near.at(-1)].map((corner = ORIGIN) => guide(ORIGIN, corner));
    return {
      lines: [
        ...(isWhole
          ? [outline(near), outline(far)]
          : [outline(closeLoop([...near, ...far.toReversed()])), ...sides]),
        guide(ORIGIN, aim.at),
      ],
      grips: [
        this.spread(spread, middleRad, farPx),
        ...speeds.map((port) => this.reach(port, ORIGIN, middleRad, REACH_SEC)),
        aim,
      ],
    };
  }

  private image(gizmo: Gizmo & { draw: 'texture' | 'text' }): Sketch {
    const [center, marks, shape] = [
      this.pair(gizmo.offset),
      this.marks(gizmo.offset),
      this.values.imageShape(gizmo),
    ];
    if (!shape) return marks;
    return {
      lines: [outline(boxOf(center, times(shape, this.number(gizmo.size)))), ...marks.lines],
      grips: [this.reach(gizmo.size, center, angleOf(shape), lengthOf(shape) / 2), ...marks.grips],
    };
  }
}
