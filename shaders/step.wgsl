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

struct Thread {
  @builtin(workgroup_id) team: vec3u,
  @builtin(local_invocation_index) lane: u32,
}

// The same as `global_invocation_id.x`, which takes a fifth of an update's time on SwiftShader.
fn indexOf(thread: Thread) -> u32 {
  return thread.team.x * WORKGROUP_SIZE + thread.lane;
}
