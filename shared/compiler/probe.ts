import type { Effect, System } from '../document/schema';
import type { Vec2 } from '../document/values';
import { constant, type Expr, stepInput, tweakable } from '../ir/expr';
import { add, div, max, mul } from '../ir/ops';
import { expressionsUnder } from '../ir/listing';
import { substituter } from '../ir/traverse';
import { type ValueSource, widthOf } from '../ir/types';
import type { Channel } from '../nodes/contribution';
import { LIGHTEST } from './behaviour';
import { buildGraph, type BuiltGraph } from './build-graph';
import { Reporter } from './diagnostic';
import { planFloats, TableBuilder } from './hoist';
import { HOME } from './layout';
import { EMITTER_VELOCITY, evaluatorAt, ONE, STEP_END_SEC, STEP_SEC, ZERO, ZERO_VEC2 } from './moment';
import { savedComponents } from '../engine/value-sources';
import { createInputs, INPUT_OFFSETS } from './plan-inputs';
import { ValueMachine } from './value-machine';

/** The instant at which a graph is probed. */
export interface Instant {
  readonly knobs: Effect['knobs'];
  readonly step: number;
  readonly stepRate: number;
  readonly seed: number;
  /** In the world: where the emitter is, and where it was a step before. */
  readonly emitter: Vec2;
  readonly previousEmitter: Vec2;
}

/** Works an expression out. `place` is where the probing particle is, or what stands in for a node's output. */
export type Reading = (instant: Instant, place?: Vec2) => readonly number[];

const PLACE_SOURCE: ValueSource = { kind: 'literal', components: [0, 0] };
const PLACE = tweakable('vec2', PLACE_SOURCE);

/**
 * Asks a system's graph for values without playing it. It runs the nodes' own IR on the host, for the
 * first particle that the system gives birth to, at rest and half way through its life.
 */
export class Probe {
  readonly graph: BuiltGraph;
  private readonly readings = new Map<Expr, Reading>();
  private readonly bound: (expr: Expr) => Expr;

  /** `system` is as it is compiled. Faulty inputs take their defaults. */
  constructor(system: System, knobs: Effect['knobs']) {
    this.graph = buildGraph(system, knobs, new Reporter());
    const newborn = {
      number: constant('u32', 1),
      spawnIndex: constant('u32', 0),
      spawnCount: constant('u32', 1),
      timeSec: STEP_END_SEC,
      stepSec: STEP_SEC,
      emitter: stepInput('emitter'),
      emitterVelocity: EMITTER_VELOCITY,
      position: PLACE,
      velocity: ZERO_VEC2,
      depth: ZERO,
      depthSpeed: ZERO,
      impactSpeed: ZERO,
      behindSec: ZERO,
    };
    const atBirth = evaluatorAt({
      ...newborn,
      mass: ONE,
      ageSec: ZERO,
      lifeSec: ONE,
      attribute: ({ type }) => constant(type, 0),
    });
    const lifeSec = atBirth(this.all('lifeSec')[0] ?? ONE);
    this.bound = evaluatorAt({
      ...newborn,
      mass: atBirth(this.mass),
      ageSec: mul(lifeSec, 0.5),
      lifeSec,
      attribute: (attribute) => {
        const { label, type } = attribute;
        const [offset = ZERO_VEC2] = [...this.all('homeOffset'), ...this.all('spawnOffset')];
        if (attribute === HOME) return add(newborn.emitter, atBirth(offset));
        const given = this.graph.outputs.find(
          ({ contribution: { detail, initialValue } }) =>
            initialValue?.type === type && detail?.attribute === label,
        )?.contribution.initialValue;
        return given ? atBirth(given) : constant(type, 0);
      },
    });
  }

  /** What the output nodes hand to a channel. */
  all(channel: Channel): Expr[] {
    return this.graph.outputs.flatMap(({ contribution }) => contribution[channel] ?? []);
  }

  reading(expr: Expr): Reading {
    const reading = this.readings.get(expr) ?? compileReading(this.bound(expr));
    this.readings.set(expr, reading);
    return reading;
  }

  /** What all forces together add to a velocity in a second, at a place in the world. Undefined if there are none. */
  acceleration(): Reading | undefined {
    const forces = this.all('force');
    return forces.length > 0
      ? this.reading(
          div(
            forces.reduce((sum, force) => add(sum, force)),
            this.mass,
          ),
        )
      : undefined;
  }

  /** What a channel gets when the vec2 `output` is the place. Undefined if that plays no part in it. */
  through(output: Expr, channel: Channel): Reading | undefined {
    const root = this.all(channel).find((expr) => expressionsUnder([expr]).includes(output));
    return root && this.reading(substituter((expr) => (expr === output ? PLACE : undefined))(root));
  }

  private get mass(): Expr {
    return max(this.all('mass')[0] ?? ONE, LIGHTEST);
  }
}

function compileReading(expr: Expr): Reading {
  const table = new TableBuilder();
  const plan = planFloats([expr], table);
  const machine = new ValueMachine(plan, table.finish());
  const inputs = createInputs();
  const floats = new Float32Array(plan.words);
  const integers = new Uint32Array(floats.buffer);
  const readsStep = plan.loads.some(({ source }) => source.kind === 'stepInput' && source.name === 'step');
  return (instant, place = instant.emitter) => {
    const { knobs, stepRate, seed, emitter, previousEmitter } = instant;
    // Asked for only if it matters, since a caller may watch what is read.
    if (readsStep) inputs[INPUT_OFFSETS.step] = instant.step;
    inputs[INPUT_OFFSETS.stepRate] = stepRate;
    inputs[INPUT_OFFSETS.seed] = seed;
    inputs.set(emitter, INPUT_OFFSETS.emitter);
    inputs.set(previousEmitter, INPUT_OFFSETS.previousEmitter);
    machine.loadValues((source) => (source === PLACE_SOURCE ? place : savedComponents(source, knobs)));
    machine.run(inputs, floats, integers, 0);
    return [...floats.subarray(0, widthOf(expr.type))];
  };
}
