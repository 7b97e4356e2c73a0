import { bornAt, effectOf, force, from, launch, life, node, system, tint } from './effects';
import { WHITE_SQUARE } from './images';
import { range } from './numbers';
import { onEachRuntime } from './runtime';

const FOR_EVER = 1e6;
const SQUARE = new Map([['square.png', WHITE_SQUARE]]);
export const eased = (along) => along * along * (3 - 2 * along);

/** White squares, all of one graph, so that the GPU compiles it once. */
export const squares = ({
  at = [0, 0],
  spread = 0,
  vel = [0, 0],
  g = [0, 0],
  color = '#ffffff',
  ...rest
} = {}) => {
  const { lifeSec = FOR_EVER, size = 4, nodes = {}, effect = {}, ...settings } = rest;
  const graph = {
    disc: node('shape.disc', { radius: spread }),
    place: node('math.add', { a: from('disc.pos'), b: at }),
    ...bornAt(from('place.out')),
    ...life(lifeSec),
    ...launch(vel),
    ...force('fall', 'field.gravity', { g }),
    ...tint(color),
    ...nodes,
  };
  return effectOf(system(graph, { blend: 'add', sprite: { size, texture: 'square' }, ...settings }), {
    textures: { square: { file: 'square.png' } },
    ...effect,
  });
};

/** The sum of each channel, and where the light of one is centred, in a picture 32 pixels wide. */
export const lightIn = (pixels) =>
  range(3, (part) => pixels.reduce((sum, v, at) => sum + (at % 4 === part ? v : 0), 0));
export const middleOf = (pixels, part = 0) =>
  pixels.reduce((sum, v, at) => sum + (at % 4 === part ? v * (((at >> 2) % 32) - 15.5) : 0), 0) /
  lightIn(pixels)[part];

/** As `onEachRuntime`, with the image of `squares` at hand. `start` plays an effect for so many frames. */
export const onEachMorphing = (defineTests) =>
  onEachRuntime((bench) => {
    const load = (effect) => bench.load(effect, SQUARE);
    const start = async (effect, frames, options) => {
      const instance = (await load(effect)).play({ seed: 3, ...options });
      bench.run(frames);
      return instance;
    };
    defineTests({ ...bench, load, start });
  });
