// Decides a step on the GPU, so that the host never reads anything back: whether to compact the pool,
// how many births fit, and how large each dispatch is.

struct Deaths {
  count: u32,
  mask: array<u32>,
}

@group(0) @binding(4) var<uniform> order: Order;
@group(1) @binding(0) var<storage, read_write> pool: Pool;
@group(1) @binding(1) var<storage, read_write> deaths: Deaths;
// For each block of 32 slots: which are dead, and how many before them are.
@group(1) @binding(2) var<storage, read_write> ranks: array<vec2u>;
// In the order of `LAUNCH` in shared/engine/gpu/pool-buffers.ts.
@group(1) @binding(3) var<storage, read_write> launches: array<vec4u, 7>;
@group(2) @binding(0) var<storage, read> score: array<Births>;

var<workgroup> blocksToRank: u32;
var<private> nextPool: Pool;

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
    blocksToRank = decideStep();
  }
  let blocks = workgroupUniformLoad(&blocksToRank);
  if (blocks > 0) {
    scan(lane, blocks);
  }
}

// As `followScore` in shared/engine/score.ts.
fn followScore() -> Births {
  let end = order.scoreSteps;
  if (nextPool.scoreCursor == end && (nextPool.alive > 0 || nextPool.playsDone >= order.plays)) {
    return Births();
  }
  if (nextPool.scoreCursor >= end + order.pauseSteps) {
    nextPool.scoreCursor = 0;
  }
  let cursor = nextPool.scoreCursor;
  nextPool.scoreCursor++;
  nextPool.playsDone += u32(cursor + 1 == end);
  if (cursor < end) {
    return score[cursor];
  }
  return Births();
}

fn dispatchOf(threads: u32) -> vec4u {
  return vec4u(workgroupsFor(threads), 1, 1, 0);
}

// Returns how many blocks the compaction needs ranked.
fn decideStep() -> u32 {
  nextPool = pool;
  if (order.isAppending == 0) {
    nextPool.alive -= deaths.count;
    deaths.count = 0;
  }
  if (order.wasMigrated != 0) {
    nextPool.alive = min(nextPool.alive, order.capacity);
    nextPool.used = nextPool.alive;
    nextPool.base = 0;
  }

  let dead = nextPool.used - nextPool.alive;
  let compacts = order.isAppending == 0 && dead > 0 && (dead * DEAD_SHARE >= nextPool.used || order.compactNow != 0);
  nextPool.compactBase = nextPool.base;
  nextPool.compactCount = select(0u, nextPool.used, compacts);
  if (compacts) {
    nextPool.base = order.halfSlots - nextPool.base;
    nextPool.used = nextPool.alive;
  }

  var births = Births(order.count + nextPool.childrenOwed, order.firstLead, order.leadSpacing);
  nextPool.childrenOwed = 0;
  if (order.scoreSteps > 0) {
    births = followScore();
  }
  nextPool.firstNumber = nextPool.owedLow + 1;
  nextPool.firstLead = births.firstLead;
  nextPool.leadSpacing = births.leadSpacing;
  nextPool.owedLow += births.count;
  nextPool.owedHigh += u32(nextPool.owedLow < births.count);

  nextPool.step = order.step;
  nextPool.olderSlots = nextPool.used;
  nextPool.admittedBirths = min(births.count, order.capacity - nextPool.alive);
  nextPool.used += nextPool.admittedBirths;
  nextPool.alive += nextPool.admittedBirths;
  nextPool.bornLow += nextPool.admittedBirths;
  nextPool.bornHigh += u32(nextPool.bornLow < nextPool.admittedBirths);
  pool = nextPool;

  launches = array(
    // The host writes how many vertices a ribbon has.
    vec4u(launches[0].x, nextPool.used, 0, 0),
    vec4u(nextPool.used * 6, 1, 0, 0),
    dispatchOf(nextPool.compactCount),
    dispatchOf(nextPool.olderSlots),
    dispatchOf(nextPool.admittedBirths),
    dispatchOf(blocksFor(nextPool.used)),
    dispatchOf(nextPool.used)
  );
  return blocksFor(nextPool.compactCount);
}
