// What the kernels of a step share. Each buffer has two halves; the living are in the one at `pool.base`.

struct Deaths {
  count: atomic<u32>,
  mask: array<atomic<u32>>,
}

@group(1) @binding(0) var<uniform> pool: Pool;
@group(1) @binding(1) var<storage, read_write> motion: array<Motion>;
@group(1) @binding(2) var<storage, read_write> traits: array<Traits>;
@group(1) @binding(3) var<storage, read_write> fate: array<Fate>;
@group(1) @binding(4) var<storage, read_write> deaths: Deaths;
@group(1) @binding(5) var<storage, read> ranks: array<vec2u>;
