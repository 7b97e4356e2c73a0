// Decides a step on the GPU, so that the host never reads anything back: whether to compact the pool,
// how many births fit, and how large each dispatch is. It runs as one workgroup, because a scan that
// waits on other workgroups can hang.

struct Deaths {
  count: u32,
  mask: array<u32>,
}

struct Launches {
  compact: array<u32, 3>,
  update: array<u32, 3>,
  draw: array<u32, 4>,
}

@group(0) @binding(4) var<uniform> order: Order;
@group(1) @binding(0) var<storage, read_write> pool: Pool;
@group(1) @binding(1) var<storage, read_write> deaths: Deaths;
// For each 32 particles: which are dead, and how many before them are.
@group(1) @binding(2) var<storage, read_write> ranks: array<vec2u>;
@group(1) @binding(3) var<storage, read_write> launches: Launches;

var<workgroup> wordsToRank: u32;
var<workgroup> deadInLane: array<u32, WORKGROUP_SIZE>;

fn workgroupsFor(count: u32) -> u32 {
  return (count + WORKGROUP_SIZE - 1) / WORKGROUP_SIZE;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(local_invocation_index) lane: u32) {
  if (lane == 0) {
    wordsToRank = decide();
  }
  let words = workgroupUniformLoad(&wordsToRank);
  if (words == 0) {
    return;
  }

  let share = workgroupsFor(words);
  let first = min(lane * share, words);
  let end = min(first + share, words);
  var dead = 0u;
  for (var word = first; word < end; word++) {
    dead += countOneBits(deaths.mask[word]);
  }
  deadInLane[lane] = dead;
  workgroupBarrier();

  if (first == end) {
    return;
  }
  var deadBefore = 0u;
  for (var earlier = 0u; earlier < lane; earlier++) {
    deadBefore += deadInLane[earlier];
  }
  for (var word = first; word < end; word++) {
    let mask = deaths.mask[word];
    ranks[word] = vec2u(mask, deadBefore);
    deaths.mask[word] = 0;
    deadBefore += countOneBits(mask);
  }
}

// Returns how many words of the mask the compaction needs ranked.
fn decide() -> u32 {
  var next = pool;
  next.alive -= deaths.count;
  deaths.count = 0;
  if (order.migrated != 0) {
    next.alive = min(next.alive, order.capacity);
    next.used = next.alive;
    next.base = 0;
  }

  let dead = next.used - next.alive;
  let compacts = dead > 0 && (dead * DEAD_SHARE >= next.used || order.compactNow != 0);
  next.compactBase = next.base;
  next.compactCount = select(0u, next.used, compacts);
  if (compacts) {
    next.base = order.slots - next.base;
    next.used = next.alive;
  }

  next.older = next.used;
  next.admitted = min(order.births, order.capacity - next.alive);
  next.used += next.admitted;
  next.alive += next.admitted;
  next.bornLow += next.admitted;
  next.bornHigh += u32(next.bornLow < next.admitted);
  pool = next;

  launches.compact = array(workgroupsFor(next.compactCount), 1, 1);
  launches.update = array(workgroupsFor(next.older), 1, 1);
  launches.draw = array(next.used * 6, 1, 0, 0);
  return (next.compactCount + 31) / 32;
}
