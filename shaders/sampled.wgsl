// The index of the particle that is read back in this turn, or one past the pool if there is none.
// With room for fewer than all, they are spaced as `sampleSpacing` says.
fn sampledAt(turn: u32, room: u32) -> u32 {
  let index = turn * ((pool.used + room - 1) / room);
  let lives = turn < room && index < pool.used && fate[pool.base + index].deathStep > view.step;
  return select(pool.used, index, lives);
}
