import { component, type Expr, stepInput, symbol } from '../ir/expr';
import { add, div, less, max, min, mul, perpendicular, saturate, select, sub, vec2 } from '../ir/ops';
import { CLICK_INPUTS } from '../ir/pointer-inputs';
import type { StepInputName } from '../ir/types';
import { defineNode } from './definition';
import { awayFrom, NEAREST_PX } from './fields';
import { FORCE_OUTPUT, gives, point, scalar } from './ports';

/** The age of a click that never happened. Whatever fades with age has long gone by then. */
const NEVER_SEC = 1e6;

const part = (name: StepInputName, index: number): Expr => component(stepInput(name), index);
const pair = (name: StepInputName, first: number): Expr => vec2(part(name, first), part(name, first + 1));

const POINTER = {
  position: pair('pointer', 0),
  velocity: pair('pointer', 2),
  presence: part('gesture', 0),
  hold: part('gesture', 1),
  outward: part('gesture', 2),
  around: part('gesture', 3),
};

const clickOf = (name: StepInputName): { position: Expr; ageSec: Expr } => ({
  position: pair(name, 0),
  ageSec: select(less(0, part(name, 3)), part(name, 2), NEVER_SEC),
});

/** (1 - (distance / reach)²)²: 1 at no distance, and level where it ends at the reach. */
function bump(distancePx: Expr, reachPx: Expr): Expr {
  const share = mul(distancePx, div(1, max(reachPx, NEAREST_PX)));
  const rest = max(sub(1, mul(share, share)), 0);
  return mul(rest, rest);
}

/** From `center` to where the particle is seen. */
const seenFrom = (center: Expr, offset: Expr): ReturnType<typeof awayFrom> =>
  awayFrom(sub(center, offset), 'world');

const offsetPort = point([0, 0], 'From where the particle is to where it is seen, as under perspective.', {
  unit: 'px',
});
const outputs = {
  force: FORCE_OUTPUT,
  amount: gives('f32', 'How much the particle feels it, from 0 to 1: for a colour, a size or a drag.'),
};

export const POINTER_NODES = [
  defineNode({
    kind: 'input.pointer',
    title: 'Pointer',
    help: 'The mouse or finger, on the stage, in the preview, or as a game gives it. A bake has none.',
    keywords: ['mouse', 'cursor', 'touch', 'click', 'interactive'],
    outputs: {
      position: gives('vec2', 'Where it is in the world, or last was.'),
      velocity: gives('vec2', 'How it moves, in pixels a second.'),
      present: gives('f32', '1 while it is over the effect, and otherwise 0.'),
      hold: gives('f32', 'Rises to 1 while the button is held, and falls back to 0.'),
      clickPosition: gives('vec2', 'Where the last click was.'),
      clickAge: gives('f32', 'Seconds since the last click, or a million before the first.'),
    },
    build: () => {
      const { position, velocity, presence, hold } = POINTER;
      const click = clickOf(CLICK_INPUTS[0]);
      return {
        position,
        velocity,
        present: presence,
        hold,
        clickPosition: click.position,
        clickAge: click.ageSec,
      };
    },
  }),
  defineNode({
    kind: 'field.pointerMove',
    title: 'Pointer push',
    help: 'Pushes, attracts or swirls around the pointer, as its mode says, and sweeps particles along. A hold turns it off.',
    keywords: ['mouse', 'cursor', 'hover', 'stir', 'brush', 'interactive'],
    inputs: {
      radius: scalar(160, 'How far it reaches.', { unit: 'px', min: 0 }),
      strength: scalar(1500, 'The force at the pointer.', { unit: 'px/s²' }),
      sweep: scalar(3, "The push for each px/s of the pointer's own velocity.", { unit: '1/s', min: 0 }),
      offset: offsetPort,
    },
    outputs,
    build: ({ radius, strength, sweep, offset }) => {
      const { outward, distancePx } = seenFrom(POINTER.position, offset);
      const isOn = add(mul(POINTER.outward, POINTER.outward), POINTER.around);
      const amount = mul(bump(distancePx, radius), mul(isOn, sub(1, POINTER.hold)));
      const byMode = add(
        mul(outward, mul(POINTER.outward, strength)),
        mul(perpendicular(outward), mul(POINTER.around, strength)),
      );
      return { force: mul(add(byMode, mul(POINTER.velocity, sweep)), amount), amount };
    },
  }),
  defineNode({
    kind: 'field.pointerShock',
    title: 'Pointer shockwave',
    help: 'A ring that runs out from each of the last four clicks, and pushes what it passes.',
    keywords: ['mouse', 'click', 'tap', 'ripple', 'blast', 'interactive'],
    inputs: {
      strength: scalar(3000, 'The push on the ring as it starts. Below zero it pulls.', { unit: 'px/s²' }),
      speed: scalar(700, 'How fast the ring grows.', { unit: 'px/s', min: 0 }),
      width: scalar(70, 'How far it reaches on each side of the ring.', { unit: 'px', min: 0 }),
      duration: scalar(1.2, 'It fades evenly over this time.', { unit: 's', min: 0 }),
      offset: offsetPort,
    },
    outputs,
    build: ({ strength, speed, width, duration, offset }) => {
      const waves = CLICK_INPUTS.map(clickOf).map(({ position, ageSec }) => {
        const { outward, distancePx } = seenFrom(position, offset);
        const fade = saturate(sub(1, div(ageSec, max(duration, 1e-6))));
        const amount = mul(bump(sub(distancePx, mul(ageSec, speed)), width), fade);
        return { push: mul(outward, amount), amount };
      });
      const total = (name: 'push' | 'amount'): Expr =>
        waves.map((wave) => wave[name]).reduce((sum, each) => add(sum, each));
      return { force: mul(total('push'), strength), amount: saturate(total('amount')) };
    },
  }),
  defineNode({
    kind: 'field.pointerWell',
    title: 'Pointer well',
    help: 'Draws particles into a whirl around the pointer while its button is held.',
    keywords: ['mouse', 'hold', 'press', 'black hole', 'gather', 'interactive'],
    inputs: {
      radius: scalar(480, 'How far it reaches.', { unit: 'px', min: 0 }),
      core: scalar(40, 'The radius of its empty eye, inside which it pushes out.', { unit: 'px', min: 0 }),
      spread: scalar(100, 'Each particle settles at its own distance, up to this far beyond the core.', {
        unit: 'px',
        min: 0,
      }),
      strength: scalar(1800, 'The pull from far away.', { unit: 'px/s²' }),
      swirl: scalar(500, 'The push around it, clockwise.', { unit: 'px/s²' }),
      brake: scalar(2, 'Slows what it holds, so that nothing escapes.', { unit: '1/s', min: 0 }),
      offset: offsetPort,
    },
    outputs,
    build: ({ radius, core, spread, strength, swirl, brake, offset }, { random }) => {
      const { outward, distancePx } = seenFrom(POINTER.position, offset);
      const amount = mul(bump(distancePx, radius), POINTER.hold);
      // One point for all would be a blot of light, and leave nothing to tell particles apart afterwards.
      const orbitPx = max(add(core, mul(random(), spread)), NEAREST_PX);
      const orbits = div(distancePx, orbitPx);
      const around = mul(perpendicular(outward), mul(swirl, min(orbits, 1)));
      const whirl = sub(around, mul(outward, mul(strength, min(sub(orbits, 1), 1))));
      return { force: mul(sub(whirl, mul(symbol('velocity'), brake)), amount), amount };
    },
  }),
];
