import type { NodeDefinition } from './definition';
import { FIELD_NODES } from './fields';
import { GENERATOR_NODES } from './generators';
import { INPUT_NODES } from './inputs';
import { MATH_NODES } from './math';
import { OUTPUT_NODES } from './outputs';
import { RAMP_NODES } from './ramps';
import { SHAPE_NODES } from './shapes';

const FAMILIES = [
  OUTPUT_NODES,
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
