import { type Attribute, constant, type Expr, parameter, read, stepInput } from '../ir/expr';
import { add, div, less, mul, rem, saturate, select, sub, toF32 } from '../ir/ops';
import { hash } from '../ir/random';
import type { IrType } from '../ir/types';
import { EMITTER_MOVE, ZERO } from './moment';

/** What the spawn stage is told about one birth. */
export interface Birth {
  readonly number: Expr;
  readonly spawnIndex: Expr;
  readonly spawnCount: Expr;
  /** The share of the step that is left to live. */
  readonly lead: Expr;
  readonly place: Expr;
  readonly inherited: (attribute: Attribute) => Expr;
}

/** A field of the record that the pool hands to the spawn stage. */
const field = (name: string, type: IrType): Attribute => ({
  key: name,
  name,
  type,
  changes: false,
  ofBirth: true,
});

export const FIRST_LEAD = field('firstLead', 'f32');
export const LEAD_SPACING = field('leadSpacing', 'f32');
export const FIRST_NUMBER = field('firstNumber', 'u32');

/** An emitter's births share one record a step. */
export const EMITTED_FIELDS = [FIRST_NUMBER, FIRST_LEAD, LEAD_SPACING];

/** Each child has a record: its event, and its own place among that event's children. */
export const EVENT_COUNT = field('count', 'u32');
export const EVENT_INDEX = field('index', 'u32');
export const EVENT_PLACE = field('place', 'vec2');
export const EVENT_MOVE = field('moved', 'vec2');

const leadOf = (group: Expr): Expr => saturate(sub(read(FIRST_LEAD), mul(toF32(group), read(LEAD_SPACING))));

export function emittedBirth(): Birth {
  const index = parameter('index', 'u32');
  const spawnCount = stepInput('groupSize');
  const modulus = stepInput('numberModulus');
  const count = add(read(FIRST_NUMBER), index);
  const lead = leadOf(div(index, spawnCount));
  return {
    number: rem(count, modulus),
    spawnIndex: select(less(1, spawnCount), rem(index, spawnCount), rem(sub(count, 1), modulus)),
    spawnCount,
    lead,
    place: sub(stepInput('emitter'), mul(EMITTER_MOVE, lead)),
    inherited: ({ type }) => constant(type, 0),
  };
}

/** Along a path, children are born within the step. Any other event comes at its end. */
export function childBirth(isAlongPath: boolean, offset: Expr): Birth {
  const index = read(EVENT_INDEX);
  const lead = isAlongPath ? leadOf(index) : ZERO;
  const fields = new Map<Attribute, Attribute>();
  return {
    number: hash(add(read(FIRST_NUMBER), index)),
    spawnIndex: index,
    spawnCount: read(EVENT_COUNT),
    lead,
    place: add(sub(read(EVENT_PLACE), mul(read(EVENT_MOVE), lead)), offset),
    inherited: (attribute) => {
      const inRecord = fields.get(attribute) ?? { ...attribute, ofBirth: true };
      fields.set(attribute, inRecord);
      return read(inRecord);
    },
  };
}
