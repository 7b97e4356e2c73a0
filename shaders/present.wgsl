// Copies the float target to a canvas of the same size.

@group(0) @binding(0) var picture: texture_2d<f32>;

@vertex
fn cover(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
  return vec4f(vec2f(vec2u(vertex % 2, vertex / 2)) * 4 - 1, 0, 1);
}

@fragment
fn copy(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let color = saturate(textureLoad(picture, vec2u(position.xy), 0));
  let alpha = max(color.a, max(color.r, max(color.g, color.b)));
  if (LINEAR_LIGHT && alpha > 0) {
    return vec4f(toSrgb(color.rgb / alpha), 1) * alpha;
  }
  return vec4f(color.rgb, alpha);
}
