// The middle step of events.wgsl.

@group(1) @binding(0) var<uniform> parent: Pool;
@group(1) @binding(4) var<storage, read_write> ranks: array<vec2u>;
@group(2) @binding(0) var<storage, read_write> child: Pool;

fn weightOf(block: u32) -> u32 {
  return ranks[block].x;
}

fn keepRank(block: u32, childrenBefore: u32) {
  ranks[block].y = childrenBefore;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(local_invocation_index) lane: u32) {
  let total = scan(lane, blocksFor(parent.used));
  if (lane == WORKGROUP_SIZE - 1) {
    child.childrenOwed = total;
  }
}
