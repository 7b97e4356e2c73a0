// Stores each slot's ribbon, for the host to read.

@group(2) @binding(0) var<storage, read_write> rungs: array<Rung>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let index = sampledAt(id.x, arrayLength(&rungs) / RIBBON_RUNGS);
  for (var nth = 0u; nth < RIBBON_RUNGS && index < pool.used; nth++) {
    rungs[id.x * RIBBON_RUNGS + nth] = rungOf(index, nth);
  }
}
