import { literalComponents } from '#shared/document/values';
import { CATALOG } from '#shared/nodes/catalog';
import { bornAt, effectOf, expression, from, life, node, once, spray, system } from './effects';
import { imageOf } from './images';

// Effects in which some particles get bad numbers. A page imports this too, so it uses neither Node nor Vitest.

/** Knobs hold only finite numbers, so the graph makes each of these by a division. */
export const NOT_FINITE = { 'not a number': [0, 0], infinity: [1, 0], 'minus infinity': [-1, 0] };
export const HUGE = { huge: [3e38, 1], 'hugely negative': [-1e30, 1] };
export const POISONS = Object.entries({ ...NOT_FINITE, ...HUGE, zero: [0, 1], negative: [-1, 1] });

export const HEALTHY_COUNT = 6;
export const ALL_COUNT = 10;
export const SIZE = [64, 32];
export const KNOBS = {
  count: { type: 'f32', value: ALL_COUNT },
  port: { type: 'f32', value: -1 },
  poison: { type: 'vec2', value: [0, 1] },
};
const TEXTURES = { frames: { file: 'frames.png', columns: 2 } };
export const IMAGES = new Map([['frames.png', imageOf(8, 4, (x) => [255, 40 * x, 90, 200])]]);

const spelled = (parts) => (parts.length > 1 ? `vec${parts.length}(${parts.join(', ')})` : `${parts[0]}`);

/**
 * These nodes, with every numeric input that is not wired fed by a switch. For the particles of which `isBad` holds,
 * the knob `port` names the input that gets the knob `poison`. So one shader serves all trials.
 */
export function withSwitches(nodes, isBad = `spawnIndex >= ${HEALTHY_COUNT}`) {
  const [ports, wired] = [[], {}];
  for (const [id, { kind, in: given, options }] of Object.entries(nodes)) {
    const inputs = { ...given };
    for (const [name, spec] of Object.entries(kind.startsWith('output.') ? CATALOG.get(kind).inputs : {})) {
      if (spec.types[0] === 'bool') continue;
      const healthy = given[name] ?? spec.default;
      const type = spec.types[0];
      const width = healthy.from ? { f32: 1, vec2: 2 }[type] : literalComponents(healthy).length;
      const bad = spelled(Array(width).fill('poison.x / poison.y'));
      const source = `in healthy: ${type}; in port = 0; in poison: vec2;
        out value = select(healthy, ${bad}, port == ${ports.length} && (${isBad}));`;
      wired[`${id}_${name}`] = expression(source, {
        healthy,
        port: { knob: 'port' },
        poison: { knob: 'poison' },
      });
      inputs[name] = from(`${id}_${name}.value`);
      ports.push(`${kind}.${name}`);
    }
    wired[id] = { kind, in: inputs, ...(options && { options }) };
  }
  return { nodes: wired, ports };
}

/** The healthy start at the right, and the bad at the left. */
export const APART = {
  side: expression(`out pos = vec2(select(18, -22, spawnIndex >= ${HEALTHY_COUNT}), spawnIndex - 5);`),
  ...bornAt(from('side.pos')),
  ...life(1),
  ...spray(40),
};

export const outputs = (inputsByName) =>
  Object.fromEntries(
    Object.entries(inputsByName).map(([name, inputs]) => [name, node(`output.${name}`, inputs)]),
  );

/** Between them they hold every output node but those of a child. */
export const GRAPHS = {
  motion: {
    ...APART,
    ...outputs({
      initMass: {},
      inheritVelocity: {},
      addForce: { force: [0, 50] },
      drag: { drag: 1 },
      limitSpeed: {},
      killIf: {},
      killRegion: {},
      collidePlane: { point: [0, 2] },
      collideRect: {},
      collideCircle: { center: [-22, 8], radius: 6 },
    }),
  },
  look: {
    ...APART,
    ...outputs({
      initRotation: {},
      writeColor: {},
      writeAlpha: {},
      writeScale: {},
      writeRotation: {},
      alignToVelocity: {},
      writePivot: {},
      writeFrame: { frame: 0.5 },
      dissolve: { amount: 0.2, edgeWidth: 0.1 },
      gradientMap: {},
    }),
  },
  ribbons: {
    ...APART,
    ...outputs({ dissolve: { amount: 0.2 }, gradientMap: {} }),
    ribbon: node('output.ribbon', { width: 4 }, { picture: 'texture', sprite: 'hidden', detail: 'low' }),
  },
  'depth, homes and attributes': {
    ...APART,
    ...outputs({
      initDepth: {},
      addDepthForce: {},
      writeDepth: {},
      perspective: {},
      initAttribute: { value: 1 },
    }),
    ...outputs({ setVelocity: {}, initHome: {}, writeHome: {}, updateAttribute: { value: 1 } }),
    ...outputs({ writePosition: { pos: from('side.pos') }, writeAlpha: { alpha: from('kept.out') } }),
    kept: node('input.attribute'),
  },
};

export const sceneOf = (systems, rest = {}) =>
  effectOf(systems, { knobs: KNOBS, textures: TEXTURES, ...rest });
export const crowd = (nodes, rest = {}) =>
  system(nodes, {
    emitter: once({ knob: 'count' }),
    sprite: { size: 6, texture: 'frames', blendFrames: true },
    ...rest,
  });

export const GLOW = { strength: 1, radius: 2, threshold: 0.2 };

/** Zero and -1 may well take a particle to the other half, and so may a huge angle, a speed limit or a solid. */
export const mayCross = (graph, port, what) =>
  !(what in NOT_FINITE) && (!(what in HUGE) || graph === 'motion' || port.includes('perspective'));

/** A GPU's target reads a NaN or an infinity as a number past the range of a 16-bit float. */
export const isSound = (pixels) => pixels.every((value) => Math.abs(value) < 2 ** 16);
export const rightHalf = (pixels) => pixels.filter((_, at) => (at >> 2) % SIZE[0] >= SIZE[0] / 2);
export const isSame = (ours, theirs) =>
  ours.length === theirs.length && ours.every((value, at) => value === theirs[at]);

/** A line for each port and poison of which `faultOf` says something. */
export async function faultsOf(ports, poisons, faultOf) {
  const faults = [];
  for (const [port, name] of ports.entries()) {
    for (const [what, poison] of poisons) {
      const fault = await faultOf({ port, poison }, name, what);
      if (fault) faults.push(`${name}, ${what}: ${fault}`);
    }
  }
  return faults;
}
