import { parseWire } from '#shared/document/address';
import { isPortsNode } from '#shared/document/graphs';
import { type Effect, type GraphNode, type Input, isKnobRef, isWire } from '#shared/document/schema';
import { valueKnob } from '#shared/document/value-knob';
import type { ValueSpec } from '#shared/document/settings';
import {
  type Literal,
  literalComponents,
  literalType,
  typeFits,
  type ValueType,
} from '#shared/document/values';
import type { NodeDefinition } from '#shared/nodes/definition';
import { shownUnit } from '../../ui/shown-unit';
import type { Rect } from './geometry';
import { rampContent } from './ramp-content';
import {
  type Caption,
  type Field,
  type FieldContent,
  HEADER_HEIGHT_PX,
  NODE_WIDTH_PX,
  type NodeFace,
  type Port,
  ROW_HEIGHT_PX,
  type Side,
} from './scene';

const PADDING_X_PX = 10;
const PADDING_Y_PX = 4;
const FIELD_GAP_PX = 2;
const COMPONENT_LABELS = ['x', 'y', 'z', 'w'];

/** What a node's look depends on beyond the node itself. */
export interface FaceContext {
  readonly knobs: Effect['knobs'];
  /** Inferred types, by `NODE.PORT`. */
  readonly outputTypes: ReadonlyMap<string, ValueType>;
  /** The outputs that wires name, by node: all that is known of an unknown kind's outputs. */
  readonly wiredOutputs: ReadonlyMap<string, ReadonlySet<string>>;
  readonly anglesInDegrees?: boolean;
}

const ON_ITS_OWN: FaceContext = { knobs: undefined, outputTypes: new Map(), wiredOutputs: new Map() };

/** Stacks a node's rows: outputs, options, then inputs. `definition` is undefined for an unknown kind. */
export function nodeFace(
  id: string,
  node: GraphNode,
  definition: NodeDefinition | undefined,
  context: FaceContext = ON_ITS_OWN,
): NodeFace {
  const rows = new Rows();

  const outputs = new Map(Object.entries(definition?.outputs ?? {}));
  for (const name of new Set([...outputs.keys(), ...(context.wiredOutputs.get(id) ?? [])])) {
    const output = outputs.get(name);
    const isKnown = output && !(definition?.problem && output.types.length > 1);
    const type = isKnown ? (context.outputTypes.get(`${id}.${name}`) ?? output.types[0]) : undefined;
    rows.port({ name, side: 'output', type, help: output?.help ?? '' }, () => rows.caption(name, 'output'));
  }

  for (const [name, spec] of Object.entries(definition?.options ?? {})) {
    const chosen = node.options?.[name] ?? spec.default;
    const ramp = rampContent(spec, chosen, context.knobs);
    if (ramp) {
      rows.fieldRow(name, spec.help, [[name, ramp]], ramp.kind === 'curve' ? 2 : 1);
      continue;
    }
    const isValid = spec.fixFor(chosen) === undefined;
    const value = isValid
      ? spec.summary(chosen)
      : typeof chosen === 'string'
        ? chosen
        : JSON.stringify(chosen);
    const content: FieldContent =
      spec.editor === 'choice'
        ? { kind: 'option', value, choices: spec.choices.map(String) }
        : { kind: 'summary', text: value };
    rows.fieldRow(name, spec.help, [[name, content]]);
  }

  const specs = new Map(Object.entries(definition?.inputs ?? {}));
  const given = new Map(Object.entries(node.in ?? {}));
  for (const name of new Set([...specs.keys(), ...given.keys()])) {
    const spec = specs.get(name);
    const input = given.get(name) ?? spec?.default;
    if (input !== undefined) addInput(rows, name, input, spec, context);
  }

  if (definition && isPortsNode(node)) rows.caption('', 'input', 'Drop a wire for a new port');

  const { ports, fields, captions, height } = rows;
  const { title = node.kind, help = '' } = definition ?? {};
  return {
    id,
    kind: node.kind,
    title,
    help,
    height,
    bypassed: node.bypass === true,
    ports,
    fields,
    captions,
  };
}

function addInput(
  rows: Rows,
  name: string,
  input: Input,
  spec: ValueSpec | undefined,
  context: FaceContext,
): void {
  const help = spec?.help ?? '';
  const type = acceptedAs(typeOf(input, context), spec);
  const port = { name, side: 'input', type: type ?? spec?.types[0], help } as const;

  if (isWire(input)) {
    rows.port({ ...port, source: parseWire(input) }, () => rows.caption(name, 'input'));
  } else if (isKnobRef(input)) {
    rows.port(port, () => rows.fieldRow(name, help, [[name, { kind: 'knob', knob: input.knob }]]));
  } else if (spec && type) {
    rows.port(port, () => addLiteral(rows, name, input, type, spec, context));
  } else {
    rows.port(port, () => rows.fieldRow(name, help, [[name, { kind: 'raw', text: JSON.stringify(input) }]]));
  }
}

function addLiteral(
  rows: Rows,
  name: string,
  literal: Literal,
  type: ValueType,
  { help, unit: storedUnit }: ValueSpec,
  { anglesInDegrees = false }: FaceContext,
): void {
  const { name: unit, toShown } = shownUnit(storedUnit, anglesInDegrees);
  const components = literalComponents(literal).map(toShown);
  const [first = 0] = components;
  switch (type) {
    case 'f32':
      return rows.fieldRow(name, help, [[name, { kind: 'number', value: first, component: 0, unit }]]);
    case 'bool':
      return rows.fieldRow(name, help, [[name, { kind: 'toggle', on: first !== 0 }]]);
    case 'color':
      return rows.fieldRow(name, help, [[name, { kind: 'color', rgba: components }]]);
    case 'vec2':
    case 'vec4': {
      const cells = components.map((value, component): Cell => [
        COMPONENT_LABELS[component] ?? '',
        { kind: 'number', value, component },
      ]);
      rows.caption(name, 'input', unit);
      for (let start = 0; start < cells.length; start += 2)
        rows.fieldRow(name, help, cells.slice(start, start + 2));
    }
  }
}

function typeOf(input: Input, { outputTypes, knobs }: FaceContext): ValueType | undefined {
  if (isWire(input)) return outputTypes.get(input.from);
  return isKnobRef(input) ? valueKnob(knobs, input.knob)?.type : literalType(input);
}

function acceptedAs(given: ValueType | undefined, spec: ValueSpec | undefined): ValueType | undefined {
  if (!given || !spec) return undefined;
  return spec.types.includes(given) ? given : spec.types.find((wanted) => typeFits(given, wanted));
}

type Cell = readonly [label: string, content: FieldContent];

/** Collects a node's parts from top to bottom. */
class Rows {
  readonly ports: Port[] = [];
  readonly fields: Field[] = [];
  readonly captions: Caption[] = [];
  private top = HEADER_HEIGHT_PX + PADDING_Y_PX;

  get height(): number {
    return this.top + PADDING_Y_PX;
  }

  /** Puts a port beside the first of the rows that `addRows` adds. */
  port(port: Omit<Port, 'center' | 'band'>, addRows: () => void): void {
    const y = this.top;
    addRows();
    this.ports.push({
      ...port,
      center: [port.side === 'input' ? 0 : NODE_WIDTH_PX, y + ROW_HEIGHT_PX / 2],
      band: { x: 0, y, width: NODE_WIDTH_PX, height: this.top - y },
    });
  }

  caption(text: string, side: Side, unit?: string): void {
    this.captions.push({ text, side, unit, rect: this.nextRow() });
  }

  fieldRow(name: string, help: string, cells: readonly Cell[], rowCount = 1): void {
    const row = this.nextRow(rowCount);
    const pitch = (row.width + FIELD_GAP_PX) / cells.length;
    cells.forEach(([label, content], index) => {
      const rect = { ...row, x: row.x + index * pitch, width: pitch - FIELD_GAP_PX };
      this.fields.push({ ...content, name, label, help, rect });
    });
  }

  private nextRow(rowCount = 1): Rect {
    const y = this.top + FIELD_GAP_PX / 2;
    this.top += rowCount * ROW_HEIGHT_PX;
    return {
      x: PADDING_X_PX,
      y,
      width: NODE_WIDTH_PX - 2 * PADDING_X_PX,
      height: rowCount * ROW_HEIGHT_PX - FIELD_GAP_PX,
    };
  }
}
