import type { Input, Wire } from '../../document/schema';
import { type Amount, keptFromBirth, polar, sum } from '../amounts';
import type { GraphDraft } from '../graph-draft';
import type { Design, GravityMode, RadiusMode } from './design';
import { drawn, drawnFromZero, highest, isZero, lowest, type Spread, times } from './spread';

const TURN_RAD = 2 * Math.PI;

/** Whole turns either side of an angle are as even as one turn in all. */
function widthOf({ variance }: Spread): number {
  const turns = (2 * variance) / TURN_RAD;
  return turns > 1 && Math.abs(turns - Math.round(turns)) < 1e-9 ? TURN_RAD : 2 * variance;
}

/** Where the emitter stood at a particle's birth, which stays its centre when the emitter moves on. */
const birthplace = (graph: GraphDraft): Wire =>
  keptFromBirth(graph, 'origin', 'vec2', graph.add('emitter', 'input.emitterPosition'));

/** Solar2D holds a speed or a radius at zero, where the others turn it round. */
const stopsAtZero = ({ engine }: Design): boolean => engine === 'Solar2D';

function launchVelocity(graph: GraphDraft, { angleRad, speed }: GravityMode, design: Design): Input {
  if (stopsAtZero(design) && lowest(speed) < 0)
    return polar(graph, 'velocity', drawn(graph, 'angle', angleRad), drawnFromZero(graph, 'speed', speed));
  const direction = [Math.cos(angleRad.mean), Math.sin(angleRad.mean)];
  if (angleRad.variance === 0 && speed.variance === 0) return direction.map((part) => part * speed.mean);
  const speeds = { speedMin: lowest(speed), speedMax: highest(speed) };
  return graph.add('cone', 'gen.cone', { direction, spread: widthOf(angleRad), ...speeds });
}

function addCentralForce(graph: GraphDraft, { outward, clockwise }: GravityMode, isGrouped: boolean): void {
  const center = isGrouped ? undefined : birthplace(graph);
  const options = isGrouped ? { space: 'emitter' } : {};
  if (isZero(clockwise)) {
    const strength = drawn(graph, 'radialStrength', outward);
    const force = graph.add('radial', 'field.radial', { center, strength }, options);
    graph.add('push', 'output.addForce', { force });
    return;
  }
  const strength = drawn(graph, 'swirlStrength', clockwise);
  const pull = drawn(graph, 'pull', times(outward, -1));
  const force = graph.add('vortex', 'field.vortex', { center, strength, pull, radius: 0 }, options);
  graph.add('swirl', 'output.addForce', { force });
}

function addFlight(graph: GraphDraft, mode: GravityMode, design: Design): Input | undefined {
  const { scatterPx, speed, gravity, outward, clockwise } = mode;
  const size = scatterPx.map((half) => 2 * half);
  const pos = size.some(Boolean) ? graph.add('area', 'shape.rectangle', { size }) : undefined;
  graph.add('spawn', 'output.spawnPosition', { pos });

  const vel = isZero(speed) ? undefined : launchVelocity(graph, mode, design);
  if (vel) graph.add('launch', 'output.initVelocity', { vel });
  if (gravity.some(Boolean)) {
    graph.add('fall', 'output.addForce', { force: graph.add('gravity', 'field.gravity', { g: gravity }) });
  }
  if (!isZero(outward) || !isZero(clockwise)) addCentralForce(graph, mode, design.isGrouped);
  return vel;
}

function orbitAngle(graph: GraphDraft, { angleRad, turnRadPerSec }: RadiusMode): Amount {
  const start = drawn(graph, 'startAngle', {
    mean: angleRad.mean % TURN_RAD,
    variance: widthOf(angleRad) / 2,
  });
  if (isZero(turnRadPerSec)) return start;
  const turned = graph.add('turned', 'gen.spin', { rate: drawn(graph, 'turnRate', turnRadPerSec) });
  return sum(graph, 'angle', start, turned);
}

function orbitRadius(graph: GraphDraft, { radiusPx: { start, finish } }: RadiusMode, design: Design): Amount {
  const draw = stopsAtZero(design) ? drawnFromZero : drawn;
  const from = draw(graph, 'startRadius', start);
  const to = finish ? draw(graph, 'endRadius', finish) : from;
  if (from === to) return from;
  return graph.add('radius', 'math.mix', { a: from, b: to, t: graph.add('age', 'input.ageNormalized') });
}

function addOrbit(graph: GraphDraft, mode: RadiusMode, design: Design): void {
  graph.add('spawn', 'output.spawnPosition');
  const offset = polar(graph, 'offset', orbitAngle(graph, mode), orbitRadius(graph, mode, design));
  // Starling's orbits always go along with the emitter.
  if (design.isGrouped || design.engine === 'Starling') {
    graph.add('orbit', 'output.writePosition', { pos: offset }, { space: 'emitter' });
    return;
  }
  const pos = graph.add('place', 'math.add', { a: birthplace(graph), b: offset });
  graph.add('orbit', 'output.writePosition', { pos });
}

/** Adds a particle's life and path, and gives its velocity at birth if it has one. */
export function addMotion(graph: GraphDraft, design: Design): Input | undefined {
  const { mode, lifeSec } = design;
  // One that draws a life below zero is dead at birth, here as in the engines.
  graph.add('life', 'output.initLife', { life: drawn(graph, 'lifespan', lifeSec) });
  if (mode.kind === 'gravity') return addFlight(graph, mode, design);
  addOrbit(graph, mode, design);
  return undefined;
}
