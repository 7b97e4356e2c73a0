/** The places, velocities and ages of `Particles`, as plain lists. */
export const quantitiesOf = (particles) =>
  Object.fromEntries(['x', 'y', 'vx', 'vy', 'age'].map((name) => [name, [...particles.quantity(name)]]));
