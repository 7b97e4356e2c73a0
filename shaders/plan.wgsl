// Decides a step on the GPU, so that the host never reads anything back: whether to compact the pool,
// how many births fit, and how large each dispatch is.

struct Deaths {
  count: u32,
  mask: array<u32>,
}

struct Launches {
  compact: array<u32, 3>,
  update: array<u32, 3>,
  spawn: array<u32, 3>,
  blocks: array<u32, 3>,
  draw: array<u32, 4>,
  // The host writes how many vertices each has.
  ribbons: array<u32, 4>,
  all: array<u32, 3>,
}

@group(0) @binding(4) var<uniform> order: Order;
@group(1) @binding(0) var<storage, read_write> pool: Pool;
@group(1) @binding(1) var<storage, read_write> deaths: Deaths;
// For each block of 32 slots: which are dead, and how many before them are.
@group(1) @binding(2) var<storage, read_write> ranks: array<vec2u>;
@group(1) @binding(3) var<storage, read_write> launches: Launches;
@group(2) @binding(0) var<storage, read> score: array<Births>;

var<workgroup> blocksToRank: u32;

fn weightOf(block: u32) -> u32 {
  return countOneBits(deaths.mask[block]);
}

fn keepRank(block: u32, deadBefore: u32) {
  ranks[block] = vec2u(deaths.mask[block], deadBefore);
  deaths.mask[block] = 0;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(local_invocation_index) lane: u32) {
  if (lane == 0) {
    blocksToRank = decide();
  }
  let blocks = workgroupUniformLoad(&blocksToRank);
  if (blocks > 0) {
    scan(lane, blocks);
  }
}

// As `followScore` in shared/engine/score.ts.
fn followScore(next: ptr<function, Pool>) -> Births {
  let end = order.scoreSteps;
  if ((*next).cursor == end && ((*next).alive > 0 || (*next).playsDone >= order.plays)) {
    return Births();
  }
  if ((*next).cursor >= end + order.pauseSteps) {
    (*next).cursor = 0;
  }
  let cursor = (*next).cursor;
  (*next).cursor++;
  (*next).playsDone += u32(cursor + 1 == end);
  if (cursor < end) {
    return score[cursor];
  }
  return Births();
}

// Returns how many blocks the compaction needs ranked.
fn decide() -> u32 {
  var next = pool;
  if (order.appends == 0) {
    next.alive -= deaths.count;
    deaths.count = 0;
  }
  if (order.migrated != 0) {
    next.alive = min(next.alive, order.capacity);
    next.used = next.alive;
    next.base = 0;
  }

  let dead = next.used - next.alive;
  let compacts = order.appends == 0 && dead > 0 && (dead * DEAD_SHARE >= next.used || order.compactNow != 0);
  next.compactBase = next.base;
  next.compactCount = select(0u, next.used, compacts);
  if (compacts) {
    next.base = order.slots - next.base;
    next.used = next.alive;
  }

  var births = Births(order.count + next.childrenOwed, order.firstLead, order.leadSpacing);
  next.childrenOwed = 0;
  if (order.scoreSteps > 0) {
    births = followScore(&next);
  }
  next.firstNumber = next.owedLow + 1;
  next.firstLead = births.firstLead;
  next.leadSpacing = births.leadSpacing;
  next.owedLow += births.count;
  next.owedHigh += u32(next.owedLow < births.count);

  next.step = order.step;
  next.older = next.used;
  next.admitted = min(births.count, order.capacity - next.alive);
  next.used += next.admitted;
  next.alive += next.admitted;
  next.bornLow += next.admitted;
  next.bornHigh += u32(next.bornLow < next.admitted);
  pool = next;

  launches.compact = array(workgroupsFor(next.compactCount), 1, 1);
  launches.update = array(workgroupsFor(next.older), 1, 1);
  launches.spawn = array(workgroupsFor(next.admitted), 1, 1);
  launches.blocks = array(workgroupsFor(blocksFor(next.used)), 1, 1);
  launches.all = array(workgroupsFor(next.used), 1, 1);
  launches.draw = array(next.used * 6, 1, 0, 0);
  launches.ribbons[1] = next.used;
  return blocksFor(next.compactCount);
}
