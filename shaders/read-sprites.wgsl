// Stores each slot's sprite, for the host to read.

@group(2) @binding(0) var<storage, read_write> sprites: array<Sprite>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let index = sampledAt(id.x, arrayLength(&sprites));
  if (index < pool.used) {
    sprites[id.x] = look(particleAt(index));
  }
}
