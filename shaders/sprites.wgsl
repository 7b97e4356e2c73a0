// Draws six vertices a particle, each pulling its own data: far faster than instancing a quad on a
// software GPU. Colours leave premultiplied.

@group(2) @binding(0) var picture: texture_2d<f32>;
@group(2) @binding(1) var bilinear: sampler;

struct Vertex {
  @builtin(position) position: vec4f,
  @location(0) inFrame: vec2f,
  @location(1) @interpolate(flat) cell: vec2f,
  @location(2) @interpolate(flat) tint: vec4f,
}

// By its bits, because a shader compiler may assume that no float is infinite or NaN.
fn isSound(sprite: Sprite) -> bool {
  let sum = dot(sprite.color, vec4f(1)) + dot(sprite.center + sprite.size, vec2f(1)) + sprite.rotation;
  return (bitcast<u32>(sum) & 0x7f800000) != 0x7f800000;
}

@vertex
fn corner(@builtin(vertex_index) vertex: u32) -> Vertex {
  var out: Vertex;
  let particle = particleAt(vertex / 6);
  let sprite = look(particle);
  if (particle.fate.deathStep <= view.step || sprite.color.a <= 0 || !isSound(sprite)) {
    // All six vertices in one place: nothing is drawn.
    out.position = vec4f(-2, -2, 0, 1);
    return out;
  }

  // The triangles (0,0) (1,0) (0,1) and (0,1) (1,0) (1,1), a bit a vertex.
  out.inFrame = vec2f((vec2u(0x32, 0x2c) >> vec2u(vertex % 6)) & vec2u(1));
  let offset = (out.inFrame - 0.5) * sprite.size;
  let axis = vec2f(cos(sprite.rotation), sin(sprite.rotation));
  let world = sprite.center + offset.x * axis + offset.y * vec2f(-axis.y, axis.x);
  out.position = vec4f((world - view.center) * view.clipPerPx, 0, 1);

  let frame = u32(sprite.frame);
  out.cell = vec2f(vec2u(frame % view.columns, frame / view.columns));
  let alpha = min(sprite.color.a, 1);
  out.tint = vec4f(clamp(sprite.color.rgb, vec3f(0), vec3f(view.brightest)) * alpha, alpha);
  return out;
}

@fragment
fn shade(in: Vertex) -> @location(0) vec4f {
  // Half a texel in from the frame's edge, so that filtering never reaches its neighbour.
  let inFrame = clamp(in.inFrame, view.halfTexel, 1 - view.halfTexel);
  let color = textureSampleLevel(picture, bilinear, (in.cell + inFrame) * view.cellSize, 0) * in.tint;
  if (view.multiplies == 0) {
    return color;
  }
  // Multiplying hides as much of an unknown backdrop as it darkens on average, which is exact for greys.
  let factor = color.rgb + 1 - color.a;
  return vec4f(factor, 1 - dot(factor, vec3f(1.0 / 3)));
}
