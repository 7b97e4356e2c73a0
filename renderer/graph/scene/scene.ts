import type { Diagnostic } from '#shared/compiler/diagnostic';
import type { PortRef } from '#shared/document/address';
import type { ValueType, Vec2 } from '#shared/document/values';
import { plus } from '#shared/geometry/vectors';
import type { CurveKey } from '#shared/ramps/curve';
import type { GradientStop } from '#shared/ramps/gradient';
import type { SceneNote } from '../notes/note-scene';
import type { Rect } from './geometry';

export const NODE_WIDTH_PX = 172;
export const HEADER_HEIGHT_PX = 24;
export const ROW_HEIGHT_PX = 22;
/** From a node to the one that it feeds, and between a node and the one below it. */
export const NODE_PITCH_PX = NODE_WIDTH_PX + 44;
export const NODE_GAP_PX = 16;
/** Zoomed out further, a node's rows cannot be read, so it shows a large title instead. */
export const MIN_DETAIL_SCALE = 0.58;

export type Side = 'input' | 'output';

export interface Port {
  readonly name: string;
  readonly side: Side;
  /** Undefined for a port that the catalog does not know. */
  readonly type: ValueType | undefined;
  readonly help: string;
  readonly center: Vec2;
  /** The rows that belong to the port, fields included. */
  readonly band: Rect;
  /** The output that an input is wired to. It may not exist. */
  readonly source?: PortRef;
}

export type FieldContent =
  | { readonly kind: 'number'; readonly value: number; readonly component: number; readonly unit?: string }
  | { readonly kind: 'color'; readonly rgba: readonly number[] }
  | { readonly kind: 'toggle'; readonly on: boolean }
  | { readonly kind: 'knob'; readonly knob: string }
  | { readonly kind: 'option'; readonly value: string; readonly choices: readonly string[] }
  | { readonly kind: 'curve'; readonly keys: readonly CurveKey[] }
  /** `knob` is the one that it is bound to. */
  | { readonly kind: 'gradient'; readonly stops: readonly GradientStop[]; readonly knob?: string }
  /** An option that is edited in the inspector. */
  | { readonly kind: 'summary'; readonly text: string }
  /** A value that cannot be edited: its type is wrong, or its port is unknown. */
  | { readonly kind: 'raw'; readonly text: string };

export type Field = FieldContent & {
  /** The input or the option that it shows. */
  readonly name: string;
  readonly label: string;
  readonly help: string;
  readonly rect: Rect;
};

/** A port's name where no field carries it. */
export interface Caption {
  readonly text: string;
  readonly unit?: string;
  readonly side: Side;
  readonly rect: Rect;
}

/** How a node looks, measured from its own top left corner. */
export interface NodeFace {
  readonly id: string;
  readonly kind: string;
  readonly title: string;
  readonly help: string;
  readonly height: number;
  readonly bypassed: boolean;
  readonly ports: readonly Port[];
  readonly fields: readonly Field[];
  readonly captions: readonly Caption[];
}

export interface SceneNode extends NodeFace {
  readonly at: Vec2;
  readonly selected: boolean;
  readonly problems: readonly Diagnostic[];
}

export interface SceneWire {
  readonly from: PortRef;
  readonly to: PortRef;
  readonly type: ValueType | undefined;
}

/** One system's graph as the editor shows it, in graph pixels. */
export interface Scene {
  readonly nodes: readonly SceneNode[];
  readonly wires: readonly SceneWire[];
  /** From back to front. */
  readonly notes: readonly SceneNote[];
}

/** A wire on its way: one end is at a port, and the other follows the pointer. */
export interface DraftWire {
  readonly from: Vec2;
  readonly to: Vec2;
  readonly type: ValueType | undefined;
  readonly refused: boolean;
}

/** The part of a node that a press would act on. */
export interface Hover {
  readonly node: string;
  readonly part: Port | Field;
}

/** What the pointer adds to the picture. None of it is in the document. */
export interface Overlay {
  readonly hover?: Hover;
  readonly wire?: DraftWire;
  readonly box?: Rect;
  /** The ends of the wire that the carried node would go into. */
  readonly insertion?: Pick<DraftWire, 'from' | 'to'>;
  /** Why the wire is refused, at a point of the canvas. */
  readonly tip?: { readonly text: string; readonly at: Vec2 };
}

export function nodeRect({ at, height }: Pick<SceneNode, 'at' | 'height'>): Rect {
  return { x: at[0], y: at[1], width: NODE_WIDTH_PX, height };
}

export const portPoint = (node: SceneNode, port: Port): Vec2 => plus(node.at, port.center);

export const samePort = (a: PortRef, b: PortRef): boolean => a.node === b.node && a.port === b.port;

export function worstSeverity(problems: readonly Diagnostic[]): Diagnostic['severity'] | undefined {
  return problems.some(({ severity }) => severity === 'error') ? 'error' : problems[0]?.severity;
}
