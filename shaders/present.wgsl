// Copies the float target to a canvas of the same size. Light must cover some of the page, but none of an
// earlier picture. So over one it comes in two parts: 1 is laid with its own alpha, and 2 adds the rest of that.

override PART = 0u;

@group(0) @binding(0) var picture: texture_2d<f32>;

@vertex
fn cover(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
  return vec4f(vec2f(vec2u(vertex % 2, vertex / 2)) * 4 - 1, 0, 1);
}

@fragment
fn copy(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let held = textureLoad(picture, vec2u(position.xy), 0);
  // Light that overflowed the target may be NaN, which fails a comparison and so counts as the brightest.
  let color = select(vec4f(1), saturate(held), held < vec4f(1));
  let alpha = max(color.a, max(color.r, max(color.g, color.b)));
  var shown = color.rgb;
  if (LINEAR_LIGHT && alpha > 0) {
    shown = toSrgb(shown / alpha) * alpha;
  }
  let parts = array(vec4f(shown, alpha), vec4f(shown, color.a), vec4f(0, 0, 0, alpha - color.a));
  return parts[PART];
}
