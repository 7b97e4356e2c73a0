// Lays a plate on a Pixi scene. Every blend mode is linear in what lies behind, so the plate drawn on clear
// and on white says how much of the scene it lets through, and what it adds.
// A vertex's number holds its corner, then the part to draw, then the plate's form, each from 0 to 2.
// webgpu-bridge.ts declares the inputs: `onClear`, `onWhite` and `Corner`.

struct Vertex {
  @builtin(position) position: vec4f,
  @location(0) place: vec2f,
  @location(1) @interpolate(flat) job: u32,
}

@vertex
fn cover(given: Corner) -> Vertex {
  let corner = u32(given.number) % 3;
  let place = vec2f(vec2u(corner % 2, corner / 2)) * 2;
  return Vertex(vec4f(place.x * 2 - 1, 1 - place.y * 2, 0, 1), place, u32(given.number) / 3);
}

@fragment
fn lay(in: Vertex) -> @location(0) vec4f {
  let texel = vec2u(in.place * vec2f(textureDimensions(onClear)));
  let held = textureLoad(onClear, texel, 0);
  // As present.wgsl, for light that overflowed.
  let own = select(vec4f(1e5), held, held < vec4f(1e5));
  var added = own.rgb;
  var white = textureLoad(onWhite, texel, 0).rgb;
  if (in.job >= 6) {
    added = toSrgb(saturate(added));
    white = toSrgb(saturate(white));
  }
  let through = saturate(select(vec3f(1 - own.a), white - added, in.job >= 3));
  let least = min(through.r, min(through.g, through.b));
  let peak = max(added.r, max(added.g, added.b));
  let parts = array(own, vec4f(through - least, 1 - least), vec4f(added, peak - 1 + least));
  return saturate(parts[in.job % 3]);
}
