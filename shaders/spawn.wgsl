// Appends the births that were admitted, each as it is at the instant of its birth.

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(thread: Thread) {
  let index = indexOf(thread);
  if (index >= pool.admittedBirths) {
    return;
  }
  let born = spawn(index, birthAt(index));
  let slot = pool.base + pool.olderSlots + index;
  motion[slot] = born.motion;
  traits[slot] = born.traits;
  fate[slot] = born.fate;
}
