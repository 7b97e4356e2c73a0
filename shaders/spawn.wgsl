// Appends the births that were admitted.

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= pool.admittedBirths) {
    return;
  }
  let born = spawn(id.x, birthAt(id.x));
  let index = pool.olderSlots + id.x;
  let slot = pool.base + index;
  motion[slot] = born.motion;
  traits[slot] = born.traits;
  fate[slot] = born.fate;
#ifdef RIBBON
  recordHead(slot, born.motion);
#endif
  if (born.fate.deathStep == order.step) {
    recordDeath(index);
  }
}
