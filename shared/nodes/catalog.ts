import { ATTRIBUTE_NODES } from './attributes';
import { CHILD_NODES } from './children';
import type { NodeDefinition } from './definition';
import { FIELD_NODES } from './fields';
import { GENERATOR_NODES } from './generators';
import { INPUT_NODES } from './inputs';
import { MATH_NODES } from './math';
import { MOTION_NODES } from './motion';
import { OUTPUT_NODES } from './outputs';
import { RAMP_NODES } from './ramps';
import { SHAPE_NODES } from './shapes';
import { SOLID_NODES } from './solids';

const FAMILIES = [
  OUTPUT_NODES,
  MOTION_NODES,
  SOLID_NODES,
  CHILD_NODES,
  ATTRIBUTE_NODES,
  SHAPE_NODES,
  GENERATOR_NODES,
  RAMP_NODES,
  FIELD_NODES,
  INPUT_NODES,
  MATH_NODES,
];

/** Every kind of node. The compiler, the editor and the node reference all come from this. */
export const CATALOG: ReadonlyMap<string, NodeDefinition> = new Map(
  FAMILIES.flat().map((definition) => [definition.kind, definition]),
);
