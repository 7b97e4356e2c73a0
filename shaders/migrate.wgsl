// Copies one buffer of a compacted pool into another layout or capacity.

// Where a word of the new struct comes from: a word of the old one, or else a fixed value.
struct Origin {
  sourceWord: i32,
  fallback: u32,
}

struct Migration {
  sourceStride: u32,
  capacity: u32,
  origins: array<Origin>,
}

@group(0) @binding(0) var<uniform> pool: Pool;
@group(0) @binding(1) var<storage, read> migration: Migration;
@group(0) @binding(2) var<storage, read> source: array<u32>;
@group(0) @binding(3) var<storage, read_write> destination: array<u32>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let index = id.x;
  if (index >= min(pool.used, migration.capacity)) {
    return;
  }
  let stride = arrayLength(&migration.origins);
  let start = (pool.base + index) * migration.sourceStride;
  for (var word = 0u; word < stride; word++) {
    let origin = migration.origins[word];
    var value = origin.fallback;
    if (origin.sourceWord >= 0) {
      value = source[start + u32(origin.sourceWord)];
    }
    destination[index * stride + word] = value;
  }
}
