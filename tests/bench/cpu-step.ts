import { Player } from '#shared/engine/player';
import { effectOf, force, life, once, programOf, spray, system } from '../support/effects';
import { playInPixi } from '../support/pixi-emitter';
import { demand, flatMotion, interleave } from './measure';

const PARTICLES = 75_000;
const STEPS = 120;
const [SAMPLES, PEER_SAMPLES] = [21, 7];
const [GRAVITY, WIND, DT] = [300, 80, 1 / 60];

/** Both forces are summed beforehand, and nothing is born, dies or ages. */
function flatLoop(particles, kickX, kickY, dt) {
  for (let at = 0; at < particles.length; at += 4) {
    const vx = particles[at + 2] + kickX;
    const vy = particles[at + 3] + kickY;
    particles[at] += vx * dt;
    particles[at + 1] += vy * dt;
    particles[at + 2] = vx;
    particles[at + 3] = vy;
  }
}

/** After the step in which all are born. */
async function playBlown(cpu) {
  const nodes = {
    ...life(1e6),
    ...spray(100),
    ...force('g', 'field.gravity', { g: [0, GRAVITY] }),
    ...force('wind', 'field.directional', { strength: WIND }),
  };
  const effect = effectOf(system(nodes, { capacity: PARTICLES, emitter: once(PARTICLES) }));
  const player = await Player.create(cpu, programOf(effect), new Map());
  player.advance(1);
  return player;
}

/** `placeOf` gives the x and y that the other side has for an index. */
async function demandSamePlaces(player, placeOf) {
  const end = (await player.readParticles()).main;
  const agrees = (name, axis) =>
    end.quantity(name).every((value, index) => Math.abs(value / placeOf(index)[axis] - 1) < 1e-3);
  demand(
    end.count === PARTICLES && agrees('x', 0) && agrees('y', 1),
    'their particles are in different places',
  );
}

export async function measureCpuStep({ cpu }) {
  const player = await playBlown(cpu);
  const particles = flatMotion((await player.readParticles()).main);

  const baseline = () => {
    for (let step = 0; step < STEPS; step++) flatLoop(particles, WIND * DT, GRAVITY * DT, DT);
  };
  const times = await interleave({ ours: () => player.advance(STEPS), baseline }, SAMPLES);

  await demandSamePlaces(player, (index) => particles.subarray(4 * index));
  return { oursMs: times.ours / STEPS, baselineMs: times.baseline / STEPS };
}

/** The peer has its one behaviour that moves, with both forces summed beforehand. */
export async function measurePixiEmitter({ cpu }) {
  const player = await playBlown(cpu);
  const motion = flatMotion((await player.readParticles()).main);
  const peer = playInPixi({
    lifetime: { min: 1e6, max: 1e6 },
    frequency: 1e6,
    particlesPerWave: PARTICLES,
    maxParticles: PARTICLES,
    pos: { x: 0, y: 0 },
    behaviors: [
      { type: 'moveAcceleration', config: { accel: { x: WIND, y: GRAVITY }, minStart: 0, maxStart: 0 } },
    ],
  });
  peer.update(DT);
  peer.particles.forEach((sprite, index) => {
    const [x, y, vx, vy] = motion.subarray(4 * index, 4 * index + 4);
    sprite.position.set(x, y);
    // It moves by a step's mean velocity and we by its last, so half a kick puts both on one path.
    sprite.config.velocity.set(vx + (WIND * DT) / 2, vy + (GRAVITY * DT) / 2);
  });

  const baseline = () => {
    for (let step = 0; step < STEPS; step++) peer.update(DT);
  };
  const times = await interleave({ ours: () => player.advance(STEPS), baseline }, PEER_SAMPLES);

  demand(peer.particles.length === PARTICLES, `the peer has ${peer.particles.length} particles`);
  await demandSamePlaces(player, (index) => [peer.particles[index].x, peer.particles[index].y]);
  return { oursMs: times.ours / STEPS, baselineMs: times.baseline / STEPS };
}
