// Turns what happened to a parent's particles in this step into births for one child system, in the
// parent's order. A thread takes a block of 32 slots: `count` adds up its children, rank-events.wgsl
// finds where they start, the child's plan admits them, and `gather` writes those that fit.

@group(1) @binding(0) var<uniform> parent: Pool;
@group(1) @binding(1) var<storage, read> motion: array<ParentMotion>;
@group(1) @binding(2) var<storage, read> traits: array<ParentTraits>;
@group(1) @binding(3) var<storage, read> fate: array<ParentFate>;
// For each block: its children, and how many come before them.
@group(1) @binding(4) var<storage, read_write> ranks: array<vec2u>;
@group(2) @binding(0) var<storage, read_write> child: Pool;
@group(2) @binding(1) var<storage, read_write> births: array<Birth>;

fn eventAt(index: u32) -> Birth {
  let slot = parent.base + index;
  if (fate[slot].deathStep < parent.step) {
    return Birth();
  }
  return event(ParentParticle(motion[slot], traits[slot], fate[slot]));
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn count(@builtin(global_invocation_id) id: vec3u) {
  if (id.x * 32 >= parent.used) {
    return;
  }
  var children = 0u;
  for (var index = id.x * 32; index < min(id.x * 32 + 32, parent.used); index++) {
    children += eventAt(index).count;
  }
  ranks[id.x].x = children;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn gather(@builtin(global_invocation_id) id: vec3u) {
  if (id.x * 32 >= parent.used || ranks[id.x].x == 0) {
    return;
  }
  var next = ranks[id.x].y;
  let end = min(next + ranks[id.x].x, child.admittedBirths);
  for (var index = id.x * 32; index < min(id.x * 32 + 32, parent.used) && next < end; index++) {
    var birth = eventAt(index);
    for (; birth.index < birth.count && next < end; birth.index++) {
      births[next] = birth;
      next++;
    }
  }
}
