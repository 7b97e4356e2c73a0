import { constant, type Expr } from '../ir/expr';
import {
  abs,
  add,
  and,
  clamp,
  div,
  dot,
  length,
  less,
  max,
  min,
  mul,
  neg,
  normalize,
  not,
  or,
  saturate,
  select,
  sqrt,
  sub,
  vec2,
  x,
  y,
} from '../ir/ops';
import { Contact, CONTACT_INPUTS, CONTACT_OPTIONS } from './contact';
import { defineOutput } from './definition';
import type { Hatching } from './gizmos';
import { choice } from './options';
import { point, scalar } from './ports';

/** A particle that was put on a surface may have been rounded this far into it. */
const SKIN_PX = 0.01;
/** A path that cuts a circle by less than this only grazes it, and flies on. */
const GRAZE_PX = 0.25;
const NEVER = 2;

const MODE_HELP = '"inside" holds particles in, and "outside" keeps them out.';
const HOLDS_IN: Hatching = { option: 'mode', outsideIf: 'inside' };
const sideOf = (value: Expr): Expr => select(less(value, 0), -1, 1);
const bothBelow = (a: Expr, b: Expr): Expr => and(less(x(a), x(b)), less(y(a), y(b)));

function holdInBox(contact: Contact, half: Expr): void {
  for (const axis of [vec2(1, 0), vec2(0, 1)]) {
    const along = dot(contact.end, axis);
    const depth = sub(abs(along), dot(half, axis));
    const normal = mul(axis, neg(sideOf(along)));
    contact.resolve(less(0, depth), add(contact.end, mul(normal, depth)), normal);
  }
}

function keepOutOfBox(contact: Contact, half: Expr): void {
  const { start, end } = contact;
  const face = (isSide: Expr, toward: Expr): Expr =>
    select(isSide, vec2(sideOf(x(toward)), 0), vec2(0, sideOf(y(toward))));
  const depth = sub(half, abs(end));
  let hits = bothBelow(abs(end), half);
  let normal = face(less(x(depth), y(depth)), end);

  if (contact.sweeps) {
    const move = sub(end, start);
    // The share of the step at which it comes between a pair of faces, or -1 if it starts there.
    const entry = (part: typeof x): Expr => {
      const gap = sub(abs(part(start)), part(half));
      const closing = mul(part(move), neg(sideOf(part(start))));
      return select(less(gap, -SKIN_PX), -1, select(less(0, closing), div(max(gap, 0), closing), NEVER));
    };
    const share = max(entry(x), entry(y));
    const isOnFace = bothBelow(abs(add(start, mul(move, share))), add(half, SKIN_PX));
    const enters = and(and(not(less(share, 0)), less(share, 1)), isOnFace);
    normal = select(enters, face(less(entry(y), entry(x)), start), normal);
    hits = or(hits, enters);
  }
  const onFace = add(end, mul(normal, sub(dot(half, abs(normal)), dot(end, normal))));
  contact.resolve(hits, clamp(onFace, neg(half), half), normal);
}

/** At the very centre, it points up. */
const outwardAt = (place: Expr): Expr => normalize(add(place, vec2(0, -1e-6)));

function keepOutOfCircle(contact: Contact, radius: Expr): void {
  const { start, end } = contact;
  const endsInside = less(length(end), radius);
  if (!contact.sweeps) return contact.resolve(endsInside, mul(outwardAt(end), radius), outwardAt(end));

  const move = sub(end, start);
  const nearestShare = div(neg(dot(start, move)), max(dot(move, move), 1e-12));
  const missPx = length(add(start, mul(move, nearestShare)));
  const halfChord = div(sqrt(max(sub(mul(radius, radius), mul(missPx, missPx)), 0)), max(length(move), 1e-6));
  const heightPx = sub(length(start), radius);
  const startsInside = less(heightPx, -SKIN_PX);
  const nearestPx = length(add(start, mul(move, saturate(nearestShare))));
  const cutsThrough = and(not(startsInside), less(nearestPx, sub(radius, min(mul(radius, 0.1), GRAZE_PX))));

  const normal = outwardAt(
    select(startsInside, end, add(start, mul(move, saturate(sub(nearestShare, halfChord))))),
  );
  // One that is on the surface already keeps the part of its move that runs along it, and so can slide off.
  const slide = select(less(abs(heightPx), SKIN_PX), sub(move, mul(normal, dot(move, normal))), 0);
  const place = mul(outwardAt(add(mul(normal, radius), slide)), radius);
  contact.resolve(or(endsInside, cutsThrough), place, normal);
}

export const SOLID_NODES = [
  defineOutput({
    kind: 'output.collidePlane',
    title: 'Collide with plane',
    help: 'A floor or a wall without end, from which particles bounce.',
    keywords: ['floor', 'ground', 'wall', 'bounce', 'collision'],
    stage: 'update',
    count: 'any',
    inputs: {
      point: point([0, 200], 'Any point on the surface.', { unit: 'px' }),
      normal: point([0, -1], 'Points to the side on which particles stay.'),
      ...CONTACT_INPUTS,
    },
    options: CONTACT_OPTIONS,
    gizmos: [{ draw: 'plane', through: 'point', normal: 'normal' }],
    build: (inputs, { options }) => {
      const contact = new Contact(inputs.point, constant('vec2', 0), inputs, options);
      const normal = normalize(inputs.normal);
      const height = dot(contact.end, normal);
      contact.resolve(less(height, 0), sub(contact.end, mul(normal, height)), normal);
      return contact.outcome();
    },
  }),
  defineOutput({
    kind: 'output.collideRect',
    title: 'Collide with rectangle',
    help: 'A container or a crate, from which particles bounce.',
    keywords: ['box collider', 'walls', 'container', 'bounce', 'collision'],
    stage: 'update',
    count: 'any',
    inputs: {
      min: point([-300, -300], 'One corner.', { unit: 'px' }),
      max: point([300, 300], 'The opposite corner.', { unit: 'px' }),
      ...CONTACT_INPUTS,
    },
    options: { mode: choice(['inside', 'outside'], MODE_HELP), ...CONTACT_OPTIONS },
    gizmos: [{ draw: 'corners', min: 'min', max: 'max', hatch: HOLDS_IN }],
    build: (inputs, { options }) => {
      const contact = new Contact(
        mul(add(inputs.min, inputs.max), 0.5),
        constant('vec2', 0),
        inputs,
        options,
      );
      const half = mul(abs(sub(inputs.max, inputs.min)), 0.5);
      (options.mode === 'inside' ? holdInBox : keepOutOfBox)(contact, half);
      return contact.outcome();
    },
  }),
  defineOutput({
    kind: 'output.collideCircle',
    title: 'Collide with circle',
    help: 'A ball or a round container, from which particles bounce.',
    keywords: ['sphere collider', 'ball', 'bounce', 'collision'],
    stage: 'update',
    count: 'any',
    inputs: {
      center: point([0, 0], 'The centre.', { unit: 'px' }),
      radius: scalar(120, 'The distance from the centre to the surface.', { unit: 'px', min: 0 }),
      velocity: point([0, 0], 'How it moves, which kicks what it hits. This does not move the centre.', {
        unit: 'px/s',
      }),
      ...CONTACT_INPUTS,
    },
    options: { mode: choice(['outside', 'inside'], MODE_HELP), ...CONTACT_OPTIONS },
    gizmos: [
      { draw: 'arrow', vector: 'velocity', from: 'center' },
      { draw: 'circle', radius: 'radius', center: 'center', hatch: HOLDS_IN },
    ],
    build: (inputs, { options }) => {
      const contact = new Contact(inputs.center, inputs.velocity, inputs, options);
      const radius = max(inputs.radius, 0);
      const outward = outwardAt(contact.end);
      if (options.mode === 'outside') keepOutOfCircle(contact, radius);
      else contact.resolve(less(radius, length(contact.end)), mul(outward, radius), neg(outward));
      return contact.outcome();
    },
  }),
];
