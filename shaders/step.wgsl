// What the kernels of a step share. Each buffer has two halves; the living are in the one at `pool.base`.

struct Deaths {
  count: atomic<u32>,
  mask: array<atomic<u32>>,
}

@group(0) @binding(4) var<uniform> order: Order;
@group(1) @binding(0) var<uniform> pool: Pool;
@group(1) @binding(1) var<storage, read_write> motion: array<Motion>;
@group(1) @binding(2) var<storage, read_write> traits: array<Traits>;
@group(1) @binding(3) var<storage, read_write> fate: array<Fate>;
@group(1) @binding(4) var<storage, read_write> deaths: Deaths;
@group(1) @binding(5) var<storage, read> ranks: array<vec2u>;

// Both atomics commute, so the result is the same in whatever order threads run.
fn recordDeath(index: u32) {
  atomicOr(&deaths.mask[index / 32], 1u << (index % 32));
  atomicAdd(&deaths.count, 1);
}
