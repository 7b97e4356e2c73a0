// Appends the births that were admitted, each as it is at the instant of its birth.

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= pool.admittedBirths) {
    return;
  }
  let born = spawn(id.x, birthAt(id.x));
  let slot = pool.base + pool.olderSlots + id.x;
  motion[slot] = born.motion;
  traits[slot] = born.traits;
  fate[slot] = born.fate;
}
