// Advances particles in place: `main` those born before this step, and `newborn` the rest from their births on.
// They are two kernels because only a whole step lets the host work out drag and the like once for all.

fn particleAt(slot: u32) -> Particle {
  // Read first, so that the branch on it does not wait for memory.
  let itsFate = fate[slot];
  return Particle(motion[slot], traits[slot], itsFate);
}

// The dead are moved along too: nothing reads them, and that is quicker than picking the few out.
fn keep(index: u32, slot: u32, before: Fate, next: Particle) {
  motion[slot] = next.motion;
  let step = pool.step;
  let wasAlive = before.deathStep >= step;
#ifdef RIBBON
  if (wasAlive) {
    recordHead(slot, next.motion);
    // A ghost's step of death moves on.
    fate[slot] = next.fate;
  }
#endif
  if (wasAlive & (next.fate.deathStep <= step)) {
    fate[slot].deathStep = step;
    // Both atomics commute, so the result is the same in whatever order threads run.
    atomicOr(&deaths.mask[index >> 5], 1u << (index & 31));
    atomicAdd(&deaths.count, 1);
  }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(thread: Thread) {
  let index = indexOf(thread);
  let slot = pool.base + index;
  if (index < pool.olderSlots) {
    let before = particleAt(slot);
    keep(index, slot, before.fate, update(before));
  }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn newborn(thread: Thread) {
  let index = pool.olderSlots + indexOf(thread);
  let slot = pool.base + index;
  if (index < pool.used) {
    let before = particleAt(slot);
    keep(index, slot, before.fate, catchUp(before));
  }
}
