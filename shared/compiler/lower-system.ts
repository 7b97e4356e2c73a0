import { type Attribute, Depends, type Expr, stepInput, type Survey } from '../ir/expr';
import { NONE } from '../ir/listing';
import { postorder } from '../ir/traverse';
import type { TableRow } from '../ir/types';
import { remembering } from '../lookup';
import type { Behaviour } from './behaviour';
import { childBirth, EMITTED_FIELDS, emittedBirth, EVENT_COUNT, EVENT_INDEX } from './birth';
import {
  BIRTH_NUMBER,
  BIRTH_ROTATION,
  BIRTH_STEP,
  DEATH_STEP,
  DEPTH,
  DEPTH_SPEED,
  FRACTIONS,
  HOME,
  MASS,
  POSITION,
  VELOCITY,
} from './layout';
import { lowerEvent } from './lower-event';
import { drawable, type Look, lowerLook } from './lower-look';
import { besideRibbon, lowerRung, type Rung } from './lower-ribbon-look';
import { lowerSpawn } from './lower-spawn';
import { lowerCatchUp, lowerUpdate, type Writes } from './lower-update';
import { evaluatorAt, storedMoment, ZERO } from './moment';
import type { SpriteValues } from './resolve-sprite';
import type { Ribbon } from './ribbon-layout';

/** A system's graph and sprite, checked and ready to lower. */
export interface Design {
  readonly behaviour: Behaviour;
  readonly sprite: SpriteValues;
  /** From the parent's position, for a child system. */
  readonly offset: Expr;
}

/** A system's stages as expressions of stored attributes and step inputs. */
export interface Lowered {
  /** What each particle has to store, and its value at birth. */
  readonly spawn: ReadonlyMap<Attribute, Expr>;
  readonly update: ReadonlyMap<Attribute, Expr>;
  /** The update of a newborn, over the rest of its step. */
  readonly catchUp: ReadonlyMap<Attribute, Expr>;
  readonly look: Readonly<Look>;
  readonly ramp: TableRow | undefined;
  readonly ribbon: Ribbon | undefined;
  readonly rung: Readonly<Rung> | undefined;
  /** The radius of each search for neighbours that something reads. */
  readonly surveys: ReadonlyMap<Survey, Expr>;
  readonly birthFields: readonly Attribute[];
  /** For a child system: each field of a birth, in terms of the parent's attributes. */
  readonly event: ReadonlyMap<Attribute, Expr> | undefined;
}

/** The attributes that `roots` read, and those that `next` needs to keep them up to date. */
function attributesRead(
  roots: readonly Expr[],
  next: (attribute: Attribute) => Expr | undefined,
): Attribute[] {
  const needs = (expr: Expr): readonly Expr[] => {
    if (!(expr.depends & Depends.moment)) return NONE;
    const update = expr.op === 'attribute' && next(expr.attribute);
    return update ? [update] : expr.args;
  };
  return postorder(roots, needs)
    .filter((expr) => expr.op === 'attribute')
    .map(({ attribute }) => attribute);
}

/** `readByChildren` are the events of its child systems, which may need attributes that nothing else does. */
export function lowerSystem(
  design: Design,
  parent: Design | undefined,
  readByChildren: readonly Expr[],
): Lowered {
  const { behaviour, sprite } = design;
  const { ribbon, ramp } = behaviour;
  const alone = drawable(behaviour, lowerLook(behaviour, sprite, stepInput('lag')));
  const look = ribbon ? besideRibbon(alone, ribbon) : alone;
  const rung = ribbon && lowerRung(behaviour, ribbon, sprite, stepInput('lag'));
  // An attribute's update reads the attribute, so following it ends only if it is the same expression each time.
  const next = remembering(lowerUpdate(behaviour));
  // Kept even while nothing reads them, so that an edit finds the living particles whole.
  const always = [
    ...[POSITION, BIRTH_NUMBER, BIRTH_STEP, FRACTIONS, DEATH_STEP],
    ...(behaviour.moves ? [VELOCITY] : []),
    ...(behaviour.hasDepth ? [DEPTH, DEPTH_SPEED] : []),
    ...(behaviour.mass ? [MASS] : []),
    ...((behaviour.one('homeOffset') ?? behaviour.one('home')) ? [HOME] : []),
    ...(behaviour.one('birthRotation') ? [BIRTH_ROTATION] : []),
  ];
  const roots = [
    ...always.flatMap((each) => next(each) ?? []),
    ...[look, rung ?? {}].flatMap<Expr>(Object.values),
    ...readByChildren,
  ];
  const stored = [...new Set([...always, ...attributesRead(roots, next)])];

  const birth = parent ? childBirth(behaviour.descent.trigger === 'path', design.offset) : emittedBirth();
  const initial = lowerSpawn(behaviour, birth);
  const spawn = new Map(stored.map((attribute) => [attribute, initial(attribute)]));
  const writtenBy = (writes: Writes): Map<Attribute, Expr> =>
    new Map(stored.flatMap((each) => [writes(each) ?? []].flat().map((expr) => [each, expr] as const)));
  const [update, catchUp] = [writtenBy(next), writtenBy(lowerCatchUp(behaviour))];
  const atEnd = evaluatorAt(storedMoment(behaviour, ZERO));
  const surveys = new Map(
    stored.flatMap(({ survey }) => survey?.() ?? []).map((each) => [each, atEnd(each.radiusPx)]),
  );
  const stages = { surveys, spawn, update, catchUp, look, rung, ramp, ribbon };
  if (!parent) return { ...stages, birthFields: EMITTED_FIELDS, event: undefined };

  const birthFields = [
    ...new Set([EVENT_COUNT, EVENT_INDEX, ...attributesRead([...spawn.values()], () => undefined)]),
  ];
  const valueOf = lowerEvent(behaviour, parent.behaviour, parent.sprite);
  return {
    ...stages,
    birthFields,
    event: new Map(birthFields.map((field) => [field, valueOf(field)])),
  };
}
