// Moves each survivor to the other half, closing the gaps and keeping the order of birth.

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(thread: Thread) {
  let index = indexOf(thread);
  if (index >= pool.compactCount) {
    return;
  }
  let rank = ranks[index / 32];
  let bit = 1u << (index % 32);
  if ((rank.x & bit) != 0) {
    return;
  }
  let deadBefore = rank.y + countOneBits(rank.x & (bit - 1));
  let source = pool.compactBase + index;
  let slot = pool.base + index - deadBefore;
  motion[slot] = motion[source];
  traits[slot] = traits[source];
  fate[slot] = fate[source];
#ifdef RIBBON
  // Assigned whole, the ring is unrolled, which can take a driver over a second to compile.
  for (var point = 0u; point < RIBBON_POINTS; point++) {
    history[slot][point] = history[source][point];
  }
#endif
}
