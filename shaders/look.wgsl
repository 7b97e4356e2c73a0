// What drawing and reading back sprites share.

@group(0) @binding(4) var<uniform> view: View;
@group(1) @binding(0) var<uniform> pool: Pool;
@group(1) @binding(1) var<storage, read> motion: array<Motion>;
@group(1) @binding(2) var<storage, read> traits: array<Traits>;
@group(1) @binding(3) var<storage, read> fate: array<Fate>;

fn particleAt(index: u32) -> Particle {
  let slot = pool.base + index;
  return Particle(motion[slot], traits[slot], fate[slot]);
}

override OLDEST_ON_TOP = false;

// The index of the particle that is drawn in this turn.
fn drawnAt(turn: u32) -> u32 {
  return select(turn, pool.used - 1 - turn, OLDEST_ON_TOP);
}
