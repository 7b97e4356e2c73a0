import type { GraphNode } from '../document/schema';
import { present } from '../lookup';
import { ATTRIBUTE_NODES } from './attributes';
import { CHILD_NODES } from './children';
import type { NodeDefinition } from './definition';
import { DEPTH_NODES } from './depth';
import { DRAWN_SHAPE_NODES } from './drawn-shapes';
import { FIELD_NODES } from './fields';
import { GENERATOR_NODES } from './generators';
import { HOME_NODES } from './home';
import { INPUT_NODES } from './inputs';
import { LAUNCH_NODES } from './launch';
import { LIST_NODES } from './lists';
import { MASK_SHAPE_NODES } from './mask-shapes';
import { MATERIAL_NODES } from './materials';
import { MATH_NODES } from './math';
import { MOTION_NODES } from './motion';
import { NEIGHBOUR_NODES } from './neighbours';
import { optionValues } from './options';
import { OUTPUT_NODES } from './outputs';
import { POINTER_NODES } from './pointer';
import { RAMP_NODES } from './ramps';
import { RIBBON_NODES } from './ribbons';
import { SHAPE_NODES } from './shapes';
import { SOLID_NODES } from './solids';

const FAMILIES = [
  OUTPUT_NODES,
  MATERIAL_NODES,
  MOTION_NODES,
  SOLID_NODES,
  CHILD_NODES,
  ATTRIBUTE_NODES,
  SHAPE_NODES,
  DRAWN_SHAPE_NODES,
  MASK_SHAPE_NODES,
  LAUNCH_NODES,
  GENERATOR_NODES,
  RAMP_NODES,
  LIST_NODES,
  FIELD_NODES,
  HOME_NODES,
  POINTER_NODES,
  INPUT_NODES,
  RIBBON_NODES,
  DEPTH_NODES,
  NEIGHBOUR_NODES,
  MATH_NODES,
];

export type BuiltInNode = (typeof FAMILIES)[number][number];
export type Catalog = ReadonlyMap<string, NodeDefinition>;

/** Every kind of node. The compiler, the editor and the node reference all come from this. */
export const CATALOG: Catalog = new Map(FAMILIES.flat().map((definition) => [definition.kind, definition]));

/** What this very node is, with the ports that its options give it. Undefined for an unknown kind. */
export function definitionOf(
  node: Pick<GraphNode, 'kind' | 'options'> | undefined,
  catalog = CATALOG,
): NodeDefinition | undefined {
  const definition = node && catalog.get(node.kind);
  if (definition?.role !== 'value' || !definition.vary) return definition;
  return { ...definition, ...definition.vary(optionValues(definition.options, node?.options)) };
}

/** A node with one option already chosen, such as the sine among the functions of one value. */
export type Preset = NodeDefinition & { readonly chosen?: Readonly<Record<string, unknown>> };

export function presetsOf({ kind, options, vary }: NodeDefinition): Preset[] {
  const choosable = vary ? Object.entries(options).filter(([, { editor }]) => editor === 'choice') : [];
  return choosable.flatMap(([name, { choices }]) =>
    choices.map((choice) => {
      const chosen = { [name]: choice };
      return { ...present(definitionOf({ kind, options: chosen }), 'a definition'), chosen };
    }),
  );
}
