// Shows an effect over a picture that repeats. Every blend mode is linear in what lies behind, so the
// effect on black and on white say what it is over any colour.

struct Placing {
  cornerPx: vec2f,
  pxPerTexel: f32,
}

@group(0) @binding(0) var onBlack: texture_2d<f32>;
@group(0) @binding(1) var onWhite: texture_2d<f32>;
@group(0) @binding(2) var picture: texture_2d<f32>;
@group(0) @binding(3) var<uniform> placing: Placing;

@vertex
fn cover(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
  return vec4f(vec2f(vec2u(vertex % 2, vertex / 2)) * 4 - 1, 0, 1);
}

@fragment
fn layOver(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let size = vec2i(textureDimensions(picture));
  let texel = vec2i(floor((position.xy - placing.cornerPx) / placing.pxPerTexel));
  let stored = textureLoad(picture, (texel % size + size) % size, 0).rgb;
  let behind = select(stored, toLinear(stored), LINEAR_LIGHT);
  let pixel = vec2u(position.xy);
  let mixed = mix(textureLoad(onBlack, pixel, 0).rgb, textureLoad(onWhite, pixel, 0).rgb, behind);
  // As present.wgsl, for light that overflowed.
  let color = select(vec3f(1), saturate(mixed), mixed < vec3f(1));
  return vec4f(select(color, toSrgb(color), LINEAR_LIGHT), 1);
}
