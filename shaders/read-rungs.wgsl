// Stores each slot's ribbon, for the host to read.

@group(2) @binding(0) var<storage, read_write> rungs: array<Rung>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u) {
  for (var nth = 0u; nth < RIBBON_RUNGS && id.x < pool.used; nth++) {
    rungs[id.x * RIBBON_RUNGS + nth] = rungOf(id.x, nth);
  }
}
