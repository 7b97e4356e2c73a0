import { UNTIMED } from '#shared/stage/figures';
import { Trails } from '#shared/stage/trails';
import {
  crowd,
  faultsOf,
  GLOW,
  GRAPHS,
  HEALTHY_COUNT,
  IMAGES,
  isSame,
  isSound,
  mayCross,
  rightHalf,
  sceneOf,
  SIZE,
  withSwitches,
} from './bad-numbers';
import { compiledOf } from './compiled';
import { bornAt, effectOf, life, once, system, tint } from './effects';
import { pixelAt, WHITE_SQUARE } from './images';

const VIEW = { center: [0, 0], scale: 1, background: [0, 0, 0, 1] };
const TRAIL_STEPS = 15;

/** White falls through five halvings, lowered so that it ends on black. */
export const whiteAfter = (share) => Math.max((2 ** (-5 * share) * 32 - 1) / 31, 0);

/** A square of 8 px, whose 200 layers are three times what a 16-bit float holds. It is last drawn after step 5. */
const BLINDING = effectOf(
  [
    system(
      { ...life(0.1), ...tint([1e30, 1e30, 1e30, 1]) },
      { blend: 'add', emitter: once(200), sprite: { size: 8, texture: 'white' } },
    ),
    // It keeps the effect from finishing.
    system(bornAt([0, 9000]), { id: 'far' }),
  ],
  { glow: { strength: 1, radius: 6 }, textures: { white: { file: 'white.png' } } },
);
/** After each number of steps: the red in its middle, beside it where only its glow is, and far from it. */
const BLINDING_REDS = [
  [3, [1, 1, 0]],
  [9, [whiteAfter((9 - 5) / TRAIL_STEPS), 0, 0]],
  [5 + TRAIL_STEPS + 1, [0, 0, 0]],
];

/** Trials of bad numbers under the stage's trails, for any painter: each gives a line for each fault. */
export function trailTrialsOn(runtime, linger) {
  const load = (effect, images) => runtime.load(compiledOf(effect, images));
  const target = runtime.createTarget(...SIZE);
  const trails = new Trails(runtime, linger, () => VIEW);

  /** The picture after so many more steps, before and after the past is laid on it. */
  async function picturesAfter(instance, steps) {
    for (let step = 0; step < steps; step++) trails.update(instance, 1 / 60, TRAIL_STEPS / 60, SIZE, UNTIMED);
    runtime.draw(target, VIEW, [instance]);
    const plain = await target.read();
    trails.show(instance, target);
    return { plain, trailing: await target.read() };
  }

  return {
    /** Feeds each poison to each input of one of `GRAPHS`. */
    async faultsIn(graph, poisons) {
      const { nodes, ports } = withSwitches(GRAPHS[graph]);
      const effect = await load(sceneOf(crowd(nodes), { glow: GLOW }), IMAGES);
      const trial = async (knobs) => {
        const instance = effect.play({ seed: 1, knobs });
        trails.clear();
        const pictures = await picturesAfter(instance, 3);
        instance.destroy();
        return pictures;
      };
      const alone = await trial({ count: HEALTHY_COUNT });
      if (isSame(rightHalf(alone.plain), rightHalf(alone.trailing))) return ['the healthy leave no trail'];

      return faultsOf(ports, poisons, async (knobs, port, what) => {
        for (const [name, pixels] of Object.entries(await trial(knobs))) {
          if (!isSound(pixels)) return `a ${name} pixel is not finite`;
          if (!mayCross(graph, port, what) && !isSame(rightHalf(pixels), rightHalf(alone[name])))
            return `the other half of the ${name} picture changes`;
        }
      });
    },

    /** `shownOf` gives a target's pixels as someone would see them, from 0 to 1. */
    async faultsOfBlindingLight(shownOf) {
      const instance = (await load(BLINDING, new Map([['white.png', WHITE_SQUARE]]))).play();
      const faults = [];
      trails.clear();
      for (const [steps, expected] of BLINDING_REDS) {
        await picturesAfter(instance, steps - instance.playback.stepCount);
        const pixels = await shownOf(target);
        const reds = [32, 36, 60].map((x) => pixelAt(pixels, SIZE[0], x, 16)[0]);
        if (!reds.every((red, at) => Math.abs(red - expected[at]) <= 2 / 255))
          faults.push(`after ${steps} steps, ${reds} should be ${expected}`);
      }
      return faults;
    },
  };
}
