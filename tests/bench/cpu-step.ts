import { Player } from '#shared/engine/player';
import { effectOf, force, life, once, programOf, spray, system } from '../support/effects';
import { demand, flatMotion, interleave } from './measure';

const PARTICLES = 75_000;
const STEPS = 120;
const SAMPLES = 21;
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

export async function measureCpuStep({ cpu }) {
  const nodes = {
    ...life(1e6),
    ...spray(100),
    ...force('g', 'field.gravity', { g: [0, GRAVITY] }),
    ...force('wind', 'field.directional', { strength: WIND }),
  };
  const effect = effectOf(system(nodes, { capacity: PARTICLES, emitter: once(PARTICLES) }));
  const player = await Player.create(cpu, programOf(effect), new Map());
  player.advance(1);
  const particles = flatMotion((await player.readParticles()).main);

  const baseline = () => {
    for (let step = 0; step < STEPS; step++) flatLoop(particles, WIND * DT, GRAVITY * DT, DT);
  };
  const times = await interleave({ ours: () => player.advance(STEPS), baseline }, SAMPLES);

  const end = (await player.readParticles()).main;
  const agrees = (name, word) =>
    end.quantity(name).every((value, index) => Math.abs(value / particles[4 * index + word] - 1) < 1e-3);
  demand(
    end.count === PARTICLES && agrees('x', 0) && agrees('y', 1),
    'their particles are in different places',
  );
  return { oursMs: times.ours / STEPS, baselineMs: times.baseline / STEPS };
}
