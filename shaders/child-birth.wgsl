// Each child has a record of its own, which events.wgsl gathered from the parent.

@group(1) @binding(6) var<storage, read> births: array<Birth>;

fn birthAt(index: u32) -> Birth {
  return births[index];
}
