import { compileEffect } from '#shared/compiler/compile';

export const from = (port) => ({ from: port });
export const node = (kind, inputs = {}, options = undefined) => ({
  kind,
  in: inputs,
  ...(options && { options }),
});
export const expression = (source, inputs = {}) => node('math.expression', inputs, { source });
export const once = (count, rest = {}) => ({ mode: 'once', count, ...rest });
export const flow = (rate, rest = {}) => ({ mode: 'flow', rate, ...rest });
export const burst = (count, interval, rest = {}) => ({ mode: 'burst', count, interval, ...rest });

export const life = (value) => ({ life: node('output.initLife', { life: value }) });
export const bornAt = (pos) => ({ spawn: node('output.spawnPosition', { pos }) });
export const launch = (vel) => ({ launch: node('output.initVelocity', { vel }) });
export const tint = (color) => ({ tint: node('output.writeColor', { color }) });

export const randomLife = (min, max) => ({
  lifetime: node('gen.randomRange', { min, max }),
  ...life(from('lifetime.out')),
});

export const spray = (speed) => ({
  spread: node('gen.randomVec2', { min: [-speed, -speed], max: [speed, speed] }),
  ...launch(from('spread.out')),
});

export const force = (id, kind, inputs = {}, options = undefined) => ({
  [id]: node(kind, inputs, options),
  [`${id}Sum`]: node('output.addForce', { force: from(`${id}.force`) }),
});

/** One long-lived particle at the origin, unless the arguments say otherwise. */
export const system = (nodes = {}, rest = {}) => ({
  id: 'main',
  emitter: once(1),
  ...rest,
  nodes: { ...bornAt([0, 0]), ...life(100), ...nodes },
});

export const effectOf = (systems, rest = {}) => ({ sparkloom: 1, ...rest, systems: [systems].flat() });

/** `subject` is an effect, a system or a list of systems. */
export const asEffect = (subject) => (subject.sparkloom ? subject : effectOf(subject));

export function programOf(effect) {
  const { program, diagnostics } = compileEffect(effect);
  if (!program) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return program;
}
