// An earlier picture, faded as shared/engine/fade.ts says. The blend keeps the brighter of it and the target.

// What is kept, what is cut, and the target's size.
@group(0) @binding(0) var<uniform> fade: vec4f;
@group(1) @binding(0) var past: texture_2d<f32>;
@group(1) @binding(1) var bilinear: sampler;

@vertex
fn cover(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
  return vec4f(vec2f(vec2u(vertex % 2, vertex / 2)) * 4 - 1, 0, 1);
}

@fragment
fn linger(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let held = textureSampleLevel(past, bilinear, position.xy / fade.zw, 0);
  // As present.wgsl, for light that overflowed.
  return select(vec4f(1), saturate(held), held < vec4f(1)) * fade.x - fade.y;
}
