import type { GraphNode, Input, Wire } from '../../document/schema';
import type { Literal, ValueType } from '../../document/values';
import type { Say } from '../remarks';
import type { SourceNode } from './project';

/** What the nodes of one system have in common. */
export interface SystemFacts {
  /** See `batchOf`. */
  readonly batch: number | undefined;
  readonly ridesPath: boolean;
  /** The inputs and the image of the mask that replaces its spawn position. */
  readonly mask?: { readonly image: string; readonly width: number; readonly offset?: Literal };
}

/** One of Pylinka's nodes, while it is being written as ours. */
export interface Site {
  readonly node: SourceNode;
  readonly system: SystemFacts;
  /** It is muted, or Pylinka takes no notice of it. All that it adds is bypassed. */
  readonly isIdle: boolean;
  /** The system's outputs that have an effect, in the order in which Pylinka applies them. */
  readonly outputs: readonly SourceNode[];
  /** The running nodes that it is wired into. */
  readonly readers: readonly SourceNode[];
  /** Adds one of our nodes. Without an `id`, it is the one that stands for this node. */
  add(
    kind: string,
    inputs?: Record<string, Input | undefined>,
    options?: Record<string, unknown>,
    id?: string,
  ): Wire;
  /** Our node behind a wire, or the first that runs of a kind. */
  written(from: Input | { readonly kind: string }): GraphNode | undefined;
  /** The running node that is wired into a port. */
  sourceOf(port: string): SourceNode | undefined;
  /** Whether the node that is wired into a port feeds nothing else. */
  isOnlyReader(port: string): boolean;
  /** Whether a node of this kind leads to it. */
  reads(kind: string): boolean;
  /** A literal, or the value at which a knob stands. */
  valueOf(input: Input): Literal | undefined;
  option(name: string): string | undefined;
  /** The first is the default. */
  choice<const Choice extends string>(name: string, choices: readonly [Choice, ...Choice[]]): Choice;
  /** Takes the rest of a sentence that starts with the node's name. An idle node says nothing. */
  readonly say: Say;
  /** Notes that the node has a place in the world's own coordinates. */
  usesWorld(): void;
}

export interface Kind<Port extends string = string> {
  /** Each port with Pylinka's default, which also gives its type. */
  readonly inputs: Readonly<Record<Port, Literal>>;
  /** The type of its one output. An output node has none. */
  readonly gives?: ValueType;
  /** A value that needs a living particle is of the `step`. An output is of the stage in which it runs. */
  readonly stage?: 'birth' | 'step';
  /** An output of which a system may have several. */
  readonly repeats?: boolean;
  /** Gives what stands for its output. */
  write(inputs: Record<Port, Input>, site: Site): Input | undefined;
}

export type Kinds = Readonly<Record<string, Kind>>;
type Traits = Pick<Kind, 'gives' | 'stage' | 'repeats'>;

export const kind = <Port extends string>(
  traits: Traits,
  inputs: Kind<Port>['inputs'],
  write: Kind<Port>['write'],
): Kind => ({ ...traits, inputs, write });

/** A kind that one of ours matches port for port. */
export const same = (
  traits: Traits,
  ours: string,
  inputs: Kind['inputs'] = {},
  options?: Record<string, unknown>,
): Kind => kind(traits, inputs, (given, site) => site.add(ours, given, options));

export const NUMBER = { gives: 'f32' } as const;
export const PAIR = { gives: 'vec2' } as const;
export const LIVING = { stage: 'step' } as const;

/** For nodes with the option `space`. */
export function spaceOf(site: Site): 'world' | 'emitter' {
  const space = site.choice('space', ['world', 'emitter']);
  if (space === 'world') site.usesWorld();
  return space;
}

/** Whole births a step, where Pylinka's numbering starts again in each step and ours does not. */
export function batchSize({ system: { batch }, say }: Site): number | undefined {
  if (batch === undefined) return undefined;
  const size = Math.max(Math.round(batch), 1);
  if (batch > 1 && size !== batch)
    say(`counts births in runs of ${size}. In Pylinka a run is the births of one step, which vary.`);
  return size;
}
