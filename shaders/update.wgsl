// Advances, in place, each particle born before this step.

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let index = id.x;
  if (index >= pool.olderSlots) {
    return;
  }
  let slot = pool.base + index;
  let itsFate = fate[slot];
  if (itsFate.deathStep < order.step) {
    return;
  }
  let next = update(Particle(motion[slot], traits[slot], itsFate));
  motion[slot] = next.motion;
#ifdef RIBBON
  recordHead(slot, next.motion);
  // A ghost's step of death moves on.
  fate[slot] = next.fate;
#endif
  if (next.fate.deathStep == order.step) {
    fate[slot] = next.fate;
    recordDeath(index);
  }
}
