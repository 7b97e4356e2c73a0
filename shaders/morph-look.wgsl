// Stands in for a system's `look` and look.wgsl, to draw sprites that morph.wgsl has stored.

struct Fate {
  deathStep: u32,
}

struct Particle {
  sprite: Sprite,
  fate: Fate,
}

@group(0) @binding(4) var<uniform> view: View;
@group(1) @binding(0) var<uniform> pool: Pool;
@group(1) @binding(1) var<storage, read> sprites: array<Sprite>;

override OLDEST_ON_TOP = false;

fn drawnAt(turn: u32) -> u32 {
  return select(turn, pool.used - 1 - turn, OLDEST_ON_TOP);
}

// The dead have no alpha.
fn particleAt(index: u32) -> Particle {
  return Particle(sprites[index], Fate(0xffffffff));
}

fn look(particle: Particle) -> Sprite {
  return particle.sprite;
}
