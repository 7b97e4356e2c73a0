import type { Expr } from '../ir/expr';
import type { TableRow } from '../ir/types';

/** What output nodes hand to the step and to drawing. */
export type Channel =
  | 'spawnOffset'
  | 'homeOffset'
  | 'home'
  | 'lifeSec'
  | 'birthVelocity'
  | 'birthRotation'
  | 'birthDepth'
  | 'birthDepthSpeed'
  | 'mass'
  | 'initialValue'
  | 'childCount'
  | 'minImpact'
  | 'force'
  | 'drag'
  | 'speedLimit'
  | 'velocity'
  | 'position'
  | 'depthForce'
  | 'depth'
  | 'solidPosition'
  | 'solidVelocity'
  | 'impactSpeed'
  | 'nextValue'
  | 'kill'
  | 'color'
  | 'alpha'
  | 'scale'
  | 'rotation'
  | 'stretchSec'
  | 'pivot'
  | 'seenAt'
  | 'seenScale'
  | 'seenAlpha'
  | 'frame'
  | 'mapping'
  | 'dissolve'
  | 'edge'
  | 'noiseOffset'
  | 'noiseSize'
  | 'ribbonSec'
  | 'ribbonWidth'
  | 'ribbonColor'
  | 'ribbonInherits'
  | 'ribbonSoftness'
  | 'ribbonRepeat'
  | 'ribbonScroll';

/** The moment of a parent's at which children are born. */
export type Trigger = 'death' | 'birth' | 'collision' | 'path';

export interface RibbonChoices {
  readonly segments: number;
  readonly showsSprite: boolean;
  readonly isTextured: boolean;
  /** Even in a system in local space. */
  readonly isInWorld: boolean;
}

/** What an output node hands over that is not a value. */
export interface Detail {
  /** A solid's place in the order. */
  readonly order?: number;
  readonly attribute?: string;
  readonly trigger?: Trigger;
  /** The gradient of a gradient map. */
  readonly ramp?: TableRow;
  readonly ribbon?: RibbonChoices;
}

export interface Contribution extends Readonly<Partial<Record<Channel, Expr>>> {
  readonly detail?: Detail;
}
