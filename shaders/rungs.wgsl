// What drawing and reading back ribbons share.

@group(1) @binding(4) var<storage, read> history: array<f32>;

fn rungOf(index: u32, nth: u32) -> Rung {
  return ribbon(particleAt(index), (pool.base + index) * 2 * RIBBON_POINTS, nth);
}
