// A prefix sum by one workgroup, because a scan that waits on other workgroups can hang. The shader that
// includes it defines `weightOf(item)` and `keepRank(item, weightBefore)`.

// Sums stop here instead of wrapping round.
const HEAVIEST = 0x7fffffffu;

var<workgroup> weightInLane: array<u32, WORKGROUP_SIZE>;

fn workgroupsFor(count: u32) -> u32 {
  return (count + WORKGROUP_SIZE - 1) / WORKGROUP_SIZE;
}

fn blocksFor(slots: u32) -> u32 {
  return (slots + 31) / 32;
}

// All lanes call it with the same `items`. The last lane is given the total.
fn scan(lane: u32, items: u32) -> u32 {
  let share = workgroupsFor(items);
  let first = min(lane * share, items);
  let end = min(first + share, items);
  var weight = 0u;
  for (var item = first; item < end; item++) {
    weight = min(weight + weightOf(item), HEAVIEST);
  }
  weightInLane[lane] = weight;
  workgroupBarrier();

  var before = 0u;
  if (first == end && lane < WORKGROUP_SIZE - 1) {
    return before;
  }
  for (var earlier = 0u; earlier < lane; earlier++) {
    before = min(before + weightInLane[earlier], HEAVIEST);
  }
  for (var item = first; item < end; item++) {
    let after = min(before + weightOf(item), HEAVIEST);
    keepRank(item, before);
    before = after;
  }
  return before;
}
